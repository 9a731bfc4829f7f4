//! The SVMs' weights for dense blocks, which are features whose value is one of the encoder's vectors.
//!
//! As bytes they are little-endian 32-bit words: the width, and then for each vector of weights, in ascending order,
//! the block's id, the class and the weights.

use semrole_svm::linear::{Classifier, dot};

/// A block counts as much as this many binary features. Models depend on it.
const SQUARED_LENGTH: f32 = 36.0;

/// A vector under an id. Only its direction counts.
#[derive(Clone, Copy)]
pub struct Block<'v> {
    pub id: u32,
    pub vector: &'v [f32],
}

impl Block<'_> {
    /// What the vector is multiplied by.
    pub fn scale(&self) -> f32 {
        (SQUARED_LENGTH / dot(self.vector, self.vector).max(1e-12)).sqrt()
    }
}

#[derive(Default)]
pub struct BlockWeights {
    width: usize,
    /// The id and the class of each vector of weights.
    keys: Vec<(u32, u32)>,
    weights: Vec<f32>,
}

impl BlockWeights {
    pub fn new(classifiers: &[Classifier]) -> Self {
        let mut all = Vec::new();
        for (class, classifier) in (0..).zip(classifiers) {
            all.extend(classifier.blocks.iter().map(|(id, weights)| ((*id, class), weights)));
        }
        all.sort_unstable_by_key(|&(key, _)| key);
        BlockWeights {
            width: all.first().map_or(0, |(_, weights)| weights.len()),
            keys: all.iter().map(|&(key, _)| key).collect(),
            weights: all.into_iter().flat_map(|(_, weights)| weights).copied().collect(),
        }
    }

    /// Weights under which a block's score is its cosine with one of these.
    pub fn of_directions(blocks: impl IntoIterator<Item = (u32, Vec<f32>)>) -> Self {
        let direction = |(id, vector): (u32, Vec<f32>)| {
            let scale = Block { id, vector: &vector }.scale() / SQUARED_LENGTH;
            Classifier {
                blocks: vec![(id, vector.iter().map(|value| scale * value).collect())],
                ..Classifier::default()
            }
        };
        let mut all = Self::new(&blocks.into_iter().map(direction).collect::<Vec<_>>());
        all.keys.iter_mut().for_each(|(_, class)| *class = 0);
        all
    }

    /// Returns `None` unless the bytes are the weights of at most this many classes.
    pub fn from_bytes(bytes: &[u8], classes: usize) -> Option<Self> {
        let (width, words) = bytes.as_chunks().0.split_first()?;
        let mut all = BlockWeights { width: u32::from_le_bytes(*width) as usize, ..Self::default() };
        for row in words.chunks(all.width.checked_add(2)?) {
            let ([id, class], weights) = row.split_first_chunk()?;
            all.keys.push((u32::from_le_bytes(*id), u32::from_le_bytes(*class)));
            all.weights.extend(weights.iter().copied().map(f32::from_le_bytes));
        }
        let fits = all.weights.len() == all.keys.len() * all.width && all.weights.iter().all(|it| it.is_finite());
        (fits && all.keys.is_sorted() && all.keys.iter().all(|&(_, class)| (class as usize) < classes)).then_some(all)
    }

    /// Returns `None` if there are no weights.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let rows = self.keys.iter().zip(self.weights.chunks(self.width.max(1)));
        let rows =
            rows.flat_map(|(&(id, class), own)| [id, class].into_iter().chain(own.iter().map(|it| it.to_bits())));
        (!self.keys.is_empty())
            .then(|| [self.width as u32].into_iter().chain(rows).flat_map(u32::to_le_bytes).collect())
    }

    /// What the block gives each class that has weights under its id.
    pub fn scores(&self, block: Block) -> impl Iterator<Item = (usize, f32)> {
        let first = self.keys.partition_point(|&(id, _)| id < block.id);
        let rows = (first..).zip(&self.keys[first..]);
        let rows = rows.take_while(move |(_, key)| key.0 == block.id && block.vector.len() == self.width);
        let scale = if self.keys.is_empty() { 0.0 } else { block.scale() };
        rows.map(move |(row, key)| {
            (key.1 as usize, scale * dot(&self.weights[row * self.width..][..self.width], block.vector))
        })
    }
}
