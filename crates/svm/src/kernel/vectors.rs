//! Vector kernels, a row at a time. Dot products come from an inverted index, with dense columns for common features.

use std::array::from_fn;
use std::f64::consts::{LN_2, LOG2_E};

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::layers::Table;
use super::{SparseVector, VectorKernel, VectorKind};

/// Members whose sums are held in registers together.
const BLOCK: usize = 32;
/// A feature that one in this many members has is cheaper to add as a whole column.
const DENSE_FROM: usize = 12;

/// A vector with what its kernel needs to know of it.
pub(super) struct Point {
    pub vector: SparseVector,
    squared_norm: f64,
    /// Its sign, times the factor that normalises it.
    pub factor: f64,
    own_value: f64,
}

impl Point {
    pub fn new(kernel: &VectorKernel, vector: &SparseVector, sign: f64) -> Self {
        let squared_norm = vector.squared_norm();
        let [own] = apply(kernel, [squared_norm], squared_norm, &[squared_norm]);
        // The sigmoid of a vector and itself can be negative.
        let factor = if kernel.normalize && own != 0.0 { sign / own.abs().sqrt() } else { sign };
        Self { vector: vector.clone(), squared_norm, factor, own_value: own * factor * factor }
    }
}

/// The kernel, not normalised, from dot products and the squared norms of both sides.
#[inline(always)]
fn apply<const N: usize>(kernel: &VectorKernel, dots: [f64; N], norm: f64, norms: &[f64; N]) -> [f64; N] {
    let shifted: [f64; N] = from_fn(|at| kernel.scale * dots[at] + kernel.offset);
    match kernel.kind {
        VectorKind::Linear => dots,
        VectorKind::Polynomial if kernel.degree == 0 => [1.0; N],
        VectorKind::Polynomial => (1..kernel.degree).fold(shifted, |power, _| from_fn(|at| power[at] * shifted[at])),
        VectorKind::Rbf => decay(from_fn(|at| kernel.gamma * (norm + norms[at] - 2.0 * dots[at]))),
        VectorKind::Sigmoid => shifted.map(f64::tanh),
    }
}

/// `exp(-x)` to about 14 digits for `x` from 0 up. Unlike `f64::exp` it vectorises, which halves the time of an RBF.
#[inline(always)]
fn decay<const N: usize>(mut values: [f64; N]) -> [f64; N] {
    /// Adding this rounds to an integer, which then stands in the sum's last bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    for value in &mut values {
        let power = -value.clamp(0.0, 708.0) * LOG2_E;
        let whole = power + ROUNDER;
        let rest = (power - (whole - ROUNDER)) * LN_2;
        let series = (1..=12).rev().fold(1.0, |sum, term| 1.0 + sum * (rest * (1.0 / f64::from(term))));
        *value = if *value > 708.0 { 0.0 } else { series * f64::from_bits(whole.to_bits().wrapping_add(1023) << 52) };
    }
    values
}

/// The dot product of a sparse and a dense vector. It keeps four sums, since each addition would wait for the last.
pub(super) fn weighted_sum<T: Copy + Into<f64>>(weights: &[(u32, T)], values: &[f64]) -> f64 {
    let term = |&(index, weight): &(u32, T)| weight.into() * values[index as usize];
    let (fours, rest) = weights.as_chunks::<4>();
    let sums = fours.iter().fold([0.0; 4], |sums, four| from_fn(|at| sums[at] + term(&four[at])));
    sums.into_iter().chain(rest.iter().map(term)).sum()
}

enum Column {
    /// The column's number in [`VectorTable::dense`].
    Dense(usize),
    /// Members with their values.
    Sparse(Vec<(u32, f32)>),
}

pub(super) struct VectorTable {
    kernel: VectorKernel,
    columns: FxHashMap<u32, Column>,
    dense: Vec<[f32; BLOCK]>,
    squared_norms: Vec<[f64; BLOCK]>,
    factors: Vec<[f64; BLOCK]>,
}

#[derive(Default)]
pub(super) struct Scratch {
    /// The sparse features' share of the dot products. It is all zero between rows.
    dots: Vec<[f64; BLOCK]>,
    /// The start of each dense column that the query has, with its value.
    dense: Vec<(usize, f64)>,
}

impl Table for VectorTable {
    type Kernel = VectorKernel;
    type Item = Point;
    type Scratch = Scratch;

    fn new(kernel: &VectorKernel, members: &[&Point]) -> Self {
        let blocks = members.len().div_ceil(BLOCK);
        let (mut squared_norms, mut factors) = (vec![[0.0; BLOCK]; blocks], vec![[0.0; BLOCK]; blocks]);
        let mut lists = FxHashMap::<u32, Vec<(u32, f32)>>::default();
        for (member, point) in members.iter().enumerate() {
            squared_norms.as_flattened_mut()[member] = point.squared_norm;
            factors.as_flattened_mut()[member] = point.factor;
            for &(id, value) in point.vector.entries() {
                lists.entry(id).or_default().push((member as u32, value));
            }
        }
        let mut dense = Vec::new();
        let columns = lists.into_iter().map(|(id, list)| {
            if list.len() * DENSE_FROM < blocks * BLOCK {
                return (id, Column::Sparse(list));
            }
            let start = dense.len();
            dense.resize(start + blocks, [0.0; BLOCK]);
            list.iter().for_each(|&(member, value)| dense[start..].as_flattened_mut()[member as usize] = value);
            (id, Column::Dense(start))
        });
        Self { kernel: *kernel, columns: columns.collect(), dense, squared_norms, factors }
    }

    fn own_value(point: &Point) -> f64 {
        point.own_value
    }

    fn row(&self, point: &Point, scratch: &mut Scratch, row: &mut [f64]) {
        scratch.dots.resize(scratch.dots.len().max(self.factors.len()), [0.0; BLOCK]);
        scratch.dense.clear();
        let dots = scratch.dots.as_flattened_mut();
        for &(id, value) in point.vector.entries() {
            match self.columns.get(&id) {
                Some(Column::Dense(start)) => scratch.dense.push((*start, value.into())),
                Some(Column::Sparse(list)) => {
                    for &(member, other) in list {
                        dots[member as usize] += f64::from(value) * f64::from(other);
                    }
                }
                None => {}
            }
        }
        finish(self, point, scratch, row);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn finish(table: &VectorTable, point: &Point, scratch: &mut Scratch, row: &mut [f64]) {
    for (block, row) in row.chunks_mut(BLOCK).enumerate() {
        let mut dots = std::mem::take(&mut scratch.dots[block]);
        for &(start, value) in &scratch.dense {
            let column = &table.dense[start + block];
            dots = from_fn(|at| dots[at] + value * f64::from(column[at]));
        }
        let values = apply(&table.kernel, dots, point.squared_norm, &table.squared_norms[block]);
        let factors = &table.factors[block];
        let values: [f64; BLOCK] = from_fn(|at| values[at] * factors[at] * point.factor);
        match <&mut [f64; BLOCK]>::try_from(&mut *row) {
            Ok(whole) => *whole = values,
            Err(_) => row.copy_from_slice(&values[..row.len()]),
        }
    }
}
