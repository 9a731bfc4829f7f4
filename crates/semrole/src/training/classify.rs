//! Training the SVMs of the `classify` step where it has a kernel, or where each frame has roles of its own.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use semrole_svm::kernel::{self, Example, Kernel, Machine};
use semrole_svm::linear;

use super::Trainer;
use super::examples;
use super::labelled::Labelled;
use super::solve::failure;
use crate::candidates::Spans;
use crate::roles::{Classifier, Elements, Role};
use crate::scoring::id::Id;
use crate::scoring::weights::{Weights, cut_off};
use crate::{Error, Result, Sentence};

const STAGE: &str = "roles";

/// The examples that one role's SVM learns from, and whether each has that role.
struct Part {
    members: Vec<usize>,
    labels: Vec<bool>,
}

impl Trainer {
    pub(super) fn classifier(
        &self,
        corpus: &[Sentence],
        spans: Spans,
        roles: &[Role],
        elements: Option<&Elements>,
    ) -> Result<Classifier> {
        let (step, list) = (&self.recipe.classify, examples::classification(&self.recipe, spans, roles));
        if step.kernel.is_none() && elements.is_none() {
            return self.solve(STAGE, corpus, list, roles.len(), step).map(Classifier::Linear);
        }
        let mut all = Labelled::default();
        self.gather(STAGE, corpus, list, |part| all.append(part));
        let parts = elements.map(|elements| parts(&all, elements, roles.len()));
        self.pool()?.install(|| match &step.kernel {
            Some(kernel) => Ok(Classifier::kernel(&self.kernel_svms(kernel, all, parts, roles.len())?)),
            None => self.linear_svms(&all, &parts.unwrap_or_default()).map(Classifier::Linear),
        })
    }

    fn linear_svms(&self, all: &Labelled, parts: &[Part]) -> Result<Weights> {
        let step = &self.recipe.classify;
        let (done, total) = (AtomicUsize::new(0), parts.iter().map(|part| part.members.len()).sum::<usize>());
        let train = |Part { members, labels }: &Part| {
            if !labels.contains(&true) {
                return Ok(linear::Classifier { bias: -1.0, ..Default::default() });
            }
            let problem = all.problem(members.iter().copied());
            let classifier = problem.train_binary(labels, &self.linear_parameters(step, &problem), |_| {});
            self.solved(
                STAGE,
                (done.fetch_add(members.len(), Ordering::Relaxed) + members.len()) as f64 / total as f64,
            );
            // A thousand roles' weak weights would fill the memory before any was dropped.
            let mut classifier = classifier.map_err(failure)?;
            let least = cut_off(std::slice::from_ref(&classifier), step.least_weight);
            classifier.weights.retain(|(_, weight)| weight.abs() >= least);
            classifier.weights.shrink_to_fit();
            Ok(classifier)
        };
        Ok(Weights::new(&parts.par_iter().map(train).collect::<Result<Vec<_>>>()?, step.least_weight))
    }

    fn kernel_svms(
        &self,
        kernel: &Kernel,
        mut all: Labelled,
        parts: Option<Vec<Part>>,
        roles: usize,
    ) -> Result<kernel::Model> {
        let (examples, parameters) = (all.take_examples(), self.recipe.classify.kernel_parameters());
        if examples.is_empty() {
            return Err(Error::Data("no argument of the corpus is among the recipe's candidates".into()));
        }
        let Some(parts) = parts else {
            // "No role" is a class too, whose machine is dropped.
            let labels: Vec<_> = all.labels.iter().map(|label| label.unwrap_or(roles as u32)).collect();
            let problem = kernel::Problem::new(&examples, kernel).map_err(failure)?;
            let trained =
                problem.train_one_against_all(&labels, roles + 1, &parameters, |share| self.solved(STAGE, share));
            let kernel::Trained { model, support_indices, .. } = trained.map_err(failure)?;
            let machines = model.machines()[..roles].iter().map(|machine| renumber(machine, |at| support_indices[at]));
            return assemble(kernel, examples, machines.collect());
        };
        let train = |(role, Part { members, labels }): (usize, &Part)| {
            self.solved(STAGE, role as f64 / roles as f64);
            if !labels.contains(&true) {
                return Ok(Machine { weights: Vec::new(), threshold: 1.0 });
            }
            let own: Vec<_> = members.iter().map(|&member| examples[member].clone()).collect();
            let trained = kernel::Problem::new(&own, kernel)?.train_binary(labels, &parameters, |_| {})?;
            Ok(renumber(&trained.model.machines()[0], |at| members[trained.support_indices[at]]))
        };
        let machines = parts.iter().enumerate().map(train).collect::<Result<_, semrole_svm::Error>>();
        assemble(kernel, examples, machines.map_err(failure)?)
    }
}

/// A role is only ever weighed in the frames that have it, so it need not be told from the arguments of any other.
fn parts(all: &Labelled, elements: &Elements, roles: usize) -> Vec<Part> {
    let by_frame: FxHashMap<_, _> = elements.iter().map(|(frame, roles)| (Id::of(frame), roles)).collect();
    let mut parts: Vec<_> = (0..roles).map(|_| Part { members: Vec::new(), labels: Vec::new() }).collect();
    for (member, (frame, &label)) in all.senses.iter().zip(&all.labels).enumerate() {
        for &role in by_frame.get(frame).copied().unwrap_or_default() {
            parts[role].members.push(member);
            parts[role].labels.push(label == Some(role as u32));
        }
    }
    parts
}

fn renumber(machine: &Machine, number: impl Fn(usize) -> usize) -> Machine {
    let weights = machine.weights.iter().map(|&(at, weight)| (number(at as usize) as u32, weight));
    Machine { weights: weights.collect(), threshold: machine.threshold }
}

/// A model of machines whose weights are numbered by example. It keeps only the examples that have a weight.
fn assemble(kernel: &Kernel, mut examples: Vec<Example>, machines: Vec<Machine>) -> Result<kernel::Model> {
    let mut used: Vec<_> = machines.iter().flat_map(|machine| &machine.weights).map(|&(at, _)| at as usize).collect();
    used.sort_unstable();
    used.dedup();
    let machines = machines.iter().map(|machine| renumber(machine, |at| used.partition_point(|&other| other < at)));
    let support = used.iter().map(|&at| std::mem::take(&mut examples[at])).collect();
    kernel::Model::new(*kernel, support, machines.collect()).map_err(failure)
}
