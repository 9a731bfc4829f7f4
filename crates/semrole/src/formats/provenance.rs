//! The keys of a JSON object that tell where its sentence came from.

use serde::Serialize;

use crate::{DocumentId, Sentence};

#[derive(Serialize)]
struct Keys<'s, Meta> {
    doc: &'s DocumentId,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'s str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<Meta>,
    sentence: usize,
    start: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start_byte: Option<usize>,
}

/// The keys, to be flattened into an object. `end` is for the formats that tell where the sentence ends.
pub fn provenance(sentence: &Sentence, end: Option<usize>) -> impl Serialize + '_ {
    Keys {
        doc: &sentence.document,
        file: sentence.origin.file.as_deref(),
        meta: (!sentence.origin.meta.is_empty()).then(|| sentence.origin.meta_as_json()),
        sentence: sentence.number,
        start: sentence.start.chars,
        end,
        start_byte: Some(sentence.start.bytes).filter(|&bytes| bytes != sentence.start.chars),
    }
}
