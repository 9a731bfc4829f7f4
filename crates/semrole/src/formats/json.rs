//! JSON lines: a document on each, or a sentence with its layers.

mod layers;
mod writer;

use std::fmt;

use serde::de::Visitor;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
pub use writer::Json;

use super::io::input::Input;
use super::reader::{Documents, Parse};
use super::text::Passage;
use crate::language::is_blank;
use crate::{DocumentId, Given, Offset, Result, Sentence};
use layers::Layers;

/// Each sentence of the output repeats it.
const MAX_ID_BYTES: usize = 16 << 10;

/// Reads `jsonl`.
#[derive(Default)]
pub struct Jsonl {
    document: Passage,
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Record<'l> {
    #[serde(deserialize_with = "lossy_text")]
    text: String,
    #[serde(borrow)]
    id: Option<&'l RawValue>,
    #[serde(borrow)]
    tokens: Option<&'l RawValue>,
    #[serde(borrow)]
    frames: Option<&'l RawValue>,
}

impl Record<'_> {
    /// Users' documents may have either key for purposes of their own, but hardly both as lists.
    fn is_sentence(&self) -> bool {
        [self.tokens, self.frames].iter().all(|value| value.is_some_and(|value| value.get().starts_with('[')))
    }
}

impl Parse for Jsonl {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        let mut line = String::new();
        loop {
            if let Some(sentence) = self.document.next(documents.language()) {
                return documents.add_raw(sentence).map(Some);
            }
            let Some(record) = next_record(input, &mut line).inspect_err(|_| documents.begin(None))? else {
                return Ok(None);
            };
            if record.is_sentence() {
                let layers =
                    parse::<Layers>(&line).map_err(|fault| fault + "; docs/formats.md lists a sentence's keys");
                let sentence = layers.and_then(|layers| layers.sentence(documents));
                return sentence.map(Some).map_err(|problem| input.error_at(input.line(), problem));
            }
            let id = document_id(record.id);
            documents.begin(id.clone().unwrap_or_default());
            id.map_err(|problem| input.error_at(input.line(), problem))?;
            if documents.given != Given::default() {
                return Err(input.error_at(input.line(), "this document is plain text; leave out --given"));
            }
            self.document = Passage::new(record.text, Offset::default());
        }
    }
}

/// The next line that is neither blank nor a comment, which is left in `line`.
fn next_record<'l>(input: &mut Input, line: &'l mut String) -> Result<Option<Record<'l>>> {
    loop {
        line.clear();
        if !input.read_line(line)? {
            return Ok(None);
        }
        let start = line.trim_start_matches(is_blank);
        if start.starts_with('[') {
            return Err(
                input.error_at(input.line(), "this is a JSON array; write an object per line, as `jq -c '.[]'` does")
            );
        } else if !(start.is_empty() || start.starts_with('#') || start.starts_with("//")) {
            let remedy = r#"each line must look like {"id": 1, "text": "..."}"#;
            return parse(line).map(Some).map_err(|fault| input.error_at(input.line(), format!("{fault}; {remedy}")));
        }
    }
}

fn parse<'l, T: Deserialize<'l>>(line: &'l str) -> Result<T, String> {
    let parsed = serde_json::from_str(line.trim_matches(is_blank));
    parsed.map_err(|fault| fault.to_string().replace(" at line 1 column ", " at column "))
}

/// An `id` that is no string and no 64-bit integer is known by its spelling.
fn document_id(id: Option<&RawValue>) -> Result<Option<DocumentId>, String> {
    let Some(id) = id.map(RawValue::get) else { return Ok(None) };
    if id.len() > MAX_ID_BYTES {
        return Err(format!("the document's id is longer than {MAX_ID_BYTES} bytes; shorten it"));
    }
    let name = || DocumentId::Name(serde_json::from_str(id).unwrap_or_else(|_| id.into()));
    Ok(Some(id.parse().map_or_else(|_| name(), DocumentId::Number)))
}

/// Text that was cut off in an emoji has half a surrogate pair. It becomes U+FFFD, so that offsets stay right.
fn lossy_text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    struct Lossy;

    impl Visitor<'_> for Lossy {
        type Value = String;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
            // Such a half comes as three bad bytes, of which this is the first.
            let replacement = |bad: &[u8]| if bad == [0xed] { "\u{fffd}" } else { "" };
            Ok(bytes.utf8_chunks().flat_map(|chunk| [chunk.valid(), replacement(chunk.invalid())]).collect())
        }
    }
    from.deserialize_bytes(Lossy)
}
