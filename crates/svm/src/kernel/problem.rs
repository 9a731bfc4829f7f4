//! Training: the four tasks, and the model that comes of them.

use std::iter::once;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::index::{Index, Prepared};
use super::matrix::Matrix;
use super::parameters::{Parameters, Report};
use super::solver::{self, Data, Goal, Solution};
use super::{Example, Kernel, Machine, Model, Preferences};
use crate::error::{Error, check_classes, check_counts, check_ranges};

/// The solver keeps kernel values in single precision.
const MAX_KERNEL_VALUE: f64 = 1e37;

/// A model and how its training went.
#[derive(Clone, Debug, PartialEq)]
pub struct Trained {
    /// The model. Its support vectors keep only the parts that the kernel uses.
    pub model: Model,
    /// The index among the problem's examples of each support vector, ascending.
    pub support_indices: Vec<usize>,
    /// One for each machine.
    pub reports: Vec<Report>,
}

/// Examples that are prepared for one kernel. It can be trained many times, with any labels and [`Parameters`].
///
/// Each way to train takes a callback, which gets an estimate of the share of the work done, from 0 up to 1.
pub struct Problem<'a> {
    examples: &'a [Example],
    kernel: Kernel,
    prepared: Vec<Prepared>,
    matrix: Option<Matrix>,
    diagonal: Vec<f64>,
    costs: Vec<f64>,
}

impl<'a> Problem<'a> {
    /// Checks the kernel and the examples.
    pub fn new(examples: &'a [Example], kernel: &Kernel) -> Result<Self, Error> {
        kernel.check()?;
        if examples.is_empty() {
            return Err(Error::NoExamples);
        }
        let descends = kernel.approximate || kernel.is_linear() && examples.len() > solver::SMALL;
        let matrix = descends.then(|| Matrix::new(kernel, examples));
        let prepared = Prepared::all(kernel, if kernel.approximate { &examples[..0] } else { examples });
        let diagonal: Vec<_> = match &matrix {
            Some(matrix) => matrix.diagonal.clone(),
            None => prepared.par_iter().map(|example| example.own_value(kernel)).collect(),
        };
        if let Some(index) = diagonal.iter().position(|value| !(0.0..MAX_KERNEL_VALUE).contains(&value.abs())) {
            return Err(Error::Overflow(index));
        }
        Ok(Self { examples, kernel: *kernel, prepared, matrix, diagonal, costs: Vec::new() })
    }

    /// Gives each example a factor on C. A pair in ranking gets the mean of its two.
    pub fn with_costs(mut self, costs: Vec<f64>) -> Result<Self, Error> {
        check_counts(costs.len(), self.examples.len())?;
        check_ranges(costs.iter().map(|&cost| ("an example's cost", cost, 0.0, 1e30)))?;
        self.costs = costs;
        Ok(self)
    }

    fn data(&self) -> Data<'_> {
        let Self { kernel, prepared, matrix, diagonal, costs, .. } = self;
        Data { kernel, prepared, matrix: matrix.as_ref(), pairs: None, diagonal, costs }
    }

    /// The kernel of each pair's difference and itself.
    fn pair_diagonal(&self, preferences: &Preferences) -> Vec<f64> {
        let runs = preferences.pairs().par_chunk_by(|a, b| a[0] == b[0]).flat_map_iter(|run| {
            let better = run[0][0] as usize;
            let worse = run.iter().map(|pair| pair[1] as usize);
            let between = match &self.matrix {
                Some(matrix) => matrix.row(better, worse.clone()),
                None => Index::new(&self.kernel, worse.clone().map(|at| &self.prepared[at]))
                    .with_row(&self.prepared[better], <[f64]>::to_vec),
            };
            worse.zip(between).map(move |(worse, between)| self.diagonal[better] + self.diagonal[worse] - 2.0 * between)
        });
        runs.collect()
    }

    /// SVM-light's choice of C: one over the square of the examples' mean distance from `origin` in the kernel's space.
    ///
    /// SVM-light-TK takes [`Example::default`] as the origin with `-t 5`, and otherwise one empty vector.
    pub fn default_c(&self, origin: &Example) -> f64 {
        self.c_of(&self.data(), origin)
    }

    /// The same for ranking, where the pairs' differences take the examples' place.
    pub fn default_ranking_c(&self, preferences: &Preferences, origin: &Example) -> Result<f64, Error> {
        check_counts(preferences.examples(), self.examples.len())?;
        let diagonal = &self.pair_diagonal(preferences);
        Ok(self.c_of(&Data { pairs: Some(preferences.pairs()), diagonal, ..self.data() }, origin))
    }

    fn c_of(&self, data: &Data, origin: &Example) -> f64 {
        let Data { kernel, prepared, diagonal, .. } = *data;
        let (is_empty, origin) = (*origin == Example::default(), Prepared::new(kernel, origin));
        let (own, index) = (origin.own_value(kernel), Index::new(kernel, [&origin]));
        let towards = |(at, example)| match prepared.get(at) {
            _ if is_empty => 0.0,
            Some(prepared) => index.with_row(prepared, |row| row[0]),
            None => index.with_row(&Prepared::new(kernel, example), |row| row[0]),
        };
        let towards: Vec<_> = self.examples.iter().enumerate().map(towards).collect();
        let distance = |(at, value): (usize, &f64)| {
            let between: f64 = data.terms(at).map(|(example, sign)| sign * towards[example]).sum();
            (value - 2.0 * between + own).max(0.0).sqrt()
        };
        let total: f64 = diagonal.iter().enumerate().map(distance).sum();
        // A kernel that is not positive definite can put every example at the origin, but for rounding.
        if total > 1e-6 * diagonal.len() as f64 { (diagonal.len() as f64 / total).powi(2) } else { 1.0 }
    }

    /// One machine, whose score is positive for the examples labelled `true`.
    pub fn train_binary(
        &self,
        labels: &[bool],
        parameters: &Parameters,
        progress: impl FnMut(f64) + Send,
    ) -> Result<Trained, Error> {
        check_counts(labels.len(), self.examples.len())?;
        let classes: Vec<_> = labels.iter().map(|&label| u32::from(!label)).collect();
        self.train(&self.data(), &[Goal::Class { labels: &classes, class: 0 }], parameters, progress)
    }

    /// A machine for each of `classes` classes, numbered from 0. They share their kernel rows.
    pub fn train_one_against_all(
        &self,
        labels: &[u32],
        classes: usize,
        parameters: &Parameters,
        progress: impl FnMut(f64) + Send,
    ) -> Result<Trained, Error> {
        check_counts(labels.len(), self.examples.len())?;
        check_classes(labels.iter().copied().map(Some), classes)?;
        let goals: Vec<_> = (0..classes as u32).map(|class| Goal::Class { labels, class }).collect();
        self.train(&self.data(), &goals, parameters, progress)
    }

    /// One machine, whose score estimates the target. An error of up to `tube` costs nothing.
    pub fn train_regression(
        &self,
        targets: &[f64],
        tube: f64,
        parameters: &Parameters,
        progress: impl FnMut(f64) + Send,
    ) -> Result<Trained, Error> {
        check_counts(targets.len(), self.examples.len())?;
        check_ranges(once(("tube", tube, 0.0, 1e30)).chain(targets.iter().map(|&y| ("a target", y, -1e30, 1e30))))?;
        self.train(&self.data(), &[Goal::Regression { targets, tube }], parameters, progress)
    }

    /// One machine, whose score is higher for the better example of each pair (Joachims 2002). It has no threshold,
    /// and [`Parameters::cost_factor`] does not count.
    pub fn train_ranking(
        &self,
        preferences: &Preferences,
        parameters: &Parameters,
        progress: impl FnMut(f64) + Send,
    ) -> Result<Trained, Error> {
        check_counts(preferences.examples(), self.examples.len())?;
        let (pairs, diagonal) = (preferences.pairs(), &self.pair_diagonal(preferences));
        let cost =
            |pair: &[u32; 2]| Some((self.costs.get(pair[0] as usize)? + self.costs.get(pair[1] as usize)?) / 2.0);
        let costs = &pairs.iter().map_while(cost).collect::<Vec<_>>();
        let data = Data { pairs: Some(pairs), diagonal, costs, ..self.data() };
        self.train(&data, &[Goal::Ranking { pairs: pairs.len() }], &Parameters { bias: false, ..*parameters }, progress)
    }

    fn train(
        &self,
        data: &Data,
        goals: &[Goal],
        parameters: &Parameters,
        progress: impl FnMut(f64) + Send,
    ) -> Result<Trained, Error> {
        parameters.check()?;
        let progress = Mutex::new((vec![0.0; goals.len()], progress));
        let solutions = solver::solve_all(data, goals, parameters, &|goal, share| {
            let (shares, callback) = &mut *progress.lock().unwrap_or_else(PoisonError::into_inner);
            shares[goal] = share.max(shares[goal]);
            callback(shares.iter().sum::<f64>() / shares.len() as f64);
        });
        self.assemble(solutions)
    }

    fn assemble(&self, solutions: Vec<Solution>) -> Result<Trained, Error> {
        let kernel = self.kernel;
        let used = solutions.iter().flat_map(|solution| &solution.machine.weights);
        let mut support_indices: Vec<_> = used.map(|&(example, _)| example as usize).collect();
        support_indices.sort_unstable();
        support_indices.dedup();
        let support = support_indices.par_iter().map(|&index| &self.examples[index]).map(|example| Example {
            trees: if kernel.uses_trees() { example.trees.clone() } else { Vec::new() },
            vectors: if kernel.uses_vectors() { example.vectors.clone() } else { Vec::new() },
        });
        let reports = solutions.iter().map(|solution| solution.report).collect();
        let mut machines: Vec<Machine> = solutions.into_iter().map(|solution| solution.machine).collect();
        for (index, _) in machines.iter_mut().flat_map(|machine| &mut machine.weights) {
            *index = support_indices.partition_point(|&other| other < *index as usize) as u32;
        }
        Ok(Trained { model: Model::new(kernel, support.collect(), machines)?, support_indices, reports })
    }
}
