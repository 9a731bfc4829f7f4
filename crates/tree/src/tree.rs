//! The tree and the view of one node.
//!
//! Nodes lie in one vector in pre-order, so a subtree is a range of it and no walk needs recursion.

use std::iter::successors;
use std::ops::Range;

use compact_str::CompactString;

pub(crate) const NO_PARENT: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub label: CompactString,
    pub parent: u32,
    /// One past the last node of this subtree.
    pub end: u32,
    pub span: Range<u32>,
}

/// An ordered tree with a label on every node. It has at least one node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub(crate) entries: Vec<Entry>,
    pub(crate) leaves: Vec<u32>,
}

impl Tree {
    /// The node without a parent.
    pub fn root(&self) -> Node<'_> {
        self.node(0)
    }

    /// The node with this [`Node::index`].
    pub fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, index: index as u32 }
    }

    /// All nodes, each before its descendants and after its left sisters.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + ExactSizeIterator + Clone {
        (0..self.entries.len()).map(|index| self.node(index))
    }

    /// The leaf at this position, counted from the left.
    pub fn leaf(&self, position: usize) -> Node<'_> {
        Node { tree: self, index: self.leaves[position] }
    }

    /// The nodes without children, from left to right.
    pub fn leaves(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + ExactSizeIterator + Clone {
        self.leaves.iter().map(|&index| Node { tree: self, index })
    }
}

/// A view of one node of a [`Tree`].
#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    index: u32,
}

impl<'t> Node<'t> {
    #[inline]
    fn entry(self) -> &'t Entry {
        &self.tree.entries[self.index as usize]
    }

    #[inline]
    fn at(self, index: u32) -> Self {
        Node { index, ..self }
    }

    /// The node's position in pre-order, for use as a key into per-node tables.
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The node's label.
    #[inline]
    pub fn label(self) -> &'t str {
        &self.entry().label
    }

    /// The positions of the leaves under this node.
    #[inline]
    pub fn span(self) -> Range<usize> {
        let span = &self.entry().span;
        span.start as usize..span.end as usize
    }

    /// Whether the node has no children.
    #[inline]
    pub fn is_leaf(self) -> bool {
        self.entry().end == self.index + 1
    }

    /// Whether `other` is this node or lies under it.
    #[inline]
    pub fn contains(self, other: Node<'_>) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    /// The node above this one, or `None` for the root.
    #[inline]
    pub fn parent(self) -> Option<Self> {
        let parent = self.entry().parent;
        (parent != NO_PARENT).then(|| self.at(parent))
    }

    /// This node, its parent and so on up to the root.
    #[inline]
    pub fn path_to_root(self) -> impl Iterator<Item = Self> + Clone {
        successors(Some(self), |node| node.parent())
    }

    /// The node's children, from left to right.
    #[inline]
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let end = self.entry().end;
        let inside = move |index: u32| (index < end).then(|| self.at(index));
        successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    /// This node and all nodes under it, in pre-order.
    pub fn subtree(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    /// The sister just to the left.
    #[inline]
    pub fn left_sister(self) -> Option<Self> {
        let parent = self.parent().filter(|parent| parent.index + 1 != self.index)?;
        self.at(self.index - 1).path_to_root().find(|node| node.entry().parent == parent.index)
    }

    /// The sister just to the right.
    #[inline]
    pub fn right_sister(self) -> Option<Self> {
        let next = self.entry().end;
        (next < self.parent()?.entry().end).then(|| self.at(next))
    }

    /// The lowest node that contains both this node and `other`.
    #[inline]
    pub fn common_ancestor(self, other: Node<'_>) -> Self {
        self.path_to_root().find(|node| node.contains(other)).unwrap_or(self.at(0))
    }
}

impl PartialEq for Node<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && std::ptr::eq(self.tree, other.tree)
    }
}

impl Eq for Node<'_> {}

impl std::fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{:?}", self.label(), self.span())
    }
}
