//! Arithmetic on 16 floats at once.

use std::f32::consts::{FRAC_1_SQRT_2, LOG2_E};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, u32x16};

use crate::matrix::LANES;

pub type Lanes = [f32; LANES];

/// Adding this rounds a small float to an integer, and leaves the integer in the lowest bits.
const ROUNDER: f32 = 12_582_912.0;

#[inline(always)]
pub fn load<S: Simd>(simd: S, values: &Lanes) -> f32x16<S> {
    f32x16::load_array_ref(simd, values)
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: f32) -> f32x16<S> {
    f32x16::splat(simd, value)
}

/// The polynomial with these coefficients, the highest first.
#[inline(always)]
fn polynomial<S: Simd, const N: usize>(x: f32x16<S>, coefficients: [f32; N]) -> f32x16<S> {
    let mut sum = splat(x.simd, coefficients[0]);
    for degree in 1..N {
        sum = sum.mul_add_precise(x, coefficients[degree]);
    }
    sum
}

/// 2 to the power `x`, for `x` up to 0, within 3 parts in a million.
#[inline(always)]
pub fn exp2<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    // Smaller powers count for nothing, and their products could be subnormal, which is slow.
    let x = x.max(-60.0);
    let rounded = x + ROUNDER;
    let fraction = x - (rounded - ROUNDER);
    let power = polynomial(fraction, [0.009_582_853, 0.055_906_43, 0.240_240_99, 0.693_124_2, 1.0]);
    (power.bitcast::<u32x16<S>>() + (rounded.bitcast::<u32x16<S>>() << 23)).bitcast()
}

/// `x Φ(x)`, with the error function of Abramowitz and Stegun, 7.1.26.
#[inline(always)]
pub fn gelu<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    let t = splat(x.simd, 1.0) / x.abs().mul_add_precise(0.327_591_1 * FRAC_1_SQRT_2, 1.0);
    let series = polynomial(t, [1.061_405_4, -1.453_152_1, 1.421_413_8, -0.284_496_72, 0.254_829_6]) * t;
    let twice_tail = series * exp2(x * x * (-0.5 * LOG2_E));
    (x.abs() * -0.5).mul_add_precise(twice_tail, x.max(0.0))
}

/// Turns rows into columns.
#[inline(always)]
pub fn transpose<S: Simd>(mut rows: [f32x16<S>; LANES]) -> [f32x16<S>; LANES] {
    for _ in 0..LANES.ilog2() {
        let before = rows;
        for row in 0..LANES / 2 {
            (rows[2 * row], rows[2 * row + 1]) = before[row].interleave(before[row + LANES / 2]);
        }
    }
    rows
}

/// The sum of each row's lanes.
#[inline(always)]
pub fn totals<S: Simd>(mut rows: [f32x16<S>; LANES]) -> f32x16<S> {
    for halvings in 1..=LANES.ilog2() {
        for row in 0..LANES >> halvings {
            let (even, odd) = rows[2 * row].deinterleave(rows[2 * row + 1]);
            rows[row] = even + odd;
        }
    }
    rows[0]
}

/// Maps a layer's input to bytes: `round(x / step) + zero`, held within a byte's range.
#[derive(Clone, Copy)]
pub struct Quantiser {
    inverse: f32,
    // These three have `ROUNDER` added.
    zero: f32,
    lowest: f32,
    highest: f32,
}

impl Quantiser {
    /// `zero` lies in the byte's range, which begins at `lowest`: 0, or -128 for signed bytes.
    pub fn new(step: f32, zero: i32, lowest: i32) -> Self {
        let [zero, lowest, highest] = [zero, lowest, lowest + 255].map(|value| ROUNDER + value as f32);
        Quantiser { inverse: step.recip(), zero, lowest, highest }
    }

    /// Also maps negative numbers to zero, at no cost.
    pub fn with_relu(self) -> Self {
        Quantiser { lowest: self.zero, ..self }
    }

    /// Also multiplies by `factor`, at no cost.
    #[inline(always)]
    pub fn times(self, factor: f32) -> Self {
        Quantiser { inverse: self.inverse * factor, ..self }
    }

    #[inline(always)]
    pub fn bytes<S: Simd>(self, x: f32x16<S>) -> [u8; LANES] {
        let rounded = x.mul_add_precise(self.inverse, self.zero).max(self.lowest).min(self.highest);
        let bits = rounded.bitcast::<u32x16<S>>().to_array();
        let mut bytes = [0; LANES];
        for lane in 0..LANES {
            bytes[lane] = bits[lane] as u8;
        }
        bytes
    }
}
