//! A fast semantic role labeler: who did what to whom.
//!
//! ```
//! let labeler = semrole::Labeler::load("en")?;
//! let sentence = &labeler.label("The baker sold Maria a loaf on Monday.")?[0];
//! let frame = &sentence.frames[0];
//!
//! assert_eq!(frame.sense, "sell.01");
//! let roles: Vec<_> = frame.arguments.iter().map(|a| (a.role.as_str(), sentence.text_of(&a.span))).collect();
//! assert_eq!(roles, [("ARG0", "The baker"), ("ARG2", "Maria"), ("ARG1", "a loaf"), ("ARGM-TMP", "on Monday")]);
//! # Ok::<(), semrole::Error>(())
//! ```
//!
//! [`Labeler`] labels text, or [`Sentence`]s that [`formats`] reads from files. [`Trainer`] makes a [`Model`] from a
//! corpus by a [`Recipe`], and [`evaluation`] scores it.

// The flow: tokens, trees, predicates, senses, candidates, their features and scores, and the frame.
mod language;

mod parser;

mod syntax;

mod predicates;

mod senses;

mod candidates;

mod features;

mod structures;

mod classifier;

mod roles;

mod decoding;

// What drives it.
mod labeler;
mod pipeline;
mod training;

// What it works on and with.
mod calibration;
mod error;
pub mod evaluation;
pub mod formats;
mod framenet;
mod id;
mod interpretation;
pub mod lexicon;
#[doc(hidden)]
pub mod markdown;
mod model;
mod recipe;
pub mod selection;
mod sentence;
mod threads;
mod verbs;
mod weights;

pub use error::{Error, Result};
pub use labeler::{Given, Labeler};
pub use language::{Dependency, Language, Relation, Voice};
pub use model::{Card, Model};
pub use parser::Parser;
pub use recipe::Recipe;
pub use semrole_svm as svm;
pub use semrole_tree as tree;
pub use sentence::{Argument, DocumentId, Frame, Offset, Sentence, Token};
pub use training::{LiExperiment, Trainer};
pub use verbs::{Neighbor, Verbs};
