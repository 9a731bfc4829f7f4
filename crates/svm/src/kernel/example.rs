//! What a kernel compares.

use semrole_tree::Tree;

use super::Kernel;

/// A forest and a set of vectors. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Example {
    /// The trees. `None` holds a position and matches nothing.
    pub trees: Vec<Option<Tree>>,
    /// The vectors.
    pub vectors: Vec<SparseVector>,
}

impl Example {
    /// An example without gaps in its forest.
    pub fn new(trees: impl IntoIterator<Item = Tree>, vectors: impl IntoIterator<Item = SparseVector>) -> Self {
        Self { trees: trees.into_iter().map(Some).collect(), vectors: vectors.into_iter().collect() }
    }

    /// Leaves it exactly one vector, its first or an empty one, as [`Kernel::plain`] expects.
    pub fn make_plain(&mut self) {
        self.vectors.resize(1, SparseVector::default());
    }
}

impl Kernel {
    /// The trees of `example` that count, each with its [layer and sign](super::Pairing::place).
    pub fn trees_of<'a>(&self, example: &'a Example) -> impl Iterator<Item = (usize, f64, &'a Tree)> {
        let trees = if self.uses_trees() { &example.trees[..] } else { &[] };
        trees.iter().enumerate().filter_map(|(position, tree)| {
            let (layer, sign) = self.trees.pairing.place(position, trees.len())?;
            Some((layer, sign, tree.as_ref()?))
        })
    }

    /// The same for its vectors.
    pub fn vectors_of<'a>(&self, example: &'a Example) -> impl Iterator<Item = (usize, f64, &'a SparseVector)> {
        let vectors = if self.uses_vectors() { &example.vectors[..] } else { &[] };
        vectors.iter().enumerate().filter_map(|(position, vector)| {
            let (layer, sign) = self.vectors.pairing.place(position, vectors.len())?;
            Some((layer, sign, vector))
        })
    }
}

/// Values by feature id. Ids may be any numbers, such as hashes.
///
/// Collect one from `(id, value)` pairs in any order; the values of a repeated id are added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SparseVector(Vec<(u32, f32)>);

impl SparseVector {
    /// The vector with 1 at each of these ids, however often it is named.
    pub fn ones(ids: impl IntoIterator<Item = u32>) -> Self {
        let mut vector: Self = ids.into_iter().map(|id| (id, 1.0)).collect();
        vector.0.iter_mut().for_each(|(_, value)| *value = 1.0);
        vector
    }

    /// The ids, ascending, with their values.
    pub fn entries(&self) -> &[(u32, f32)] {
        &self.0
    }

    /// Whether all values are 1.
    pub(super) fn is_binary(&self) -> bool {
        self.0.iter().all(|&(_, value)| value == 1.0)
    }

    pub(super) fn squared_norm(&self) -> f64 {
        self.0.iter().map(|&(_, value)| f64::from(value) * f64::from(value)).sum()
    }
}

impl FromIterator<(u32, f32)> for SparseVector {
    fn from_iter<I: IntoIterator<Item = (u32, f32)>>(entries: I) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by_key(|&(id, _)| id);
        entries.dedup_by(|later, kept| {
            let is_repeat = later.0 == kept.0;
            if is_repeat {
                kept.1 += later.1;
            }
            is_repeat
        });
        Self(entries)
    }
}
