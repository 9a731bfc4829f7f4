//! Events: who did what to whom, who says so, and whether it happened.
//!
//! ```
//! let sentences = semrole::Labeler::load("en")?.label("Police say the old shop was sold by Maria Ito.")?;
//! let sale = semrole::events::find(sentences).find(|event| event.verb == "sell").unwrap();
//!
//! let entities = [sale.agent, sale.patient, sale.source].map(|participant| participant.unwrap().entity);
//! assert_eq!(entities, ["Maria Ito", "shop", "Police"]);
//! assert_eq!(sale.triples, [["the old shop", "was sold by", "Maria Ito"]]);
//! # Ok::<(), semrole::Error>(())
//! ```
//!
//! They are made of frames, tags and lemmas. No step reads the tree, so sentences that were written as JSON give the
//! same events as those fresh from a labeler.

mod appositions;
mod assembly;
mod clause;
mod coordination;
mod event;
mod filter;
mod happened;
mod omissions;
mod phrases;
mod quotations;
mod speech;
mod triples;
mod words;

use std::sync::Arc;

pub use event::{Event, Participant, Predicate};
pub use filter::Filter;
#[doc(hidden)]
pub use happened::training::{Rated, train_happened};
pub(crate) use quotations::Finder;

use crate::Sentence;

/// The events of labelled sentences, in order. A document's sentences must follow one another, since a quotation
/// can run through several.
pub fn find<S: Into<Arc<Sentence>>>(sentences: impl IntoIterator<Item = S>) -> impl Iterator<Item = Event> {
    let mut finder = Finder::default();
    sentences.into_iter().map(Some).chain([None]).flat_map(move |sentence| match sentence {
        Some(sentence) => finder.push(sentence.into()),
        None => finder.end(),
    })
}
