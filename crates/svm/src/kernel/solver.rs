//! The dual problem of classification and regression, solved by decomposition (Joachims 1999).
//!
//! Maximise `Σ tᵢ βᵢ - ε Σ |βᵢ| - ½ Σ βᵢ βⱼ K(i, j)` with each `βᵢ` within its bounds and, for a bias, `Σ βᵢ = 0`.
//! In classification `t` is ±1, `ε` is 0, and `β = α y` lies in `[0, jC]` or `[-C, 0]`. In regression `t` is the target,
//! `ε` the tube, and `β` lies in `[-C, jC]`.
//!
//! Each round picks the worst violators ([`variables`]), fetches their kernel rows in parallel ([`rows`]), optimises
//! them alone ([`smo`]) and then updates all residuals. Once most weights have settled at a bound, the rest become a
//! smaller problem with an index and shorter rows of its own. The settled ones are checked again when that is solved.
//!
//! A large problem with a linear kernel starts from the weights of [`descent`], and seldom needs a round. An
//! approximate kernel is solved by descent alone.

mod columns;
mod descent;
mod rows;
mod smo;
mod variables;
mod working_set;

use rayon::prelude::*;

use self::rows::{Budget, Rows};
use self::variables::{Extremes, Variables};
use self::working_set::WorkingSet;
use super::index::Prepared;
use super::matrix::Matrix;
use super::parameters::{Parameters, Report};
use super::{Kernel, Machine};

/// The violators that join the working set in each round.
const NEW: usize = 32;
/// The most free weights that stay in it from earlier rounds.
const KEPT: usize = 96;
/// Each costs a pass over its row in every round, so fewer stay until the problem has proved slow to solve.
const KEPT_AT_FIRST: usize = 32;
/// That is when it has taken a round for every so many weights.
const WEIGHTS_PER_ROUND: u64 = 16;
/// A working set is optimised until its violation is this share of the whole problem's.
const INNER_TOLERANCE: f64 = 0.1;
/// What a round counts for against the limit on steps, besides its own steps.
const STEPS_PER_ROUND: u64 = 200;
/// Rounds between two looks for settled weights.
const SHRINK_EVERY: u64 = 8;
/// A problem of this size is not worth shrinking, nor a start by descent.
pub(super) const SMALL: usize = 512;

/// What the weights belong to: examples or, in ranking, the differences of pairs of them.
#[derive(Clone, Copy)]
pub(super) struct Data<'a> {
    pub kernel: &'a Kernel,
    /// The examples, unless the kernel is approximate.
    pub prepared: &'a [Prepared],
    /// Their features, if descent is to be used.
    pub matrix: Option<&'a Matrix>,
    /// The better and the worse example of each pair.
    pub pairs: Option<&'a [[u32; 2]]>,
    /// For each weight, the kernel of what it belongs to and itself.
    pub diagonal: &'a [f64],
    /// For each weight, the factor on C. It is empty if all are 1.
    pub costs: &'a [f64],
}

impl Data<'_> {
    /// The examples of a weight, each with its sign.
    pub fn terms(&self, at: usize) -> impl Iterator<Item = (usize, f64)> + use<> {
        let [better, worse] = self.pairs.map_or([Some(at), None], |pairs| pairs[at].map(|it| Some(it as usize)));
        better.map(|it| (it, 1.0)).into_iter().chain(worse.map(|it| (it, -1.0)))
    }
}

/// What one machine is to learn.
pub(super) enum Goal<'a> {
    Class {
        labels: &'a [u32],
        class: u32,
    },
    Regression {
        targets: &'a [f64],
        tube: f64,
    },
    /// Each pair's difference is a positive example.
    Ranking {
        pairs: usize,
    },
}

pub(super) struct Solution {
    /// Its weights are numbered by example.
    pub machine: Machine,
    pub report: Report,
}

/// `progress` gets a goal's number and the share of it that is done.
pub(super) fn solve_all(
    data: &Data,
    goals: &[Goal],
    parameters: &Parameters,
    progress: &(dyn Fn(usize, f64) + Sync),
) -> Vec<Solution> {
    let count = data.diagonal.len();
    let budget = Budget::new(parameters.cache_mb, data);
    let rows = Rows::all(data, &budget.shared);
    let tolerance = parameters.tolerance * if data.kernel.approximate { descent::LOOSER } else { 1.0 };
    let solve = |(number, goal)| {
        let mut variables = Variables::new(goal, data.costs, parameters);
        let mut solver = Solver {
            data,
            budget: &budget,
            tolerance,
            first_violation: variables.extremes().violation(),
            iterations: 0,
            steps_left: (10_000 * count as u64).max(100_000_000),
            progress: &|share| progress(number, share),
        };
        let descended = data.matrix.map(|matrix| solver.descend(matrix, &mut variables));
        let (offset, violation) = descended.filter(|_| data.kernel.approximate).unwrap_or_else(|| {
            solver.solve(&rows, &mut variables);
            let extremes = variables.extremes();
            (extremes.offset, extremes.violation().max(0.0))
        });
        progress(number, 1.0);
        let mut by_example = vec![0.0; data.matrix.map_or(data.prepared.len(), |matrix| matrix.rows.len())];
        for (at, weight) in variables.weights.iter().enumerate() {
            data.terms(at).for_each(|(example, sign)| by_example[example] += sign * weight);
        }
        let weights = (0..).zip(by_example).filter(|&(_, weight)| weight != 0.0).collect();
        Solution {
            machine: Machine { weights, threshold: 0.0 - offset },
            report: Report { converged: violation <= tolerance, violation, iterations: solver.iterations },
        }
    };
    goals.par_iter().enumerate().with_max_len(1).map(solve).collect()
}

struct Solver<'a> {
    data: &'a Data<'a>,
    budget: &'a Budget,
    tolerance: f64,
    first_violation: f64,
    iterations: u64,
    steps_left: u64,
    progress: &'a (dyn Fn(f64) + Sync),
}

impl Solver<'_> {
    fn solve(&mut self, rows: &Rows, variables: &mut Variables) {
        let (mut working, mut kept) = (WorkingSet::default(), Vec::new());
        for round in 1.. {
            let (extremes, violators) = variables.violators(NEW);
            let violation = extremes.violation();
            if violation <= self.tolerance || !violation.is_finite() || self.steps_left == 0 {
                return;
            }
            if round % SHRINK_EVERY == 0 {
                self.report(violation);
                if self.solve_unsettled(rows, variables, &extremes) {
                    kept.clear();
                    continue;
                }
            }
            working = working.renewed(&kept, violators, rows);
            let mut part = variables.subset(&working.members);
            let inner_tolerance = (INNER_TOLERANCE * violation).max(self.tolerance / 2.0);
            let steps = smo::optimise(&mut part, &working.matrix, inner_tolerance);
            self.iterations += steps;
            self.steps_left = self.steps_left.saturating_sub(steps + STEPS_PER_ROUND);
            let changes = variables.adopt(&working.members, &part);
            if changes.iter().all(|&change| change == 0.0) {
                // Rounding leaves no step to take.
                return;
            }
            working.subtract(&changes, &mut variables.residuals);
            // Without some of the last set, two sets can undo each other's work for long.
            let is_slow = self.data.kernel.is_linear() || round * WEIGHTS_PER_ROUND > variables.weights.len() as u64;
            kept = (0..changes.len())
                .filter(|&at| part.is_free(at))
                .take(if is_slow { KEPT } else { KEPT_AT_FIRST })
                .collect();
        }
    }

    fn report(&self, violation: f64) {
        // The violation falls about geometrically.
        let share = (self.first_violation / violation).ln() / (self.first_violation / self.tolerance).ln();
        (self.progress)(share.clamp(0.0, 0.99));
    }

    /// Shrinks the problem and solves that, if enough weights have settled.
    fn solve_unsettled(&mut self, rows: &Rows, variables: &mut Variables, extremes: &Extremes) -> bool {
        let count = variables.weights.len();
        // Short rows of a tree kernel cost more to compute than whole ones cost to read.
        if count <= SMALL || self.budget.holds_all && self.data.kernel.uses_trees() {
            return false;
        }
        let is_settled = |member: &u32| variables.is_settled(*member as usize, extremes);
        if (0..count as u32).filter(is_settled).count() < count / 2 {
            return false;
        }
        let (settled, active): (Vec<u32>, Vec<u32>) = (0..count as u32).partition(is_settled);
        let mut part = variables.subset(&active);
        self.solve(&rows.subset(&active, &self.budget.shrunk), &mut part);

        let changes = variables.adopt(&active, &part);
        let changed: Vec<_> = active.iter().copied().zip(changes).filter(|&(_, change)| change != 0.0).collect();
        let lost = rows.weighted_sum(&changed, &settled);
        active.iter().zip(part.residuals).for_each(|(&member, new)| variables.residuals[member as usize] = new);
        settled.iter().zip(lost).for_each(|(&member, lost)| variables.residuals[member as usize] -= lost);
        true
    }
}
