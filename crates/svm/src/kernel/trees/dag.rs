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

use rustc_hash::FxHashMap;

use super::lanes::{ABSENT, Cell, LANES};
use super::subtrees::Subtrees;
use crate::kernel::TreeKind;
use crate::kernel::aligned::Aligned;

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
    /// The [`bit`]s of the children in each cell, and in each block.
    cell_bits: Vec<u64>,
    block_bits: Vec<u64>,
    occurrences: Vec<Occurrence>,
}

/// One of 64 bits that stands for the keys with this tag. A cell without it holds no child with such a key.
pub(super) fn bit(tag: u16) -> u64 {
    1 << (tag >> 10)
}

impl Dag {
    pub fn new(kind: TreeKind, subtrees: Subtrees) -> Self {
        let distinct = &subtrees.distinct;
        let tag = |id: u32| distinct.get(id as usize).map_or(0, |child| child.tag);
        let mut groups = vec![Group::default(); subtrees.groups.len()];
        distinct.iter().for_each(|subtree| groups[subtree.group as usize].size += 1);
        subtrees.for_each_occurrence(|_, id| groups[distinct[id].group as usize].occurrences.end += 1);
        let (mut blocks, mut count) = (0, 0);
        for group in &mut groups {
            let (first, start) = (blocks, count);
            (blocks, count) = (first + group.size.div_ceil(LANES), start + group.occurrences.end);
            *group = Group { blocks: first..blocks, size: 0, occurrences: start..start };
        }

        // The subtree in each lane. Sorting puts those with like children in one block, where they miss together.
        let mut lanes = vec![ABSENT; blocks * LANES];
        for (id, subtree) in (0..).zip(distinct) {
            let group = &mut groups[subtree.group as usize];
            lanes[group.blocks.start * LANES + group.size] = id;
            group.size += 1;
        }
        for group in &groups {
            lanes[group.blocks.start * LANES..][..group.size].sort_by_cached_key(|&id| {
                let subtree = &distinct[id as usize];
                let children = subtrees.children(subtree).take(4).fold(0, |all, id| all << 16 | u64::from(tag(id)));
                (Reverse(subtree.arity), children)
            });
        }
        let mut starts = Vec::with_capacity(blocks + 1);
        starts.push(0);
        for &widest in lanes.iter().step_by(LANES) {
            starts.push(starts[starts.len() - 1] + distinct[widest as usize].arity);
        }
        let mut numbers = vec![0; distinct.len()];
        (0..).zip(&lanes).filter(|(_, id)| **id != ABSENT).for_each(|(number, &id)| numbers[id as usize] = number);

        let mut cells = Aligned::filled(starts[blocks] as usize, [ABSENT; LANES]);
        let (mut cell_bits, mut block_bits) = (vec![0; cells.len()], vec![0; blocks]);
        for (subtree, &number) in distinct.iter().zip(&numbers) {
            let (block, lane) = (number as usize / LANES, number as usize % LANES);
            for (cell, id) in (starts[block] as usize..).zip(subtrees.children(subtree)) {
                if let Some(child) = distinct.get(id as usize).filter(|child| child.arity > 0 || kind.is_partial()) {
                    cells[cell][lane] = numbers[id as usize];
                    cell_bits[cell] |= bit(child.tag);
                    block_bits[block] |= bit(child.tag);
                }
            }
        }

        let mut occurrences = vec![Occurrence::default(); count];
        subtrees.for_each_occurrence(|member, id| {
            let end = &mut groups[distinct[id].group as usize].occurrences.end;
            occurrences[*end] = Occurrence { member, node: numbers[id] };
            *end += 1;
        });
        Self { keys: subtrees.groups, groups, starts, cells, cell_bits, block_bits, occurrences }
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
        &self.cells[self.cell_range(group)]
    }

    /// The [`bit`]s in each of those cells.
    pub fn bits(&self, group: &Group) -> &[u64] {
        &self.cell_bits[self.cell_range(group)]
    }

    fn cell_range(&self, group: &Group) -> Range<usize> {
        self.starts[group.blocks.start] as usize..self.starts[group.blocks.end] as usize
    }

    /// The number of cells in each of the group's blocks.
    pub fn widths(&self, group: &Group) -> impl Iterator<Item = usize> {
        self.starts[group.blocks.start..=group.blocks.end].windows(2).map(|pair| (pair[1] - pair[0]) as usize)
    }

    /// The blocks that have this [`bit`]: each one's place in the group, and that of its cells.
    #[inline(always)]
    pub fn blocks_with(&self, group: &Group, bit: u64) -> impl Iterator<Item = (usize, Range<usize>)> {
        let starts = &self.starts[group.blocks.start..=group.blocks.end];
        let blocks = self.block_bits[group.blocks.clone()].iter().enumerate();
        let cell = |block: usize| (starts[block] - starts[0]) as usize;
        blocks.filter(move |(_, bits)| *bits & bit != 0).map(move |(at, _)| (at, cell(at)..cell(at + 1)))
    }

    /// Where the group's nodes occur, by member.
    pub fn occurrences(&self, group: &Group) -> &[Occurrence] {
        &self.occurrences[group.occurrences.clone()]
    }
}
