//! The [features](super::features) of many examples, numbered for a dense vector of weights.
//!
//! Most features occur in one example only. For training they are as good as one feature with their joint norm, so a
//! first pass over the examples finds them, and no memory is ever spent on them.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::features::{Feature, FeatureMap, squared_norm};
use super::{Example, Kernel};

/// The examples whose features are in memory before they are numbered.
const BATCH: usize = 256;

pub(super) struct Matrix {
    pub rows: Vec<Box<[(u32, f32)]>>,
    /// Each example's kernel with itself.
    pub diagonal: Vec<f64>,
    pub width: usize,
}

impl Matrix {
    pub fn new(kernel: &Kernel, examples: &[Example]) -> Self {
        let map = FeatureMap::new(kernel, examples);
        let sample = examples.iter().step_by(examples.len().div_ceil(BATCH).max(1));
        let mean = sample.clone().map(|example| map.of(example).len()).sum::<usize>() / sample.len().max(1);
        let seen = Seen::new((mean + 1) * examples.len());
        examples.par_iter().for_each(|example| seen.add(&map.of(example)));

        let mut numbers = FxHashMap::default();
        let mut matrix = Self { rows: Vec::with_capacity(examples.len()), diagonal: Vec::new(), width: 0 };
        for batch in examples.chunks(BATCH) {
            let split = |example| {
                let mut features = map.of(example);
                let (own, mut private) = (squared_norm(&features), 0.0);
                features.extract_if(.., |it| !seen.is_repeated(it.id)).for_each(|it| private += it.value * it.value);
                (features, own, private)
            };
            for (shared, own, private) in batch.par_iter().map(split).collect::<Vec<_>>() {
                let mut row = Vec::with_capacity(shared.len() + usize::from(private > 0.0));
                // Common features come early, so their weights lie together in the processor's cache.
                let mut next = || {
                    matrix.width += 1;
                    matrix.width as u32 - 1
                };
                row.extend(shared.iter().map(|it| (*numbers.entry(it.id).or_insert_with(&mut next), it.value as f32)));
                row.extend((private > 0.0).then(|| (next(), private.sqrt() as f32)));
                matrix.rows.push(row.into());
                matrix.diagonal.push(own);
            }
        }
        matrix
    }

    /// The kernel of one example and each of `others`.
    pub fn row(&self, example: usize, others: impl Iterator<Item = usize>) -> Vec<f64> {
        let own: FxHashMap<_, _> = self.rows[example].iter().copied().collect();
        let term = |&(number, value): &(u32, f32)| Some(f64::from(*own.get(&number)?) * f64::from(value));
        others.map(|other| self.rows[other].iter().filter_map(term).sum()).collect()
    }
}

/// Two bits for each of many slots: whether an id of that slot was seen, and whether twice. Ids that share a slot pass
/// for repeated, which costs only memory.
struct Seen(Vec<AtomicU64>);

impl Seen {
    /// For about this many ids.
    fn new(count: usize) -> Self {
        Self((0..(count / 8).next_power_of_two()).map(|_| AtomicU64::new(0)).collect())
    }

    /// The slot's word, and its first bit.
    fn slot(&self, id: u64) -> (&AtomicU64, u64) {
        (&self.0[id as usize & (self.0.len() - 1)], 1 << (2 * (id >> 59)))
    }

    fn add(&self, features: &[Feature]) {
        // Reading first lets the waits for memory overlap, and spares common features the slow writes.
        let repeated: Vec<_> = features.iter().map(|feature| self.is_repeated(feature.id)).collect();
        for (feature, _) in features.iter().zip(repeated).filter(|(_, is_repeated)| !is_repeated) {
            let (word, once) = self.slot(feature.id);
            if word.fetch_or(once, Ordering::Relaxed) & once != 0 {
                word.fetch_or(once << 1, Ordering::Relaxed);
            }
        }
    }

    fn is_repeated(&self, id: u64) -> bool {
        let (word, once) = self.slot(id);
        word.load(Ordering::Relaxed) & once << 1 != 0
    }
}
