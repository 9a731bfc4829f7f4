//! Whether an English verb's event happened: a linear SVM over words, tags and frames, with Platt's calibration.
//!
//! Its file has the slope and the intercept of the log odds as little-endian `f32`, then a signed byte for each hashed
//! feature. It reads nothing of the encoder, so it serves every model.

mod features;
pub mod training;

use super::clause::{Clause, is_prevented};
use super::words::Words;

/// Features are hashed to this many weights.
const FEATURES: usize = 1 << 17;

#[derive(Clone, Copy)]
pub struct Weights<'w> {
    slope: f32,
    intercept: f32,
    features: &'w [u8],
}

impl<'w> Weights<'w> {
    pub fn built_in() -> Self {
        let (numbers, features) = semrole_models::HAPPENED.split_at(2 * size_of::<f32>());
        let [slope, intercept] = [0, 1].map(|at| f32::from_le_bytes(numbers.as_chunks().0[at]));
        Weights { slope, intercept, features }
    }

    fn to_file(self) -> Vec<u8> {
        [&self.slope.to_le_bytes(), &self.intercept.to_le_bytes(), self.features].concat()
    }

    /// The probability for the clause at `at`.
    ///
    /// What is negated or prevented did not happen. The SVM is not asked, since the raters called half of all negated verbs factual,
    /// taking the question to be whether the negation holds.
    pub fn probability(self, words: &Words, clauses: &[Clause], at: usize) -> f32 {
        match &clauses[at] {
            clause if clause.is_negated || is_prevented(words, clauses, at) => 0.0,
            clause => self.calibrated(self.margin(&features::of(words, clauses, clause.frame.predicate))),
        }
    }

    fn margin(self, features: &[u32]) -> f32 {
        features.iter().map(|&feature| i32::from(self.features[feature as usize].cast_signed())).sum::<i32>() as f32
    }

    fn calibrated(self, margin: f32) -> f32 {
        1.0 / (1.0 + (-self.slope * margin - self.intercept).exp())
    }
}
