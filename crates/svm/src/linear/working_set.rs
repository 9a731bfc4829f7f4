//! One class's state between rounds: the examples that matter to it, and its weights.

use super::descent::{Cost, Descent, Variable};
use super::train::Task;
use super::{Classifier, Report};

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
    }
}

pub(super) struct WorkingSet {
    pub class: u32,
    /// In order of example. Every other example's variable is zero.
    pub variables: Vec<Variable>,
    /// The shared features' weights, by rank.
    pub weights: Vec<(u32, f32)>,
    pub bias: f32,
    pub report: Report,
    dual: f64,
    random: fastrand::Rng,
}

/// The number of examples that a working set may always grow by.
const MIN_GROWTH: usize = 2000;

impl WorkingSet {
    /// Starts with the class's own examples and a sample of the others.
    pub fn new(task: &Task, class: u32, positives: &[u32]) -> Self {
        let random = fastrand::Rng::with_seed(task.parameters.seed);
        let report = Report { gap: f64::INFINITY, ..Report::default() };
        let mut set = Self { class, variables: Vec::new(), weights: Vec::new(), bias: 0.0, report, dual: 0.0, random };
        let count = task.labels.len();
        let stride = (count / (2 * positives.len() + MIN_GROWTH)).max(1);
        let sample =
            (0..count).step_by(stride).map(|start| set.random.u32(start as u32..(start + stride).min(count) as u32));
        let negatives: Vec<u32> = sample.filter(|&example| task.labels[example as usize] != class).collect();
        set.add(task, positives.iter().copied().chain(negatives));
        set
    }

    fn add(&mut self, task: &Task, examples: impl Iterator<Item = u32>) {
        self.variables.extend(examples.map(|example| Variable {
            row: task.problem.row(example),
            example,
            positive: task.labels[example as usize] == self.class,
            alpha: 0.0,
            margin: 0.0,
        }));
    }

    /// How many candidates may join in one round.
    pub fn room(&self) -> usize {
        2 * self.report.support_vectors + MIN_GROWTH
    }

    pub fn is_finished(&self, task: &Task) -> bool {
        self.report.converged || self.report.epochs >= task.parameters.max_epochs
    }

    /// Solves the problem restricted to the set, more exactly the nearer the whole is to its optimum.
    pub fn improve(&mut self, task: &Task, weights: &mut [f32]) {
        let parameters = task.parameters;
        weights.fill(0.0);
        for &(rank, weight) in &self.weights {
            weights[rank as usize] = weight;
        }
        let constant = parameters.bias.powi(2) as f32;
        let mut descent = Descent { problem: task.problem, costs: task.costs, weights, constant, bias: self.bias };
        let tolerance = (0.1 * self.report.gap).min(0.3).max(0.5 * parameters.tolerance);
        let epochs = parameters.max_epochs - self.report.epochs;
        self.report.epochs += descent.run(&mut self.variables, self.dual, tolerance, epochs, &mut self.random);

        self.variables.sort_unstable_by_key(|variable| variable.example);
        descent.rebuild(&self.variables);
        descent.measure_margins(&mut self.variables);
        self.bias = descent.bias;
        self.weights = (0..).zip(weights.iter().copied()).filter(|&(_, weight)| weight != 0.0).collect();
        self.report.support_vectors = self.variables.iter().filter(|variable| variable.alpha > 0.0).count();
    }

    /// Completes the duality gap with the loss outside the set and, if it is too wide, lets candidates in.
    pub fn review(&mut self, task: &Task, outside_loss: f64, mut candidates: Vec<Candidate>) {
        let total = |term: fn(&Cost, f32, f32) -> f64| -> f64 {
            self.variables.iter().map(|v| term(&task.costs[usize::from(v.positive)], v.alpha, v.margin)).sum()
        };
        let gap = total(Cost::gap).max(0.0) + outside_loss;
        self.dual = total(Cost::dual);
        self.report.objective = self.dual + gap;
        self.report.gap = gap / self.dual.max(0.0);
        self.report.converged = self.report.gap <= task.parameters.tolerance;

        self.variables.retain(|variable| variable.alpha > 0.0 || variable.margin < NEAR);
        keep_worst(&mut candidates, self.room());
        self.add(task, candidates.iter().map(|candidate| candidate.example));
    }

    /// Gives every weight, private ones too, under the caller's ids.
    pub fn into_classifier(self, task: &Task) -> Classifier {
        let mut weights = self.weights;
        for (feature, _) in &mut weights {
            *feature = task.problem.ids()[*feature as usize];
        }
        for variable in self.variables.iter().filter(|variable| variable.alpha > 0.0) {
            weights.extend(task.problem.private(variable.row).iter().map(|&id| (id, variable.alpha * variable.sign())));
        }
        weights.sort_unstable_by_key(|&(id, _)| id);
        weights.shrink_to_fit();
        Classifier { weights, bias: self.bias, report: self.report }
    }
}
