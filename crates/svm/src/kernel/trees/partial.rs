//! Δ of partial trees, for one node of a query and its group, a child of that node at a time.
//!
//! `Δ(m, n) = μ (λ² + Σ S(i, j))` if the labels are equal. `S(i, j) = Δ(mᵢ, nⱼ) (1 + P(i-1, j-1))` weighs the
//! subsequences of children that end at `i` and `j`, and `P(i, j) = Σ λ^(i-k + j-l) S(k, l)` over `k ≤ i` and `l ≤ j`.
//! All lengths are summed at once, so the time is quadratic where Moschitti (2006) has it cubic.

use std::array::from_fn;

use multiversion::multiversion;

use super::dag::{Dag, Group};
use super::lanes::{Block, Cell, LANES, Lookup};
use super::number::Number;
use crate::kernel::TreeKernel;
use crate::kernel::aligned::Aligned;

/// The weight of a fragment of one node, `μ λ²`.
pub(super) fn single(kernel: &TreeKernel) -> f64 {
    kernel.mu * kernel.lambda * kernel.lambda
}

/// `P(i, ·)` for a group. A block that cannot match child `i` is passed over, and decays when it is next needed.
#[derive(Default)]
pub(super) struct Prefixes<N> {
    cells: Aligned<Block<N>>,
    /// For each block, the number of the query's children that its cells cover. While that is 0, they hold anything.
    covered: Vec<u32>,
}

impl<N: Number> Prefixes<N> {
    pub fn reset(&mut self, dag: &Dag, group: &Group) {
        self.cells.grow_to(dag.cells(group).len(), [N::ZERO; LANES]);
        self.covered.clear();
        self.covered.resize(group.blocks.len(), 0);
    }
}

/// Child `i` of the query's node.
#[derive(Clone, Copy)]
pub(super) struct Child<'a, N> {
    pub deltas: Lookup<'a, N>,
    pub position: u32,
    pub is_last: bool,
    pub mu: N,
    /// The powers of λ, one for each child.
    pub decays: &'a [N],
}

/// Adds `μ S(i, ·)` to the node's `deltas` and to the query's `sums`, and moves `prefixes` on to `P(i, ·)`.
/// An only child needs none.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
pub(super) fn extend<N: Number>(
    dag: &Dag,
    group: &Group,
    child: Child<'_, N>,
    mut prefixes: Option<&mut Prefixes<N>>,
    deltas: &mut [Block<N>],
    sums: &mut [Block<N>],
) {
    let lanes = if N::IS_VECTORISED { LANES } else { group.size.min(LANES) };
    let (cells, bits) = (dag.cells(group), dag.bits(group));
    for (block, range) in dag.blocks_with(group, child.deltas.bit) {
        let cells = (&cells[range.clone()], &bits[range.clone()]);
        let total = match &mut prefixes {
            None => total(cells, child, None),
            Some(Prefixes { cells: prefixes, covered }) => {
                let covered = std::mem::replace(&mut covered[block], child.position + 1);
                let (prefixes, decay) = (&mut prefixes[range], child.decays[(child.position - covered) as usize]);
                // Each arm compiles to a loop without the work that it does not need.
                match (child.is_last, covered > 0) {
                    (true, false) => total(cells, child, None),
                    (true, true) => total(cells, child, Some((prefixes, decay))),
                    (false, false) => total_and_prefixes(cells, child, prefixes, None, lanes),
                    (false, true) => total_and_prefixes(cells, child, prefixes, Some(decay), lanes),
                }
            }
        };
        for values in [&mut deltas[block], &mut sums[block]] {
            *values = from_fn(|lane| values[lane] + child.mu * total[lane]);
        }
    }
}

/// `Σⱼ S(i, j)` for one block's cells and their bits. `P(i-1, ·)` is the prefixes times their decay, or else zero.
#[inline(always)]
fn total<N: Number>(
    (cells, bits): (&[Cell], &[u64]),
    child: Child<'_, N>,
    prefixes: Option<(&[Block<N>], N)>,
) -> Block<N> {
    let mut sum = [N::ZERO; LANES];
    for (at, (cell, &bits)) in cells.iter().zip(bits).enumerate() {
        let Some(deltas) = child.deltas.get(cell, bits) else { continue };
        sum = match prefixes.filter(|_| at > 0) {
            Some((prefixes, decay)) => {
                let diagonal = &prefixes[at - 1];
                from_fn(|lane| sum[lane] + deltas[lane] * (N::ONE + decay * diagonal[lane]))
            }
            None => from_fn(|lane| sum[lane] + deltas[lane]),
        };
    }
    sum
}

/// The same, and leaves `P(i, ·)` in the first `lanes` of the prefixes.
#[inline(always)]
fn total_and_prefixes<N: Number>(
    (cells, bits): (&[Cell], &[u64]),
    child: Child<'_, N>,
    prefixes: &mut [Block<N>],
    decay: Option<N>,
    lanes: usize,
) -> Block<N> {
    let ([mut sum, mut run, mut diagonal], lambda) = ([[N::ZERO; LANES]; 3], child.decays[1]);
    for ((cell, &bits), prefix) in cells.iter().zip(bits).zip(prefixes) {
        let deltas = child.deltas.get(cell, bits).unwrap_or([N::ZERO; LANES]);
        for lane in 0..lanes {
            let ending_here = if decay.is_some() { deltas[lane] * (N::ONE + diagonal[lane]) } else { deltas[lane] };
            sum[lane] = sum[lane] + ending_here;
            run[lane] = ending_here + N::FLOOR + lambda * run[lane];
            diagonal[lane] = decay.map_or(N::ZERO, |decay| decay * prefix[lane]);
            prefix[lane] = if decay.is_some() { run[lane] + lambda * diagonal[lane] } else { run[lane] };
        }
    }
    sum
}
