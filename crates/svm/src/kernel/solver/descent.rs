//! A start for linear kernels, by dual coordinate descent (Hsieh et al. 2008, algorithm 3).
//!
//! With `w = Σ βᵢ xᵢ` at hand, a step reads one example where a kernel row reads them all. Single steps cannot keep
//! `Σ βᵢ = 0`, so the objective loses `b Σ βᵢ + ρ (Σ βᵢ)² / 2`, and after each epoch `b` grows by `ρ Σ βᵢ`: the method of
//! multipliers. Unlike [`crate::linear`], this takes real values, regression and a bias that is not regularised.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::variables::Variables;
use super::{Data, Solver};
use crate::kernel::vectors::weighted_sum;

/// `ρ`, as a share of the examples' mean squared norm.
const PENALTY: f64 = 0.05;
/// The share of the tolerance that descent aims at. It sees violations along an epoch, and those at its end may be larger.
const AIM: f64 = 0.8;
/// Settled weights come back whenever the others' violation has fallen to this share of the whole problem's.
const RECHECK_AT: f64 = 0.1;
/// Descent gives up after this many steps for each example. That takes a high C, which suits the working sets better.
const MAX_STEPS_PER_WEIGHT: u64 = 1000;

/// The examples' features, numbered from zero and laid end to end.
pub(super) struct Matrix<'a> {
    data: &'a Data<'a>,
    entries: Vec<(u32, f32)>,
    rows: Vec<Range<usize>>,
    width: usize,
}

impl<'a> Matrix<'a> {
    pub fn new(data: &'a Data) -> Self {
        let (mut numbers, mut entries, mut rows) = (FxHashMap::default(), Vec::new(), Vec::new());
        for example in data.prepared {
            let start = entries.len();
            example.features().for_each(|(feature, value)| {
                let next = numbers.len() as u32;
                entries.push((*numbers.entry(feature).or_insert(next), value as f32));
            });
            rows.push(start..entries.len());
        }
        Self { data, entries, rows, width: numbers.len() }
    }

    fn row(&self, example: usize) -> &[(u32, f32)] {
        &self.entries[self.rows[example].clone()]
    }

    fn dot(&self, at: usize, normal: &[f64]) -> f64 {
        self.data.terms(at).map(|(example, sign)| sign * weighted_sum(self.row(example), normal)).sum()
    }

    fn add(&self, at: usize, factor: f64, normal: &mut [f64]) {
        self.data.terms(at).for_each(|(example, sign)| {
            let factor = sign * factor;
            self.row(example)
                .iter()
                .for_each(|&(feature, value)| normal[feature as usize] += factor * f64::from(value));
        });
    }
}

impl Solver<'_> {
    /// Takes weights that are all zero to the optimum or near it, with their residuals.
    pub(super) fn descend(&mut self, matrix: &Matrix, variables: &mut Variables) {
        let (count, diagonal) = (variables.weights.len(), self.data.diagonal);
        let mean_norm = diagonal.iter().sum::<f64>() / count as f64;
        let penalty = if variables.bias { PENALTY * mean_norm } else { 0.0 };
        let (mut normal, mut multiplier, mut sum) = (vec![0.0; matrix.width], 0.0, 0.0);
        let (mut active, mut random) = ((0..count).collect::<Vec<_>>(), fastrand::Rng::with_seed(0));
        // The violation in the last epoch, and in the last one over all examples.
        let (mut last, mut overall) = (f64::INFINITY, f64::INFINITY);
        let (mut visits, goal) = (0, AIM * self.tolerance);
        while visits < MAX_STEPS_PER_WEIGHT * count as u64 {
            let (is_whole, mut violation) = (active.len() == count, 0.0_f64);
            visits += active.len() as u64 + 1;
            random.shuffle(&mut active);
            active.retain(|&at| {
                let slope = variables.residuals[at] - matrix.dot(at, &normal) - multiplier - penalty * sum;
                let (rising, falling) = (slope + variables.up[at], slope + variables.down[at]);
                if rising > 0.0 || falling < 0.0 {
                    let slope = if rising > 0.0 { rising } else { falling };
                    let change = variables.climb(at, slope, diagonal[at] + penalty);
                    matrix.add(at, change, &mut normal);
                    (sum, violation) = (sum + change, violation.max(slope.abs()));
                    self.iterations += 1;
                }
                rising >= -last || falling <= last
            });
            multiplier += penalty * sum;
            last = violation.max(if variables.bias { sum.abs() * mean_norm } else { 0.0 });
            if is_whole && last <= goal {
                break;
            } else if is_whole {
                overall = last;
                self.report(overall);
            } else if last <= goal.max(RECHECK_AT * overall) {
                active = (0..count).collect();
            }
        }
        if variables.bias {
            balance(variables, sum, |at, change| matrix.add(at, change, &mut normal));
        }
        (0..count).for_each(|at| variables.residuals[at] -= matrix.dot(at, &normal));
    }
}

/// Brings the `sum` of the weights to zero by moving some towards zero: free ones first, whose slopes hardly change.
fn balance(variables: &mut Variables, mut sum: f64, mut moved: impl FnMut(usize, f64)) {
    let (free, bound): (Vec<_>, Vec<_>) = (0..variables.weights.len()).partition(|&at| variables.is_free(at));
    for at in free.into_iter().chain(bound) {
        let weight = variables.weights[at];
        let excess = sum.clamp(weight.min(0.0), weight.max(0.0));
        if excess != 0.0 {
            variables.set(at, weight - excess);
            moved(at, -excess);
            sum -= excess;
        }
    }
}
