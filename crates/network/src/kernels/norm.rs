//! Layer normalisation, which also makes the next layer's bytes.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::lanes::{load, splat};
use super::{Linear, Quantiser};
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

    /// Normalises each row in place, and returns the same as the input of `next`.
    pub fn feed(&self, x: &mut Matrix, next: &Linear) -> Matrix<u8> {
        let mut bytes = Matrix::scratch(x.rows(), x.width());
        self.apply(x, Some((next.quantiser, bytes.all_mut())));
        bytes
    }

    /// Normalises each row in place, and quantises it if there is a place for the bytes.
    pub fn apply(&self, x: &mut Matrix, mut next: Option<(Quantiser, &mut [[u8; LANES]])>) {
        assert_eq!(x.width(), self.parameters.width());
        let (stride, share) = (x.stride(), 1.0 / x.width() as f32);
        let (gains, biases) = (self.parameters.padded(0), self.parameters.padded(1));
        let rows = x.all_mut().chunks_exact_mut(stride).enumerate();
        dispatch!(self.processor.level, simd => for (index, row) in rows {
            // The padding is zero, so it adds nothing here, and its gain and bias keep it so.
            let (mut sum, mut squares) = (splat(simd, 0.0), splat(simd, 0.0));
            for values in row.iter() {
                let values = load(simd, values);
                (sum, squares) = (sum + values, values.mul_add_precise(values, squares));
            }
            let mean = sum.reduce_sum() * share;
            let variance = (squares.reduce_sum() * share - mean * mean).max(0.0);
            let scale = (variance + self.epsilon).sqrt().recip();
            for at in 0..stride {
                let standard = load(simd, &row[at]).mul_add_precise(scale, -mean * scale);
                let y = standard.mul_add_precise(load(simd, &gains[at]), load(simd, &biases[at]));
                y.store_array(&mut row[at]);
                if let Some((quantiser, bytes)) = &mut next {
                    bytes[index * stride + at] = quantiser.bytes(y);
                }
            }
        });
    }
}
