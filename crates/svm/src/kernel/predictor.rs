//! A model compiled for scoring.

use std::borrow::Borrow;
use std::iter::successors;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::expansion::Expansion;
use super::features::FeatureMap;
use super::index::Prepared;
use super::{Example, Kernel, Machine, Model};

/// The examples that share a pass over the support vectors.
const BATCH: usize = 8;

/// Scores examples. Any number of threads can share one.
pub struct Predictor {
    kernel: Kernel,
    thresholds: Vec<f64>,
    form: Form,
}

enum Form {
    Expansion(Box<Expansion>),
    /// With explicit features they merge into weights.
    Merged(Box<(FeatureMap, Merged)>),
}

/// For each feature, a chain of the machines that have a weight for it.
#[derive(Default)]
struct Merged {
    chains: FxHashMap<u64, u32>,
    links: Vec<Link>,
}

struct Link {
    weight: f64,
    machine: u32,
    /// The chain ends at a position past all links.
    next: u32,
}

impl Model {
    /// Builds the index that scoring needs. The model can then be dropped.
    pub fn compile(&self) -> Predictor {
        let (kernel, thresholds) = (*self.kernel(), self.machines().iter().map(|machine| machine.threshold).collect());
        let form = if kernel.has_features() {
            let map = FeatureMap::new(&kernel, self.support());
            let merged = Merged::new(&map, self);
            Form::Merged(Box::new((map, merged)))
        } else {
            Form::Expansion(Box::new(Expansion::new(self)))
        };
        Predictor { kernel, thresholds, form }
    }
}

impl Merged {
    fn new(map: &FeatureMap, model: &Model) -> Self {
        let mut merged = Self::default();
        for (machine, Machine { weights, .. }) in (0..).zip(model.machines()) {
            for batch in weights.chunks(256) {
                let features = batch.par_iter().map(|&(index, _)| map.of(&model.support()[index as usize]));
                for (features, (_, weight)) in features.collect::<Vec<_>>().into_iter().zip(batch) {
                    features.iter().for_each(|feature| merged.add(feature.id, machine, weight * feature.value));
                }
            }
        }
        merged
    }

    /// All of one machine's weights are added before the next one's, so its link is the first if it has one.
    fn add(&mut self, feature: u64, machine: u32, weight: f64) {
        let first = self.chains.entry(feature).or_insert(u32::MAX);
        match self.links.get_mut(*first as usize) {
            Some(link) if link.machine == machine => link.weight += weight,
            _ => {
                let next = std::mem::replace(first, self.links.len() as u32);
                self.links.push(Link { weight, machine, next });
            }
        }
    }

    fn links(&self, feature: u64) -> impl Iterator<Item = &Link> {
        let link = |at: u32| self.links.get(at as usize);
        successors(self.chains.get(&feature).and_then(|&first| link(first)), move |last| link(last.next))
    }
}

impl Predictor {
    /// Each machine's decision value. They are finite unless a kernel that is not normalised overflows.
    pub fn scores(&self, example: &Example) -> Vec<f64> {
        self.scores_of_batch(&[example])
    }

    /// The [scores](Predictor::scores) of one example after the other. This is faster than a call for each, and runs
    /// on the current rayon pool.
    pub fn scores_of_all(&self, examples: &[impl Borrow<Example> + Sync]) -> Vec<f64> {
        // Few examples are better spread over the threads.
        let size = examples.len().div_ceil(4 * rayon::current_num_threads()).clamp(1, BATCH);
        examples.par_chunks(size).flat_map_iter(|batch| self.scores_of_batch(batch)).collect()
    }

    fn scores_of_batch(&self, examples: &[impl Borrow<Example>]) -> Vec<f64> {
        let mut scores: Vec<_> =
            examples.iter().flat_map(|_| &self.thresholds).map(|threshold| 0.0 - threshold).collect();
        match &self.form {
            _ if scores.is_empty() => {}
            Form::Expansion(expansion) => {
                let queries: Vec<_> =
                    examples.iter().map(|example| Prepared::new(&self.kernel, example.borrow())).collect();
                expansion.add_scores(&self.kernel, &queries, &mut scores);
            }
            Form::Merged(form) => {
                let (map, merged) = &**form;
                for (example, scores) in examples.iter().zip(scores.chunks_mut(self.thresholds.len())) {
                    for feature in map.of(example.borrow()) {
                        merged
                            .links(feature.id)
                            .for_each(|link| scores[link.machine as usize] += link.weight * feature.value);
                    }
                }
            }
        }
        scores
    }
}
