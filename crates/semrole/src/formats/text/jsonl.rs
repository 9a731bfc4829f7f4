//! A document per line of JSON.

use serde::Deserialize;
use serde_json::Value;

use super::splitter::Passage;
use crate::formats::io::input::Input;
use crate::formats::reader::{Documents, Parse};
use crate::language::is_blank;
use crate::{DocumentId, Error, Offset, Result, Sentence};

/// Reads `jsonl`.
#[derive(Default)]
pub struct Jsonl {
    document: Passage,
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Record {
    text: String,
    #[serde(default)]
    id: Value,
}

impl Jsonl {
    /// Moves on to the next document. Returns whether there was one.
    fn next_document(&mut self, input: &mut Input, documents: &mut Documents) -> Result<bool> {
        let mut line = String::new();
        let record = loop {
            line.clear();
            match input.read_line(&mut line) {
                Ok(false) => return Ok(false),
                Ok(true) if is_blank_or_comment(&line) => {}
                Ok(true) => {
                    break serde_json::from_str::<Record>(line.trim_matches(is_blank))
                        .map_err(|fault| malformed(input, &fault));
                }
                Err(error) => break Err(error),
            }
        };
        let Record { text, id } = record.inspect_err(|_| documents.begin(None))?;
        documents.begin(match id {
            Value::Null => None,
            Value::String(name) => Some(DocumentId::Name(name.into())),
            other => {
                Some(other.as_i64().map_or_else(|| DocumentId::Name(other.to_string().into()), DocumentId::Number))
            }
        });
        self.document = Passage::new(text, Offset::default());
        Ok(true)
    }
}

fn is_blank_or_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_blank);
    line.is_empty() || line.starts_with('#') || line.starts_with("//")
}

fn malformed(input: &Input, fault: &serde_json::Error) -> Error {
    let fault = fault.to_string().replace(" at line 1 column ", " at column ");
    input.error_at(input.line(), format!(r#"{fault}; each line must look like {{"id": 1, "text": "..."}}"#))
}

impl Parse for Jsonl {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        loop {
            if let Some(sentence) = self.document.next(documents.language()) {
                return documents.add_raw(sentence).map(Some);
            }
            if !self.next_document(input, documents)? {
                return Ok(None);
            }
        }
    }
}
