//! The few weights that are optimised together, with their kernel rows.

use std::ops::RangeInclusive;

use multiversion::multiversion;
use rayon::prelude::*;

use super::rows::{Row, Rows};

/// Residuals per job. They stay in the processor's cache while rows stream past, and long streams are the faster.
const CHUNK: RangeInclusive<usize> = 2048..=16_384;

#[derive(Default)]
pub(super) struct WorkingSet {
    pub members: Vec<u32>,
    rows: Vec<Row>,
    /// The kernel of each member and each other.
    pub matrix: Vec<f32>,
}

impl WorkingSet {
    /// A set of `violators`, followed by the members at the positions `kept`.
    pub fn renewed(&self, kept: &[usize], mut violators: Vec<u32>, source: &Rows) -> Self {
        violators.retain(|&member| kept.iter().all(|&at| self.members[at] != member));
        let (new, mut rows, mut members) = (violators.len(), source.fetch(&violators), violators);
        members.extend(kept.iter().map(|&at| self.members[at]));

        rows.extend(kept.iter().map(|&at| self.rows[at].clone()));

        // Picking from a whole row misses the processor's cache, so each pair is picked once, and if possible from a
        // row that was just read.
        let size = members.len();
        let mut matrix = vec![0.0; size * size];
        for (at, row) in rows.iter().enumerate() {
            for (column, &member) in members[..new.min(at + 1)].iter().enumerate() {
                let value = row[member as usize];
                (matrix[at * size + column], matrix[column * size + at]) = (value, value);
            }
        }
        for (row, &at) in (new..).zip(kept) {
            let old = &self.matrix[at * self.members.len()..];
            matrix[row * size + new..].iter_mut().zip(kept).for_each(|(value, &other)| *value = old[other]);
        }
        Self { members, rows, matrix }
    }

    /// Takes each member's row, times the change of its weight, from the residuals.
    pub fn subtract(&self, changes: &[f64], residuals: &mut [f64]) {
        let changed = self.rows.iter().zip(changes).filter(|&(_, &change)| change != 0.0);
        let changed: Vec<_> = changed.map(|(row, &change)| (&row[..], change)).collect();
        let size = residuals.len().div_ceil(rayon::current_num_threads()).clamp(*CHUNK.start(), *CHUNK.end());
        let chunks = residuals.par_chunks_mut(size).enumerate();
        chunks.for_each(|(chunk, part)| subtract_part(&changed, chunk * size, part));
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn subtract_part(changed: &[(&[f32], f64)], start: usize, residuals: &mut [f64]) {
    let (fours, rest) = changed.as_chunks::<4>();
    for four in fours {
        let [a, b, c, d] = four.map(|(row, change)| row[start..].iter().map(move |&value| change * f64::from(value)));
        for ((((residual, a), b), c), d) in residuals.iter_mut().zip(a).zip(b).zip(c).zip(d) {
            *residual -= (a + b) + (c + d);
        }
    }
    for (row, change) in rest {
        residuals.iter_mut().zip(&row[start..]).for_each(|(residual, &value)| *residual -= change * f64::from(value));
    }
}
