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
pub(super) const BLOCK: usize = 32;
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
        // The default. Its loop would go through memory.
        VectorKind::Polynomial if kernel.degree == 3 => from_fn(|at| shifted[at] * shifted[at] * shifted[at]),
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
#[inline]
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
    /// The number of each id's column.
    features: FxHashMap<u32, u32>,
    columns: Vec<Column>,
    dense: Dense,
    /// Members with their values.
    sparse: Vec<(u32, f32)>,
    squared_norms: Aligned<[f64; BLOCK]>,
    factors: Aligned<[f64; BLOCK]>,
}

#[derive(Default)]
pub(super) struct Members {
    features: FxHashMap<u32, u32>,
    /// How many members have each feature.
    counts: Vec<usize>,
    /// A member, a feature and the value.
    entries: Vec<(u32, u32, f32)>,
    /// Each member's squared norm and factor.
    points: Vec<(f64, f64)>,
}

#[derive(Default)]
pub(super) struct Scratch {
    bytes: Dots<u8>,
    reals: Dots<f64>,
}

#[derive(Default)]
struct Dots<D> {
    /// The dot products of one query after the other. They are all zero between rows.
    sums: Aligned<[D; BLOCK]>,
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
    type Members = Members;

    fn add(_: &VectorKernel, members: &mut Members, point: &Point) {
        let member = members.points.len() as u32;
        members.points.push((point.squared_norm, point.factor));
        for &(id, value) in point.vector.entries() {
            let feature = *members.features.entry(id).or_insert_with(|| {
                members.counts.push(0);
                members.counts.len() as u32 - 1
            });
            members.counts[feature as usize] += 1;
            members.entries.push((member, feature, value));
        }
    }

    fn new(kernel: &VectorKernel, Members { features, counts, entries, points }: Members) -> Self {
        let blocks = points.len().div_ceil(BLOCK);
        let (mut squared_norms, mut factors) =
            (Aligned::filled(blocks, [0.0; BLOCK]), Aligned::filled(blocks, [0.0; BLOCK]));
        for (member, point) in points.into_iter().enumerate() {
            (squared_norms.as_flattened_mut()[member], factors.as_flattened_mut()[member]) = point;
        }
        let is_binary = entries.iter().all(|&(.., value)| value == 1.0);
        let dense_from = if is_binary { 4 * DENSE_FROM } else { DENSE_FROM };
        let (mut dense_end, mut sparse_end) = (0, 0);
        let columns = counts.into_iter().map(|count| {
            if count * dense_from < blocks * BLOCK {
                sparse_end += count;
                Column::Sparse(sparse_end - count..sparse_end - count)
            } else {
                dense_end += blocks;
                Column::Dense(dense_end - blocks)
            }
        });
        let mut columns: Vec<_> = columns.collect();
        let mut dense = if is_binary {
            Dense::Bytes(Aligned::filled(dense_end, [0; BLOCK]))
        } else {
            Dense::Reals(Aligned::filled(dense_end, [0.0; BLOCK]))
        };
        let mut sparse = vec![(0, 0.0); sparse_end];
        for (member, feature, value) in entries {
            let at = member as usize;
            match (&mut columns[feature as usize], &mut dense) {
                (Column::Dense(start), Dense::Bytes(dense)) => dense[*start..].as_flattened_mut()[at] = 1,
                (Column::Dense(start), Dense::Reals(dense)) => dense[*start..].as_flattened_mut()[at] = value,
                (Column::Sparse(range), _) => (sparse[range.end], range.end) = ((member, value), range.end + 1),
            }
        }
        Self { kernel: *kernel, features, columns, dense, sparse, squared_norms, factors }
    }

    fn own_value(point: &Point) -> f64 {
        point.own_value
    }

    fn row(&self, point: &Point, scratch: &mut Scratch, row: &mut [f64]) {
        self.visit(
            &[point],
            scratch,
            #[inline(always)]
            |block, _, values| store(values, row, block),
        );
    }
}

impl VectorTable {
    /// Calls `take` with the number of each block of members, the position of each of `points`, and their kernel values.
    /// They need never reach memory, so `take` should be inlined.
    pub fn visit(&self, points: &[&Point], scratch: &mut Scratch, take: impl FnMut(usize, usize, [f64; BLOCK])) {
        let fits_bytes = |point: &&Point| point.vector.is_binary() && point.vector.entries().len() <= u8::MAX.into();
        match &self.dense {
            Dense::Bytes(dense) if points.iter().all(fits_bytes) => {
                visit(self, dense, points, &mut scratch.bytes, take)
            }
            Dense::Bytes(dense) => visit(self, dense, points, &mut scratch.reals, take),
            Dense::Reals(dense) => visit(self, dense, points, &mut scratch.reals, take),
        }
    }
}

/// Writes a block's values to their place in `row`, which may end within it.
#[inline(always)]
fn store(values: [f64; BLOCK], row: &mut [f64], block: usize) {
    let row = &mut row[block * BLOCK..];
    match row.first_chunk_mut() {
        Some(whole) => *whole = values,
        None => row.iter_mut().zip(values).for_each(|(slot, value)| *slot = value),
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn visit<C: Copy, D: Dot + From<C>, F: FnMut(usize, usize, [f64; BLOCK])>(
    table: &VectorTable,
    dense: &[[C; BLOCK]],
    points: &[&Point],
    dots: &mut Dots<D>,
    mut take: F,
) {
    let (kernel, blocks) = (table.kernel, table.factors.len());
    dots.sums.grow_to(points.len() * blocks, [D::default(); BLOCK]);
    for (at, point) in points.iter().enumerate() {
        add_dots(table, dense, point, &mut dots.dense, &mut dots.sums[at * blocks..][..blocks]);
    }
    let sums = &mut dots.sums[..];
    for (block, (norms, factors)) in table.squared_norms.iter().zip(table.factors.iter()).enumerate() {
        for (at, point) in points.iter().enumerate() {
            let sums = std::mem::take(&mut sums[at * blocks + block]);
            let values = apply(&kernel, from_fn(|at| sums[at].into()), point.squared_norm, norms);
            take(block, at, from_fn(|at| values[at] * factors[at] * point.factor));
        }
    }
}

/// Adds the dot product of `point` and each member to `sums`. `columns` is scratch space. In one loop with the kernel's
/// function, the compiler would add bytes four at a time.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn add_dots<C: Copy, D: Dot + From<C>>(
    table: &VectorTable,
    dense: &[[C; BLOCK]],
    point: &Point,
    columns: &mut Vec<(usize, D)>,
    sums: &mut [[D; BLOCK]],
) {
    columns.clear();
    let shares = sums.as_flattened_mut();
    for &(id, value) in point.vector.entries() {
        match table.features.get(&id).map(|&feature| &table.columns[feature as usize]) {
            Some(Column::Dense(start)) => columns.push((*start, D::of(value))),
            Some(Column::Sparse(range)) => {
                for &(member, other) in &table.sparse[range.clone()] {
                    shares[member as usize] = shares[member as usize].plus_product(D::of(value), D::of(other));
                }
            }
            None => {}
        }
    }
    for (block, shares) in sums.iter_mut().enumerate() {
        let mut sums = *shares;
        for &(start, value) in &*columns {
            let column = &dense[start + block];
            sums = from_fn(|at| sums[at].plus_product(value, column[at].into()));
        }
        *shares = sums;
    }
}
