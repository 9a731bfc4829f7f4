//! A fragment that can grow. It grows only after its last addition in pre-order, so each is reached in one way.

use std::collections::BTreeMap;
use std::iter::{once, successors};

use semrole_tree::{Builder, Node, Tree};

use super::Weighted;
use crate::kernel::{TreeKernel, TreeKind};

/// A partial tree passes over fewer sisters than this at a time, so that a huge node does not take quadratic time.
const MAX_GAP: usize = 32;

#[derive(Default)]
pub(super) struct Pattern<'a> {
    /// The depth and label of each node, in pre-order.
    nodes: Vec<(usize, &'a str)>,
    /// The node that was last expanded or, in a partial tree, added.
    last: usize,
    /// The number of steps that made it.
    pub size: usize,
    /// That node in each place where the fragment occurs, with the weight that it has from there.
    pub occurrences: Vec<Weighted<'a>>,
}

impl<'a> Pattern<'a> {
    /// The smallest fragments.
    pub fn seeds(kernel: &TreeKernel, nodes: &[Weighted<'a>]) -> Vec<Self> {
        let (kind, lambda) = (kernel.kind, kernel.lambda);
        let decay = if kind.is_partial() { kernel.mu * lambda * lambda } else { lambda };
        let counted = nodes.iter().filter(|(node, _)| !node.is_leaf() || kind != TreeKind::SubsetTree);
        let labels = |node| if kind.is_partial() { vec![Node::label(node)] } else { production(node) };
        let seeds = grouped(counted.map(|&(node, weight)| (labels(node), (node, weight * decay))));
        let seed = |(labels, occurrences): (Vec<_>, _)| {
            let nodes = labels.into_iter().enumerate().map(|(at, label)| (at.min(1), label)).collect();
            Self { nodes, last: 0, size: 1, occurrences }
        };
        seeds.into_iter().map(seed).collect()
    }

    /// All that lies under a node.
    pub fn whole(root: Node<'a>) -> Self {
        let mut nodes: Vec<(usize, &str)> = vec![(0, root.label())];
        for node in root.subtree().skip(1) {
            let parent = node.parent().map_or(0, |parent| parent.index() - root.index());
            nodes.push((nodes[parent].0 + 1, node.label()));
        }
        Self { nodes, ..Self::default() }
    }

    pub fn tree(&self) -> Option<Tree> {
        let mut builder = Builder::default();
        for &(depth, label) in &self.nodes {
            while builder.depth() > depth && builder.close() {}
            builder.open(label);
        }
        while builder.close() {}
        builder.finish()
    }

    /// The fragments that are one step larger.
    pub fn grown(&self, kernel: &TreeKernel) -> Vec<Self> {
        if kernel.kind.is_partial() { self.with_one_more_node(kernel) } else { self.with_one_more_production(kernel) }
    }

    /// The nodes of a tree that can come next after `last`: its children, then the right sisters of it and of each
    /// node above it in the fragment. Each comes with its depth in the fragment and the number of sisters passed over.
    fn next_nodes(&self, last: Node<'a>, max_gap: usize) -> impl Iterator<Item = (usize, usize, Node<'a>)> {
        let depth = self.nodes[self.last].0;
        let sisters = (1..=depth).rev().zip(last.path_to_root()).flat_map(move |(depth, node)| {
            let sisters = successors(node.right_sister(), |node| node.right_sister());
            sisters.take(max_gap).enumerate().map(move |(gap, sister)| (depth, gap, sister))
        });
        last.children().map(move |child| (depth + 1, 0, child)).chain(sisters)
    }

    fn with_one_more_production(&self, kernel: &TreeKernel) -> Vec<Self> {
        let steps = self.occurrences.iter().flat_map(|&(last, weight)| {
            let leaves =
                (self.last + 1..).zip(self.next_nodes(last, usize::MAX)).filter(|(_, (.., node))| !node.is_leaf());
            leaves.map(move |(at, (.., node))| ((at, production(node)), (node, weight * kernel.lambda)))
        });
        let grow = |((last, labels), occurrences): ((usize, Vec<&'a str>), _)| {
            let mut nodes = self.nodes.clone();
            nodes.splice(last + 1..last + 1, labels[1..].iter().map(|&label| (self.nodes[last].0 + 1, label)));
            Self { nodes, last, size: self.size + 1, occurrences }
        };
        grouped(steps).into_iter().map(grow).collect()
    }

    fn with_one_more_node(&self, kernel: &TreeKernel) -> Vec<Self> {
        let mut merged = BTreeMap::<(usize, &str), Vec<Weighted>>::new();
        for &(last, weight) in &self.occurrences {
            for (depth, gap, node) in self.next_nodes(last, MAX_GAP) {
                // A first child takes its parent's place as a leaf, and any other is one leaf more.
                let power = if depth > self.nodes[self.last].0 { 0 } else { 2 + gap as i32 };
                let weight = weight * kernel.mu * kernel.lambda.powi(power);
                // Occurrences that end in the same node grow alike. Merging near ones keeps the lists short.
                let occurrences = merged.entry((depth, node.label())).or_default();
                match occurrences.iter_mut().rev().take(MAX_GAP).find(|(other, _)| *other == node) {
                    Some((_, sum)) => *sum += weight,
                    None => occurrences.push((node, weight)),
                }
            }
        }
        let grow = |(node, occurrences)| {
            let nodes = self.nodes.iter().copied().chain([node]).collect();
            Self { nodes, last: self.nodes.len(), size: self.size + 1, occurrences }
        };
        merged.into_iter().map(grow).collect()
    }
}

fn production(node: Node<'_>) -> Vec<&str> {
    once(node).chain(node.children()).map(Node::label).collect()
}

fn grouped<K: Ord, T>(items: impl Iterator<Item = (K, T)>) -> BTreeMap<K, Vec<T>> {
    let mut groups = BTreeMap::<K, Vec<T>>::new();
    items.for_each(|(key, item)| groups.entry(key).or_default().push(item));
    groups
}
