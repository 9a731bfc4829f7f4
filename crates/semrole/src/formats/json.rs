//! JSON lines: a document on each, or a sentence with its layers.

mod layers;
mod writer;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
pub use writer::Json;

use super::io::input::Input;
use super::reader::{Documents, Parse};
use super::text::Passage;
use crate::language::is_blank;
use crate::{DocumentId, Given, Offset, Result, Sentence};
use layers::Layers;

/// Reads `jsonl`.
#[derive(Default)]
pub struct Jsonl {
    document: Passage,
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Record<'l> {
    text: String,
    #[serde(default)]
    id: Value,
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
            documents.begin(document_id(record.id));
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
        if !(start.is_empty() || start.starts_with('#') || start.starts_with("//")) {
            let remedy = r#"each line must look like {"id": 1, "text": "..."}"#;
            return parse(line).map(Some).map_err(|fault| input.error_at(input.line(), format!("{fault}; {remedy}")));
        }
    }
}

fn parse<'l, T: Deserialize<'l>>(line: &'l str) -> Result<T, String> {
    let parsed = serde_json::from_str(line.trim_matches(is_blank));
    parsed.map_err(|fault| fault.to_string().replace(" at line 1 column ", " at column "))
}

fn document_id(id: Value) -> Option<DocumentId> {
    match id {
        Value::Null => None,
        Value::String(name) => Some(DocumentId::Name(name.into())),
        other => Some(other.as_i64().map_or_else(|| DocumentId::Name(other.to_string().into()), DocumentId::Number)),
    }
}
