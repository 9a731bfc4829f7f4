//! The weights that many machines give to a list of values, laid out for vector instructions.

use std::array::from_fn;
use std::ops::Range;

use multiversion::multiversion;

use super::aligned::Aligned;

/// A machine's score is summed in this many parts side by side.
pub(super) type Sum = [f64; 8];

/// The values are cut into blocks of `N`. Each machine that weighs any value of a block has a tile for all of it.
pub(super) struct Tiles<const N: usize> {
    /// Each tile's block and machine.
    heads: Vec<(u32, u32)>,
    tiles: Aligned<[f64; N]>,
}

impl<const N: usize> Tiles<N> {
    /// With room for most lists of so many blocks. Growing would copy all tiles, while room that stays unused is free.
    pub fn new(blocks: usize, machines: usize) -> Self {
        let (room, mut tiles) = (blocks * machines.min(8), Aligned::default());
        tiles.reserve(room);
        Self { heads: Vec::with_capacity(room), tiles }
    }

    /// Adds tiles for the values in `blocks`, and returns their range. `weights` gives positions, each with a factor
    /// and the weights by machine that it applies to. `slots` is scratch space, which is all zero between calls.
    pub fn extend<'a>(
        &mut self,
        blocks: Range<usize>,
        machines: usize,
        weights: impl Iterator<Item = (usize, f64, &'a [(u32, f64)])>,
        slots: &mut Vec<u32>,
    ) -> Range<usize> {
        let (start, slot) =
            (self.heads.len(), |block: usize, machine: u32| (block - blocks.start) * machines + machine as usize);
        slots.resize(slots.len().max(blocks.len() * machines), 0);
        for (position, factor, weights) in weights {
            for &(machine, weight) in weights {
                let end = &mut slots[slot(position / N, machine)];
                if *end == 0 {
                    self.heads.push(((position / N) as u32, machine));
                    self.tiles.push([0.0; N]);
                    *end = self.tiles.len() as u32;
                }
                self.tiles[*end as usize - 1][position % N] += factor * weight;
            }
        }
        self.heads[start..].iter().for_each(|&(block, machine)| slots[slot(block as usize, machine)] = 0);
        start..self.heads.len()
    }

    /// Adds the weighted values under these tiles, times `factor`, to each machine's sum.
    pub fn weigh(&self, tiles: Range<usize>, values: &[[f64; N]], factor: f64, sums: &mut [Sum]) {
        weigh(&self.heads[tiles.clone()], &self.tiles[tiles], values, factor, sums);
    }

    /// The same for the values of one block. It is for loops that choose their own instructions.
    #[inline(always)]
    pub fn weigh_block(&self, tiles: Range<usize>, values: &[f64; N], sums: &mut [Sum]) {
        for (&(_, machine), tile) in self.heads[tiles.clone()].iter().zip(&self.tiles[tiles]) {
            let sum = &mut sums[machine as usize];
            let part = weighed(tile, values);
            *sum = from_fn(|at| sum[at] + part[at]);
        }
    }

    pub fn len(&self) -> usize {
        self.heads.len()
    }
}

#[inline(always)]
fn weighed<const N: usize>(tile: &[f64; N], values: &[f64; N]) -> Sum {
    let parts = tile.as_chunks::<8>().0.iter().zip(values.as_chunks::<8>().0);
    parts.fold([-0.0; 8], |part: Sum, (tile, values)| from_fn(|at| part[at] + tile[at] * values[at]))
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn weigh<const N: usize>(heads: &[(u32, u32)], tiles: &[[f64; N]], values: &[[f64; N]], factor: f64, sums: &mut [Sum]) {
    for (&(block, machine), tile) in heads.iter().zip(tiles) {
        let (part, sum) = (weighed(tile, &values[block as usize]), &mut sums[machine as usize]);
        *sum = from_fn(|at| sum[at] + factor * part[at]);
    }
}
