//! The distinct subtrees of many trees, numbered as the trees come in.

use std::collections::hash_map::Entry;
use std::iter::successors;

use rustc_hash::FxHashMap;

use super::lanes::ABSENT;
use super::shape::Shape;
use crate::kernel::TreeKind;

#[derive(Default)]
pub(super) struct Subtrees {
    known: FxHashMap<[u32; 4], u32>,
    /// The number of each key's group.
    pub groups: FxHashMap<u64, u32>,
    pub distinct: Vec<Subtree>,
    /// The subtree at each node of each tree, in pre-order. It is [`ABSENT`] where no fragment starts.
    nodes: Vec<u32>,
    /// Where each tree's nodes end.
    ends: Vec<usize>,
}

pub(super) struct Subtree {
    pub group: u32,
    pub arity: u32,
    /// That of its root.
    pub tag: u16,
    size: u32,
    /// Its first occurrence among the nodes.
    start: usize,
}

impl Subtrees {
    pub fn add(&mut self, kind: TreeKind, shape: &Shape) {
        let mut index = 0;
        while let Some(node) = shape.0.get(index) {
            let (start, size) = (self.nodes.len(), node.end - index as u32);
            if !node.is_counted(kind) {
                self.nodes.push(ABSENT);
            } else {
                // Halves need less alignment, which makes the table smaller.
                let [a, b] = node.subtree;
                match self.known.entry([a, a >> 32, b, b >> 32].map(|half| half as u32)) {
                    // All under it is known too.
                    Entry::Occupied(known) => {
                        let first = &self.distinct[*known.get() as usize];
                        self.nodes.extend_from_within(first.start..first.start + size as usize);
                    }
                    Entry::Vacant(new) => {
                        let (next, tag) = (self.groups.len() as u32, node.tag());
                        let group = *self.groups.entry(node.key).or_insert(next);
                        self.nodes.push(*new.insert(self.distinct.len() as u32));
                        self.distinct.push(Subtree { group, arity: node.arity, tag, size, start });
                    }
                }
            }
            index += self.nodes.len() - start;
        }
        self.ends.push(self.nodes.len());
    }

    /// The subtrees under the root of this one, with [`ABSENT`] where no fragment starts.
    pub fn children(&self, subtree: &Subtree) -> impl Iterator<Item = u32> {
        let next = |&at: &usize| Some(at + self.distinct.get(self.nodes[at] as usize).map_or(1, |it| it.size as usize));
        let end = subtree.start + subtree.size as usize;
        let inside = move |at: &usize| *at < end;
        successors(Some(subtree.start + 1).filter(inside), move |at| next(at).filter(inside)).map(|at| self.nodes[at])
    }

    /// Calls `take` with each tree's number and each subtree in it.
    pub fn for_each_occurrence(&self, mut take: impl FnMut(u32, usize)) {
        let mut start = 0;
        for (tree, &end) in (0..).zip(&self.ends) {
            self.nodes[start..end].iter().filter(|&&id| id != ABSENT).for_each(|&id| take(tree, id as usize));
            start = end;
        }
    }
}
