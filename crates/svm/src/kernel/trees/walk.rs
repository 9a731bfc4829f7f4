//! Δ of each node of a query and all nodes of its group. With `mᵢ` for the `i`th child of `m`:
//!
//! - Subset trees: `Δ(m, n) = λ Π (1 + Δ(mᵢ, nᵢ))` if the productions are equal.
//! - Subtrees: `Δ(m, n) = λ Π Δ(mᵢ, nᵢ)`, over the positions where neither child is a leaf.
//! - Version 1.2's kernel: `Δ(m, n) = λ Π (σ + Δ(mᵢ, nᵢ))`, over the positions where the children's productions are equal.
//! - Partial trees: see [`partial`].

use std::array::from_fn;
use std::ops::Range;

use multiversion::multiversion;

use super::dag::{Dag, Group, bit};
use super::lanes::{ABSENT, Block, Cell, LANES, Lookup};
use super::number::Number;
use super::partial::{self, Child, Prefixes};
use super::shape::Shape;
use super::subsequences;
use super::subtrees::Subtrees;
use crate::kernel::aligned::Aligned;
use crate::kernel::{TreeKernel, TreeKind};

#[derive(Default)]
pub(super) struct Buffers<N> {
    /// For each node of the graph, Δ summed over the query's nodes. It is all zero between rows.
    sums: Aligned<Block<N>>,
    spare: Vec<Aligned<Block<N>>>,
    prefixes: Vec<Prefixes<N>>,
    /// The powers of λ, as far as the query has needed them.
    decays: Vec<N>,
    /// The group of each of the query's nodes that has one.
    met: Vec<usize>,
}

/// Δ of one query node and its group, followed by a block of zeros for all other nodes.
struct Deltas<N> {
    group: Range<usize>,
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
        self.decays.clear();
        let root = Walk { kernel, dag, query, buffers: self }.subtree(0);
        self.spare.extend(root.map(|deltas| deltas.blocks));
        self.met.sort_unstable();
        for nodes in self.met.chunk_by(|a, b| a == b) {
            let (group, blocks) = (nodes[0], dag.groups()[nodes[0]].blocks.clone());
            if kernel.kind == TreeKind::PartialTree {
                add_to_all(&mut self.sums[blocks.clone()], N::from(nodes.len() as f64 * partial::single(kernel)));
            }
            take(group, &self.sums);
            self.sums[blocks].fill([N::ZERO; LANES]);
        }
        self.met.clear();
    }

    /// The kernel of a tree and itself.
    pub fn own_value(&mut self, kernel: &TreeKernel, shape: &Shape) -> N {
        let (mut subtrees, mut own) = (Subtrees::default(), [N::ZERO]);
        subtrees.add(kernel.kind, shape);
        self.add_row(kernel, &Dag::new(kernel.kind, subtrees), shape, &mut own);
        own[0]
    }

    /// So many blocks of `value`, then one of zeros, then anything.
    fn filled(&mut self, blocks: usize, value: N) -> Aligned<Block<N>> {
        let mut buffer = self.spare.pop().unwrap_or_default();
        buffer.grow_to(blocks + 1, [N::ZERO; LANES]);
        fill(&mut buffer[..blocks], value);
        buffer[blocks] = [N::ZERO; LANES];
        buffer
    }

    /// For a node of the query with this many children.
    fn prefixes(&mut self, dag: &Dag, group: &Group, arity: usize, lambda: N) -> Prefixes<N> {
        while self.decays.len() < arity {
            self.decays.push(self.decays.last().map_or(N::ONE, |&last| N::FLOOR + lambda * last));
        }
        let mut prefixes = self.prefixes.pop().unwrap_or_default();
        prefixes.reset(dag, group);
        prefixes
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
            let alone = if kind.is_partial() { N::from(partial::single(kernel)) } else { lambda };
            let has_prefixes = kind.is_partial() && node.arity > 1;
            let prefixes = has_prefixes.then(|| self.buffers.prefixes(dag, group, node.arity as usize, lambda));
            (group, self.buffers.filled(group.blocks.len(), alone), prefixes)
        });
        let mut is_uniform = true;
        for (position, child) in query.children(index).enumerate() {
            let below = if child == heavy_child { heavy.take() } else { self.subtree(child) };
            if let Some((group, values, prefixes)) = &mut state
                && query.0[child].is_entered(kind)
                && (below.is_some() || kind == TreeKind::Subtree)
            {
                is_uniform = false;
                let (zeros, values) = ([N::ZERO; LANES], &mut values[..group.blocks.len()]);
                let nothing = Lookup { first: 0, values: &zeros, is_uniform: true, bit: 0 };
                let deltas = below.as_ref().map_or(nothing, |below| below.lookup(bit(query.0[child].tag())));
                if kind.is_partial() {
                    let (Buffers { decays, sums, .. }, is_last) =
                        (&mut *self.buffers, position + 1 == node.arity as usize);
                    let child = Child { deltas, position: position as u32, is_last, mu: N::from(kernel.mu), decays };
                    partial::extend(dag, group, child, prefixes.as_mut(), values, &mut sums[group.blocks.clone()]);
                } else {
                    let (cells, bits) = (&dag.cells(group)[position..], &dag.bits(group)[position..]);
                    multiply(cells, bits, node.arity as usize, deltas, kernel, values);
                }
            }
            self.buffers.spare.extend(below.map(|deltas| deltas.blocks));
        }
        let (group, blocks, prefixes) = state?;
        if !kind.is_partial() {
            add(&mut self.buffers.sums[group.blocks.clone()], &blocks);
        }
        self.buffers.met.push(number?);
        self.buffers.prefixes.extend(prefixes);
        Some(Deltas { group: group.blocks.clone(), blocks, is_uniform })
    }
}

impl<N> Deltas<N> {
    fn lookup(&self, bit: u64) -> Lookup<'_, N> {
        let (first, values) = ((self.group.start * LANES) as u32, self.blocks[..=self.group.len()].as_flattened());
        Lookup { first, values, is_uniform: self.is_uniform, bit }
    }
}

/// Multiplies each block by one child's factor. That child's cells are every `arity`th of `cells`.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn multiply<N: Number>(
    cells: &[Cell],
    bits: &[u64],
    arity: usize,
    child: Lookup<'_, N>,
    kernel: &TreeKernel,
    values: &mut [Block<N>],
) {
    let (kind, sigma) = (kernel.kind, N::from(kernel.mu));
    for (at, block) in values.iter_mut().enumerate() {
        let (cell, bits) = (&cells[at * arity], bits[at * arity]);
        if kind == TreeKind::Subtree {
            let deltas = child.get(cell, bits).unwrap_or([N::ZERO; LANES]);
            *block = from_fn(|lane| block[lane] * if cell[lane] == ABSENT { N::ONE } else { deltas[lane] });
        } else if kind == TreeKind::Sigma {
            let (deltas, size) = (child.get(cell, bits).unwrap_or([N::ZERO; LANES]), child.values.len() - LANES);
            let is_met = cell.map(|number| (number.wrapping_sub(child.first) as usize) < size);
            *block = from_fn(|lane| block[lane] * if is_met[lane] { sigma + deltas[lane] } else { N::ONE });
        } else if let Some(deltas) = child.get(cell, bits) {
            *block = from_fn(|lane| block[lane] * (N::ONE + deltas[lane]));
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn fill<N: Number>(blocks: &mut [Block<N>], value: N) {
    blocks.as_flattened_mut().fill(value);
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn add<N: Number>(sums: &mut [Block<N>], values: &[Block<N>]) {
    sums.as_flattened_mut().iter_mut().zip(values.as_flattened()).for_each(|(sum, &value)| *sum = *sum + value);
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn add_to_all<N: Number>(sums: &mut [Block<N>], value: N) {
    sums.as_flattened_mut().iter_mut().for_each(|sum| *sum = *sum + value);
}
