//! What the solver's parts share: the run's constants, and an example's dual variable.

use super::parameters::{Loss, Parameters};
use super::problem::{Problem, Row};

pub(super) const NO_CLASS: u32 = u32::MAX;

/// What all classes of one run share.
pub(super) struct Task<'a> {
    pub problem: &'a Problem,
    pub labels: Vec<u32>,
    /// What is added to each example's score. Empty if that is nothing.
    pub offsets: &'a [f32],
    pub parameters: &'a Parameters,
    /// For negative and for positive examples.
    pub costs: [Cost; 2],
}

impl Task<'_> {
    #[inline]
    pub fn offset(&self, example: u32) -> f32 {
        self.offsets.get(example as usize).copied().unwrap_or(0.0)
    }
}

/// One example's dual variable.
#[derive(Clone, Copy, Debug)]
pub(super) struct Variable {
    /// Where the example lies in the subproblem.
    pub row: Row,
    pub example: u32,
    pub positive: bool,
    pub alpha: f32,
    /// As last measured.
    pub margin: f32,
    /// What its last step added to the dual objective.
    pub gain: f32,
}

impl Variable {
    pub fn sign(&self) -> f32 {
        if self.positive { 1.0 } else { -1.0 }
    }
}

/// The constants of the dual for the examples of one sign.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cost {
    c: f32,
    pub upper: f32,
    pub diagonal: f32,
    loss: Loss,
}

impl Cost {
    /// The costs of negative and of positive examples.
    pub fn both(parameters: &Parameters) -> [Self; 2] {
        let loss = parameters.loss;
        [parameters.c, parameters.c * parameters.cost_factor].map(|c| c as f32).map(|c| match loss {
            Loss::Hinge => Self { c, upper: c, diagonal: 0.0, loss },
            Loss::SquaredHinge => Self { c, upper: f32::INFINITY, diagonal: 0.5 / c, loss },
        })
    }

    /// An example's part of the duality gap.
    pub fn gap(&self, alpha: f32, margin: f32) -> f64 {
        let shortfall = (1.0 - margin).max(0.0);
        let loss = if self.loss == Loss::Hinge { shortfall } else { shortfall * shortfall };
        f64::from(self.c * loss + alpha * (margin - 1.0 + 0.5 * self.diagonal * alpha))
    }

    /// An example's part of the dual objective, by `|w|² = Σ αᵢ (mᵢ - sᵢ)`, where `sᵢ` is its offset times its sign.
    pub fn dual(&self, alpha: f32, margin: f32, start: f32) -> f64 {
        f64::from(alpha * (1.0 - 0.5 * (margin + start + self.diagonal * alpha)))
    }
}
