//! Dense blocks: features whose value is a vector, such as an encoder's for a word.

use std::ops::Range;

use multiversion::multiversion;
use rustc_hash::FxHashMap;

/// Stands for a vector that [`Examples::store`](super::Examples::store) keeps. Many examples can share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stored(u32);

/// Vectors of one width, end to end.
#[derive(Clone, Debug, Default)]
pub(super) struct Vectors {
    pub width: usize,
    values: Vec<f32>,
}

impl Vectors {
    pub fn push(&mut self, vector: &[f32]) -> Stored {
        if self.values.is_empty() {
            self.width = vector.len();
        }
        assert!(vector.len() == self.width && self.width > 0, "all vectors must have one width, which is not 0");
        self.values.extend(vector);
        Stored((self.values.len() / self.width - 1) as u32)
    }

    fn get(&self, Stored(row): Stored) -> &[f32] {
        &self.values[row as usize * self.width..][..self.width]
    }
}

/// The blocks of all examples, laid out for the solver. Their weights lie end to end, by the rank of their ids.
#[derive(Clone, Debug, Default)]
pub(super) struct Blocks {
    vectors: Vectors,
    /// The caller's id for each rank.
    ids: Vec<u32>,
    /// Each rank and vector that occur together. Spans share their end words, so there are far fewer than examples.
    pairs: Vec<(usize, Stored)>,
    /// Each example's places in `pairs`, which begin at its entry in `starts`.
    uses: Vec<u32>,
    starts: Vec<usize>,
    squared_norms: Vec<f32>,
}

impl Blocks {
    /// `blocks` are in the order of their examples, which they name first.
    pub fn new(vectors: Vectors, blocks: &[(usize, u32, Stored)], examples: usize) -> Self {
        if blocks.is_empty() {
            return Self::default();
        }
        let mut all = Blocks { vectors, ..Self::default() };
        let (mut ranks, mut places, mut norms) = (FxHashMap::default(), FxHashMap::default(), Vec::new());
        all.squared_norms.resize(examples, 0.0);
        for &(example, id, vector) in blocks {
            let place = *places.entry((id, vector)).or_insert_with(|| {
                let rank = *ranks.entry(id).or_insert_with(|| {
                    all.ids.push(id);
                    all.ids.len() - 1
                });
                all.pairs.push((rank, vector));
                norms.push(dot(all.vectors.get(vector), all.vectors.get(vector)));
                all.pairs.len() - 1
            });
            all.starts.resize(example + 1, all.uses.len());
            all.uses.push(place as u32);
            all.squared_norms[example] += norms[place];
        }
        all.starts.resize(examples + 1, all.uses.len());
        all
    }

    /// The number of weights.
    pub fn size(&self) -> usize {
        self.ids.len() * self.vectors.width
    }

    /// The places of the example's blocks among [`Self::pair_scores`].
    #[inline]
    pub fn of(&self, example: u32) -> &[u32] {
        self.starts.get(example as usize..).and_then(<[_]>::first_chunk).map_or(&[], |&[from, to]| &self.uses[from..to])
    }

    #[inline]
    pub fn squared_norm(&self, example: u32) -> f32 {
        self.squared_norms.get(example as usize).copied().unwrap_or(0.0)
    }

    fn pair(&self, place: usize) -> (Range<usize>, &[f32]) {
        let ((rank, vector), width) = (self.pairs[place], self.vectors.width);
        (rank * width..(rank + 1) * width, self.vectors.get(vector))
    }

    fn pair_score(&self, place: usize, weights: &[f32]) -> f32 {
        let (own, vector) = self.pair(place);
        dot(&weights[own], vector)
    }

    /// What each pair adds to the score of an example that has it.
    pub fn pair_scores(&self, weights: &[f32]) -> Vec<f32> {
        (0..self.pairs.len()).map(|place| self.pair_score(place, weights)).collect()
    }

    #[inline]
    pub fn score(&self, example: u32, weights: &[f32]) -> f32 {
        self.of(example).iter().fold(0.0, |sum, &place| sum + self.pair_score(place as usize, weights))
    }

    /// Adds `step` times the example's blocks to the weights.
    #[inline]
    pub fn add(&self, example: u32, step: f32, weights: &mut [f32]) {
        for &place in self.of(example) {
            let (own, vector) = self.pair(place as usize);
            add_scaled(&mut weights[own], step, vector);
        }
    }

    /// The weights that are not all zero, in the order of the caller's ids.
    pub fn by_id(&self, weights: &[f32]) -> Vec<(u32, Vec<f32>)> {
        let all = self.ids.iter().zip(weights.chunks(self.vectors.width.max(1)));
        let used = all.filter(|(_, own)| own.iter().any(|&weight| weight != 0.0));
        let mut used: Vec<_> = used.map(|(&id, own)| (id, own.to_vec())).collect();
        used.sort_unstable_by_key(|&(id, _)| id);
        used
    }
}

/// The dot product. Its sums keep their order whatever the processor, so all give the same bits.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    const LANES: usize = 32;
    let ((lefts, left_rest), (rights, right_rest)) = (left.as_chunks::<LANES>(), right.as_chunks::<LANES>());
    let mut sums = [0.0; LANES];
    for (left, right) in lefts.iter().zip(rights) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    let eighths: [f32; 8] = std::array::from_fn(|at| (sums[at] + sums[at + 8]) + (sums[at + 16] + sums[at + 24]));
    eighths.iter().sum::<f32>() + left_rest.iter().zip(right_rest).map(|(left, right)| left * right).sum::<f32>()
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn add_scaled(sums: &mut [f32], factor: f32, values: &[f32]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}
