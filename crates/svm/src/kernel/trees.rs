//! Tree kernels, a row at a time.
//!
//! `k(a, b) = Σ Δ(m, n)` over the nodes `m` of `a` and `n` of `b`. The members of a table are merged into one graph in
//! which each distinct subtree is one node ([`dag`]). For each node of a query, Δ is computed against all the graph's
//! nodes that can match it ([`walk`]), and the sums are then handed to the members in which those nodes occur.

mod dag;
mod number;
mod shape;
mod subsequences;
mod walk;

use semrole_tree::Tree;

use self::dag::Dag;
use self::number::{Number, Wide};
use self::shape::Shape;
use self::walk::Buffers;
use super::TreeKernel;
use super::layers::Table;

/// A tree with what its kernel needs to know of it.
pub(super) struct Query {
    shape: Shape,
    /// The root of the tree's kernel with itself if that is normalised and not zero, or else 1.
    norm: Wide,
    /// Whether that kernel is so large that `f64` cannot be trusted to hold the tree's others.
    is_huge: bool,
    own_value: f64,
    sign: f64,
}

impl Query {
    pub fn new(kernel: &TreeKernel, tree: &Tree, sign: f64, scratch: &mut Scratch) -> Self {
        let shape = Shape::new(tree, kernel.kind);
        let dag = Dag::new(kernel.kind, &[&shape]);
        let mut own = [0.0];
        scratch.plain.add_row(kernel, &dag, &shape, &mut own);
        let is_huge = !(0.0..1e100).contains(&own[0]);
        let mut own = [Wide::from(if is_huge { 0.0 } else { own[0] })];
        if is_huge {
            Buffers::default().add_row(kernel, &dag, &shape, &mut own);
        }
        let norm = if kernel.normalize && own[0] != Wide::ZERO { own[0].sqrt() } else { Wide::ONE };
        Self { shape, norm, is_huge, own_value: own[0].ratio(norm * norm), sign }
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
    factors: Vec<f64>,
    has_huge: bool,
}

#[derive(Default)]
pub(super) struct Scratch {
    plain: Buffers<f64>,
}

impl Table for TreeTable {
    type Kernel = TreeKernel;
    type Item = Query;
    type Scratch = Scratch;

    fn new(kernel: &TreeKernel, members: &[&Query]) -> Self {
        let shapes: Vec<_> = members.iter().map(|member| &member.shape).collect();
        Self {
            kernel: *kernel,
            dag: Dag::new(kernel.kind, &shapes),
            norms: members.iter().map(|member| (member.norm, member.sign)).collect(),
            factors: members.iter().map(|member| member.factor()).collect(),
            has_huge: members.iter().any(|member| member.is_huge),
        }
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
