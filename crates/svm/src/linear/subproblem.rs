//! A compact copy of a working set's examples.
//!
//! Descent visits them many times in random order. Side by side, with their features numbered as first met, they and
//! their weights take a fraction of the cache lines and pages that they would in the whole problem.

use super::prefetch::prefetch_ahead;
use super::problem::Problem;
use super::task::Variable;

/// One thread's buffers, used again for each class.
pub(super) struct Subproblem {
    /// The examples' shared features by local number.
    pub features: Vec<u32>,
    /// By local number.
    pub weights: Vec<f32>,
    /// The rank of each local number.
    ranks: Vec<u32>,
    /// One more than the local number of each rank, or 0 if it has none.
    numbers: Vec<u32>,
}

impl Subproblem {
    pub fn new(problem: &Problem) -> Self {
        Self { features: Vec::new(), weights: Vec::new(), ranks: Vec::new(), numbers: vec![0; problem.ids().len()] }
    }

    /// Copies the variables' examples and points each variable at its own. Weights start at zero.
    pub fn load(&mut self, problem: &Problem, variables: &mut [Variable]) {
        for rank in self.ranks.drain(..) {
            self.numbers[rank as usize] = 0;
        }
        self.features.clear();
        // Copying comes first, in a loop of its own, so that many cache misses are in flight at once.
        for variable in variables {
            variable.row = problem.row(variable.example);
            let shared = problem.shared(variable.row);
            variable.row.start = self.features.len();
            self.features.extend_from_slice(shared);
        }
        let mut count = 0;
        self.ranks.resize(self.features.len().min(self.numbers.len()) + 1, 0);
        let (features, ranks, numbers) = (&mut self.features[..], &mut self.ranks[..], &mut self.numbers[..]);
        for index in 0..features.len() {
            prefetch_ahead(numbers, features, index);
            let feature = &mut features[index];
            // Whether a feature is new is unpredictable, so nothing branches on it.
            let number = &mut numbers[*feature as usize];
            ranks[count as usize] = *feature;
            count += u32::from(*number == 0);
            *number = std::hint::select_unpredictable(*number == 0, count, *number);
            *feature = *number - 1;
        }
        self.ranks.truncate(count as usize);
        self.weights.clear();
        self.weights.resize(count as usize, 0.0);
    }

    /// The weights that are not zero, by rank.
    pub fn sparse_weights(&self) -> impl Iterator<Item = (u32, f32)> {
        self.ranks.iter().copied().zip(self.weights.iter().copied()).filter(|&(_, weight)| weight != 0.0)
    }
}
