//! Sums over the trees of forests, or over the vectors of sets.

/// Many trees or many vectors, its members, arranged so that one more is compared with all of them at once.
pub(super) trait Table {
    type Kernel;
    type Item;
    type Scratch: Default;
    /// What the table needs of its members. They can be dropped as they are added, which saves most of a model's memory.
    type Members: Default;

    fn add(kernel: &Self::Kernel, members: &mut Self::Members, member: &Self::Item);

    fn new(kernel: &Self::Kernel, members: Self::Members) -> Self;

    /// The kernel of `item` and itself.
    fn own_value(item: &Self::Item) -> f64;

    /// Writes the kernel of `item` and each member.
    fn row(&self, item: &Self::Item, scratch: &mut Self::Scratch, row: &mut [f64]);
}

/// The items of all examples that are compared with each other. See [`Pairing::place`](super::Pairing::place).
#[derive(Default)]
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

/// [`Layers`] in the making.
pub(super) struct Builder<T: Table> {
    layers: Vec<Layer<T::Members>>,
    examples: u32,
}

impl<T: Table> Builder<T> {
    pub fn new() -> Self {
        Self { layers: Vec::new(), examples: 0 }
    }

    /// Adds an example: its items with their layers.
    pub fn add(&mut self, kernel: &T::Kernel, items: &[(usize, T::Item)]) {
        for &(layer, ref item) in items {
            self.layers.resize_with(self.layers.len().max(layer + 1), Layer::default);
            T::add(kernel, &mut self.layers[layer].table, item);
            self.layers[layer].owners.push(self.examples);
        }
        self.examples += 1;
    }

    pub fn finish(self, kernel: &T::Kernel) -> Layers<T> {
        let is_simple = matches!(&self.layers[..], [layer] if layer.owners.iter().copied().eq(0..self.examples));
        let layers =
            self.layers.into_iter().map(|Layer { table, owners }| Layer { table: T::new(kernel, table), owners });
        Layers { layers: layers.collect(), is_simple }
    }
}

impl<T: Table> Layers<T> {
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
        let (mut builder, mut row) = (Builder::<T>::new(), [0.0]);
        builder.add(kernel, items);
        builder.finish(kernel).row(items, &mut Scratch::default(), &mut row);
        row[0]
    }

    /// The one item, if its row in the first table is the sum for `items` and each example.
    pub fn only<'a>(&self, items: &'a [(usize, T::Item)]) -> Option<&'a T::Item> {
        if let ([(0, item)], true) = (items, self.is_simple) { Some(item) } else { None }
    }

    /// Writes the sum for `items` and each example.
    pub fn row(&self, items: &[(usize, T::Item)], scratch: &mut Scratch<T::Scratch>, row: &mut [f64]) {
        if let Some(item) = self.only(items) {
            return self.table(0).row(item, &mut scratch.table, row);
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
