//! What training returns.

use super::dense::dot;

/// The weights that tell one class from the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Classifier {
    /// The features whose weight is not zero, in ascending order of id.
    pub weights: Vec<(u32, f32)>,
    /// The same for the dense blocks.
    pub blocks: Vec<(u32, Vec<f32>)>,
    /// What is added to every score: the constant feature's value times its weight.
    pub bias: f32,
    /// How training ended.
    pub report: Report,
}

impl Classifier {
    /// The decision value of a set of distinct features; positive means in the class.
    pub fn score(&self, features: &[u32]) -> f32 {
        let found = features.iter().filter_map(|id| self.weights.binary_search_by_key(id, |&(id, _)| id).ok());
        self.bias + found.map(|index| self.weights[index].1).sum::<f32>()
    }

    /// What a dense block adds to that.
    pub fn block_score(&self, id: u32, vector: &[f32]) -> f32 {
        let found = self.blocks.binary_search_by_key(&id, |&(id, _)| id);
        found.map_or(0.0, |index| dot(&self.blocks[index].1, vector))
    }
}

/// How close a classifier is to the optimum, and the work it took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// Whether the gap met the tolerance. If not, the limit on epochs ended training.
    pub converged: bool,
    /// The primal objective of the weights.
    pub objective: f64,
    /// The duality gap as a share of the dual objective. The optimum is at least `objective / (1 + gap)`.
    pub gap: f64,
    /// Passes over the working set.
    pub epochs: usize,
    /// Examples that contribute to the weights.
    pub support_vectors: usize,
}
