//! Events, which go to Python as JSON.

use pyo3::prelude::*;
use semrole::events::{self, Filter};

use crate::sentence::Sentence;

/// The verbs, senses, frames and entities that are wanted.
#[derive(FromPyObject)]
pub struct Wanted(Vec<String>, Vec<String>, Vec<String>, Vec<String>);

impl From<Wanted> for Filter {
    fn from(Wanted(verbs, senses, frames, entities): Wanted) -> Self {
        Filter { verbs, senses, frames, entities }
    }
}

/// Each event of a document as JSON, after the position of its sentence.
#[pyfunction]
pub fn find_events(py: Python<'_>, sentences: Vec<Sentence>, wanted: Wanted) -> Vec<(usize, String)> {
    py.detach(|| {
        let (filter, mut position) = (Filter::from(wanted), 0);
        let found = events::find(sentences.iter().map(|sentence| sentence.0.clone()));
        let with_position = |event: events::Event| {
            while !std::sync::Arc::ptr_eq(&sentences[position].0, &event.sentence) {
                position += 1;
            }
            (position, serde_json::to_string(&event).expect("an event is plain data"))
        };
        found.filter(|event| filter.accepts(event)).map(with_position).collect()
    })
}
