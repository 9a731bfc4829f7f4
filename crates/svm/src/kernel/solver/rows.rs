//! Kernel rows in single precision, and their cache.
//!
//! The solver comes back to its support vectors in turn, so dropping the least recently used row would drop the next
//! one needed. The cache keeps what it has instead, and each shrunk problem starts a new one.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use multiversion::multiversion;
use rayon::prelude::*;

use super::Data;
use super::columns::Columns;
use crate::kernel::VectorKind;

pub(super) type Row = Arc<Vec<f32>>;

/// With so few features in an example, a row is computed as fast as it is read from main memory.
const CHEAP_FEATURES: usize = 12;
/// A cache then pays only as far as the processor's own holds it.
const CHEAP_MEGABYTES: usize = 24;
/// Rows per job when many are summed. It is fixed so that sums do not depend on the number of threads.
const ROWS_PER_SUM: usize = 128;

/// The bytes left for rows over all examples, and for those of shrunk problems.
pub(super) struct Budget {
    pub shared: AtomicUsize,
    pub shrunk: AtomicUsize,
    /// Whether the whole matrix fits.
    pub holds_all: bool,
}

impl Budget {
    pub fn new(megabytes: usize, data: &Data) -> Self {
        let (kernel, examples) = (data.kernel, data.diagonal.len());
        let points = data.prepared.iter().flat_map(|example| &example.vectors);
        let features: usize = points.map(|(_, point)| point.vector.entries().len()).sum();
        let is_algebraic = matches!(kernel.vectors.kind, VectorKind::Linear | VectorKind::Polynomial);
        let is_cheap = !kernel.uses_trees() && is_algebraic && features <= CHEAP_FEATURES * data.prepared.len();
        let bytes = if is_cheap { megabytes.min(CHEAP_MEGABYTES) } else { megabytes }.saturating_mul(1 << 20);
        let matrix = examples.saturating_mul(examples).saturating_mul(size_of::<f32>());
        let shared = if matrix <= bytes { matrix } else { bytes / 2 };
        Self { shared: shared.into(), shrunk: (bytes - shared).into(), holds_all: matrix <= bytes }
    }
}

/// The square kernel matrix of some weights, its members.
pub(super) struct Rows<'a> {
    data: &'a Data<'a>,
    /// They are indexed when the first row is needed.
    columns: OnceLock<Columns>,
    weights: Vec<u32>,
    cache: Vec<OnceLock<Row>>,
    budget: &'a AtomicUsize,
}

impl<'a> Rows<'a> {
    pub fn all(data: &'a Data, budget: &'a AtomicUsize) -> Self {
        Self::of(data, (0..data.diagonal.len() as u32).collect(), budget)
    }

    pub fn subset(&self, members: &[u32], budget: &'a AtomicUsize) -> Self {
        Self::of(self.data, self.weights_of(members), budget)
    }

    fn of(data: &'a Data, weights: Vec<u32>, budget: &'a AtomicUsize) -> Self {
        Self { data, columns: OnceLock::new(), cache: vec![OnceLock::new(); weights.len()], weights, budget }
    }

    fn weights_of(&self, members: &[u32]) -> Vec<u32> {
        members.iter().map(|&member| self.weights[member as usize]).collect()
    }

    pub fn fetch(&self, members: &[u32]) -> Vec<Row> {
        members.par_iter().map(|&member| self.row(member)).collect()
    }

    fn row(&self, member: u32) -> Row {
        let slot = &self.cache[member as usize];
        if let Some(row) = slot.get() {
            return row.clone();
        }
        let columns = self.columns.get_or_init(|| Columns::new(self.data, &self.weights));
        let row = Arc::new(columns.with_row(self.data, self.weights[member as usize], narrow));
        let bytes = size_of_val(&row[..]);
        let paid = self.budget.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(bytes));
        if paid.is_ok() && slot.set(row.clone()).is_err() {
            self.budget.fetch_add(bytes, Ordering::Relaxed);
        }
        row
    }

    /// For each of `columns`, the sum of weight times kernel over `weights`. Both name members.
    pub fn weighted_sum(&self, weights: &[(u32, f64)], columns: &[u32]) -> Vec<f64> {
        let index = Columns::new(self.data, &self.weights_of(columns));
        let mut total = vec![0.0; columns.len()];
        let sum = |weights: &[(u32, f64)]| {
            let mut sums = vec![0.0; columns.len()];
            for &(member, weight) in weights {
                index.with_row(self.data, self.weights[member as usize], |row| add_scaled(&mut sums, weight, row));
            }
            sums
        };
        for batch in weights.chunks(64 * ROWS_PER_SUM) {
            let parts: Vec<_> = batch.par_chunks(ROWS_PER_SUM).map(sum).collect();
            parts.iter().for_each(|sums| add_scaled(&mut total, 1.0, sums));
        }
        total
    }
}

impl Drop for Rows<'_> {
    fn drop(&mut self) {
        let rows = self.cache.iter().filter_map(OnceLock::get);
        self.budget.fetch_add(rows.map(|row| size_of_val(&row[..])).sum(), Ordering::Relaxed);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn narrow(row: &[f64]) -> Vec<f32> {
    let mut narrow = Vec::with_capacity(row.len());
    narrow.extend(row.iter().map(|&value| value as f32));
    narrow
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn add_scaled(sums: &mut [f64], weight: f64, row: &[f64]) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += weight * value);
}
