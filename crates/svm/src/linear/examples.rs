//! Training examples as the caller gathers them.

/// Sets of binary features, stored end to end at four bytes a feature.
#[derive(Clone, Debug, Default)]
pub struct Examples {
    pub(super) features: Vec<u32>,
    pub(super) ends: Vec<usize>,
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
