//! Scores as weighted sums of kernel values over the support vectors, for all machines in one pass.
//!
//! Unless the kernel is a product, the trees need no row at all: the support vectors' weights are added up beforehand
//! for each distinct subtree (Aiolli et al. 2007).

use super::index::{Index, Prepared, Scratch};
use super::trees::{NodeWeights, TreeTable};
use super::weights::Tiles;
use super::{Combination, Kernel, Model};

/// The support vectors under one tile.
const TILE: usize = 32;

pub(super) struct Expansion {
    index: Index,
    tiles: Tiles<TILE>,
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
        let support = Prepared::all(kernel, model.support());
        let index = Index::new(kernel, order.iter().map(|&at| &support[at]));
        let mut tiles = Tiles::new();
        let weights = order.iter().enumerate().map(|(position, &at)| (position, 1.0, weights_of(at)));
        tiles.extend(0..order.len().div_ceil(TILE), machines, weights, &mut Vec::new());
        let of_layer = |(table, owners): (&TreeTable, &[u32])| {
            table.node_weights(machines, |member| weights_of(order[owners[member] as usize]))
        };
        let nodes = if kernel.combination == Combination::Product {
            None
        } else {
            index.trees.tables().map(of_layer).collect()
        };
        Self { index, tiles, nodes }
    }

    /// Adds each machine's sum to its score.
    pub fn add_scores(&self, kernel: &Kernel, query: &Prepared, scores: &mut [f64]) {
        let Self { index, tiles, nodes } = self;
        Scratch::with(|scratch| {
            let mut sums = std::mem::take(&mut scratch.sums);
            sums.clear();
            sums.resize(scores.len(), [0.0; _]);
            let nodes = nodes.as_ref().filter(|_| query.trees.iter().all(|(_, tree)| !tree.is_huge));
            if let Some(nodes) = nodes {
                for (layer, tree) in query.trees.iter().filter(|(layer, _)| *layer < nodes.len()) {
                    let (table, factor) = (index.trees.table(*layer), kernel.tree_factor());
                    table.weigh(tree, &nodes[*layer], factor, &mut scratch.trees.table, &mut sums);
                }
            }
            if nodes.is_none() || kernel.uses_vectors() {
                index.row(query, nodes.is_none(), scratch);
                let padded = scratch.row.len().next_multiple_of(TILE);
                scratch.row.resize(padded, 0.0);
                tiles.weigh(0..tiles.len(), scratch.row.as_chunks().0, 1.0, &mut sums);
            }
            scores.iter_mut().zip(sums.iter()).for_each(|(score, sum)| *score += sum.iter().sum::<f64>());
            scratch.sums = sums;
        });
    }
}
