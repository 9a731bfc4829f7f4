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
//! [`Labeler`] labels text, or [`Document`]s that [`formats`] reads from files. [`Trainer`] makes a [`Model`] from a
//! corpus by a [`Recipe`], and [`evaluation`] scores it. [`events`] turns frames into who did what to whom.

// A module uses only those above it. Blank lines keep rustfmt from sorting them.

mod error;
mod threads;

// What every stage works on, and how it is read and written.
mod sentence;

mod document;

pub mod lexicon;

mod language;

mod lookup;

mod scoring;

pub mod events;

pub mod formats;

pub mod evaluation;

// The flow: trees, predicates, senses, each candidate and its features, and the frame.
mod parser;

mod syntax;

mod pipeline;

mod senses;

mod predicates;

mod candidates;
mod features;
mod structures;

mod recipe;

mod roles;

mod corrections;

mod inventory_model;

// What drives it.
mod model;

mod labeler;

#[doc(hidden)]
pub mod markdown;
pub mod selection;

mod training;

mod verbs;

/// The type of tags, lemmas, senses and roles: a string that derefs to `str`, and converts with `into`.
pub use compact_str::CompactString;
pub use document::Document;
pub use error::{Error, Result, Setting};
pub use labeler::{Labeler, LeastCertain};
#[doc(hidden)]
pub use language::train_splitter;
pub use language::{Dependency, Dictionary, Language, Relation, Voice};
pub use lookup::{Entry, EntryRole};
pub use model::{Card, Model};
pub use parser::Parser;
pub use recipe::Recipe;
pub use semrole_svm as svm;
pub use semrole_tree as tree;
pub use sentence::{Argument, DocumentId, Frame, Given, Inventory, Offset, Origin, Sentence, Token, Value};
pub use training::{Report, Trainer, steps};
pub use verbs::{Neighbor, Verbs};
