//! A model compiled for scoring.

use rustc_hash::FxHashMap;

use super::index::{Index, Prepared};
use super::vectors::weighted_sum;
use super::{Example, Kernel, Machine, Model};

/// Scores examples. Any number of threads can share one.
pub struct Predictor {
    kernel: Kernel,
    machines: Vec<Machine>,
    form: Form,
}

enum Form {
    /// One kernel row over the support vectors serves all machines.
    Rows(Box<Index>),
    /// Under a linear kernel they merge into weights: by layer and feature, the machines that have one.
    Merged(FxHashMap<(u32, u32), Vec<(usize, f64)>>),
}

impl Model {
    /// Builds the index that scoring needs. The model can then be dropped.
    pub fn compile(&self) -> Predictor {
        let (kernel, machines) = (*self.kernel(), self.machines().to_vec());
        let support = Prepared::all(&kernel, self.support());
        let form = if kernel.is_linear() {
            merge(&support, &machines)
        } else {
            Form::Rows(Box::new(Index::new(&kernel, &support)))
        };
        Predictor { kernel, machines, form }
    }
}

fn merge(support: &[Prepared], machines: &[Machine]) -> Form {
    let mut merged = FxHashMap::<_, Vec<_>>::default();
    for (number, machine) in machines.iter().enumerate() {
        for &(index, weight) in &machine.weights {
            for (feature, value) in support[index as usize].features() {
                let weights = merged.entry(feature).or_default();
                match weights.last_mut() {
                    Some((last, sum)) if *last == number => *sum += weight * value,
                    _ => weights.push((number, weight * value)),
                }
            }
        }
    }
    Form::Merged(merged)
}

impl Predictor {
    /// Each machine's decision value. They are finite unless a kernel that is not normalised overflows.
    pub fn scores(&self, example: &Example) -> Vec<f64> {
        let query = Prepared::new(&self.kernel, example);
        let mut scores: Vec<_> = self.machines.iter().map(|machine| 0.0 - machine.threshold).collect();
        match &self.form {
            Form::Rows(index) => index.with_row(&query, |row| {
                for (score, machine) in scores.iter_mut().zip(&self.machines) {
                    *score += weighted_sum(&machine.weights, row);
                }
            }),
            Form::Merged(merged) => {
                for (feature, value) in query.features() {
                    for &(machine, weight) in merged.get(&feature).into_iter().flatten() {
                        scores[machine] += weight * value;
                    }
                }
            }
        }
        scores
    }
}
