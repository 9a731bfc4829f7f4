//! A whole [`Kernel`] between one example and many.

use std::cell::Cell;

use multiversion::multiversion;
use rayon::prelude::*;

use super::layers::{self, Layers};
use super::trees::{self, Query, TreeTable};
use super::vectors::{self, Point, VectorTable};
use super::{Combination, Example, Kernel};
use crate::Error;

/// The parts of an example that a kernel uses, with their layers.
pub(super) struct Prepared {
    pub trees: Vec<(usize, Query)>,
    pub vectors: Vec<(usize, Point)>,
}

#[derive(Default)]
struct Scratch {
    trees: layers::Scratch<trees::Scratch>,
    vectors: layers::Scratch<vectors::Scratch>,
    row: Vec<f64>,
    tree_row: Vec<f64>,
}

impl Scratch {
    /// Lends this thread's buffers.
    fn with<T>(work: impl FnOnce(&mut Scratch) -> T) -> T {
        thread_local!(static SCRATCH: Cell<Option<Box<Scratch>>> = const { Cell::new(None) });
        let mut scratch = SCRATCH.take().unwrap_or_default();
        let result = work(&mut scratch);
        SCRATCH.set(Some(scratch));
        result
    }
}

impl Prepared {
    pub fn new(kernel: &Kernel, example: &Example) -> Self {
        let query =
            |tree, sign| Scratch::with(|scratch| Query::new(&kernel.trees, tree, sign, &mut scratch.trees.table));
        let point = |vector, sign| Point::new(&kernel.vectors, vector, sign);
        Self {
            trees: kernel.trees_of(example).map(|(layer, sign, tree)| (layer, query(tree, sign))).collect(),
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

    /// The normalised values of all vectors, by layer and id.
    pub fn features(&self) -> impl Iterator<Item = ((u32, u32), f64)> {
        self.vectors.iter().flat_map(|(layer, point)| {
            let layer = *layer as u32;
            point.vector.entries().iter().map(move |&(id, value)| ((layer, id), f64::from(value) * point.factor))
        })
    }

    pub fn all(kernel: &Kernel, examples: &[Example]) -> Vec<Self> {
        examples.par_iter().map(|example| Self::new(kernel, example)).collect()
    }
}

pub(super) struct Index {
    kernel: Kernel,
    trees: Layers<TreeTable>,
    vectors: Layers<VectorTable>,
    len: usize,
}

impl Index {
    pub fn new<'a>(kernel: &Kernel, examples: impl IntoIterator<Item = &'a Prepared>) -> Self {
        let examples: Vec<_> = examples.into_iter().collect();
        let trees = Layers::new(&kernel.trees, examples.iter().map(|one| &one.trees[..]));
        let vectors = Layers::new(&kernel.vectors, examples.iter().map(|one| &one.vectors[..]));
        Self { kernel: *kernel, trees, vectors, len: examples.len() }
    }

    /// Lends the kernel of `query` and each example to `take`.
    pub fn with_row<T>(&self, query: &Prepared, take: impl FnOnce(&[f64]) -> T) -> T {
        Scratch::with(|Scratch { trees, vectors, row, tree_row }| {
            row.resize(self.len, 0.0);
            if self.kernel.combination == Combination::Trees {
                self.trees.row(&query.trees, trees, row);
            } else {
                self.vectors.row(&query.vectors, vectors, row);
                if self.kernel.uses_trees() {
                    tree_row.resize(self.len, 0.0);
                    self.trees.row(&query.trees, trees, tree_row);
                    combine(&self.kernel, tree_row, row);
                }
            }
            take(row)
        })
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
        let index = Index::new(self, &Prepared::all(self, columns));
        let mut matrix = vec![0.0; rows.len() * columns.len()];
        matrix.par_chunks_mut(columns.len().max(1)).zip(rows).for_each(|(values, example)| {
            index.with_row(&Prepared::new(self, example), |row| values.copy_from_slice(row));
        });
        Ok(matrix)
    }
}
