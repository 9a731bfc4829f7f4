//! Scores as weighted sums of kernel values over the support vectors, for all machines in one pass.
//!
//! Unless the kernel is a product, the trees need no row at all: the support vectors' weights are added up beforehand
//! for each distinct subtree (Aiolli et al. 2007).

use std::ops::Range;

use super::index::{Index, Prepared, Scratch};
use super::trees::{NodeWeights, TreeTable};
use super::vectors::BLOCK;
use super::weights::{Sum, Tiles};
use super::{Combination, Kernel, Model};

pub(super) struct Expansion {
    index: Index,
    tiles: Tiles<BLOCK>,
    /// The tiles of each block of support vectors.
    blocks: Vec<Range<usize>>,
    /// For each layer of trees, if they can do without a row.
    nodes: Option<Vec<NodeWeights>>,
}

impl Expansion {
    pub fn new(model: &Model) -> Self {
        let (kernel, machines) = (model.kernel(), model.machines().len());
        let weights = model.machines().iter().zip(0..).flat_map(|(machine, number)| {
            machine.weights.iter().map(move |&(support, weight)| (support, number, weight))
        });
        let mut starts = vec![0; model.support().len() + 2];
        weights.clone().for_each(|(support, ..)| starts[support as usize + 2] += 1);
        (2..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut by_support = vec![(0, 0.0); starts[starts.len() - 1]];
        for (support, machine, weight) in weights {
            by_support[starts[support as usize + 1]] = (machine, weight);
            starts[support as usize + 1] += 1;
        }
        let weights_of = |support: usize| &by_support[starts[support]..starts[support + 1]];

        // Neighbours that serve the same machines fill their tiles.
        let mut order: Vec<_> = (0..model.support().len()).collect();
        order
            .sort_by_cached_key(|&at| weights_of(at).iter().take(4).fold(0, |key, it| key << 16 ^ u64::from(it.0 + 1)));
        let index = Index::of(kernel, &order.iter().map(|&at| &model.support()[at]).collect::<Vec<_>>());
        let (mut tiles, mut slots) = (Tiles::new(order.len().div_ceil(BLOCK), machines), Vec::new());
        let blocks = order.chunks(BLOCK).enumerate().map(|(block, support)| {
            let weights = (block * BLOCK..).zip(support).map(|(position, &at)| (position, 1.0, weights_of(at)));
            tiles.extend(block..block + 1, machines, weights, &mut slots)
        });
        let blocks = blocks.collect();
        let of_layer = |(table, owners): (&TreeTable, &[u32])| {
            table.node_weights(machines, |member| weights_of(order[owners[member] as usize]))
        };
        let nodes = if kernel.combination == Combination::Product {
            None
        } else {
            index.trees.tables().map(of_layer).collect()
        };
        Self { index, tiles, blocks, nodes }
    }

    /// Adds each machine's sum to its score. `scores` holds those of one query after the other, and is not empty.
    pub fn add_scores(&self, kernel: &Kernel, queries: &[Prepared], scores: &mut [f64]) {
        let (Self { index, tiles, blocks, .. }, machines) = (self, scores.len() / queries.len());
        Scratch::with(|scratch| {
            let mut sums = std::mem::take(&mut scratch.sums);
            sums.clear();
            sums.resize(scores.len(), [0.0; _]);
            // Queries with one vector share one pass over the support vectors and their weights.
            let (mut points, mut starts) = (Vec::new(), Vec::new());
            for (query, start) in queries.iter().zip((0..).step_by(machines)) {
                let sums = &mut sums[start..][..machines];
                let lacks_trees = kernel.uses_trees() && !self.weigh_trees(kernel, query, scratch, sums);
                if let Some(point) = index.vectors.only(&query.vectors).filter(|_| !lacks_trees) {
                    points.push(point);
                    starts.push(start);
                } else if lacks_trees || kernel.uses_vectors() {
                    index.row(query, lacks_trees, scratch);
                    scratch.row.resize(blocks.len() * BLOCK, 0.0);
                    tiles.weigh(0..tiles.len(), scratch.row.as_chunks().0, 1.0, sums);
                }
            }
            if !points.is_empty() {
                let sums = &mut sums[..];
                index.vectors.table(0).visit(
                    &points,
                    &mut scratch.vectors.table,
                    #[inline(always)]
                    |block, at, values| {
                        tiles.weigh_block(blocks[block].clone(), &values, &mut sums[starts[at]..]);
                    },
                );
            }
            scores.iter_mut().zip(sums.iter()).for_each(|(score, sum)| *score += sum.iter().sum::<f64>());
            scratch.sums = sums;
        });
    }

    /// Adds the trees' share to each machine's sum, and returns whether that could be done without a row.
    fn weigh_trees(&self, kernel: &Kernel, query: &Prepared, scratch: &mut Scratch, sums: &mut [Sum]) -> bool {
        let Some(nodes) = self.nodes.as_ref().filter(|_| query.trees.iter().all(|(_, tree)| !tree.is_huge)) else {
            return false;
        };
        for (layer, tree) in query.trees.iter().filter(|(layer, _)| *layer < nodes.len()) {
            let (table, factor) = (self.index.trees.table(*layer), kernel.tree_factor());
            table.weigh(tree, &nodes[*layer], factor, &mut scratch.trees.table, sums);
        }
        true
    }
}
