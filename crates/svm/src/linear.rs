//! Linear SVMs over binary features.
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

mod classifier;
mod descent;
mod examples;
mod parameters;
mod prefetch;
mod problem;
mod progress;
mod scan;
mod subproblem;
mod train;
mod working_set;

pub use classifier::{Classifier, Report};
pub use examples::Examples;
pub use parameters::{Loss, Parameters};
pub use problem::Problem;
