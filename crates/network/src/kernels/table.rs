//! An embedding: a vector for each id.

use bytes::Bytes;
use fearless_simd::{Level, dispatch};
use safetensors::Dtype;

use crate::{Matrix, Result, Weights};

/// A vector for each id, as floats or as bytes with a scale for each row.
pub struct Table {
    level: Level,
    rows: usize,
    width: usize,
    values: Values,
}

enum Values {
    Floats(Vec<f32>),
    /// The bytes stay where the file lies.
    Bytes(Bytes, Vec<f32>),
}

impl Table {
    /// The table with this name, which must have the rows and the width that are given.
    pub fn load(weights: &Weights, name: &str, rows: Option<usize>, width: Option<usize>) -> Result<Self> {
        let tensor = format!("{name}.weight");
        let (values, [rows, width]) = if weights.is_bytes(&tensor) {
            let (bytes, shape) = weights.tensor(&tensor, Dtype::I8, [rows, width])?;
            (Values::Bytes(bytes, weights.vector(&format!("{name}.weight_scale"), shape[0])?), shape)
        } else {
            let (floats, shape) = weights.floats(&tensor, [rows, width])?;
            (Values::Floats(floats), shape)
        };
        Ok(Table { level: weights.processor.level, rows, width, values })
    }

    /// The number of ids.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The length of a vector.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Adds the vector of an id to `sum`. Panics if there is no such id, or the widths differ.
    pub fn add_to(&self, id: usize, sum: &mut [f32]) {
        assert_eq!(sum.len(), self.width);
        let row = id * self.width..(id + 1) * self.width;
        dispatch!(self.level, _ => match &self.values {
            Values::Floats(floats) => {
                for (sum, value) in sum.iter_mut().zip(&floats[row]) {
                    *sum += value;
                }
            }
            Values::Bytes(bytes, scales) => {
                let scale = scales[id];
                for (sum, &value) in sum.iter_mut().zip(&bytes[row]) {
                    *sum += f32::from(value as i8) * scale;
                }
            }
        });
    }

    /// The dot product of an id's vector and another.
    pub fn dot(&self, id: usize, other: &[f32]) -> f32 {
        self.select([id].into_iter()).row(0).iter().zip(other).map(|(a, b)| a * b).sum()
    }

    /// The vectors of these ids.
    pub fn select(&self, ids: impl ExactSizeIterator<Item = usize>) -> Matrix {
        let mut vectors = Matrix::zeros(ids.len(), self.width);
        ids.enumerate().for_each(|(row, id)| self.add_to(id, vectors.row_mut(row)));
        vectors
    }
}
