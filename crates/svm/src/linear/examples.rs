//! Training examples as the caller gathers them.

use super::dense::{Stored, Vectors};

/// Sets of binary features, stored end to end at four bytes a feature, and any dense blocks beside them.
#[derive(Clone, Debug, Default)]
pub struct Examples {
    pub(super) features: Vec<u32>,
    pub(super) ends: Vec<usize>,
    pub(super) vectors: Vectors,
    /// Each with its example and its id.
    pub(super) blocks: Vec<(usize, u32, Stored)>,
}

impl Examples {
    /// An empty collection.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an example. Any ids will do, in any order; one that is repeated counts once in training.
    pub fn push(&mut self, features: impl IntoIterator<Item = u32>) {
        self.features.extend(features);
        self.ends.push(self.features.len());
    }

    /// Keeps a vector for [`Self::push_with_blocks`]. Panics unless it is as long as all others, and not empty.
    pub fn store(&mut self, vector: &[f32]) -> Stored {
        self.vectors.push(vector)
    }

    /// Adds an example that also has dense blocks: vectors under distinct ids, each of which gets a vector of weights.
    pub fn push_with_blocks(
        &mut self,
        features: impl IntoIterator<Item = u32>,
        blocks: impl IntoIterator<Item = (u32, Stored)>,
    ) {
        let example = self.len();
        self.blocks.extend(blocks.into_iter().map(|(id, vector)| (example, id, vector)));
        self.push(features);
    }

    /// The number of examples.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are no examples.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }
}

impl<E: IntoIterator<Item = u32>> Extend<E> for Examples {
    fn extend<I: IntoIterator<Item = E>>(&mut self, examples: I) {
        examples.into_iter().for_each(|features| self.push(features));
    }
}

impl<E: IntoIterator<Item = u32>> FromIterator<E> for Examples {
    fn from_iter<I: IntoIterator<Item = E>>(examples: I) -> Self {
        let mut all = Self::new();
        all.extend(examples);
        all
    }
}
