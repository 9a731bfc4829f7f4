//! Sums over the trees of forests, or over the vectors of sets.

/// Many trees or many vectors, its members, arranged so that one more is compared with all of them at once.
pub(super) trait Table {
    type Kernel;
    type Item;
    type Scratch: Default;

    fn new(kernel: &Self::Kernel, members: &[&Self::Item]) -> Self;

    /// The kernel of `item` and itself.
    fn own_value(item: &Self::Item) -> f64;

    /// Writes the kernel of `item` and each member.
    fn row(&self, item: &Self::Item, scratch: &mut Self::Scratch, row: &mut [f64]);
}

/// The items of all examples that are compared with each other. See [`Pairing::place`](super::Pairing::place).
struct Layer<T> {
    table: T,
    /// The example that each member belongs to.
    owners: Vec<u32>,
}

pub(super) struct Layers<T> {
    layers: Vec<Layer<T>>,
    /// Whether there is one layer, and its members are the examples.
    is_simple: bool,
}

#[derive(Default)]
pub(super) struct Scratch<S> {
    pub table: S,
    members: Vec<f64>,
}

impl<T: Table> Layers<T> {
    /// Each example is a list of items with their layers.
    pub fn new<'a>(kernel: &T::Kernel, examples: impl ExactSizeIterator<Item = &'a [(usize, T::Item)]>) -> Self
    where
        T::Item: 'a,
    {
        let count = examples.len() as u32;
        let mut lists: Vec<(Vec<&T::Item>, Vec<u32>)> = Vec::new();
        for (owner, items) in examples.enumerate() {
            for &(layer, ref item) in items {
                lists.resize_with(lists.len().max(layer + 1), Default::default);
                lists[layer].0.push(item);
                lists[layer].1.push(owner as u32);
            }
        }
        let is_simple = matches!(&lists[..], [(_, owners)] if owners.iter().copied().eq(0..count));
        let layers = lists.into_iter().map(|(members, owners)| Layer { table: T::new(kernel, &members), owners });
        Self { layers: layers.collect(), is_simple }
    }

    /// Each layer's table, with the example that each of its members belongs to.
    pub fn tables(&self) -> impl Iterator<Item = (&T, &[u32])> {
        self.layers.iter().map(|layer| (&layer.table, &layer.owners[..]))
    }

    pub fn table(&self, layer: usize) -> &T {
        &self.layers[layer].table
    }

    /// The sum for `items` and themselves.
    pub fn own_value(kernel: &T::Kernel, items: &[(usize, T::Item)]) -> f64 {
        if items.is_sorted_by(|a, b| a.0 < b.0) {
            return items.iter().map(|(_, item)| T::own_value(item)).sum();
        }
        let mut row = [0.0];
        Self::new(kernel, [items].into_iter()).row(items, &mut Scratch::default(), &mut row);
        row[0]
    }

    /// Writes the sum for `items` and each example.
    pub fn row(&self, items: &[(usize, T::Item)], scratch: &mut Scratch<T::Scratch>, row: &mut [f64]) {
        if let ([(0, item)], true) = (items, self.is_simple) {
            return self.layers[0].table.row(item, &mut scratch.table, row);
        }
        row.fill(0.0);
        for (layer, item) in items {
            let Some(layer) = self.layers.get(*layer) else { continue };
            scratch.members.resize(layer.owners.len(), 0.0);
            layer.table.row(item, &mut scratch.table, &mut scratch.members);
            for (&owner, value) in layer.owners.iter().zip(&scratch.members) {
                row[owner as usize] += value;
            }
        }
    }
}
