//! The tree fragments that weigh most in a machine.
//!
//! There are far too many to list, so they are grown from the smallest, the most promising first. The weight that a
//! fragment has from support vectors on the positive side alone bounds the weight of all that grow from it.

mod pattern;

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use semrole_tree::{Node, Tree};

use self::pattern::Pattern;
use super::index::Prepared;
use super::{Model, TreeKernel, TreeKind};

/// The most steps in the growth of a subset or partial tree: its productions, or its nodes.
const MAX_SIZE: usize = 12;
/// The search stops when it has looked at this many occurrences, which takes a lambda near 1 or a huge tree.
const MAX_OCCURRENCES: usize = 30_000_000;

/// A piece of a tree, and what a machine makes of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fragment {
    /// The piece. A leaf of it may be an inner node of the trees that hold it.
    pub tree: Tree,
    /// What each occurrence adds to the score, before that is divided by the norm of the tree that is scored.
    /// In a product, the vector kernel is taken to be 1.
    pub weight: f64,
    /// The [layer](super::Pairing::place) of the trees that it counts in: as a rule their position in the forest.
    pub position: usize,
}

/// A node of a support vector, with a weight.
type Weighted<'a> = (Node<'a>, f64);

impl Model {
    /// The `count` fragments that raise the score of this machine most, the heaviest first.
    ///
    /// Subset trees have up to 12 productions, and partial trees up to 12 nodes. The list is exact for subtrees, and for
    /// subset trees under a lambda well below 1. It can miss a partial tree that occurs far more often than the part
    /// that it grows from. It is empty if the kernel has no trees, if its kind is `Subsequence` or `Sigma`,
    /// or if there is no such machine.
    pub fn fragments(&self, machine: usize, count: usize) -> Vec<Fragment> {
        let kernel = self.kernel();
        let mut layers: Vec<Vec<Weighted>> = Vec::new();
        for &(index, weight) in self.machines().get(machine).iter().flat_map(|machine| &machine.weights) {
            let example = &self.support()[index as usize];
            for ((layer, query), (.., tree)) in
                Prepared::new(kernel, example).trees.into_iter().zip(kernel.trees_of(example))
            {
                let weight = weight * kernel.tree_factor() * query.factor();
                layers.resize_with(layers.len().max(layer + 1), Vec::new);
                layers[layer].extend(tree.nodes().map(|node| (node, weight)));
            }
        }
        let mut best = Best { count, fragments: Vec::new(), position: 0 };
        for (position, nodes) in layers.iter().enumerate() {
            best.position = position;
            match kernel.trees.kind {
                TreeKind::Subtree => best.list_subtrees(kernel.trees.lambda, nodes),
                TreeKind::Subsequence | TreeKind::Sigma => {}
                _ => best.search(&kernel.trees, nodes),
            }
        }
        best.fragments
    }
}

/// The heaviest fragments so far, in order.
struct Best {
    count: usize,
    fragments: Vec<Fragment>,
    position: usize,
}

impl Best {
    fn admits(&self, weight: f64) -> bool {
        let has_room = self.fragments.len() < self.count;
        weight > 0.0 && (has_room || self.fragments.last().is_some_and(|last| weight > last.weight))
    }

    fn offer(&mut self, weight: f64, pattern: &Pattern) {
        if let Some(tree) = self.admits(weight).then(|| pattern.tree()).flatten() {
            let at = self.fragments.partition_point(|other| other.weight >= weight);
            self.fragments.insert(at, Fragment { tree, weight, position: self.position });
            self.fragments.truncate(self.count);
        }
    }

    fn search(&mut self, kernel: &TreeKernel, nodes: &[Weighted]) {
        let mut found = Pattern::seeds(kernel, nodes);
        // Positive floats have the order of their bits.
        let (mut queue, mut waiting) = (BinaryHeap::<(u64, usize)>::new(), Vec::new());
        let mut work = 0;
        loop {
            for pattern in found {
                work += pattern.occurrences.len() + MAX_SIZE;
                let weights = || pattern.occurrences.iter().map(|&(_, weight)| weight);
                if pattern.size > 1 || kernel.kind != TreeKind::PartialTreeWithoutSingleNodes {
                    self.offer(weights().sum(), &pattern);
                }
                let bound: f64 = weights().map(|weight| weight.max(0.0)).sum();
                if self.admits(bound) && pattern.size < MAX_SIZE {
                    queue.push((bound.to_bits(), waiting.len()));
                    waiting.push(pattern);
                }
            }
            match queue.pop() {
                Some((bound, at)) if self.admits(f64::from_bits(bound)) && work < MAX_OCCURRENCES => {
                    found = std::mem::take(&mut waiting[at]).grown(kernel);
                }
                _ => return,
            }
        }
    }

    /// Each node starts one subtree, so all can be listed. `nodes` holds whole trees in pre-order.
    fn list_subtrees(&mut self, lambda: f64, nodes: &[Weighted]) {
        let mut known = FxHashMap::<(&str, Vec<usize>), usize>::default();
        // A node of each distinct subtree, with its decay and total weight.
        let mut subtrees: Vec<(Node, f64, f64)> = Vec::new();
        let mut ids = vec![0; nodes.len()];
        for (at, &(node, weight)) in nodes.iter().enumerate().rev() {
            let children: Vec<_> = node.children().map(|child| ids[at + child.index() - node.index()]).collect();
            let decay = children.iter().map(|&id| subtrees[id].1).product::<f64>();
            ids[at] = *known.entry((node.label(), children)).or_insert_with(|| {
                subtrees.push((node, if node.is_leaf() { 1.0 } else { lambda * decay }, 0.0));
                subtrees.len() - 1
            });
            subtrees[ids[at]].2 += weight;
        }
        for (node, decay, weight) in subtrees.into_iter().filter(|(node, ..)| !node.is_leaf()) {
            if self.admits(decay * weight) {
                self.offer(decay * weight, &Pattern::whole(node));
            }
        }
    }
}
