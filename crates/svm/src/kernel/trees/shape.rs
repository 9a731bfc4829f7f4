//! A tree with hashes in place of labels. No table of labels is shared, so any thread can prepare any tree.

use std::iter::successors;

use semrole_tree::{Builder, Tree};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

use crate::kernel::TreeKind;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// Equal for nodes that can match: the hash of the production or, for partial trees, of the label.
    pub key: u64,
    /// The hash of the whole subtree. At 128 bits, unequal subtrees do not meet by chance.
    pub subtree: [u8; 16],
    pub arity: u32,
    pub parent: u32,
    /// One past the subtree's last node.
    end: u32,
    /// The leaf that is reached by always stepping to the largest child.
    pub heavy_leaf: u32,
}

/// The nodes in pre-order.
pub(super) struct Shape(pub Vec<Node>);

impl Shape {
    pub fn new(tree: &Tree, kind: TreeKind) -> Self {
        if kind == TreeKind::Subsequence {
            return Self::of_children(tree);
        }
        let labels: Vec<u64> = tree.nodes().map(|node| xxh3_64(node.label().as_bytes())).collect();
        let mut nodes = vec![Node::default(); labels.len()];
        let (mut production, mut subtree) = (Vec::with_capacity(128), Vec::with_capacity(256));
        for node in tree.nodes().rev() {
            let index = node.index();
            for bytes in [&mut production, &mut subtree] {
                bytes.clear();
                bytes.extend(labels[index].to_le_bytes());
            }
            let mut own = Node { key: labels[index], end: index as u32 + 1, heavy_leaf: index as u32, ..nodes[index] };
            let mut largest = 0;
            for child in node.children().map(|child| child.index()) {
                let below = &mut nodes[child];
                below.parent = index as u32;
                production.extend(labels[child].to_le_bytes());
                subtree.extend(below.subtree);
                if below.end - own.end > largest {
                    (largest, own.heavy_leaf) = (below.end - own.end, below.heavy_leaf);
                }
                (own.arity, own.end) = (own.arity + 1, below.end);
            }
            if !kind.is_partial() {
                own.key = xxh3_64(&production);
            }
            own.subtree = xxh3_128(&subtree).to_le_bytes();
            nodes[index] = own;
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
    /// Whether fragments start at this node.
    pub fn is_counted(&self, kind: TreeKind) -> bool {
        self.arity > 0 || !matches!(kind, TreeKind::Subtree | TreeKind::SubsetTree | TreeKind::Sigma)
    }

    /// Whether its parent's fragments can go on into this node.
    pub fn is_entered(&self, kind: TreeKind) -> bool {
        self.arity > 0 || kind.is_partial()
    }
}
