//! The distinct subtrees of many trees, laid out for vector instructions.
//!
//! Nodes that can match the same query node form a group, and have consecutive numbers. A group is cut into blocks of
//! [`LANES`] nodes. A block has one cell for each child position, which holds that child's number for every lane:
//!
//! ```text
//! group NP, block 0   lane 0: (NP D A N)   lane 1: (NP D N)   lane 2: (NP PRO)   lanes 3 to 7 unused
//!   cell 0            D                    D                  PRO                ABSENT
//!   cell 1            A                    N                  ABSENT             ABSENT
//!   cell 2            N                    ABSENT             ABSENT             ABSENT
//! ```

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::shape::Shape;
use crate::kernel::TreeKind;
use crate::kernel::aligned::Aligned;

pub(super) const LANES: usize = 8;
/// In place of a child that is a leaf, where fragments do not enter leaves, and of one that does not exist.
pub(super) const ABSENT: u32 = u32::MAX;

pub(super) type Cell = [u32; LANES];

#[derive(Clone, Default)]
pub(super) struct Group {
    pub blocks: Range<usize>,
    pub size: usize,
    occurrences: Range<usize>,
}

/// One place where a node occurs.
#[derive(Clone, Copy, Default)]
pub(super) struct Occurrence {
    pub member: u32,
    pub node: u32,
}

pub(super) struct Dag {
    keys: FxHashMap<u64, u32>,
    groups: Vec<Group>,
    /// Where each block's cells start, and where the last one's end.
    starts: Vec<u32>,
    cells: Aligned<Cell>,
    occurrences: Vec<Occurrence>,
}

/// The first occurrence of a subtree. Sorting puts nodes with like children in one block, where they miss together.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Distinct {
    group: u32,
    arity: Reverse<u32>,
    children: u64,
    id: u32,
    member: u32,
    index: u32,
}

impl Dag {
    pub fn new(kind: TreeKind, shapes: &[&Shape]) -> Self {
        let total: usize = shapes.iter().map(|shape| shape.0.len()).sum();
        let guess = total.min(64).max(total / 4);
        let mut keys = FxHashMap::with_capacity_and_hasher(guess, FxBuildHasher);
        let mut known = FxHashMap::with_capacity_and_hasher(guess, FxBuildHasher);
        let mut distinct: Vec<Distinct> = Vec::with_capacity(guess);
        let mut groups: Vec<Group> = Vec::with_capacity(guess);
        // The id and group of every node of every member, and where each member's begin.
        let (mut ids, mut offsets) = (vec![(ABSENT, 0); total], Vec::with_capacity(shapes.len() + 1));
        offsets.push(0);
        for (member, shape) in shapes.iter().enumerate() {
            for (index, node) in shape.0.iter().enumerate().filter(|(_, node)| node.is_counted(kind)) {
                let (id, group) = *known.entry(node.subtree).or_insert_with(|| {
                    let group = *keys.entry(node.key).or_insert_with(|| {
                        groups.push(Group::default());
                        groups.len() as u32 - 1
                    });
                    let children = shape.children(index).take(4).fold(0, |all, at| all << 16 | shape.0[at].key >> 48);
                    let (id, member, index) = (distinct.len() as u32, member as u32, index as u32);
                    distinct.push(Distinct { group, arity: Reverse(node.arity), children, id, member, index });
                    (id, group)
                });
                groups[group as usize].occurrences.end += 1;
                ids[offsets[member] + index] = (id, group);
            }
            offsets.push(offsets[member] + shape.0.len());
        }

        distinct.sort_unstable();
        let mut numbers = vec![0; distinct.len()];
        let mut starts = Vec::with_capacity(groups.len() + 1);
        starts.push(0);
        let mut count = 0;
        for (group, nodes) in groups.iter_mut().zip(distinct.chunk_by(|a, b| a.group == b.group)) {
            let first = starts.len() - 1;
            nodes.iter().zip(first * LANES..).for_each(|(node, number)| numbers[node.id as usize] = number as u32);
            nodes.iter().step_by(LANES).for_each(|widest| starts.push(starts[starts.len() - 1] + widest.arity.0));
            let start = count;
            count += group.occurrences.end;
            *group = Group { blocks: first..starts.len() - 1, size: nodes.len(), occurrences: start..start };
        }

        let mut cells = Aligned::filled(starts[starts.len() - 1] as usize, [ABSENT; LANES]);
        for node in &distinct {
            let (shape, number) = (shapes[node.member as usize], numbers[node.id as usize] as usize);
            let ids = &ids[offsets[node.member as usize]..];
            for (cell, child) in
                cells[starts[number / LANES] as usize..].iter_mut().zip(shape.children(node.index as _))
            {
                if shape.0[child].is_entered(kind) {
                    cell[number % LANES] = numbers[ids[child].0 as usize];
                }
            }
        }

        let mut occurrences = vec![Occurrence::default(); count];
        for (member, range) in offsets.windows(2).enumerate() {
            for &(id, group) in ids[range[0]..range[1]].iter().filter(|(id, _)| *id != ABSENT) {
                let end = &mut groups[group as usize].occurrences.end;
                occurrences[*end] = Occurrence { member: member as u32, node: numbers[id as usize] };
                *end += 1;
            }
        }
        Self { keys, groups, starts, cells, occurrences }
    }

    pub fn group(&self, key: u64) -> Option<&Group> {
        self.number(key).map(|group| &self.groups[group])
    }

    /// The position among [`Dag::groups`] of the group with this key.
    pub fn number(&self, key: u64) -> Option<usize> {
        self.keys.get(&key).map(|&group| group as usize)
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn block_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The cells of all the group's blocks.
    pub fn cells(&self, group: &Group) -> &[Cell] {
        &self.cells[self.starts[group.blocks.start] as usize..self.starts[group.blocks.end] as usize]
    }

    /// The number of cells in each of the group's blocks.
    pub fn widths(&self, group: &Group) -> impl Iterator<Item = usize> {
        self.starts[group.blocks.start..=group.blocks.end].windows(2).map(|pair| (pair[1] - pair[0]) as usize)
    }

    /// Where the group's nodes occur, by member.
    pub fn occurrences(&self, group: &Group) -> &[Occurrence] {
        &self.occurrences[group.occurrences.clone()]
    }
}
