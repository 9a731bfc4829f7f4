//! The settings of one training run.

use crate::error::{Error, check_ranges};

/// What an example pays when its margin `m` is below 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Loss {
    /// `1 - m`, as in SVM-light.
    Hinge,
    /// `(1 - m)²`, LIBLINEAR's default. It trains faster and keeps more weights.
    #[default]
    SquaredHinge,
}

/// Training minimises `|w|² / 2 + Σ cᵢ loss(yᵢ w·xᵢ)`, where `cᵢ` is `c`, times `cost_factor` for a positive example.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameters {
    /// The cost of errors against the size of the weights. See also [`Problem::default_c`](super::Problem::default_c).
    pub c: f64,
    /// How much more an error on a positive example costs (SVM-light's `-j`).
    pub cost_factor: f64,
    /// The loss function.
    pub loss: Loss,
    /// The value of a constant feature that every example gets; 0 for none.
    pub bias: f64,
    /// Training ends once the objective is proved to be within this share of the optimum.
    pub tolerance: f64,
    /// The most passes over a class's working set.
    pub max_epochs: usize,
    /// Decides the order in which examples are visited.
    pub seed: u64,
}

impl Default for Parameters {
    fn default() -> Self {
        Self { c: 1.0, cost_factor: 1.0, loss: Loss::default(), bias: 1.0, tolerance: 0.01, max_epochs: 2000, seed: 0 }
    }
}

impl Parameters {
    /// Checks every value, as training does before it starts. The ranges keep sums within single precision.
    pub fn check(&self) -> Result<(), Error> {
        check_ranges([
            ("c", self.c, 1e-9, 1e9),
            ("cost_factor", self.cost_factor, 1e-6, 1e6),
            ("bias", self.bias, 0.0, 1e3),
            ("tolerance", self.tolerance, 1e-5, 1.0),
            ("max_epochs", self.max_epochs as f64, 1.0, f64::INFINITY),
        ])
    }
}
