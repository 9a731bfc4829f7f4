//! A whole [`Kernel`] between one example and many.

use std::borrow::Borrow;
use std::cell::Cell;

use multiversion::multiversion;
use rayon::prelude::*;
use semrole_tree::Tree;

use super::aligned::Aligned;
use super::layers::{self, Builder, Layers};
use super::trees::{self, Query, TreeTable};
use super::vectors::{self, Point, VectorTable};
use super::weights::Sum;
use super::{Combination, Example, Kernel, TreeKernel};
use crate::Error;

/// The examples that [`Index::of`] prepares at once.
const BATCH_PER_THREAD: usize = 32;

/// The parts of an example that a kernel uses, with their layers.
pub(super) struct Prepared {
    pub trees: Vec<(usize, Query)>,
    pub vectors: Vec<(usize, Point)>,
}

#[derive(Default)]
pub(super) struct Scratch {
    pub trees: layers::Scratch<trees::Scratch>,
    pub vectors: layers::Scratch<vectors::Scratch>,
    pub row: Aligned<f64>,
    pub sums: Aligned<Sum>,
    tree_row: Aligned<f64>,
}

impl Scratch {
    /// Lends this thread's buffers.
    pub fn with<T>(work: impl FnOnce(&mut Scratch) -> T) -> T {
        thread_local!(static SCRATCH: Cell<Option<Box<Scratch>>> = const { Cell::new(None) });
        let mut scratch = SCRATCH.take().unwrap_or_default();
        let result = work(&mut scratch);
        SCRATCH.set(Some(scratch));
        result
    }
}

pub(super) fn query(kernel: &TreeKernel, tree: &Tree, sign: f64) -> Query {
    Scratch::with(|scratch| Query::new(kernel, tree, sign, &mut scratch.trees.table))
}

impl Prepared {
    pub fn new(kernel: &Kernel, example: &Example) -> Self {
        let point = |vector, sign| Point::new(&kernel.vectors, vector, sign);
        Self {
            trees: kernel
                .trees_of(example)
                .map(|(layer, sign, tree)| (layer, query(&kernel.trees, tree, sign)))
                .collect(),
            vectors: kernel.vectors_of(example).map(|(layer, sign, vector)| (layer, point(vector, sign))).collect(),
        }
    }

    /// The kernel of the example and itself.
    pub fn own_value(&self, kernel: &Kernel) -> f64 {
        let trees = Layers::<TreeTable>::own_value(&kernel.trees, &self.trees);
        let mut value = [Layers::<VectorTable>::own_value(&kernel.vectors, &self.vectors)];
        combine(kernel, &[trees], &mut value);
        value[0]
    }

    pub fn all(kernel: &Kernel, examples: &[impl Borrow<Example> + Sync]) -> Vec<Self> {
        examples.par_iter().map(|example| Self::new(kernel, example.borrow())).collect()
    }
}

pub(super) struct Index {
    kernel: Kernel,
    pub trees: Layers<TreeTable>,
    pub vectors: Layers<VectorTable>,
    len: usize,
}

impl Index {
    pub fn new(kernel: &Kernel, examples: impl IntoIterator<Item = impl Borrow<Prepared>>) -> Self {
        let (mut trees, mut vectors, mut len) = (Builder::new(), Builder::new(), 0);
        for example in examples {
            trees.add(&kernel.trees, &example.borrow().trees);
            vectors.add(&kernel.vectors, &example.borrow().vectors);
            len += 1;
        }
        Self { kernel: *kernel, trees: trees.finish(&kernel.trees), vectors: vectors.finish(&kernel.vectors), len }
    }

    /// Prepares a few examples at a time, so that they are still in the processor's cache when they are added.
    pub fn of(kernel: &Kernel, examples: &[impl Borrow<Example> + Sync]) -> Self {
        let batches = examples.chunks(BATCH_PER_THREAD * rayon::current_num_threads());
        Self::new(kernel, batches.flat_map(|batch| Prepared::all(kernel, batch)))
    }

    /// Lends the kernel of `query` and each example to `take`.
    pub fn with_row<T>(&self, query: &Prepared, take: impl FnOnce(&[f64]) -> T) -> T {
        Scratch::with(|scratch| {
            self.row(query, true, scratch);
            take(&scratch.row)
        })
    }

    /// Leaves that row in the scratch space, or without `with_trees` the row of the vectors alone.
    pub fn row(&self, query: &Prepared, with_trees: bool, scratch: &mut Scratch) {
        let Scratch { trees, vectors, row, tree_row, .. } = scratch;
        row.resize(self.len, 0.0);
        if self.kernel.combination == Combination::Trees {
            return self.trees.row(&query.trees, trees, row);
        }
        self.vectors.row(&query.vectors, vectors, row);
        if with_trees && self.kernel.uses_trees() {
            tree_row.resize(self.len, 0.0);
            self.trees.row(&query.trees, trees, tree_row);
            combine(&self.kernel, tree_row, row);
        }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn combine(kernel: &Kernel, trees: &[f64], vectors: &mut [f64]) {
    let pairs = vectors.iter_mut().zip(trees);
    if kernel.combination == Combination::Product {
        pairs.for_each(|(value, tree)| *value *= tree);
    } else {
        let factor = kernel.tree_factor();
        pairs.for_each(|(value, tree)| *value += factor * tree);
    }
}

impl Kernel {
    /// The kernel of each of `rows` and each of `columns`, row after row.
    ///
    /// One call for a whole matrix is far faster than one for each pair. A value that is not normalised can be infinite.
    /// The values are exact, whatever [`Kernel::approximate`] says.
    ///
    /// ```
    /// use semrole_svm::kernel::{Example, Kernel};
    ///
    /// let trees = ["(NP (D a) (N fox))", "(VP (V ran))"].map(|tree| Example::new([tree.parse().unwrap()], []));
    /// let mut kernel = Kernel::default();
    /// (kernel.trees.lambda, kernel.trees.normalize) = (1.0, false);
    /// assert_eq!(kernel.gram(&trees, &trees)?, [6.0, 0.0, 0.0, 3.0]);
    /// # Ok::<(), semrole_svm::Error>(())
    /// ```
    pub fn gram(&self, rows: &[Example], columns: &[Example]) -> Result<Vec<f64>, Error> {
        self.check()?;
        let index = Index::of(self, columns);
        let mut matrix = vec![0.0; rows.len() * columns.len()];
        matrix.par_chunks_mut(columns.len().max(1)).zip(rows).for_each(|(values, example)| {
            index.with_row(&Prepared::new(self, example), |row| values.copy_from_slice(row));
        });
        Ok(matrix)
    }
}
