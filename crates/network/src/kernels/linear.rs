//! A linear layer: a product of bytes, whose last step scales, adds the bias and hands over to the next layer.

use bytes::Bytes;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, i32x16};
use safetensors::Dtype;

use super::lanes::{Lanes, Quantiser, gelu, load};
use crate::error::ensure;
use crate::matrix::LANES;
use crate::processor::{LARGEST_WEIGHT, PANEL, Quad, Sums, Tile};
use crate::{Matrix, Processor, Result, Weights};

/// With more inputs, a sum could pass 32 bits.
const MOST_INPUTS: usize = 1 << 16;

#[derive(Clone, Copy)]
pub enum Activation {
    Relu,
    Gelu,
}

impl std::str::FromStr for Activation {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        match name {
            "relu" => Ok(Activation::Relu),
            "gelu" => Ok(Activation::Gelu),
            _ => Err(()),
        }
    }
}

/// A linear layer as its file has it.
pub struct Unpacked {
    processor: Processor,
    pub inputs: usize,
    pub outputs: usize,
    weights: Bytes,
    scales: Vec<f32>,
    biases: Vec<f32>,
    step: f32,
    zero: u8,
}

/// A linear layer with 7-bit weights, whose input is mapped to bytes by a scale that was fixed in training.
pub struct Linear {
    processor: Processor,
    inputs: usize,
    outputs: usize,
    pub(crate) quantiser: Quantiser,
    /// A row for each panel.
    weights: Matrix<Quad>,
    panels: Vec<Panel>,
}

/// What turns a panel's sums into its outputs.
#[derive(Clone)]
#[repr(align(64))]
struct Panel {
    /// Takes the inputs' zero out of the sums.
    start: [i32; PANEL],
    scales: [f32; PANEL],
    biases: [f32; PANEL],
}

/// Where a product's outputs go.
enum Output<'a> {
    Store(&'a mut [Lanes]),
    Add(&'a mut [Lanes]),
    Quantise(&'a mut [[u8; LANES]], Quantiser),
    Gelu(&'a mut [[u8; LANES]], Quantiser),
}

impl Unpacked {
    pub fn load(weights: &Weights, name: &str, inputs: usize, outputs: Option<usize>) -> Result<Self> {
        let (values, [outputs, _]) = weights.tensor(&format!("{name}.weight"), Dtype::I8, [outputs, Some(inputs)])?;
        ensure!(inputs <= MOST_INPUTS, "`{name}` has {inputs} inputs, but at most {MOST_INPUTS} are allowed");
        let largest = values.iter().fold(0, |largest, &value| largest.max((value as i8).unsigned_abs()));
        ensure!(largest <= LARGEST_WEIGHT, "`{name}` has a weight beyond ±{LARGEST_WEIGHT}");
        let step = weights.vector(&format!("{name}.input_scale"), 1)?[0];
        ensure!(step >= f32::MIN_POSITIVE, "`{name}.input_scale` is not positive");
        Ok(Unpacked {
            processor: weights.processor,
            inputs,
            outputs,
            weights: values,
            scales: weights.vector(&format!("{name}.weight_scale"), outputs)?,
            biases: weights.vector(&format!("{name}.bias"), outputs)?,
            step,
            zero: weights.tensor(&format!("{name}.input_zero"), Dtype::U8, [Some(1)])?.0[0],
        })
    }

    /// Packs the weights for the processor. Inputs and outputs are cut into parts of the given sizes, such as attention
    /// heads, and each part is moved up to begin at a multiple of [`LANES`].
    pub fn pack(self, input_parts: &[usize], output_parts: &[usize]) -> Linear {
        let Unpacked { processor, step, .. } = self;
        let (input_places, output_places) = (places(input_parts, self.inputs), places(output_parts, self.outputs));
        let (inputs, outputs) = (input_places[self.inputs - 1] + 1, output_places[self.outputs - 1] + 1);
        let (depth, strip) = (inputs.div_ceil(4), processor.strip);
        let lowest = if processor.signed { -128 } else { 0 };
        let zero = i32::from(self.zero) + lowest;

        let empty = Panel { start: [0; PANEL], scales: [0.0; PANEL], biases: [0.0; PANEL] };
        let mut panels = vec![empty; outputs.div_ceil(PANEL)];
        let mut weights = Matrix::lasting(panels.len(), depth * PANEL);
        let mut spread = vec![0; 4 * depth];
        for (output, (row, place)) in self.weights.chunks(self.inputs).zip(output_places).enumerate() {
            if inputs == self.inputs {
                spread[..inputs].copy_from_slice(row);
            } else {
                row.iter().zip(&input_places).for_each(|(&weight, &place)| spread[place] = weight);
            }
            let (panel, column) = (&mut panels[place / PANEL], place % PANEL);
            panel.start[column] = -zero * row.iter().map(|&weight| i32::from(weight as i8)).sum::<i32>();
            (panel.scales[column], panel.biases[column]) = (self.scales[output] * step, self.biases[output]);
            let packed = &mut weights.row_mut(place / PANEL)[column / strip * depth * strip + column % strip..];
            packed.iter_mut().step_by(strip).zip(spread.as_chunks().0).for_each(|(packed, four)| *packed = *four);
        }
        Linear { processor, inputs, outputs, quantiser: Quantiser::new(step, zero, lowest), weights, panels }
    }
}

/// The place of each of `count` units when every part begins at a multiple of [`LANES`].
fn places(parts: &[usize], count: usize) -> Vec<usize> {
    let (mut places, mut start) = (Vec::with_capacity(count), 0);
    for &part in parts {
        places.extend(start..start + part);
        start += part.next_multiple_of(LANES);
    }
    assert_eq!(places.len(), count, "the parts add up to the layer's size");
    places
}

impl Linear {
    /// The layer with this name, which must have so many inputs, and so many outputs if that is given.
    pub fn load(weights: &Weights, name: &str, inputs: usize, outputs: Option<usize>) -> Result<Self> {
        let layer = Unpacked::load(weights, name, inputs, outputs)?;
        let outputs = layer.outputs;
        Ok(layer.pack(&[inputs], &[outputs]))
    }

    /// The length of its output.
    pub fn outputs(&self) -> usize {
        self.outputs
    }

    /// A row of outputs for each row of inputs, which is given in parts that lie end to end.
    ///
    /// Panics if a row's parts do not add up to the layer's inputs.
    pub fn apply<'a, const PARTS: usize>(&self, rows: impl ExactSizeIterator<Item = [&'a [f32]; PARTS]>) -> Matrix {
        let mut input = Matrix::scratch(rows.len(), self.inputs);
        for (row, parts) in rows.enumerate() {
            self.quantise(&parts, input.row_mut(row));
        }
        self.product(&input)
    }

    fn quantise(&self, parts: &[&[f32]], mut bytes: &mut [u8]) {
        assert_eq!(parts.iter().map(|part| part.len()).sum::<usize>(), bytes.len(), "a row fits the layer");
        let quantiser = self.quantiser;
        dispatch!(self.processor.level, simd => for part in parts {
            let own = bytes.split_off_mut(..part.len()).expect("the lengths agree");
            let ((whole, rest), (whole_bytes, rest_bytes)) = (part.as_chunks(), own.as_chunks_mut());
            for (values, bytes) in whole.iter().zip(whole_bytes) {
                *bytes = quantiser.bytes(load(simd, values));
            }
            if !rest.is_empty() {
                let mut values = [0.0; LANES];
                values[..rest.len()].copy_from_slice(rest);
                rest_bytes.copy_from_slice(&quantiser.bytes(load(simd, &values))[..rest.len()]);
            }
        });
    }

    /// The outputs for inputs that [`Self::quantiser`] made.
    pub(crate) fn product(&self, input: &Matrix<u8>) -> Matrix {
        let mut output = Matrix::scratch(input.rows(), self.outputs);
        self.run(input, Output::Store(output.all_mut()));
        output
    }

    /// Adds the outputs to `residual`.
    pub(crate) fn add_to(&self, input: &Matrix<u8>, residual: &mut Matrix) {
        assert_eq!((residual.rows(), residual.width()), (input.rows(), self.outputs));
        self.run(input, Output::Add(residual.all_mut()));
    }

    /// The activated outputs, as the input of `next`.
    pub(crate) fn feed(&self, input: &Matrix<u8>, activation: Activation, next: &Linear) -> Matrix<u8> {
        let mut bytes = Matrix::scratch(input.rows(), self.outputs);
        let output = match activation {
            Activation::Relu => Output::Quantise(bytes.all_mut(), next.quantiser.with_relu()),
            Activation::Gelu => Output::Gelu(bytes.all_mut(), next.quantiser),
        };
        self.run(input, output);
        bytes
    }

    fn run(&self, input: &Matrix<u8>, output: Output) {
        assert_eq!(input.stride(), self.inputs.div_ceil(LANES));
        dispatch!(self.processor.level, simd => match output {
            Output::Store(floats) => {
                self.tiles(simd, input, floats, #[inline(always)] |y, to| y.store_array(to));
            }
            Output::Add(floats) => {
                self.tiles(simd, input, floats, #[inline(always)] |y, to| (y + load(simd, to)).store_array(to));
            }
            Output::Quantise(bytes, next) => {
                self.tiles(simd, input, bytes, #[inline(always)] move |y, to| *to = next.bytes(y));
            }
            Output::Gelu(bytes, next) => {
                self.tiles(simd, input, bytes, #[inline(always)] move |y, to| *to = next.bytes(gelu(y)));
            }
        });
    }

    /// A panel stays in the nearest cache while all rows pass it, a tile at a time.
    #[inline(always)]
    fn tiles<S: Simd, T>(&self, simd: S, input: &Matrix<u8>, output: &mut [T], finish: impl Fn(f32x16<S>, &mut T)) {
        let (inputs, stride) = (input.all().as_flattened().as_chunks().0, input.stride() * LANES / 4);
        let (output_stride, mut sums) = (self.outputs.div_ceil(LANES), Sums::default());
        for (index, Panel { start, scales, biases }) in self.panels.iter().enumerate() {
            let (panel, column) = (self.weights.row(index), index * PANEL / LANES);
            let columns = (output_stride - column).min(PANEL / LANES);
            for first in (0..input.rows()).step_by(self.processor.rows) {
                let rows = self.processor.rows.min(input.rows() - first);
                let tile = Tile { inputs: &inputs[first * stride..], rows, stride, panel, start };
                self.processor.multiply(&tile, &mut sums);
                for (row, sums) in sums.0[..rows].iter().enumerate() {
                    let output = &mut output[(first + row) * output_stride + column..][..columns];
                    for at in 0..columns {
                        let sum: f32x16<S> = i32x16::load_array_ref(simd, &sums.as_chunks().0[at]).to_float();
                        let (scale, bias) = (&scales.as_chunks().0[at], &biases.as_chunks().0[at]);
                        finish(sum.mul_add_precise(load(simd, scale), load(simd, bias)), &mut output[at]);
                    }
                }
            }
        }
    }
}
