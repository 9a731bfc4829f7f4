//! CSV and TSV for spreadsheets and data frames.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::{Carried, Column, Table};
use crate::{Origin, Result, Value};

/// The header waits for so many rows, since JSON records need not all have the same keys.
const HELD_ROWS: usize = 10_000;

pub struct Delimited {
    separator: char,
    own: Vec<Column>,
    carried: Carried,
    held: Vec<(Vec<Value>, Origin)>,
    /// How many carried columns the header has, once it is written.
    width: Option<usize>,
}

impl Delimited {
    pub fn new(separator: char, own: Vec<Column>) -> Self {
        Delimited { separator, own, carried: Carried::default(), held: Vec::new(), width: None }
    }

    fn release(&mut self, out: &mut String) {
        let held = std::mem::take(&mut self.held);
        if self.width.is_none() {
            held.iter().for_each(|(_, origin)| _ = self.carried.place(origin));
            // Excel takes a file for UTF-8 only if it has a byte-order mark.
            out.push('\u{feff}');
            for (at, name) in self.carried.header(&self.own).iter().enumerate() {
                out.extend((at > 0).then_some(self.separator));
                let is_bare = name.chars().all(|c| c.is_alphanumeric() || c == '_');
                if is_bare { out.push_str(name) } else { push_text(out, name) }
            }
            out.push_str("\r\n");
        }
        let width = *self.width.get_or_insert(self.carried.0.len());
        for (mut cells, origin) in held {
            cells.resize(self.own.len() + width, Value::Null);
            for (place, value) in self.carried.place(&origin).into_iter().filter(|(place, _)| *place < width) {
                cells[self.own.len() + place] = value;
            }
            for (at, cell) in cells.iter().enumerate() {
                out.extend((at > 0).then_some(self.separator));
                match cell {
                    // A negative number that was read from CSV is text here, and no formula.
                    Value::Text(text) if at >= self.own.len() && text.parse::<f64>().is_ok() => out.push_str(text),
                    Value::Text(text) | Value::Json(text) => push_text(out, text),
                    other => _ = write!(out, "{other}"),
                }
            }
            out.push_str("\r\n");
        }
    }
}

impl Table for Delimited {
    fn push(&mut self, cells: Vec<Value>, origin: &Origin, out: &mut String) -> Result<()> {
        self.held.push((cells, origin.clone()));
        if self.width.is_some() || self.held.len() >= HELD_ROWS {
            self.release(out);
        }
        Ok(())
    }

    fn flush(&mut self, out: &mut String) {
        if self.held.last().is_some_and(|(_, origin)| origin.file.is_none()) {
            self.release(out);
        }
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut rest = String::new();
        self.release(&mut rest);
        out.write_all(rest.as_bytes())
    }

    fn warning(&self) -> Option<String> {
        let late = self.carried.0.get_index(self.width?)?.0.as_deref().unwrap_or("file");
        Some(format!(
            "fields such as `{late}` came only after the header, and have no column; write parquet or json to keep them"
        ))
    }
}

/// Appends a quoted cell. An apostrophe goes before text that a spreadsheet would run as a formula.
fn push_text(out: &mut String, text: &str) {
    if !text.is_empty() {
        let is_formula = text.starts_with(['\t', '\r', '\n'])
            || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        out.push_str(if is_formula { "\"'" } else { "\"" });
        for part in text.split_inclusive('"') {
            out.extend([part, if part.ends_with('"') { "\"" } else { "" }]);
        }
        out.push('"');
    }
}
