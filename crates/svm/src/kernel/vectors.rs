//! Vector kernels, a row at a time. Dot products come from an inverted index, with dense columns for common features.

use std::array::from_fn;
use std::f64::consts::{LN_2, LOG2_E};
use std::ops::Range;

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::aligned::Aligned;
use super::layers::Table;
use super::{SparseVector, VectorKernel, VectorKind};

/// Members whose sums are held in registers together.
const BLOCK: usize = 32;
/// A feature that one in this many members has is cheaper to add as a whole column. Bytes are four times cheaper.
const DENSE_FROM: usize = 12;

/// A vector with what its kernel needs to know of it.
pub(super) struct Point {
    pub vector: SparseVector,
    squared_norm: f64,
    /// Its sign, times the factor that normalises it.
    pub factor: f64,
    pub own_value: f64,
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
    /// The column's first block in [`VectorTable::dense`].
    Dense(usize),
    /// Its range in [`VectorTable::sparse`].
    Sparse(Range<usize>),
}

/// Blocks of values. Where all are 0 or 1, bytes hold them and most dot products too, so a pass reads far less.
enum Dense {
    Bytes(Aligned<[u8; BLOCK]>),
    Reals(Aligned<[f32; BLOCK]>),
}

pub(super) struct VectorTable {
    kernel: VectorKernel,
    columns: FxHashMap<u32, Column>,
    dense: Dense,
    /// Members with their values.
    sparse: Vec<(u32, f32)>,
    squared_norms: Aligned<[f64; BLOCK]>,
    factors: Aligned<[f64; BLOCK]>,
}

#[derive(Default)]
pub(super) struct Scratch {
    bytes: Dots<u8>,
    reals: Dots<f64>,
}

#[derive(Default)]
struct Dots<D> {
    /// The sparse features' share. It is all zero between rows.
    sparse: Aligned<[D; BLOCK]>,
    /// The start of each dense column that the query has, with its value.
    dense: Vec<(usize, D)>,
}

/// The numbers that dot products are summed in.
trait Dot: Copy + Default + Into<f64> {
    fn of(value: f32) -> Self;
    fn plus_product(self, value: Self, other: Self) -> Self;
}

/// For a query of up to 255 values, all of them 1.
impl Dot for u8 {
    fn of(_: f32) -> Self {
        1
    }

    #[inline(always)]
    fn plus_product(self, _: Self, other: Self) -> Self {
        self.wrapping_add(other)
    }
}

impl Dot for f64 {
    fn of(value: f32) -> Self {
        value.into()
    }

    #[inline(always)]
    fn plus_product(self, value: Self, other: Self) -> Self {
        self + value * other
    }
}

impl Table for VectorTable {
    type Kernel = VectorKernel;
    type Item = Point;
    type Scratch = Scratch;

    fn new(kernel: &VectorKernel, members: &[&Point]) -> Self {
        let blocks = members.len().div_ceil(BLOCK);
        let (mut squared_norms, mut factors) =
            (Aligned::filled(blocks, [0.0; BLOCK]), Aligned::filled(blocks, [0.0; BLOCK]));
        let mut counts = FxHashMap::<u32, usize>::default();
        for (member, point) in members.iter().enumerate() {
            squared_norms.as_flattened_mut()[member] = point.squared_norm;
            factors.as_flattened_mut()[member] = point.factor;
            point.vector.entries().iter().for_each(|&(id, _)| *counts.entry(id).or_default() += 1);
        }
        let is_binary = members.iter().all(|point| point.vector.is_binary());
        let dense_from = if is_binary { 4 * DENSE_FROM } else { DENSE_FROM };
        let (mut dense_end, mut sparse_end) = (0, 0);
        let columns = counts.into_iter().map(|(id, count)| {
            if count * dense_from < blocks * BLOCK {
                sparse_end += count;
                (id, Column::Sparse(sparse_end - count..sparse_end - count))
            } else {
                dense_end += blocks;
                (id, Column::Dense(dense_end - blocks))
            }
        });
        let mut columns: FxHashMap<_, _> = columns.collect();
        let mut dense = if is_binary {
            Dense::Bytes(Aligned::filled(dense_end, [0; BLOCK]))
        } else {
            Dense::Reals(Aligned::filled(dense_end, [0.0; BLOCK]))
        };
        let mut sparse = vec![(0, 0.0); sparse_end];
        for (member, point) in members.iter().enumerate() {
            for (id, value) in point.vector.entries() {
                match (columns.get_mut(id).expect("every id was counted"), &mut dense) {
                    (Column::Dense(start), Dense::Bytes(dense)) => dense[*start..].as_flattened_mut()[member] = 1,
                    (Column::Dense(start), Dense::Reals(dense)) => dense[*start..].as_flattened_mut()[member] = *value,
                    (Column::Sparse(range), _) => {
                        (sparse[range.end], range.end) = ((member as u32, *value), range.end + 1)
                    }
                }
            }
        }
        Self { kernel: *kernel, columns, dense, sparse, squared_norms, factors }
    }

    fn own_value(point: &Point) -> f64 {
        point.own_value
    }

    fn row(&self, point: &Point, scratch: &mut Scratch, row: &mut [f64]) {
        match &self.dense {
            Dense::Bytes(dense) if point.vector.is_binary() && point.vector.entries().len() <= u8::MAX.into() => {
                write_row(self, dense, point, &mut scratch.bytes, row);
            }
            Dense::Bytes(dense) => write_row(self, dense, point, &mut scratch.reals, row),
            Dense::Reals(dense) => write_row(self, dense, point, &mut scratch.reals, row),
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn write_row<C: Copy, D: Dot + From<C>>(
    table: &VectorTable,
    dense: &[[C; BLOCK]],
    point: &Point,
    dots: &mut Dots<D>,
    row: &mut [f64],
) {
    dots.sparse.grow_to(table.factors.len(), [D::default(); BLOCK]);
    dots.dense.clear();
    let shares = dots.sparse.as_flattened_mut();
    for &(id, value) in point.vector.entries() {
        match table.columns.get(&id) {
            Some(Column::Dense(start)) => dots.dense.push((*start, D::of(value))),
            Some(Column::Sparse(range)) => {
                for &(member, other) in &table.sparse[range.clone()] {
                    shares[member as usize] = shares[member as usize].plus_product(D::of(value), D::of(other));
                }
            }
            None => {}
        }
    }
    let (kernel, factor) = (table.kernel, point.factor);
    for (block, row) in row.chunks_mut(BLOCK).enumerate() {
        let mut sums = std::mem::take(&mut dots.sparse[block]);
        for &(start, value) in &dots.dense {
            let column = &dense[start + block];
            sums = from_fn(|at| sums[at].plus_product(value, column[at].into()));
        }
        let values = apply(&kernel, from_fn(|at| sums[at].into()), point.squared_norm, &table.squared_norms[block]);
        let factors = &table.factors[block];
        let values: [f64; BLOCK] = from_fn(|at| values[at] * factors[at] * factor);
        match <&mut [f64; BLOCK]>::try_from(&mut *row) {
            Ok(whole) => *whole = values,
            Err(_) => row.iter_mut().zip(values).for_each(|(slot, value)| *slot = value),
        }
    }
}
