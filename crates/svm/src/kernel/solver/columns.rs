//! The kernel between what one weight belongs to and what many others do.

use super::Data;
use crate::kernel::index::Index;

pub(super) struct Columns {
    index: Index,
    /// In ranking, where each column's two examples are in the index.
    pairs: Vec<[u32; 2]>,
}

impl Columns {
    pub fn new(data: &Data, weights: &[u32]) -> Self {
        let index = |examples: &[u32]| Index::new(data.kernel, examples.iter().map(|&at| &data.prepared[at as usize]));
        let Some(pairs) = data.pairs else { return Self { index: index(weights), pairs: Vec::new() } };
        let pairs = weights.iter().map(|&at| pairs[at as usize]);
        let mut examples: Vec<_> = pairs.clone().flatten().collect();
        examples.sort_unstable();
        examples.dedup();
        let position = |example| examples.partition_point(|&other| other < example) as u32;
        Self { index: index(&examples), pairs: pairs.map(|pair| pair.map(position)).collect() }
    }

    /// Lends the row of this weight to `take`.
    pub fn with_row<T>(&self, data: &Data, weight: u32, take: impl FnOnce(&[f64]) -> T) -> T {
        let Self { index, pairs } = self;
        if data.pairs.is_none() {
            return index.with_row(&data.prepared[weight as usize], take);
        }
        let mut differences = vec![0.0; pairs.len()];
        for (example, sign) in data.terms(weight as usize) {
            index.with_row(&data.prepared[example], |row| {
                for (difference, &[better, worse]) in differences.iter_mut().zip(pairs) {
                    *difference += sign * (row[better as usize] - row[worse as usize]);
                }
            });
        }
        take(&differences)
    }
}
