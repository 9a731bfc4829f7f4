//! Node numbers and values of Δ, for as many nodes as one vector instruction takes.

use std::array::from_fn;

use super::number::Number;

pub(super) const LANES: usize = 8;
/// In place of a child that is a leaf, where fragments do not enter leaves, and of one that does not exist.
pub(super) const ABSENT: u32 = u32::MAX;

pub(super) type Cell = [u32; LANES];
pub(super) type Block<N> = [N; LANES];

/// A child's Δ by node number. The last block is zero.
#[derive(Clone, Copy)]
pub(super) struct Lookup<'a, N> {
    pub first: u32,
    pub values: &'a [N],
    pub is_uniform: bool,
    /// That of the child's key.
    pub bit: u64,
}

impl<N: Number> Lookup<'_, N> {
    /// `None` if the cell's `bits` show that no lane is in the child's group.
    #[inline(always)]
    pub fn get(self, cell: &Cell, bits: u64) -> Option<Block<N>> {
        let last = self.values.len().checked_sub(LANES).filter(|_| bits & self.bit != 0)?;
        let offset = |lane: usize| cell[lane].wrapping_sub(self.first);
        if self.is_uniform {
            let value = self.values[0];
            return Some(from_fn(|lane| if offset(lane) < last as u32 { value } else { N::ZERO }));
        }
        Some(from_fn(|lane| self.values[(offset(lane) as usize).min(last)]))
    }
}
