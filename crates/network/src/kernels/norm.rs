//! Layer normalisation, which also makes the next layer's bytes.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use super::Linear;
use super::lanes::{load, splat, totals};
use crate::error::ensure;
use crate::matrix::LANES;
use crate::{Matrix, Processor, Result, Weights};

pub struct Norm {
    processor: Processor,
    /// The gains, then the biases.
    parameters: Matrix,
    epsilon: f32,
}

impl Norm {
    pub fn load(weights: &Weights, name: &str, width: usize) -> Result<Self> {
        let mut parameters = Matrix::lasting(2, width);
        for (row, part) in ["weight", "bias"].into_iter().enumerate() {
            parameters.row_mut(row).copy_from_slice(&weights.vector(&format!("{name}.{part}"), width)?);
        }
        let epsilon = weights.setting("epsilon")?;
        ensure!(epsilon > 0.0 && epsilon < 1.0, "the metadata's `epsilon` must lie between 0 and 1");
        Ok(Norm { processor: weights.processor, parameters, epsilon })
    }

    /// Normalises each row in place.
    pub fn apply(&self, x: &mut Matrix) {
        dispatch!(self.processor.level, simd => self.rows(simd, x, #[inline(always)] |_, _| ()));
    }

    /// Does the same, and returns the rows as the input of `next`.
    pub fn feed(&self, x: &mut Matrix, next: &Linear) -> Matrix<u8> {
        let mut input = Matrix::scratch(x.rows(), x.width());
        let (bytes, quantiser) = (input.all_mut(), next.quantiser);
        dispatch!(self.processor.level, simd => {
            self.rows(simd, x, #[inline(always)] move |place, y| bytes[place] = quantiser.bytes(y));
        });
        input
    }

    /// Rows go 16 at a time, so that their sums and roots are taken side by side.
    #[inline(always)]
    fn rows<S: Simd>(&self, simd: S, x: &mut Matrix, mut take: impl FnMut(usize, f32x16<S>)) {
        assert_eq!(x.width(), self.parameters.width());
        let (stride, share, zero) = (x.stride(), 1.0 / x.width() as f32, splat(simd, 0.0));
        let (gains, biases) = (self.parameters.padded(0), self.parameters.padded(1));
        for (block, rows) in x.all_mut().chunks_mut(LANES * stride).enumerate() {
            // The padding is zero, so it adds nothing here, and its gain and bias keep it so.
            let (mut sums, mut squares) = ([zero; LANES], [zero; LANES]);
            for (row, values) in rows.chunks(stride).enumerate() {
                let (mut sum, mut square) = (zero, zero);
                for values in values {
                    let values = load(simd, values);
                    (sum, square) = (sum + values, values.mul_add_precise(values, square));
                }
                (sums[row], squares[row]) = (sum, square);
            }
            let mean = totals(sums) * share;
            let variance = (totals(squares) * share - mean * mean).max(0.0);
            let scales = splat(simd, 1.0) / (variance + self.epsilon).sqrt();
            let (scales, shifts) = (scales.to_array(), (-mean * scales).to_array());
            for (row, values) in rows.chunks_mut(stride).enumerate() {
                let (scale, shift) = (scales[row], shifts[row]);
                for (at, (values, (gain, bias))) in values.iter_mut().zip(gains.iter().zip(biases)).enumerate() {
                    let standard = load(simd, values).mul_add_precise(scale, shift);
                    let y = standard.mul_add_precise(load(simd, gain), load(simd, bias));
                    y.store_array(values);
                    take((block * LANES + row) * stride + at, y);
                }
            }
        }
    }
}
