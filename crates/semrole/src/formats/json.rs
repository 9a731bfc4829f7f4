//! JSON: a record on each line or in an array. A record is a document, or a sentence with its layers.

mod layers;
mod writer;

use std::io::{BufRead, Read};

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::value::RawValue;
pub use writer::{DocumentLines, Json};

use super::documents::Documents;
use super::io::input::{Input, MAX_LINE_BYTES};
use super::records::{Row, Rows};
use crate::language::is_blank;
use crate::{Result, Value};

/// The rows of `jsonl`.
#[derive(Default)]
pub struct JsonRows {
    /// Whether records may spread over lines or share one, as in an array. The start of the input tells.
    is_free: Option<bool>,
    is_in_array: bool,
}

impl Rows for JsonRows {
    const IS_LIVE: bool = true;

    fn next(&mut self, input: &mut Input, _: &Documents) -> Result<Option<(usize, Row)>> {
        if self.is_free.is_none() {
            self.is_free = Some(false);
            let start = input.peek(|start| start.contains('\n'))?;
            let first = start.trim_start_matches(is_blank).lines().next().unwrap_or_default().trim_end();
            self.is_free = Some(first.starts_with('[') || first == "{");
        }
        if self.is_free == Some(true) { self.next_value(input) } else { next_line(input) }
    }

    fn restore(&mut self, row: &str, documents: &mut Documents) -> Result<(), String> {
        layers::restore(row, documents)
    }
}

fn next_line(input: &mut Input) -> Result<Option<(usize, Row)>> {
    let mut line = String::new();
    while input.read_line(&mut line)? {
        let text = line.trim_matches(is_blank);
        if !(text.starts_with('#') || text.starts_with("//")) {
            let remedy = r#"each line must look like {"id": 1, "text": "..."}"#;
            let row = if text.is_empty() { Ok(Row::Blank) } else { row(text) };
            let row = row.map_err(|fault| input.error_at(input.line(), format!("{fault}; {remedy}")))?;
            return Ok(Some((input.line(), row)));
        }
        line.clear();
    }
    Ok(None)
}

impl JsonRows {
    /// The next item of an array, or the next of several objects. No more than one is held at a time.
    fn next_value(&mut self, input: &mut Input) -> Result<Option<(usize, Row)>> {
        while !input.has_ended() {
            let line = input.line() + 1;
            let next = input.fill_buf().map(|bytes| bytes.first().copied()).map_err(|cause| input.broken(cause))?;
            match next {
                None if self.is_in_array => {
                    return Err(input.give_up(line, "the array is not closed; the file may be cut off"));
                }
                None => break,
                Some(b'[') if !self.is_in_array => self.is_in_array = true,
                Some(b']') if self.is_in_array => self.is_in_array = false,
                Some(byte) if byte == b',' || byte.is_ascii_whitespace() => {}
                Some(_) => {
                    let mut parser = serde_json::Deserializer::from_reader(input.by_ref().take(MAX_LINE_BYTES as u64));
                    let value = Box::<RawValue>::deserialize(&mut parser).map_err(|fault| {
                        let problem = fault.to_string();
                        let problem = problem.split(" at line ").next().unwrap_or_default();
                        input.give_up(input.line() + 1, format!("{problem}; mend the JSON here"))
                    })?;
                    let row = row(value.get()).map_err(|fault| input.error_at(line, fault))?;
                    return Ok(Some((line, row)));
                }
            }
            input.consume(1);
        }
        Ok(None)
    }
}

/// An object, or a string that stands for one with only a text.
fn row(json: &str) -> Result<Row, String> {
    if json.starts_with('"') || json == "null" {
        return Ok(Row::Record(vec![("text".into(), Value::from_json(parse(json)?))]));
    }
    let fields: IndexMap<String, &RawValue> = parse(json)?;
    // Users' documents may have either key of a pair for purposes of their own, but hardly both as lists.
    let has_lists =
        |keys: [&str; 2]| keys.iter().all(|&key| fields.get(key).is_some_and(|it| it.get().starts_with('[')));
    Ok(match has_lists(["tokens", "frames"]) || has_lists(["sentences", "errors"]) {
        true => Row::Labelled(json.into()),
        false => Row::Record(fields.into_iter().map(|(key, value)| (key.into(), Value::from_json(value))).collect()),
    })
}

fn parse<'j, T: Deserialize<'j>>(json: &'j str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|fault| fault.to_string().replace(" at line 1 column ", " at column "))
}
