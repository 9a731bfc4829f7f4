//! Examples laid out for the solver.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::Examples;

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
}

/// Where an example's features lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    start: usize,
    pub shared: u32,
    pub private: u32,
}

const PRIVATE: u32 = u32::MAX;

impl Problem {
    /// Rearranges the examples in place.
    pub fn new(examples: Examples) -> Self {
        let Examples { mut features, ends } = examples;
        let mut range = features.iter().max().map_or(0, |&id| id as usize + 1);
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
            let features = &mut features[row.start..][..row.shared as usize];
            let mut shared = 0;
            for index in 0..features.len() {
                match ranks[features[index] as usize] {
                    PRIVATE => private.push(original(features[index])),
                    rank => {
                        features[shared] = rank;
                        shared += 1;
                    }
                }
            }
            features[shared..].copy_from_slice(&private);
            (row.shared, row.private) = (shared as u32, private.len() as u32);
            private.clear();
        }
        Self { features, rows, ids }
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
        let norms: f64 = self.rows.iter().map(|row| f64::from(row.shared + row.private).sqrt()).sum();
        if norms == 0.0 { 1.0 } else { (self.len() as f64 / norms).powi(2) }
    }

    pub(super) fn row(&self, example: u32) -> Row {
        self.rows[example as usize]
    }

    pub(super) fn shared(&self, row: Row) -> &[u32] {
        &self.features[row.start..][..row.shared as usize]
    }

    pub(super) fn private(&self, row: Row) -> &[u32] {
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
