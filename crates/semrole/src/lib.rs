//! A fast semantic role labeler: who did what to whom.

mod error;

pub mod evaluation;

pub mod formats;

mod language;

pub mod lexicon;

mod sentence;

pub use error::{Error, Result};
pub use language::{Dependency, Language, Relation, Voice};
pub use semrole_tree as tree;
pub use sentence::{Argument, DocumentId, Frame, Offset, Sentence, Token};
