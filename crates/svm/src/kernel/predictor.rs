//! A model compiled for scoring.

use super::index::{Index, Prepared};
use super::{Example, Machine, Model};

/// Scores examples. Any number of threads can share one.
pub struct Predictor {
    index: Index,
    machines: Vec<Machine>,
}

impl Model {
    /// Builds the index that scoring needs. The model can then be dropped.
    pub fn compile(&self) -> Predictor {
        let index = Index::new(self.kernel(), &Prepared::all(self.kernel(), self.support()));
        Predictor { index, machines: self.machines().to_vec() }
    }
}

impl Predictor {
    /// Each machine's decision value. They are finite unless a kernel that is not normalised overflows.
    pub fn scores(&self, example: &Example) -> Vec<f64> {
        self.index.with_row(&Prepared::new(&self.index.kernel, example), |row| {
            self.machines.iter().map(|machine| weighted_sum(&machine.weights, row) - machine.threshold).collect()
        })
    }
}

/// Four sums at once, since each addition would wait for the last.
fn weighted_sum(weights: &[(u32, f64)], values: &[f64]) -> f64 {
    let term = |&(index, weight): &(u32, f64)| weight * values[index as usize];
    let (fours, rest) = weights.as_chunks::<4>();
    let sums = fours.iter().fold([0.0; 4], |sums, four| std::array::from_fn(|at| sums[at] + term(&four[at])));
    sums.into_iter().chain(rest.iter().map(term)).sum()
}
