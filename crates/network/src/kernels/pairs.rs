//! A score for each pair of positions in a sentence: a scaled dot product, plus a bias for their distance.
//!
//! The lanes hold 16 positions of one side, whose vectors are transposed once. The other side is read as it lies.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use super::lanes::{Lanes, load, splat, transpose};
use crate::error::ensure;
use crate::matrix::LANES;
use crate::{Matrix, Processor, Result, Weights};

/// The most vectors of sums that a float product holds at once.
pub const MOST_HELD: usize = 8;

/// As many as fill half of the processor's registers, and keep its multipliers busy.
#[inline(always)]
pub fn held<S: Simd>() -> usize {
    if S::f32s::LEN == LANES { MOST_HELD } else { MOST_HELD / 2 }
}

/// One vector for each position of a sentence, such as one head's keys: some columns of some rows of a matrix.
#[derive(Clone, Copy)]
pub struct Vectors<'a> {
    pub values: &'a [Lanes],
    pub stride: usize,
    /// The groups of [`LANES`] in a vector.
    pub groups: usize,
    pub count: usize,
}

impl<'a> Vectors<'a> {
    /// `column` and `groups` count groups of [`LANES`].
    #[inline(always)]
    pub fn new(matrix: &'a Matrix, rows: &Range<usize>, column: usize, groups: usize) -> Self {
        let stride = matrix.stride();
        Vectors { values: &matrix.all()[rows.start * stride + column..], stride, groups, count: rows.len() }
    }

    /// One group of a vector. A position past the end stands for the last, so that a partial block needs no code of its own.
    #[inline(always)]
    pub fn get(self, position: usize, group: usize) -> &'a Lanes {
        &self.values[position.min(self.count - 1) * self.stride + group]
    }
}

/// A learned score for each channel and signed distance.
pub struct DistanceBias {
    /// A row for each channel, by the lane's position less the other, with both ends repeated for a block's width.
    table: Matrix,
}

impl DistanceBias {
    /// The file's table goes by the second position less the first. `lanes_first` tells which of them the lanes hold.
    pub fn load(weights: &Weights, name: &str, channels: usize, lanes_first: bool, factor: f32) -> Result<Self> {
        let (values, [distances, _]) = weights.floats(&format!("{name}.table"), [None, Some(channels)])?;
        ensure!(distances % 2 == 1, "`{name}.table` must have an odd number of rows");
        let mut table = Matrix::lasting(channels, distances + 2 * LANES);
        for channel in 0..channels {
            for (place, value) in table.row_mut(channel).iter_mut().enumerate() {
                let distance = place.saturating_sub(LANES).min(distances - 1);
                let distance = if lanes_first { distances - 1 - distance } else { distance };
                *value = values[distance * channels + channel] * factor;
            }
        }
        Ok(DistanceBias { table })
    }

    pub fn channels(&self) -> usize {
        self.table.rows()
    }

    #[inline(always)]
    pub fn channel(&self, channel: usize) -> &[f32] {
        self.table.row(channel)
    }
}

/// Scores the positions of `lanes` from `first` on against each position of `others`, and gives that position and the
/// scores to `take`. `columns` is scratch space, a group for each number in a vector.
#[inline(always)]
pub fn score_block<S: Simd>(
    simd: S,
    (lanes, first): (Vectors, usize),
    others: Vectors,
    (scale, biases): (f32, &[f32]),
    columns: &mut [Lanes],
    mut take: impl FnMut(usize, f32x16<S>),
) {
    let zero = splat(simd, 0.0);
    for (group, columns) in columns.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let mut rows = [zero; LANES];
        for lane in 0..LANES {
            rows[lane] = load(simd, lanes.get(first + lane, group));
        }
        let rows = transpose(rows);
        for lane in 0..LANES {
            rows[lane].store_array(&mut columns[lane]);
        }
    }
    for start in (0..others.count).step_by(held::<S>()) {
        let mut sums = [zero; MOST_HELD];
        for (group, columns) in columns.as_chunks::<LANES>().0.iter().enumerate() {
            let mut rows = [&columns[0]; MOST_HELD];
            for row in 0..held::<S>() {
                rows[row] = others.get(start + row, group);
            }
            for at in 0..LANES {
                let column = load(simd, &columns[at]);
                for row in 0..held::<S>() {
                    sums[row] = column.mul_add_precise(rows[row][at], sums[row]);
                }
            }
        }
        for row in 0..held::<S>() {
            if start + row < others.count {
                let place = (biases.len() / 2 + first).saturating_sub(start + row).min(biases.len() - LANES);
                let bias = f32x16::from_slice(simd, &biases[place..place + LANES]);
                take(start + row, sums[row].mul_add_precise(scale, bias));
            }
        }
    }
}

/// Scores each pair of words (i, j) in several channels, from a left vector of i and a right vector of j.
pub struct PairScorer {
    processor: Processor,
    width: usize,
    distances: DistanceBias,
}

/// What a [`PairScorer`] found in some sentences.
#[derive(Debug)]
pub struct PairScores {
    scores: Matrix,
    /// Each sentence's first row in `scores`, and its words.
    sentences: Vec<(usize, usize)>,
}

impl PairScorer {
    /// A scorer for vectors of this width, with the table of distances of this name.
    pub fn load(weights: &Weights, name: &str, channels: usize, width: usize) -> Result<Self> {
        let distances = DistanceBias::load(weights, name, channels, false, 1.0)?;
        Ok(PairScorer { processor: weights.processor, width, distances })
    }

    /// Scores the sentences that lie in these rows. From `column` on, a row has each channel's left vector and then each
    /// channel's right one. All begin at a multiple of 16, with zeros between them.
    pub fn apply(&self, vectors: &Matrix, column: usize, sentences: &[Range<usize>]) -> PairScores {
        let (channels, groups) = (self.distances.channels(), self.width.div_ceil(LANES));
        assert!(column.is_multiple_of(LANES) && column / LANES + 2 * channels * groups <= vectors.stride());
        let (mut places, mut size) = (Vec::with_capacity(sentences.len()), 0);
        for rows in sentences {
            places.push((size, rows.len()));
            size += channels * rows.len() * rows.len().div_ceil(LANES);
        }
        let (mut scores, mut columns) = (Matrix::scratch(size, LANES), Matrix::scratch(groups * LANES, LANES));
        let scale = (self.width as f32).sqrt().recip();
        dispatch!(self.processor.level, simd => for (rows, &(start, words)) in sentences.iter().zip(&places) {
            let blocks = words.div_ceil(LANES);
            for channel in 0..channels {
                let scores = &mut scores.all_mut()[start + channel * words * blocks..];
                for block in 0..blocks {
                    let side = |side| Vectors::new(vectors, rows, column / LANES + (side + channel) * groups, groups);
                    score_block(
                        simd,
                        (side(channels), block * LANES),
                        side(0),
                        (scale, self.distances.channel(channel)),
                        columns.all_mut(),
                        #[inline(always)]
                        |word, found| found.store_array(&mut scores[word * blocks + block]),
                    );
                }
            }
        });
        PairScores { scores, sentences: places }
    }
}

impl PairScores {
    /// The scores of (`word`, j), for each word j of the sentence.
    #[inline]
    pub fn row(&self, sentence: usize, channel: usize, word: usize) -> &[f32] {
        let (start, words) = self.sentences[sentence];
        &self.scores.all()[start + (channel * words + word) * words.div_ceil(LANES)..].as_flattened()[..words]
    }
}
