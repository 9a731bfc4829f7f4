//! Tree kernels, a row at a time.
//!
//! `k(a, b) = Σ Δ(m, n)` over the nodes `m` of `a` and `n` of `b`. The members of a table are merged into one graph in
//! which each distinct subtree is one node ([`subtrees`], [`dag`]). For each node of a query, Δ is computed against all the graph's
//! nodes that can match it ([`walk`]), and the sums are then handed to the members in which those nodes occur.

mod dag;
mod lanes;
mod number;
mod own;
mod partial;
mod shape;
mod subsequences;
mod subtrees;
mod walk;

use std::ops::Range;

use semrole_tree::Tree;

use self::dag::Dag;
use self::lanes::LANES;
use self::number::{Number, Wide};
pub(super) use self::shape::Shape;
pub(super) use self::subsequences::MAX_LENGTH as MAX_SUBSEQUENCE;
use self::subtrees::Subtrees;
use self::walk::Buffers;
use super::aligned::Aligned;
use super::layers::Table;
use super::weights::{Sum, Tiles};
use super::{TreeKernel, TreeKind};

/// A tree with what its kernel needs to know of it.
pub(super) struct Query {
    pub shape: Shape,
    /// The root of the tree's kernel with itself if that is normalised and not zero, or else 1.
    norm: Wide,
    /// Whether that kernel is so large that `f64` cannot be trusted to hold the tree's others.
    pub is_huge: bool,
    pub own_value: f64,
    sign: f64,
}

impl Query {
    pub fn new(kernel: &TreeKernel, tree: &Tree, sign: f64, scratch: &mut Scratch) -> Self {
        let shape = Shape::new(tree, kernel.kind);
        let own = own::value(kernel, &shape).unwrap_or_else(|| scratch.plain.own_value(kernel, &shape));
        let is_huge = !(0.0..1e100).contains(&own);
        let own = if is_huge { Buffers::default().own_value(kernel, &shape) } else { Wide::from(own) };
        let norm = if kernel.normalize && own != Wide::ZERO { own.sqrt() } else { Wide::ONE };
        Self { shape, norm, is_huge, own_value: own.ratio(norm * norm), sign }
    }

    /// The tree's sign, times the factor that normalises it. It is 0 if too small for `f64`.
    pub fn factor(&self) -> f64 {
        self.sign * Wide::ONE.ratio(self.norm)
    }
}

pub(super) struct TreeTable {
    kernel: TreeKernel,
    dag: Dag,
    /// Each member's norm and sign.
    norms: Vec<(Wide, f64)>,
    factors: Aligned<f64>,
    has_huge: bool,
}

#[derive(Default)]
pub(super) struct Members {
    subtrees: Subtrees,
    norms: Vec<(Wide, f64)>,
    factors: Aligned<f64>,
    has_huge: bool,
}

#[derive(Default)]
pub(super) struct Scratch {
    plain: Buffers<f64>,
}

/// What each machine makes of each node of a table's graph.
pub(super) struct NodeWeights {
    tiles: Tiles<LANES>,
    /// Each group's tiles.
    groups: Vec<Range<usize>>,
}

impl TreeTable {
    /// Hands each member's weights, by machine, to its nodes. `None` if the kernel is no sum over nodes in `f64`.
    pub fn node_weights<'a>(
        &self,
        machines: usize,
        weights: impl Fn(usize) -> &'a [(u32, f64)],
    ) -> Option<NodeWeights> {
        if self.has_huge || self.kernel.kind == TreeKind::Subsequence {
            return None;
        }
        let members: Vec<_> =
            self.factors.iter().enumerate().map(|(member, &factor)| (factor, weights(member))).collect();
        let (mut tiles, mut slots) = (Tiles::new(self.dag.block_count(), machines), Vec::new());
        let groups = self.dag.groups().iter().map(|group| {
            let occurrences =
                self.dag.occurrences(group).iter().map(|it| (it.node as usize, members[it.member as usize]));
            let weights = occurrences.map(|(node, (factor, weights))| (node, factor, weights));
            tiles.extend(group.blocks.clone(), machines, weights, &mut slots)
        });
        let groups = groups.collect();
        Some(NodeWeights { tiles, groups })
    }

    /// Adds `factor` times the weighted sum of the row of `query`, which is not huge, to each machine's sum.
    pub fn weigh(&self, query: &Query, weights: &NodeWeights, factor: f64, scratch: &mut Scratch, sums: &mut [Sum]) {
        let factor = factor * query.factor();
        scratch.plain.visit(&self.kernel, &self.dag, &query.shape, |group, deltas| {
            weights.tiles.weigh(weights.groups[group].clone(), deltas, factor, sums);
        });
    }
}

impl Table for TreeTable {
    type Kernel = TreeKernel;
    type Item = Query;
    type Scratch = Scratch;
    type Members = Members;

    fn add(kernel: &TreeKernel, members: &mut Members, member: &Query) {
        members.subtrees.add(kernel.kind, &member.shape);
        members.norms.push((member.norm, member.sign));
        members.factors.push(member.factor());
        members.has_huge |= member.is_huge;
    }

    fn new(kernel: &TreeKernel, Members { subtrees, norms, factors, has_huge }: Members) -> Self {
        Self { kernel: *kernel, dag: Dag::new(kernel.kind, subtrees), norms, factors, has_huge }
    }

    fn own_value(query: &Query) -> f64 {
        query.own_value
    }

    fn row(&self, query: &Query, scratch: &mut Scratch, row: &mut [f64]) {
        if !query.is_huge {
            row.fill(0.0);
            scratch.plain.add_row(&self.kernel, &self.dag, &query.shape, row);
            scale(row, &self.factors, query.factor());
            if !self.has_huge || row.iter().all(|value| value.is_finite()) {
                return;
            }
        }
        let mut sums = vec![Wide::ZERO; row.len()];
        Buffers::default().add_row(&self.kernel, &self.dag, &query.shape, &mut sums);
        for ((value, sum), &(norm, sign)) in row.iter_mut().zip(sums).zip(&self.norms) {
            *value = sign * query.sign * sum.ratio(norm * query.norm);
        }
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn scale(row: &mut [f64], factors: &[f64], factor: f64) {
    row.iter_mut().zip(factors).for_each(|(value, own)| *value *= own * factor);
}
