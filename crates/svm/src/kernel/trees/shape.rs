//! A tree with hashes in place of labels. No table of labels is shared, so any thread can prepare any tree.

use std::iter::successors;

use semrole_tree::{Builder, Tree};
use xxhash_rust::xxh3::xxh3_64;

use crate::kernel::TreeKind;
use crate::kernel::hash::mix;

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// Equal for nodes that can match: the hash of the production or, for partial trees, of the label.
    pub key: u64,
    /// Two hashes of the whole subtree, so that unequal subtrees do not meet by chance.
    pub subtree: [u64; 2],
    pub arity: u32,
    pub parent: u32,
    /// Among its sisters.
    pub position: u32,
    /// One past the subtree's last node.
    pub end: u32,
    /// The leaf that is reached by always stepping to the largest child.
    pub heavy_leaf: u32,
}

/// The nodes in pre-order.
pub struct Shape(pub Vec<Node>);

impl Shape {
    pub fn new(tree: &Tree, kind: TreeKind) -> Self {
        if kind == TreeKind::Subsequence {
            return Self::of_children(tree);
        }
        let mut nodes = vec![Node::default(); tree.nodes().len()];
        let mut labels = vec![0; nodes.len()];
        for node in tree.nodes().rev() {
            let (index, label) = (node.index(), xxh3_64(node.label().as_bytes()));
            let (end, heavy_leaf) = (index as u32 + 1, index as u32);
            let mut own = Node { key: label, subtree: [label, !label], end, heavy_leaf, ..Node::default() };
            let mut largest = 0;
            for child in node.children().map(|child| child.index()) {
                let below = &mut nodes[child];
                (below.parent, below.position) = (index as u32, own.arity);
                if !kind.is_partial() {
                    own.key = mix(own.key, labels[child]);
                }
                own.subtree = [mix(own.subtree[0], below.subtree[0]), mix(below.subtree[1], own.subtree[1])];
                if below.end - own.end > largest {
                    (largest, own.heavy_leaf) = (below.end - own.end, below.heavy_leaf);
                }
                (own.arity, own.end) = (own.arity + 1, below.end);
            }
            (nodes[index], labels[index]) = (own, label);
        }
        Self(nodes)
    }

    /// The root's children as leaves, under a root that is alike in all trees.
    fn of_children(tree: &Tree) -> Self {
        let mut builder = Builder::default();
        builder.open("(");
        tree.root().children().for_each(|child| builder.leaf(child.label()));
        builder.close();
        Self::new(&builder.finish().expect("the root is closed"), TreeKind::PartialTree)
    }

    pub fn children(&self, index: usize) -> impl Iterator<Item = usize> {
        let end = self.0[index].end as usize;
        let inside = move |child: usize| (child < end).then_some(child);
        successors(inside(index + 1), move |&child| inside(self.0[child].end as usize))
    }
}

impl Node {
    /// A short form of the key, to sort and filter by.
    pub fn tag(&self) -> u16 {
        (self.key >> 48) as u16
    }

    /// Whether fragments start at this node.
    pub fn is_counted(&self, kind: TreeKind) -> bool {
        self.arity > 0 || !matches!(kind, TreeKind::Subtree | TreeKind::SubsetTree | TreeKind::Sigma)
    }

    /// Whether its parent's fragments can go on into this node.
    pub fn is_entered(&self, kind: TreeKind) -> bool {
        self.arity > 0 || kind.is_partial()
    }
}
