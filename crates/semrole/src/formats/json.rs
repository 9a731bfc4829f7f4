//! JSON: a record on each line or in an array. A record is a document, or a sentence with its layers.

mod frames;
mod layers;
mod writer;

use std::io::{self, BufRead, Read};

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
pub use writer::{DocumentLines, Json};

use super::documents::Documents;
use super::io::input::{Input, MAX_LINE_BYTES};
use super::records::{Fields, Restore, Row, Rows};
use super::standoff::{add_record, label_studio};
use super::tally::Place;
use crate::language::is_blank;
use crate::{Result, Value};

/// The rows of `jsonl`, or of `label-studio`.
#[derive(Default)]
pub struct JsonRows<const ARE_TASKS: bool> {
    /// Whether records may spread over lines or share one, as in an array. The start of the input tells.
    is_free: Option<bool>,
    is_in_array: bool,
}

impl<const ARE_TASKS: bool> Rows for JsonRows<ARE_TASKS> {
    const IS_LIVE: bool = true;

    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<(usize, Row)>> {
        if self.is_free.is_none() {
            self.is_free = Some(false);
            let start = input.peek(|start| first_line(start).ends_with('\n'))?;
            let first = first_line(&start).trim_matches(is_blank);
            self.is_free = Some(first.starts_with('[') || first == "{");
        }
        if self.is_free == Some(true) { self.next_value(input, documents) } else { next_line(input, ARE_TASKS) }
    }
}

/// A comment, or the fence that stays around JSON which was copied from Markdown.
fn is_comment(line: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| line.starts_with(mark))
}

/// The first line that is no comment, with its ending. A blank one counts only if nothing follows it yet.
fn first_line(start: &str) -> &str {
    let mut lines = start.split_inclusive('\n').filter(|line| !is_comment(line.trim_matches(is_blank)));
    lines.clone().find(|line| !line.chars().all(is_blank)).or(lines.next()).unwrap_or_default()
}

fn next_line(input: &mut Input, is_task: bool) -> Result<Option<(usize, Row)>> {
    let mut line = String::new();
    while input.read_line(&mut line)? {
        let text = line.trim_matches(is_blank);
        if !is_comment(text) {
            let remedy = r#"each line must look like {"id": 1, "text": "..."}"#;
            let row = if text.is_empty() { Ok(Row::Blank) } else { row(text, is_task) };
            let row = row.map_err(|fault| input.error_at(input.line(), format!("{fault}; {remedy}")))?;
            return Ok(Some((input.line(), row)));
        }
        line.clear();
    }
    Ok(None)
}

impl<const ARE_TASKS: bool> JsonRows<ARE_TASKS> {
    /// The next item of an array, or the next of several objects. No more than one is held at a time.
    fn next_value(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<(usize, Row)>> {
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
                Some(b'#' | b'/' | b'`') if !self.is_in_array => {
                    input.skip_until(b'\n').map_err(|cause| input.broken(cause))?;
                    continue;
                }
                Some(byte) if !byte.is_ascii_graphic() => {
                    documents.warn(input.error_at(line, "a stray byte between records was passed over").to_string());
                }
                Some(_) => {
                    let mut value = Masked { input, taken: Vec::new(), is_in_constant: false };
                    let parsed = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut value));
                    let Masked { taken, .. } = value;
                    if let Err(fault) = parsed {
                        let line = line + memchr::memchr_iter(b'\n', taken.trim_ascii_end()).count();
                        return Err(if fault.is_io() {
                            input.broken(fault.into())
                        } else {
                            input.give_up(line, explain(&fault, taken.len()))
                        });
                    }
                    // The parser finds the end of a number only by taking the byte after it.
                    self.is_in_array &= taken.starts_with(b"[") || !taken.ends_with(b"]");
                    let json =
                        input.text_of(taken).ok_or_else(|| input.encoding_problem() + "; their record is left out");
                    let row = json.and_then(|json| row(&json, ARE_TASKS).map_err(|fault| fault + "; mend this record"));
                    return Ok(Some((line, row.map_err(|fault| input.error_at(line, fault))?)));
                }
            }
            input.consume(1);
        }
        Ok(None)
    }
}

/// Shows a parser the input with a space for each byte that could be a stray one, and keeps the true bytes.
///
/// So the end of a record is found whatever its text, and a stray byte costs no other record. The letters of
/// [`NOT_FINITE`] are shown as digits, which are harmless within a string too.
struct Masked<'i> {
    input: &'i mut Input,
    taken: Vec<u8>,
    is_in_constant: bool,
}

impl Read for Masked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = if self.taken.len() < MAX_LINE_BYTES { self.input.read(buffer)? } else { 0 };
        self.taken.extend_from_slice(&buffer[..size]);
        for byte in &mut buffer[..size] {
            self.is_in_constant = matches!(*byte, b'N' | b'I') || self.is_in_constant && byte.is_ascii_alphabetic();
            if self.is_in_constant {
                *byte = b'1';
            } else if !byte.is_ascii_graphic() && *byte != b'\n' {
                *byte = b' ';
            }
        }
        Ok(size)
    }
}

/// Why no record ends within so many bytes.
fn explain(fault: &serde_json::Error, bytes: usize) -> String {
    if bytes >= MAX_LINE_BYTES {
        return format!("this record is longer than {} MB; split it", MAX_LINE_BYTES >> 20);
    }
    format!("{}; mend the JSON here", fault.to_string().split(" at line ").next().unwrap_or_default())
}

/// Python writes these for a table's empty cells, though JSON has no such numbers.
const NOT_FINITE: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

fn row(json: &str, is_task: bool) -> Result<Row, String> {
    strict_row(json, is_task).or_else(|_| strict_row(&with_nulls(json), is_task))
}

/// Replaces [`NOT_FINITE`] outside strings.
fn with_nulls(json: &str) -> String {
    let (mut plain, mut rest, mut is_in_string) = (String::with_capacity(json.len()), json.chars(), false);
    loop {
        if let Some(after) = NOT_FINITE.iter().find_map(|name| rest.as_str().strip_prefix(name))
            && !is_in_string
        {
            plain += "null";
            rest = after.chars();
        }
        let Some(next) = rest.next() else { return plain };
        plain.push(next);
        is_in_string ^= next == '"';
        plain.extend((next == '\\').then(|| rest.next()).flatten());
    }
}

/// An object, or a string that stands for one with only a text.
fn strict_row(json: &str, is_task: bool) -> Result<Row, String> {
    if !is_task && (json.starts_with('"') || json == "null") {
        return Ok(Row::Record(vec![("text".into(), Value::from_json(parse(json)?))]));
    }
    let fields: IndexMap<String, &RawValue> = parse(json)?;
    let begins = |key: &str, mark: char| fields.get(key).is_some_and(|it| it.get().starts_with(mark));
    // Users' documents may have either key of a pair for purposes of their own, but hardly both as lists.
    let has_lists = |keys: [&str; 2]| keys.iter().all(|key| begins(key, '['));
    let has_predicates = |frames: &&RawValue| {
        let frames = parse::<Vec<IndexMap<String, IgnoredAny>>>(frames.get());
        frames.is_ok_and(|frames| frames.first().is_none_or(|first| first.contains_key("predicate")))
    };
    let is_exported = ["annotations", "predictions", "completions"].iter().any(|key| begins(key, '['));
    let is_document = has_lists(["sentences", "errors"]) && fields.contains_key("doc") && !fields.contains_key("text");
    let restore: Restore = match () {
        () if is_task || is_exported && begins("data", '{') && !fields.contains_key("text") => label_studio::restore,
        () if has_lists(["tokens", "frames"]) || is_document => layers::restore,
        () if fields.get("frames").is_some_and(has_predicates) => by_characters,
        () => return Ok(Row::Record(values(fields))),
    };
    Ok(Row::Labelled(json.into(), restore))
}

fn values(fields: IndexMap<String, &RawValue>) -> Fields {
    fields.into_iter().map(|(key, value)| (key.into(), Value::from_json(value))).collect()
}

/// Adds a record that has frames and no tokens.
fn by_characters(json: &str, place: Place, documents: &mut Documents) -> Result<()> {
    let mut add = || {
        let mut fields: IndexMap<String, &RawValue> = parse(json)?;
        let frames = fields.shift_remove("frames").map_or("[]", RawValue::get);
        let marks = |start, _: &mut Documents| {
            let explain = |fault| format!("{fault} of `frames`; docs/formats.md lists a frame's keys");
            frames::marks(&parse::<Vec<_>>(frames).map_err(explain)?, start, &[], place.line)
        };
        add_record(values(fields), None, marks, place, documents)
    };
    add().map_err(|problem: String| place.error(&problem))
}

fn parse<'j, T: Deserialize<'j>>(json: &'j str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|fault| fault.to_string().replace(" at line 1 column ", " at column "))
}
