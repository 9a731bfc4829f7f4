//! The few weights that are optimised together, with their kernel rows.

use multiversion::multiversion;
use rayon::prelude::*;

use super::rows::{Row, Rows};

/// Residuals per job. They stay in the first-level cache while rows stream past.
const CHUNK: usize = 2048;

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

        // Picking from a whole row misses the processor's cache, so only the new rows are read.
        let size = members.len();
        let mut matrix = Vec::with_capacity(size * size);
        rows.iter().for_each(|row| matrix.extend(members.iter().map(|&member| row[member as usize])));
        for (column, &at) in (new..).zip(kept) {
            (0..new).for_each(|row| matrix.push(matrix[row * size + column]));
            let old = &self.matrix[at * self.members.len()..];
            matrix.extend(kept.iter().map(|&other| old[other]));
            rows.push(self.rows[at].clone());
        }
        Self { members, rows, matrix }
    }

    /// Takes each member's row, times the change of its weight, from the residuals.
    pub fn subtract(&self, changes: &[f64], residuals: &mut [f64]) {
        let changed = self.rows.iter().zip(changes).filter(|&(_, &change)| change != 0.0);
        let changed: Vec<_> = changed.map(|(row, &change)| (&row[..], change)).collect();
        let chunks = residuals.par_chunks_mut(CHUNK).enumerate();
        chunks.for_each(|(chunk, part)| subtract_part(&changed, chunk * CHUNK, part));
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
