//! An example as a list of features whose dot products are its kernel values, or near them.
//!
//! A linear kernel has the vectors' own features. Any other has far too many, so only the smallest are listed, which are
//! the ones that examples share: [`fragments`] of trees and [`monomials`] of vectors. One more feature, which only equal
//! items have, takes the weight of the rest. An example's kernel with itself thus stays exact, and with it the effect of C.

mod fragments;
mod monomials;

use self::monomials::Series;
use super::hash::mix;
use super::index::query;
use super::vectors::Point;
use super::{Combination, Example, Kernel};

/// The most pairs of a fragment and a monomial in a product, unless the smallest alone are more.
const MAX_PRODUCTS: usize = 4096;

#[derive(Clone, Copy)]
pub(super) struct Feature {
    /// A hash. At 64 bits, unequal features do not meet by chance.
    pub id: u64,
    pub value: f64,
    /// A fragment's productions or nodes, or a monomial's degree.
    size: u32,
}

pub(super) struct FeatureMap {
    kernel: Kernel,
    series: Series,
}

impl FeatureMap {
    /// Dot products hold between any example and one of `examples`.
    pub fn new(kernel: &Kernel, examples: &[Example]) -> Self {
        let mut vectors = examples.iter().flat_map(|example| kernel.vectors_of(example));
        let is_binary = vectors.all(|(.., vector)| vector.is_binary());
        Self { kernel: *kernel, series: Series::new(&kernel.vectors, is_binary && !kernel.is_linear()) }
    }

    /// The features, each once.
    pub fn of(&self, example: &Example) -> Vec<Feature> {
        let kernel = &self.kernel;
        let trees = kernel.trees_of(example).map(|(layer, sign, tree)| {
            let query = query(&kernel.trees, tree, sign);
            let (listed, whole) = fragments::list(&kernel.trees, &query.shape);
            let factor = kernel.tree_factor();
            completed(listed, 2 * layer, query.factor() * factor.sqrt(), query.own_value * factor, whole)
        });
        let vectors = kernel.vectors_of(example).map(|(layer, sign, vector)| {
            let (point, (listed, whole)) = (Point::new(&kernel.vectors, vector, sign), self.series.list(vector));
            completed(listed, 2 * layer + 1, point.factor, point.own_value, whole)
        });
        let (mut trees, vectors) = (summed(trees), summed(vectors));
        if kernel.combination == Combination::Product {
            return products(&trees, vectors);
        }
        trees.extend(vectors);
        trees
    }
}

/// An item's features in its layer, times `factor`, with one for the rest of its `own_value`. `whole` is its hash.
fn completed(mut listed: Vec<Feature>, layer: usize, factor: f64, own_value: f64, whole: u64) -> Vec<Feature> {
    listed.iter_mut().for_each(|feature| feature.value *= factor);
    add_rest(&mut listed, own_value, whole, factor.signum());
    listed.iter_mut().for_each(|feature| feature.id = mix(feature.id, layer as u64));
    listed
}

fn add_rest(listed: &mut Vec<Feature>, own_value: f64, whole: u64, sign: f64) {
    let (rest, size) = (own_value - squared_norm(listed), listed.iter().map(|feature| feature.size + 1).max());
    // Less than this is rounding. A rest that is not a number is kept, and refused in training.
    if rest.is_nan() || rest.is_infinite() || rest > 1e-9 * own_value {
        listed.push(Feature { id: mix(whole, 1), value: sign * rest.sqrt(), size: size.unwrap_or(0) });
    }
}

pub(super) fn squared_norm(features: &[Feature]) -> f64 {
    features.iter().map(|feature| feature.value * feature.value).sum()
}

fn summed(items: impl Iterator<Item = Vec<Feature>>) -> Vec<Feature> {
    let mut items = items.peekable();
    let mut all = items.next().unwrap_or_default();
    if items.peek().is_some() {
        all.extend(items.flatten());
        merge(&mut all);
    }
    all
}

/// Adds up the values of each id.
fn merge(features: &mut Vec<Feature>) {
    // A table of positions by hash, which is a few times faster than sorting.
    let (mut table, mut kept) = (vec![u32::MAX; (4 * features.len()).next_power_of_two()], 0);
    for at in 0..features.len() {
        let (feature, mask) = (features[at], table.len() - 1);
        let mut slot = feature.id as usize & mask;
        while table[slot] != u32::MAX && features[table[slot] as usize].id != feature.id {
            slot = (slot + 1) & mask;
        }
        if table[slot] == u32::MAX {
            (table[slot], features[kept], kept) = (kept as u32, feature, kept + 1);
        } else {
            features[table[slot] as usize].value += feature.value;
        }
    }
    features.truncate(kept);
}

/// The pairs of a fragment and a monomial whose sizes have the least sums.
fn products(trees: &[Feature], mut vectors: Vec<Feature>) -> Vec<Feature> {
    vectors.sort_by_key(|feature| feature.size);
    let fitting = |tree: &Feature, size: u32| &vectors[..vectors.partition_point(|it| tree.size + it.size <= size)];
    let count = |size| trees.iter().map(|tree| fitting(tree, size).len()).sum::<usize>();
    let largest = |features: &[Feature]| features.iter().map(|feature| feature.size).max().unwrap_or(0);
    let size =
        (3..=largest(trees) + largest(&vectors)).take_while(|&size| count(size) <= MAX_PRODUCTS).last().unwrap_or(2);
    let pair =
        |a: &Feature, b: &Feature| Feature { id: mix(a.id, b.id), value: a.value * b.value, size: a.size + b.size };
    let mut listed: Vec<_> = trees.iter().flat_map(|a| fitting(a, size).iter().map(move |b| pair(a, b))).collect();
    let whole = trees.iter().chain(&vectors).fold(0, |all, feature| mix(all ^ feature.id, feature.value.to_bits()));
    add_rest(&mut listed, squared_norm(trees) * squared_norm(&vectors), whole, 1.0);
    listed
}
