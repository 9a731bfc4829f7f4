//! The kernel of a small tree and itself, pair by pair. Building a graph of the one tree would take most of the time
//! that a model needs to load.

use super::shape::Shape;
use crate::kernel::{TreeKernel, TreeKind};

/// Nodes are numbered in a byte, whose last value stands for none. It also bounds the depth of recursion.
const NONE: u8 = u8::MAX;

/// `None` for a larger tree, and for the kinds that are seldom used.
pub(super) fn value(kernel: &TreeKernel, shape: &Shape) -> Option<f64> {
    let (nodes, kind) = (&shape.0, kernel.kind);
    if nodes.len() > NONE.into() || matches!(kind, TreeKind::Subtree | TreeKind::Subsequence | TreeKind::Sigma) {
        return None;
    }
    let mut pairs = Pairs { kernel, shape, total: 0.0, prefixes: Vec::new() };
    pairs.delta(0, 0);
    let on_diagonal = std::mem::take(&mut pairs.total);
    // Chains of the nodes whose keys end alike.
    let (mut latest, mut earlier) = ([NONE; 256], [NONE; 256]);
    for (index, node) in nodes.iter().enumerate().filter(|(_, node)| node.is_counted(kind)) {
        let mut other = std::mem::replace(&mut latest[usize::from(node.key as u8)], index as u8);
        earlier[index] = other;
        while let Some(first) = nodes.get(usize::from(other)) {
            // A pair that its parents' pair leads to is counted from there.
            let is_reached = other > 0
                && nodes[first.parent as usize].key == nodes[node.parent as usize].key
                && (kind.is_partial() || first.position == node.position);
            if first.key == node.key && !is_reached {
                pairs.delta(other.into(), index);
            }
            other = earlier[usize::from(other)];
        }
    }
    Some(on_diagonal + 2.0 * pairs.total)
}

struct Pairs<'a> {
    kernel: &'a TreeKernel,
    shape: &'a Shape,
    total: f64,
    /// A stack with a row of `P` for each pair of partial trees in progress.
    prefixes: Vec<f64>,
}

impl Pairs<'_> {
    /// Δ as [`super::walk`] and [`super::partial`] define it. What the kernel counts of it, and of the pairs under it, is added to the total.
    fn delta(&mut self, first: usize, second: usize) -> f64 {
        let (shape, TreeKernel { kind, lambda, mu, .. }) = (self.shape, *self.kernel);
        let (a, b) = (&shape.0[first], &shape.0[second]);
        if a.key != b.key || !a.is_counted(kind) {
            return 0.0;
        } else if !kind.is_partial() {
            let children = shape.children(first).zip(shape.children(second));
            let delta = children.fold(lambda, |product, (x, y)| product * (1.0 + self.delta(x, y)));
            self.total += delta;
            return if a.is_entered(kind) { delta } else { 0.0 };
        }
        let (start, mut sum) = (self.prefixes.len(), 0.0);
        self.prefixes.resize(start + b.arity as usize, 0.0);
        for x in shape.children(first) {
            let (mut run, mut diagonal) = (0.0, 0.0);
            for (at, y) in (start..).zip(shape.children(second)) {
                let ending_here =
                    if shape.0[x].key == shape.0[y].key { self.delta(x, y) * (1.0 + diagonal) } else { 0.0 };
                (sum, run, diagonal) = (sum + ending_here, ending_here + lambda * run, self.prefixes[at]);
                self.prefixes[at] = run + lambda * diagonal;
            }
        }
        self.prefixes.truncate(start);
        let single = super::partial::single(self.kernel);
        self.total += mu * sum + if kind == TreeKind::PartialTree { single } else { 0.0 };
        mu * sum + single
    }
}
