//! Training in rounds. Each class solves the problem on its working set; then a pass over all examples measures the
//! duality gap and renews the sets of the classes that are not done.

use std::cmp::Reverse;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::classifier::Classifier;
use super::parameters::Parameters;
use super::problem::Problem;
use super::progress::Progress;
use super::scan;
use super::subproblem::Subproblem;
use super::task::{Cost, NO_CLASS, Task};
use super::working_set::WorkingSet;
use crate::error::{Error, check_classes, check_counts};

/// With fewer examples, waking other threads costs more than it saves.
const MIN_PARALLEL: usize = 500;

impl Problem {
    /// Trains one classifier, with the examples labelled `true` as its positives.
    ///
    /// `progress` is called with an estimate of the share of the work done, which rises to 1.
    pub fn train_binary(
        &self,
        labels: &[bool],
        parameters: &Parameters,
        progress: impl FnMut(f64) + Send,
    ) -> Result<Classifier, Error> {
        let labels: Vec<_> = labels.iter().map(|positive| positive.then_some(0)).collect();
        Ok(self.train_one_against_all(&labels, 1, parameters, progress)?.remove(0))
    }

    /// Trains what must be added to other scores, one for each example, so that the sums meet the margin.
    pub fn train_residual(
        &self,
        labels: &[bool],
        scores: &[f32],
        parameters: &Parameters,
    ) -> Result<Classifier, Error> {
        check_counts(scores.len(), self.len())?;
        let labels: Vec<_> = labels.iter().map(|positive| positive.then_some(0)).collect();
        Ok(self.train(&labels, 1, scores, parameters, |_| {})?.remove(0))
    }

    /// Trains a classifier for each class in `0..classes`, on the current rayon pool. An example labelled `None` is a
    /// negative for all. The result does not depend on the number of threads.
    ///
    /// `progress` is called with an estimate of the share of the work done, which rises to 1.
    pub fn train_one_against_all(
        &self,
        labels: &[Option<u32>],
        classes: usize,
        parameters: &Parameters,
        progress: impl FnMut(f64) + Send,
    ) -> Result<Vec<Classifier>, Error> {
        self.train(labels, classes, &[], parameters, progress)
    }

    fn train(
        &self,
        labels: &[Option<u32>],
        classes: usize,
        offsets: &[f32],
        parameters: &Parameters,
        progress: impl FnMut(f64) + Send,
    ) -> Result<Vec<Classifier>, Error> {
        parameters.check()?;
        check_counts(labels.len(), self.len())?;
        check_classes(labels.iter().copied(), classes)?;
        let members = members(labels, classes);
        let labels = labels.iter().map(|label| label.unwrap_or(NO_CLASS)).collect();
        let task = Task { problem: self, labels, offsets, parameters, costs: Cost::both(parameters) };
        let mut sets: Vec<_> = (0..).zip(members).map(|(class, own)| WorkingSet::new(&task, class, &own)).collect();

        let sizes: Vec<_> = sets.iter().map(|set| set.variables.len()).collect();
        let progress = Mutex::new(Progress::new(&sizes, progress));

        let mut finished = Vec::new();
        let mut table = Vec::new();
        while !sets.is_empty() {
            // The largest go first, so that no thread starts a long job last.
            sets.sort_by_key(|set| Reverse(set.variables.len()));
            let workers = if self.len() < MIN_PARALLEL { 1 } else { rayon::current_num_threads().min(sets.len()) };
            let queue = Mutex::new(sets.iter_mut());
            (0..workers).into_par_iter().for_each(|_| {
                let mut subproblem = Subproblem::new(self);
                for set in std::iter::from_fn(|| lock(&queue).next()) {
                    set.improve(&task, &mut subproblem);
                    lock(&progress).advance(set.class, false);
                }
            });
            for group in sets.chunks_mut(scan::MAX_LANES) {
                scan::review(&task, group, &mut table);
                group.iter().for_each(|set| lock(&progress).advance(set.class, set.is_finished(&task)));
            }
            finished.extend(sets.extract_if(.., |set| set.is_finished(&task)));
        }
        finished.sort_unstable_by_key(|set| set.class);
        let per_job = if self.len() < MIN_PARALLEL { usize::MAX } else { 1 };
        Ok(finished.into_par_iter().with_min_len(per_job).map(|set| set.into_classifier(&task)).collect())
    }
}

/// The examples of each class.
fn members(labels: &[Option<u32>], classes: usize) -> Vec<Vec<u32>> {
    let mut members = vec![Vec::new(); classes];
    for (example, label) in (0..).zip(labels) {
        if let Some(class) = label {
            members[*class as usize].push(example);
        }
    }
    members
}

/// Only a panic in the caller's callback can poison a lock, and rayon passes that panic on.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
