//! Kernels with explicit features, by dual coordinate descent (Hsieh et al. 2008, algorithm 3).
//!
//! With `w = Σ βᵢ xᵢ` at hand, a step reads one example where a kernel row reads them all. Single steps cannot keep
//! `Σ βᵢ = 0`, so the objective loses `b Σ βᵢ + ρ (Σ βᵢ)² / 2`, and after each epoch `b` grows by `ρ Σ βᵢ`: the method of
//! multipliers. Unlike [`crate::linear`], this takes real values, regression and a bias that is not regularised.

use super::variables::Variables;
use super::{Data, Solver};
use crate::kernel::matrix::Matrix;
use crate::kernel::vectors::weighted_sum;

/// `ρ`, as a share of the examples' mean squared norm.
const PENALTY: f64 = 0.05;
/// The share of the tolerance that descent aims at. It sees violations along an epoch, and those at its end may be larger.
const AIM: f64 = 0.8;
/// Settled weights come back whenever the others' violation has fallen to this share of the whole problem's.
const RECHECK_AT: f64 = 0.1;
/// Descent gives up after this many steps for each example. That takes a high C, which suits the working sets better.
const MAX_STEPS_PER_WEIGHT: u64 = 3000;

/// Momentum starts after this many steps for each example, which most problems never take.
const MOMENTUM_FROM: u64 = 30;
/// The most of the last epoch's move that is repeated. At 0.99 descent diverges.
const MAX_MOMENTUM: f64 = 0.9;
/// An approximate kernel is solved to this many times the tolerance. More work would not change its accuracy.
pub(super) const LOOSER: f64 = 100.0;

impl Data<'_> {
    // These are the whole of a step. Going through `Data::terms` would make it a sixth slower.
    #[inline]
    fn dot(&self, matrix: &Matrix, at: usize, normal: &[f64]) -> f64 {
        let dot = |example: usize| weighted_sum(&matrix.rows[example], normal);
        self.pairs.map_or_else(|| dot(at), |pairs| dot(pairs[at][0] as usize) - dot(pairs[at][1] as usize))
    }

    #[inline]
    fn add(&self, matrix: &Matrix, at: usize, factor: f64, normal: &mut [f64]) {
        let mut add = |example: usize, factor: f64| {
            matrix.rows[example]
                .iter()
                .for_each(|&(feature, value)| normal[feature as usize] += factor * f64::from(value));
        };
        let Some(pairs) = self.pairs else { return add(at, factor) };
        add(pairs[at][0] as usize, factor);
        add(pairs[at][1] as usize, -factor);
    }
}

impl Solver<'_> {
    /// Takes weights that are all zero to the optimum or near it, and returns the offset and the violation.
    /// Unless the kernel is approximate, they are left fit for the working sets to go on from.
    pub(super) fn descend(&mut self, matrix: &Matrix, variables: &mut Variables) -> (f64, f64) {
        let data = self.data;
        let (count, diagonal) = (variables.weights.len(), self.data.diagonal);
        let mean_norm = diagonal.iter().sum::<f64>() / count as f64;
        let penalty = if variables.bias { PENALTY * mean_norm } else { 0.0 };
        let (mut normal, mut multiplier, mut sum) = (vec![0.0; matrix.width], 0.0, 0.0);
        let (mut active, mut random) = ((0..count).collect::<Vec<_>>(), fastrand::Rng::with_seed(0));
        // The violation in the last epoch, and in the last one over all examples.
        let (mut last, mut overall) = (f64::INFINITY, f64::INFINITY);
        let (mut visits, goal) = (0, AIM * self.tolerance);
        let mut momentum = Momentum::default();
        while visits < MAX_STEPS_PER_WEIGHT * count as u64 {
            let (is_whole, mut violation) = (active.len() == count, 0.0_f64);
            visits += active.len() as u64 + 1;
            random.shuffle(&mut active);
            active.retain(|&at| {
                let slope = variables.residuals[at] - data.dot(matrix, at, &normal) - multiplier - penalty * sum;
                let (rising, falling) = (slope + variables.up[at], slope + variables.down[at]);
                if rising > 0.0 || falling < 0.0 {
                    let slope = if rising > 0.0 { rising } else { falling };
                    let change = variables.climb(at, slope, diagonal[at] + penalty);
                    data.add(matrix, at, change, &mut normal);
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
                continue;
            }
            // A violation above the first one means that momentum has overshot.
            if visits >= MOMENTUM_FROM * count as u64 && last < self.first_violation {
                momentum.push(variables, &active, |at, change| {
                    data.add(matrix, at, change, &mut normal);
                    sum += change;
                });
            }
        }
        if data.kernel.approximate {
            return (multiplier, last);
        } else if variables.bias {
            balance(variables, sum, |at, change| data.add(matrix, at, change, &mut normal));
        }
        (0..count).for_each(|at| variables.residuals[at] -= data.dot(matrix, at, &normal));
        (multiplier, last)
    }
}

/// Carries the weights on in the direction of the last epoch (Nesterov 1983), with the restarts of O'Donoghue and
/// Candès (2015). At a high C they have far to go along directions in which the objective hardly bends.
#[derive(Default)]
struct Momentum {
    /// Each weight before and after the last push.
    last: Vec<(f64, f64)>,
    pushes: f64,
}

impl Momentum {
    fn push(&mut self, variables: &mut Variables, active: &[usize], mut moved: impl FnMut(usize, f64)) {
        if self.last.is_empty() {
            self.last = variables.weights.iter().map(|&weight| (weight, weight)).collect();
        }
        let agreement =
            |&at: &usize| (variables.weights[at] - self.last[at].1) * (variables.weights[at] - self.last[at].0);
        self.pushes = if active.iter().map(agreement).sum::<f64>() < 0.0 { 0.0 } else { self.pushes + 1.0 };
        let share = (self.pushes / (self.pushes + 3.0)).min(MAX_MOMENTUM);
        for &at in active {
            let weight = variables.weights[at];
            let change = variables.climb(at, share * (weight - self.last[at].0), 1.0);
            if change != 0.0 {
                moved(at, change);
            }
            self.last[at] = (weight, weight + change);
        }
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
