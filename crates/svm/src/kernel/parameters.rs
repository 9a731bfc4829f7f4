//! What the solver is given, and what it reports.

use crate::error::{Error, check_ranges};

/// The settings of one training run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameters {
    /// The cost of errors against the margin. See also [`Problem::default_c`](super::Problem::default_c).
    pub c: f64,
    /// How much more an error on a positive example costs, or in regression a prediction that is too low.
    pub cost_factor: f64,
    /// Whether a threshold is learned.
    pub bias: bool,
    /// Training ends when no example violates the conditions of the optimum by more than this, or with an
    /// approximate kernel by more than 100 times this.
    pub tolerance: f64,
    /// The memory for kernel rows, in MB. It changes the time, and the result only within the tolerance.
    pub cache_mb: usize,
}

impl Default for Parameters {
    fn default() -> Self {
        Self { c: 1.0, cost_factor: 1.0, bias: true, tolerance: 1e-3, cache_mb: 1000 }
    }
}

impl Parameters {
    /// Checks every value, as training does before it starts.
    pub fn check(&self) -> Result<(), Error> {
        check_ranges([
            ("c", self.c, 1e-40, 1e40),
            ("cost_factor", self.cost_factor, 1e-9, 1e9),
            ("tolerance", self.tolerance, 1e-12, 1e9),
        ])
    }
}

/// How the training of one machine ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// Whether the tolerance was reached. If not, the solver gave up, which takes a huge C or badly scaled features.
    pub converged: bool,
    /// The largest violation that is left.
    pub violation: f64,
    /// The number of steps, each of one or two weights.
    pub iterations: u64,
}
