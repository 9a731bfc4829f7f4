//! Attention within each sentence, from queries, keys and values to the next layer's bytes in one pass.
//!
//! The lanes hold 16 queries, so the softmax needs no sum across lanes, and only their scores are ever stored.

use std::f32::consts::LOG2_E;
use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::lanes::{Lanes, exp2, load, splat};
use super::pairs::{MOST_HELD, Vectors, held, score_block};
use super::{DistanceBias, Quantiser};
use crate::matrix::LANES;
use crate::{Matrix, Processor};

/// A row of `qkv` has each head's query, then each head's key, then each head's value, all of `width` numbers and
/// beginning at multiples of [`LANES`]. `distances` has a channel for each head, in powers of 2.
pub fn attend(
    processor: Processor,
    qkv: &Matrix,
    width: usize,
    sentences: &[Range<usize>],
    distances: &DistanceBias,
    quantiser: Quantiser,
) -> Matrix<u8> {
    let (heads, groups) = (distances.channels(), width.div_ceil(LANES));
    let longest = sentences.iter().map(Range::len).max().unwrap_or(0);
    let (mut columns, mut shares) = (Matrix::scratch(groups * LANES, LANES), Matrix::scratch(longest, LANES));
    let mut mixed = Matrix::scratch(qkv.rows(), heads * groups * LANES);
    let (stride, scale) = (mixed.stride(), LOG2_E / (width as f32).sqrt());
    dispatch!(processor.level, simd => for rows in sentences {
        let shares = &mut shares.all_mut()[..rows.len()];
        for head in 0..heads {
            let part = |part| Vectors::new(qkv, rows, (part * heads + head) * groups, groups);
            for first in (0..rows.len()).step_by(LANES) {
                let mut top = splat(simd, f32::MIN);
                score_block(
                    simd,
                    (part(0), first),
                    part(1),
                    (scale, distances.channel(head)),
                    columns.all_mut(),
                    #[inline(always)]
                    |key, scores| {
                        top = top.max(scores);
                        scores.store_array(&mut shares[key]);
                    },
                );
                let mut total = splat(simd, 0.0);
                for scores in shares.iter_mut() {
                    let share = exp2(load(simd, scores) - top);
                    total += share;
                    share.store_array(scores);
                }
                let inverse = (splat(simd, 1.0) / total).to_array();
                let inverse = &inverse[..LANES.min(rows.len() - first)];
                let output = &mut mixed.all_mut()[(rows.start + first) * stride + head * groups..];
                mix(simd, shares, inverse, part(2), quantiser, (output, stride));
            }
        }
    });
    mixed
}

/// For each query, the sum of the values by their shares, times the `inverse` of all its shares together.
#[inline(always)]
fn mix<S: Simd>(
    simd: S,
    shares: &[Lanes],
    inverse: &[f32],
    values: Vectors,
    quantiser: Quantiser,
    (output, stride): (&mut [[u8; LANES]], usize),
) {
    for block in 0..inverse.len().min(LANES).div_ceil(held::<S>()) {
        let first = block * held::<S>();
        for group in 0..values.groups {
            let (mut sums, mut place) = ([splat(simd, 0.0); MOST_HELD], group);
            for shares in shares {
                let value = load(simd, &values.values[place]);
                for query in 0..held::<S>() {
                    sums[query] = value.mul_add_precise(shares[(first + query) % LANES], sums[query]);
                }
                place += values.stride;
            }
            for query in 0..held::<S>() {
                if let Some(&inverse) = inverse.get(first + query) {
                    output[(first + query) * stride + group] = quantiser.times(inverse).bytes(sums[query]);
                }
            }
        }
    }
}
