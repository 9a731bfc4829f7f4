//! Linear SVMs over binary features and dense blocks.
//!
//! ```
//! use semrole_svm::linear::{Examples, Parameters, Problem};
//!
//! let examples: Examples = [[1, 7], [1, 8], [2, 7], [2, 9]].into_iter().collect();
//! let problem = Problem::new(examples);
//! let classifier = problem.train_binary(&[true, true, false, false], &Parameters::default(), |_| {})?;
//! assert!(classifier.report.converged);
//! assert!(classifier.score(&[1, 9]) > classifier.score(&[2, 8]));
//! # Ok::<(), semrole_svm::Error>(())
//! ```

// A module uses only those above it. Blank lines keep rustfmt from sorting them.

mod dense;
mod parameters;
mod prefetch;
mod progress;

mod classifier;
mod examples;

mod problem;

mod task;

mod subproblem;

mod descent;

mod working_set;

mod scan;

mod train;

pub use classifier::{Classifier, Report};
pub use dense::{Stored, dot};
pub use examples::Examples;
pub use parameters::{Loss, Parameters};
pub use problem::Problem;
