//! One class's state between rounds: the examples that matter to it, and its weights.

use super::classifier::{Classifier, Report};
use super::descent::Descent;
use super::subproblem::Subproblem;
use super::task::{Cost, Task, Variable};

/// An example whose margin is below this is worth having in the working set.
pub(super) const NEAR: f32 = 1.1;

/// An example outside the working set that lies near the margin or violates it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub example: u32,
    pub margin: f32,
}

/// Keeps the candidates of lowest margin.
pub(super) fn keep_worst(candidates: &mut Vec<Candidate>, limit: usize) {
    if candidates.len() > limit {
        candidates.select_nth_unstable_by(limit, |a, b| a.margin.total_cmp(&b.margin));
        candidates.truncate(limit);
        candidates.shrink_to_fit();
    }
}

pub(super) struct WorkingSet {
    pub class: u32,
    /// In order of example from the first round on. Every other example's variable is zero.
    pub variables: Vec<Variable>,
    /// The shared features' weights, by rank.
    pub weights: Vec<(u32, f32)>,
    pub block_weights: Vec<f32>,
    pub bias: f32,
    pub report: Report,
    dual: f64,
    /// The loss outside the set at the last review, as a share of the dual objective.
    lack: f64,
    random: fastrand::Rng,
}

/// The number of examples that a working set may always grow by.
const MIN_GROWTH: usize = 2000;

/// The number of epochs that a round may always take.
const MIN_EPOCHS: usize = 50;

impl WorkingSet {
    /// Starts with a sample of the class's own examples and of the others.
    pub fn new(task: &Task, class: u32, positives: &[u32]) -> Self {
        let random = fastrand::Rng::with_seed(task.parameters.seed);
        let report = Report { gap: f64::INFINITY, ..Report::default() };
        let mut set = Self {
            class,
            variables: Vec::new(),
            weights: Vec::new(),
            block_weights: vec![0.0; task.problem.blocks.size()],
            bias: 0.0,
            report,
            dual: 0.0,
            lack: f64::INFINITY,
            random,
        };
        let count = task.labels.len();
        let limit = count / 16 + MIN_GROWTH;
        let own = sample(positives.len(), limit, &mut set.random).into_iter().map(|index| positives[index]);
        let others = sample(count, limit.min(2 * positives.len() + MIN_GROWTH), &mut set.random);
        let others = others.into_iter().filter(|&index| task.labels[index] != class).map(|index| index as u32);
        set.add(task, own.chain(others));
        set
    }

    fn add(&mut self, task: &Task, examples: impl Iterator<Item = u32>) {
        self.variables.extend(examples.map(|example| Variable {
            row: task.problem.row(example),
            example,
            positive: task.labels[example as usize] == self.class,
            alpha: 0.0,
            margin: 0.0,
            gain: 0.0,
        }));
    }

    /// How many candidates may join in one round.
    pub fn room(&self) -> usize {
        2 * self.report.support_vectors + MIN_GROWTH
    }

    pub fn is_finished(&self, task: &Task) -> bool {
        self.report.converged || self.report.epochs >= task.parameters.max_epochs
    }

    /// Solves the problem restricted to the set: roughly while the set lacks much, and then to the tolerance, less
    /// some room for the loss outside.
    pub fn improve(&mut self, task: &Task, subproblem: &mut Subproblem) {
        let parameters = task.parameters;
        let tolerance = if self.variables.len() == task.labels.len() {
            parameters.tolerance
        } else {
            (0.03 * self.lack).min(0.3).max(0.7 * parameters.tolerance)
        };
        subproblem.load(task.problem, &mut self.variables);
        let mut block_weights = std::mem::take(&mut self.block_weights);
        let mut descent = Descent::new(subproblem, &mut block_weights, task);
        descent.rebuild(&self.variables);
        let mut dual = self.dual;
        // On a hard problem, the limit must not be spent before the examples outside the set have had their turn.
        let done = self.report.epochs;
        let last_epoch = done + done.max(MIN_EPOCHS).min((parameters.max_epochs - done).div_ceil(2));
        loop {
            let epochs = last_epoch - self.report.epochs;
            self.report.epochs += descent.run(&mut self.variables, dual, tolerance, epochs, &mut self.random);
            self.variables.sort_unstable_by_key(|variable| variable.example);
            descent.rebuild(&self.variables);
            descent.measure_margins(&mut self.variables);
            dual = self.total(task, |cost, v| cost.dual(v.alpha, v.margin, v.sign() * task.offset(v.example)));
            // A last round must be right; an earlier one need only point to the examples that are missing.
            let rough = tolerance > parameters.tolerance;
            if rough || self.gap(task) <= tolerance * dual || self.report.epochs == last_epoch {
                break;
            }
        }
        (self.dual, self.bias) = (dual, descent.bias);
        self.block_weights = block_weights;
        self.weights.clear();
        self.weights.extend(subproblem.sparse_weights());
        self.report.support_vectors = self.variables.iter().filter(|variable| variable.alpha > 0.0).count();
    }

    fn total(&self, task: &Task, term: impl Fn(&Cost, &Variable) -> f64) -> f64 {
        self.variables.iter().map(|variable| term(&task.costs[usize::from(variable.positive)], variable)).sum()
    }

    fn gap(&self, task: &Task) -> f64 {
        self.total(task, |cost, variable| cost.gap(variable.alpha, variable.margin))
    }

    /// Completes the duality gap with the loss outside the set, and swaps idle examples for candidates.
    pub fn review(&mut self, task: &Task, outside_loss: f64, mut candidates: Vec<Candidate>) {
        let gap = self.gap(task).max(0.0) + outside_loss;
        // Where the offsets alone meet every margin, both objectives are 0.
        let dual = self.dual.max(f64::MIN_POSITIVE);
        self.lack = outside_loss / dual;
        self.report.objective = self.dual + gap;
        self.report.gap = gap / dual;
        self.report.converged = self.report.gap <= task.parameters.tolerance;

        self.variables.retain(|variable| variable.alpha > 0.0 || variable.margin < NEAR);
        keep_worst(&mut candidates, self.room());
        self.add(task, candidates.iter().map(|candidate| candidate.example));
        self.variables.sort_by_key(|variable| variable.example);
    }

    /// Gives every weight, private ones too, under the caller's ids.
    pub fn into_classifier(self, task: &Task) -> Classifier {
        let mut weights = self.weights;
        for (feature, _) in &mut weights {
            *feature = task.problem.ids()[*feature as usize];
        }
        for variable in self.variables.iter().filter(|variable| variable.alpha > 0.0) {
            weights.extend(
                task.problem.private(variable.example).iter().map(|&id| (id, variable.alpha * variable.sign())),
            );
        }
        weights.sort_unstable_by_key(|&(id, _)| id);
        weights.shrink_to_fit();
        Classifier {
            weights,
            blocks: task.problem.blocks.by_id(&self.block_weights),
            bias: self.bias,
            report: self.report,
        }
    }
}

/// Picks from `wanted` to twice as many indices below `count`, evenly spread, or all if there are no more.
fn sample(count: usize, wanted: usize, random: &mut fastrand::Rng) -> Vec<usize> {
    let stride = (count / wanted).max(1);
    (0..count)
        .step_by(stride)
        .map(|start| random.u64(start as u64..count.min(start + stride) as u64) as usize)
        .collect()
}
