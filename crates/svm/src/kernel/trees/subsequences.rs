//! The string kernel over the children of two roots.
//!
//! `Sₗ(i, j)` weighs the common subsequences of length `l` that end at children `i` and `j`. If their labels are equal,
//! `S₁(i, j) = 1` and `Sₗ₊₁(i, j) = Pₗ(i-1, j-1)`, where `Pₗ(i, j) = Σ λ^(i-k + j-m) Sₗ(k, m)` over `k ≤ i` and `m ≤ j`.

use std::array::from_fn;

use multiversion::multiversion;

use super::dag::Dag;
use super::lanes::{ABSENT, Cell, LANES};
use super::number::Number;
use super::shape::Shape;

/// The longest subsequence that counts, as in SVM-light-TK.
pub const MAX_LENGTH: usize = 5;

/// For each lane, a value for each length that can still grow.
type Lengths<N> = [[N; LANES]; MAX_LENGTH - 1];

/// Adds the kernel of `query` and each member, not normalised, to `row`.
pub(super) fn add_row<N: Number>(lambda: N, dag: &Dag, query: &Shape, row: &mut [N]) {
    let Some(roots) = dag.group(query.0[0].key) else { return };
    // A leaf is the only node of its group. No cell holds the number that stands for a label which no member has.
    let number = |key| dag.group(key).map_or(ABSENT - 1, |leaf| (leaf.blocks.start * LANES) as u32);
    let labels: Vec<_> = query.0[1..].iter().map(|leaf| number(leaf.key)).collect();
    let (mut cells, mut prefixes, mut totals) = (dag.cells(roots), Vec::new(), Vec::new());
    for width in dag.widths(roots) {
        prefixes.clear();
        prefixes.resize(width, [[N::ZERO; LANES]; MAX_LENGTH - 1]);
        totals.extend(count(lambda, &labels, &cells[..width], &mut prefixes));
        cells = &cells[width..];
    }
    for occurrence in dag.occurrences(roots) {
        let value = &mut row[occurrence.member as usize];
        *value = *value + totals[occurrence.node as usize - roots.blocks.start * LANES];
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn count<N: Number>(lambda: N, labels: &[u32], cells: &[Cell], prefixes: &mut [Lengths<N>]) -> [N; LANES] {
    let mut total = [N::ZERO; LANES];
    for &label in labels {
        let (mut runs, mut diagonals): (Lengths<N>, Lengths<N>) = ([[N::ZERO; LANES]; _], [[N::ZERO; LANES]; _]);
        for (cell, prefix) in cells.iter().zip(&mut *prefixes) {
            let mut shorter = [N::ONE; LANES];
            for length in 0..MAX_LENGTH {
                let ending: [N; LANES] = from_fn(|lane| if cell[lane] == label { shorter[lane] } else { N::ZERO });
                total = from_fn(|lane| total[lane] + ending[lane]);
                if length < MAX_LENGTH - 1 {
                    runs[length] = from_fn(|lane| ending[lane] + lambda * runs[length][lane]);
                    shorter = std::mem::replace(&mut diagonals[length], prefix[length]);
                    prefix[length] = from_fn(|lane| runs[length][lane] + lambda * diagonals[length][lane]);
                }
            }
        }
    }
    total
}
