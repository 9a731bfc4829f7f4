//! Examples laid out for the solver.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::dense::Blocks;
use super::examples::Examples;
use super::prefetch::prefetch_ahead;

/// Examples made ready for training. One problem serves any number of runs with other labels or parameters.
///
/// Features that several examples share are renumbered by falling frequency, so that the weights most in use lie
/// together in the cache. A feature of one example alone needs no weight while training: that weight is the example's
/// own dual variable, with its sign.
#[derive(Clone, Debug)]
pub struct Problem {
    /// Each example's shared features by rank, then its private ones by the caller's id.
    features: Vec<u32>,
    rows: Vec<Row>,
    /// The caller's id for each rank.
    ids: Vec<u32>,
    pub(super) blocks: Blocks,
}

/// Where an example's features lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub start: usize,
    pub shared: u32,
    pub private: u32,
}

impl Row {
    pub fn shared_in(self, features: &[u32]) -> &[u32] {
        &features[self.start..][..self.shared as usize]
    }
}

const PRIVATE: u32 = u32::MAX;

impl Problem {
    /// Rearranges the examples in place.
    pub fn new(examples: Examples) -> Self {
        let Examples { mut features, ends, vectors, blocks } = examples;
        let mut range = features.iter().fold(0, |most, &id| id.max(most)) as usize + 1;
        let sparse_ids = (range > features.len()).then(|| close_gaps(&mut features));
        if let Some(ids) = &sparse_ids {
            range = ids.len();
        }
        let original = |id: u32| sparse_ids.as_ref().map_or(id, |ids| ids[id as usize]);

        let (mut rows, counts) = count_distinct(&mut features, &ends, range);
        let mut ids: Vec<u32> = (0..range).filter(|&id| counts[id] > 1).map(|id| id as u32).collect();
        ids.sort_by_key(|&id| Reverse(counts[id as usize]));
        let mut ranks = counts;
        ranks.fill(PRIVATE);
        for (rank, id) in ids.iter_mut().enumerate() {
            ranks[*id as usize] = rank as u32;
            *id = original(*id);
        }

        let mut private = Vec::new();
        for row in &mut rows {
            let (features, length) = (&mut features[row.start..], row.shared as usize);
            private.resize(length, 0);
            let mut shared = 0;
            for index in 0..length {
                prefetch_ahead(&ranks, features, index);
                // Written to both lists and counted in one, which is faster than a branch.
                let (id, rank) = (features[index], ranks[features[index] as usize]);
                (features[shared], private[index - shared]) = (rank, id);
                shared += usize::from(rank != PRIVATE);
            }
            features[shared..length].iter_mut().zip(&private).for_each(|(feature, &id)| *feature = original(id));
            (row.shared, row.private) = (shared as u32, (length - shared) as u32);
        }
        Self { features, rows, ids, blocks: Blocks::new(vectors, &blocks, ends.len()) }
    }

    /// The number of examples.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether there are no examples.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// SVM-light's default for C: one over the square of the examples' mean norm, or 1 if they have no features.
    pub fn default_c(&self) -> f64 {
        let norms: f64 = (0..)
            .zip(&self.rows)
            .map(|(example, row)| {
                (f64::from(row.shared + row.private) + f64::from(self.blocks.squared_norm(example))).sqrt()
            })
            .sum();
        if norms == 0.0 { 1.0 } else { (self.len() as f64 / norms).powi(2) }
    }

    pub(super) fn row(&self, example: u32) -> Row {
        self.rows[example as usize]
    }

    pub(super) fn shared(&self, row: Row) -> &[u32] {
        row.shared_in(&self.features)
    }

    pub(super) fn private(&self, example: u32) -> &[u32] {
        let row = self.row(example);
        &self.features[row.start + row.shared as usize..][..row.private as usize]
    }

    pub(super) fn ids(&self) -> &[u32] {
        &self.ids
    }
}

/// Numbers the features from zero and returns their old ids, so that no table is larger than the problem.
fn close_gaps(features: &mut [u32]) -> Vec<u32> {
    let mut numbers = FxHashMap::default();
    let mut ids = Vec::new();
    for feature in features {
        *feature = *numbers.entry(*feature).or_insert_with(|| {
            ids.push(*feature);
            (ids.len() - 1) as u32
        });
    }
    ids
}

/// Drops repeats within each example. Returns the rows, with every feature taken as shared, and each id's frequency.
fn count_distinct(features: &mut [u32], ends: &[usize], range: usize) -> (Vec<Row>, Vec<u32>) {
    let mut seen = vec![[0u32; 2]; range];
    let mut rows = Vec::with_capacity(ends.len());
    let mut start = 0;
    for (example, &end) in ends.iter().enumerate() {
        let stamp = (example + 1) as u32;
        let mut kept = start;
        for index in start..end {
            prefetch_ahead(&seen, features, index);
            let [count, last] = &mut seen[features[index] as usize];
            if *last != stamp {
                (*count, *last) = (count.saturating_add(1), stamp);
                features[kept] = features[index];
                kept += 1;
            }
        }
        rows.push(Row { start, shared: (kept - start) as u32, private: 0 });
        start = end;
    }
    (rows, seen.into_iter().map(|[count, _]| count).collect())
}
