//! Building a tree from left to right.

use compact_str::CompactString;

use crate::tree::{Entry, NO_PARENT, Tree};

/// Builds a [`Tree`] in the order of its bracket notation.
#[derive(Debug, Default)]
pub struct Builder {
    entries: Vec<Entry>,
    leaves: Vec<u32>,
    open: Vec<u32>,
}

impl Builder {
    /// A builder with room for so many nodes and leaves.
    pub fn with_capacity(nodes: usize, leaves: usize) -> Self {
        Builder { entries: Vec::with_capacity(nodes), leaves: Vec::with_capacity(leaves), open: Vec::with_capacity(16) }
    }

    /// Starts a node under the innermost open one.
    pub fn open(&mut self, label: impl Into<CompactString>) {
        let position = self.leaves.len() as u32;
        let parent = self.open.last().copied().unwrap_or(NO_PARENT);
        self.open.push(self.entries.len() as u32);
        self.entries.push(Entry { label: label.into(), parent, end: 0, span: position..position });
    }

    /// Ends the innermost open node, which is a leaf if it got no children. Returns whether one was open.
    pub fn close(&mut self) -> bool {
        let Some(index) = self.open.pop() else { return false };
        let end = self.entries.len() as u32;
        if end == index + 1 {
            self.leaves.push(index);
        }
        let entry = &mut self.entries[index as usize];
        entry.end = end;
        entry.span.end = self.leaves.len() as u32;
        true
    }

    /// Adds a node without children.
    pub fn leaf(&mut self, label: impl Into<CompactString>) {
        self.open(label);
        self.close();
    }

    /// The number of open nodes.
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// The tree, or `None` unless there is exactly one root and it is closed.
    pub fn finish(self) -> Option<Tree> {
        let whole = self.entries.first()?.end as usize == self.entries.len();
        whole.then_some(Tree { entries: self.entries, leaves: self.leaves })
    }
}
