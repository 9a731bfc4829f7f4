//! Examples with their classes, as they are gathered for an SVM.

use std::ops::Range;

use rustc_hash::FxHashMap;
use semrole_svm::kernel::{Example, SparseVector};
use semrole_svm::linear::{Examples, Problem, Stored};
use semrole_tree::Tree;
use xxhash_rust::xxh3::xxh3_64;

use crate::scoring::blocks::Block;
use crate::scoring::id::Id;

#[derive(Default)]
pub struct Labelled {
    features: Vec<u32>,
    /// Each dense block's id, and the hash of its vector.
    blocks: Vec<(u32, u64)>,
    /// Where each example's features and blocks end.
    ends: Vec<[usize; 2]>,
    /// By their hashes, since a sentence's candidates share most of them.
    vectors: FxHashMap<u64, Vec<f32>>,
    pub labels: Vec<Option<u32>>,
    /// For examples of candidates, the sense of each one's predicate.
    pub senses: Vec<Id>,
    /// Each one's structures, if the step has any.
    pub forests: Vec<Vec<Tree>>,
}

impl Labelled {
    pub fn push(&mut self, features: &[u32], blocks: &[Block], label: Option<u32>) {
        self.features.extend(features);
        for block in blocks {
            let hash = xxh3_64(bytemuck::cast_slice(block.vector));
            self.vectors.entry(hash).or_insert_with(|| {
                let scale = block.scale();
                block.vector.iter().map(|value| scale * value).collect()
            });
            self.blocks.push((block.id, hash));
        }
        self.ends.push([self.features.len(), self.blocks.len()]);
        self.labels.push(label);
    }

    pub fn append(&mut self, other: Labelled) {
        let [features, blocks] = [self.features.len(), self.blocks.len()];
        self.ends.extend(other.ends.iter().map(|end| [features + end[0], blocks + end[1]]));
        self.features.extend(other.features);
        self.blocks.extend(other.blocks);
        self.vectors.extend(other.vectors);
        self.labels.extend(other.labels);
        self.senses.extend(other.senses);
        self.forests.extend(other.forests);
    }

    /// The examples as a kernel compares them. Their trees move out.
    pub fn take_examples(&mut self) -> Vec<Example> {
        let mut forests = std::mem::take(&mut self.forests).into_iter();
        let example =
            |row: &[u32]| Example::new(forests.next().unwrap_or_default(), [SparseVector::ones(row.to_vec())]);
        self.rows().map(example).collect()
    }

    /// Each example's binary features.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.ends.len()).map(|example| &self.features[self.ranges(example)[0].clone()])
    }

    fn ranges(&self, example: usize) -> [Range<usize>; 2] {
        let starts = example.checked_sub(1).map_or([0; 2], |before| self.ends[before]);
        [0, 1].map(|part| starts[part]..self.ends[example][part])
    }

    /// Some of the examples, laid out for the linear solver.
    pub fn problem(&self, members: impl IntoIterator<Item = usize>) -> Problem {
        let mut examples = Examples::new();
        self.add_to(&mut examples, members);
        Problem::new(examples)
    }

    pub fn add_to(&self, examples: &mut Examples, members: impl IntoIterator<Item = usize>) {
        let mut stored = FxHashMap::<u64, Stored>::default();
        for [features, blocks] in members.into_iter().map(|member| self.ranges(member)) {
            let store = |&(id, hash): &(u32, u64)| {
                (id, *stored.entry(hash).or_insert_with(|| examples.store(&self.vectors[&hash])))
            };
            let blocks: Vec<_> = self.blocks[blocks].iter().map(store).collect();
            examples.push_with_blocks(self.features[features].iter().copied(), blocks);
        }
    }
}
