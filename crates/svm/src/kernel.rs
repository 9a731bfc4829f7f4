//! Kernel SVMs over trees and sparse vectors.
//!
//! [`Example`]s and a [`Kernel`] make a [`Problem`]. Training it gives a [`Model`], which is plain data, and that
//! compiles to a [`Predictor`]. Work runs on the current rayon pool, and no result depends on the number of threads.
//!
//! ```
//! use semrole_svm::kernel::{Combination, Example, Kernel, Model, Parameters, Problem, SparseVector};
//!
//! let example = |tree: &str, feature| Example::new([tree.parse().unwrap()], [SparseVector::ones([feature])]);
//! let examples = [
//!     example("(S (NP (N bakers)) (VP (V bake)))", 1),
//!     example("(VP (V bake) (NP (N bread)))", 2),
//!     example("(VP (V bake) (ADVP (R daily)))", 2),
//! ];
//! let kernel = Kernel { combination: Combination::Sum, tree_weight: 0.3, ..Kernel::default() };
//! let problem = Problem::new(&examples, &kernel)?;
//! let trained = problem.train_one_against_all(&[0, 1, 2], 3, &Parameters::default(), |_| {})?;
//!
//! let predictor = Model::from_bytes(&trained.model.to_bytes())?.compile();
//! let scores = predictor.scores(&example("(VP (V sell) (NP (N bread)))", 2));
//! assert!(scores[1] > scores[0] && scores[1] > scores[2]);
//! # Ok::<(), semrole_svm::Error>(())
//! ```

mod aligned;
mod definition;
mod example;
mod expansion;
mod features;
mod fragments;
mod hash;
mod index;
mod layers;
mod matrix;
mod model;
mod parameters;
mod predictor;
mod preferences;
mod problem;
mod solver;
mod stored;
mod trees;
mod vectors;
mod weights;

pub use definition::{Combination, Kernel, Pairing, TreeKernel, TreeKind, VectorKernel, VectorKind};
pub use example::{Example, SparseVector};
pub use fragments::Fragment;
pub use model::{Machine, Model};
pub use parameters::{Parameters, Report};
pub use predictor::Predictor;
pub use preferences::Preferences;
pub use problem::{Problem, Trained};
