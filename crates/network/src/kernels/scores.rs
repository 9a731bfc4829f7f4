//! What callers ask of a row of scores.

use std::f32::consts::LOG2_E;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::lanes::{exp2, load, splat};
use crate::matrix::LANES;

/// The place of the largest score, or of the first of several as large. It is 0 if there is none.
pub fn best(scores: &[f32]) -> usize {
    dispatch!(Level::new(), simd => {
        let top = largest(simd, scores);
        for start in (0..scores.len()).step_by(LANES) {
            let (first, values) = block(simd, scores, start);
            let found = values.simd_eq(top).to_bitmask();
            if found != 0 {
                // Among scores that are not numbers, the padding may be the largest.
                return (first + found.trailing_zeros() as usize).min(scores.len() - 1);
            }
        }
        0
    })
}

/// The log of the sum of the scores' exponentials.
pub fn log_sum_exp(scores: &[f32]) -> f32 {
    dispatch!(Level::new(), simd => {
        let (top, mut sum) = (largest(simd, scores), splat(simd, 0.0));
        let lanes = f32x16::from_fn(simd, |lane| lane as f32);
        for start in (0..scores.len()).step_by(LANES) {
            let (first, values) = block(simd, scores, start);
            let is_new = lanes.simd_ge((start - first) as f32);
            sum += is_new.select(exp2((values - top) * LOG2_E), splat(simd, 0.0));
        }
        top + sum.reduce_sum().ln()
    })
}

#[inline(always)]
fn largest<S: Simd>(simd: S, scores: &[f32]) -> f32 {
    let mut top = splat(simd, f32::NEG_INFINITY);
    for start in (0..scores.len()).step_by(LANES) {
        top = top.max(block(simd, scores, start).1);
    }
    top.reduce_max()
}

/// The scores from `start` on, or from earlier if that fills the lanes; and where they begin.
#[inline(always)]
fn block<S: Simd>(simd: S, scores: &[f32], start: usize) -> (usize, f32x16<S>) {
    if let Some(last) = scores.len().checked_sub(LANES) {
        let first = start.min(last);
        return (first, f32x16::from_slice(simd, &scores[first..first + LANES]));
    }
    let mut padded = [f32::NEG_INFINITY; LANES];
    padded[..scores.len()].copy_from_slice(scores);
    (0, load(simd, &padded))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_agree_with_a_plain_loop() {
        let mut chance = fastrand::Rng::with_seed(1);
        for length in (1..70).cycle().take(1000) {
            // Whole numbers, so that some tie.
            let scores: Vec<_> = (0..length).map(|_| f32::from(chance.i8(-100..-80))).collect();
            assert_eq!(
                best(&scores),
                (0..length).fold(0, |best, at| if scores[at] > scores[best] { at } else { best })
            );
            let wanted = scores.iter().map(|&score| f64::from(score).exp()).sum::<f64>().ln();
            assert!((f64::from(log_sum_exp(&scores)) - wanted).abs() < 2e-5);
        }
        assert_eq!((best(&[]), log_sum_exp(&[])), (0, f32::NEG_INFINITY));
        assert!(best(&[f32::NAN; 3]) < 3 && best(&[f32::NEG_INFINITY; 3]) == 0);
    }
}
