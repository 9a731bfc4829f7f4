//! Δ of each node of a query and all nodes of its group. With `mᵢ` for the `i`th child of `m`:
//!
//! - Subset trees: `Δ(m, n) = λ Π (1 + Δ(mᵢ, nᵢ))` if the productions are equal.
//! - Subtrees: `Δ(m, n) = λ Π Δ(mᵢ, nᵢ)`, over the positions where neither child is a leaf.
//! - Version 1.2's kernel: `Δ(m, n) = λ Π (σ + Δ(mᵢ, nᵢ))`, over the positions where the children's productions are equal.
//! - Partial trees: `Δ(m, n) = μ (λ² + Σ S(i, j))` if the labels are equal. `S(i, j) = Δ(mᵢ, nⱼ) (1 + P(i-1, j-1))`
//!   weighs the subsequences of children that end at `i` and `j`, and `P(i, j) = Σ λ^(i-k + j-l) S(k, l)` over `k ≤ i`
//!   and `l ≤ j`. All lengths are summed at once, so the time is quadratic where Moschitti (2006) has it cubic.

use std::array::from_fn;

use multiversion::multiversion;

use super::dag::{ABSENT, Cell, Dag, Group, LANES};
use super::number::Number;
use super::shape::Shape;
use super::subsequences;
use crate::kernel::aligned::Aligned;
use crate::kernel::{TreeKernel, TreeKind};

type Block<N> = [N; LANES];

#[derive(Default)]
pub(super) struct Buffers<N> {
    /// For each node of the graph, Δ summed over the query's nodes. It is all zero between rows.
    sums: Aligned<Block<N>>,
    spare: Vec<Aligned<Block<N>>>,
    prefixes: Vec<Aligned<Block<N>>>,
    /// The key and group of each of the query's nodes that has one.
    met: Vec<(u64, usize)>,
}

/// Δ of one query node and its group, followed by a block of zeros for all other nodes.
struct Deltas<N> {
    first: u32,
    blocks: Aligned<Block<N>>,
    /// Whether fragments end at the node, so that Δ is the same for the whole group.
    is_uniform: bool,
}

impl<N: Number> Buffers<N> {
    /// Adds the kernel of `query` and each member, not normalised, to `row`.
    pub fn add_row(&mut self, kernel: &TreeKernel, dag: &Dag, query: &Shape, row: &mut [N]) {
        if kernel.kind == TreeKind::Subsequence {
            return subsequences::add_row(N::from(kernel.lambda), dag, query, row);
        }
        self.visit(kernel, dag, query, |group, sums| {
            let sums = sums.as_flattened();
            for occurrence in dag.occurrences(&dag.groups()[group]) {
                let value = &mut row[occurrence.member as usize];
                *value = *value + sums[occurrence.node as usize];
            }
        });
    }

    /// Calls `take` with the number of each group that the query meets, and by node, Δ summed over the query's nodes.
    pub fn visit(&mut self, kernel: &TreeKernel, dag: &Dag, query: &Shape, mut take: impl FnMut(usize, &[Block<N>])) {
        self.sums.grow_to(dag.block_count(), [N::ZERO; LANES]);
        let root = Walk { kernel, dag, query, buffers: self }.subtree(0);
        self.spare.extend(root.map(|deltas| deltas.blocks));
        // By key, the order of additions is the same in any graph.
        self.met.sort_unstable();
        self.met.dedup();
        for (_, group) in self.met.drain(..) {
            take(group, &self.sums);
            self.sums[dag.groups()[group].blocks.clone()].fill([N::ZERO; LANES]);
        }
    }

    /// The kernel of a tree and itself.
    pub fn own_value(&mut self, kernel: &TreeKernel, shape: &Shape) -> N {
        let mut own = [N::ZERO];
        self.add_row(kernel, &Dag::new(kernel.kind, &[shape]), shape, &mut own);
        own[0]
    }

    fn filled(&mut self, blocks: usize, value: N) -> Aligned<Block<N>> {
        let mut buffer = self.spare.pop().unwrap_or_default();
        buffer.clear();
        buffer.resize(blocks, [value; LANES]);
        buffer
    }
}

struct Walk<'a, N> {
    kernel: &'a TreeKernel,
    dag: &'a Dag,
    query: &'a Shape,
    buffers: &'a mut Buffers<N>,
}

impl<N: Number> Walk<'_, N> {
    /// Climbs the path of largest children and recurses into the others, which are at most half their parent's size.
    /// The depth of recursion and the number of buffers in use are thus logarithmic, whatever the tree's shape.
    fn subtree(&mut self, top: usize) -> Option<Deltas<N>> {
        let mut index = self.query.0[top].heavy_leaf as usize;
        let mut deltas = self.node(index, index, None);
        while index != top {
            let child = index;
            index = self.query.0[child].parent as usize;
            deltas = self.node(index, child, deltas);
        }
        deltas
    }

    /// `None` if nothing matches the node.
    fn node(&mut self, index: usize, heavy_child: usize, mut heavy: Option<Deltas<N>>) -> Option<Deltas<N>> {
        let Self { kernel, dag, query, .. } = *self;
        let (node, kind, lambda) = (&query.0[index], kernel.kind, N::from(kernel.lambda));
        if !node.is_counted(kind) {
            return None;
        }
        let number = dag.number(node.key);
        let mut state = number.map(|number| &dag.groups()[number]).map(|group| {
            let values = self.buffers.filled(group.blocks.len(), if kind.is_partial() { N::ZERO } else { lambda });
            let cells = if kind.is_partial() && node.arity > 1 { dag.cells(group).len() } else { 0 };
            // The first child writes them all, so what they hold does not matter.
            let mut prefixes =
                if cells > 0 { self.buffers.prefixes.pop().unwrap_or_default() } else { Aligned::default() };
            prefixes.grow_to(cells, [N::ZERO; LANES]);
            (group, values, prefixes)
        });
        let mut is_uniform = true;
        for (position, child) in query.children(index).enumerate() {
            let below = if child == heavy_child { heavy.take() } else { self.subtree(child) };
            if let Some((group, values, prefixes)) = state.as_mut().filter(|_| query.0[child].is_entered(kind)) {
                is_uniform = false;
                let zeros = [N::ZERO; LANES];
                let lookup = below.as_ref().map_or(Lookup { first: 0, values: &zeros, is_uniform: true }, |below| {
                    Lookup { first: below.first, values: below.blocks.as_flattened(), is_uniform: below.is_uniform }
                });
                if kind.is_partial() {
                    let extend = match (position == 0, position + 1 == node.arity as usize) {
                        (true, true) => extend_subsequences::<N, true, true>,
                        (true, false) => extend_subsequences::<N, true, false>,
                        (false, true) => extend_subsequences::<N, false, true>,
                        (false, false) => extend_subsequences::<N, false, false>,
                    };
                    extend(dag, group, lookup, lambda, prefixes, values);
                } else if below.is_some() || kind == TreeKind::Subtree {
                    multiply(&dag.cells(group)[position..], node.arity as usize, lookup, kernel, values);
                }
            }
            self.buffers.spare.extend(below.map(|deltas| deltas.blocks));
        }
        let (group, mut blocks, prefixes) = state?;
        collect(kernel, &mut blocks, &mut self.buffers.sums[group.blocks.clone()]);
        blocks.push([N::ZERO; LANES]);
        self.buffers.met.push((node.key, number?));
        if !prefixes.is_empty() {
            self.buffers.prefixes.push(prefixes);
        }
        Some(Deltas { first: (group.blocks.start * LANES) as u32, blocks, is_uniform })
    }
}

/// A child's Δ by node number. The last block is zero.
#[derive(Clone, Copy)]
struct Lookup<'a, N> {
    first: u32,
    values: &'a [N],
    is_uniform: bool,
}

impl<N: Number> Lookup<'_, N> {
    /// `None` if no lane is in the child's group.
    #[inline(always)]
    fn get(self, cell: &Cell) -> Option<Block<N>> {
        let last = self.values.len().checked_sub(LANES)?;
        let offsets = cell.map(|number| number.wrapping_sub(self.first));
        let is_met = offsets.iter().fold(false, |is_met, &offset| is_met | (offset < last as u32));
        if self.is_uniform {
            let value = self.values[0];
            return is_met.then(|| offsets.map(|offset| if offset < last as u32 { value } else { N::ZERO }));
        }
        is_met.then(|| from_fn(|lane| self.values[(offsets[lane] as usize).min(last)]))
    }
}

/// Multiplies each block by one child's factor. That child's cells are every `arity`th of `cells`.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn multiply<N: Number>(
    cells: &[Cell],
    arity: usize,
    child: Lookup<'_, N>,
    kernel: &TreeKernel,
    values: &mut [Block<N>],
) {
    let (kind, sigma) = (kernel.kind, N::from(kernel.mu));
    for (block, cell) in values.iter_mut().zip(cells.iter().step_by(arity)) {
        if kind == TreeKind::Subtree {
            let deltas = child.get(cell).unwrap_or([N::ZERO; LANES]);
            *block = from_fn(|lane| block[lane] * if cell[lane] == ABSENT { N::ONE } else { deltas[lane] });
        } else if kind == TreeKind::Sigma {
            let (deltas, size) = (child.get(cell).unwrap_or([N::ZERO; LANES]), child.values.len() - LANES);
            let is_met = cell.map(|number| (number.wrapping_sub(child.first) as usize) < size);
            *block = from_fn(|lane| block[lane] * if is_met[lane] { sigma + deltas[lane] } else { N::ONE });
        } else if let Some(deltas) = child.get(cell) {
            *block = from_fn(|lane| block[lane] * (N::ONE + deltas[lane]));
        }
    }
}

/// Takes in the query's next child `i`: adds `S(i, ·)` to `totals`, and moves `prefixes` from `P(i-1, ·)` to `P(i, ·)`.
/// The first child reads no prefixes, and the last writes none.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn extend_subsequences<N: Number, const FIRST: bool, const LAST: bool>(
    dag: &Dag,
    group: &Group,
    child: Lookup<'_, N>,
    lambda: N,
    prefixes: &mut [Block<N>],
    totals: &mut [Block<N>],
) {
    let lanes = if N::IS_VECTORISED { LANES } else { group.size.min(LANES) };
    let (cells, mut start) = (dag.cells(group), 0);
    for (block, width) in totals.iter_mut().zip(dag.widths(group)) {
        let range = start..start + width;
        start += width;
        let mut total = *block;
        if LAST {
            for at in range.clone() {
                let Some(deltas) = child.get(&cells[at]) else { continue };
                let diagonal = if FIRST || at == range.start { [N::ZERO; LANES] } else { prefixes[at - 1] };
                total = from_fn(|lane| total[lane] + deltas[lane] * (N::ONE + diagonal[lane]));
            }
        } else {
            let (mut run, mut diagonal) = ([N::ZERO; LANES], [N::ZERO; LANES]);
            for (cell, prefix) in cells[range.clone()].iter().zip(&mut prefixes[range]) {
                let deltas = child.get(cell).unwrap_or([N::ZERO; LANES]);
                for lane in 0..lanes {
                    let ending_here = if FIRST { deltas[lane] } else { deltas[lane] * (N::ONE + diagonal[lane]) };
                    total[lane] = total[lane] + ending_here;
                    run[lane] = ending_here + N::FLOOR + lambda * run[lane];
                    diagonal[lane] = prefix[lane];
                    prefix[lane] = if FIRST { run[lane] } else { run[lane] + lambda * diagonal[lane] };
                }
            }
        }
        *block = total;
    }
}

/// Turns a node's finished values into Δ, and adds what the kernel counts of it to `sums`.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn collect<N: Number>(kernel: &TreeKernel, values: &mut [Block<N>], sums: &mut [Block<N>]) {
    let pairs = values.as_flattened_mut().iter_mut().zip(sums.as_flattened_mut());
    if !kernel.kind.is_partial() {
        return pairs.for_each(|(value, sum)| *sum = *sum + *value);
    }
    let (mu, single) = (N::from(kernel.mu), N::from(kernel.mu * kernel.lambda * kernel.lambda));
    let counted_single = if kernel.kind == TreeKind::PartialTree { single } else { N::ZERO };
    for (value, sum) in pairs {
        let larger = mu * *value;
        (*value, *sum) = (larger + single, *sum + larger + counted_single);
    }
}
