//! CSV and TSV for spreadsheets and data frames.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::spool::Spool;
use super::{Carried, Column, Table};
use crate::{Origin, Result, Value};

/// JSON records need not all have the same keys, so the header waits for the last row, or for so many if it is awaited.
const HELD_ROWS: usize = 10_000;

/// A row without its line end, and how many carried columns it has.
type Line = (String, usize);

pub struct Delimited {
    separator: char,
    own: Vec<Column>,
    carried: Carried,
    /// The first rows, and the later ones.
    held: Vec<Line>,
    spool: Option<Spool<Line>>,
    /// Whether a program reads the rows as they come, and whether it sends the input too.
    is_awaited: bool,
    is_from_pipe: bool,
    /// How many carried columns the header has, once it is written.
    width: Option<usize>,
}

impl Delimited {
    pub fn new(separator: char, own: Vec<Column>) -> Self {
        let (carried, held) = Default::default();
        Delimited { separator, own, carried, held, spool: None, is_awaited: false, is_from_pipe: false, width: None }
    }

    fn line(&mut self, mut cells: Vec<Value>, origin: &Origin) -> Line {
        let values = self.carried.place(origin);
        let (width, mut line) = (self.width.unwrap_or(self.carried.0.len()), String::with_capacity(256));
        cells.resize(self.own.len() + width, Value::Null);
        for (place, value) in values.into_iter().filter(|(place, _)| *place < width) {
            cells[self.own.len() + place] = value;
        }
        for (at, cell) in cells.iter().enumerate() {
            line.extend((at > 0).then_some(self.separator));
            match cell {
                // A negative number that was read from CSV is text here, and no formula.
                Value::Text(text) if at >= self.own.len() && text.parse::<f64>().is_ok() => line.push_str(text),
                Value::Text(text) | Value::Json(text) => push_text(&mut line, text),
                other => _ = write!(line, "{other}"),
            }
        }
        (line, width)
    }

    fn push_line(&self, (line, width): &Line, out: &mut String) {
        out.push_str(line);
        out.extend(std::iter::repeat_n(self.separator, self.width.map_or(0, |all| all - width)));
        out.push_str("\r\n");
    }

    fn release(&mut self, out: &mut String) {
        if self.width.is_none() {
            self.width = Some(self.carried.0.len());
            // Excel takes a file for UTF-8 only if it has a byte-order mark.
            out.push('\u{feff}');
            for (at, name) in self.carried.header(&self.own).iter().enumerate() {
                out.extend((at > 0).then_some(self.separator));
                let is_bare = name.chars().all(|c| c.is_alphanumeric() || c == '_');
                if is_bare { out.push_str(name) } else { push_text(out, name) }
            }
            out.push_str("\r\n");
        }
        self.held.iter().for_each(|line| self.push_line(line, out));
        self.held.clear();
    }
}

impl Table for Delimited {
    fn push(&mut self, cells: Vec<Value>, origin: &Origin, out: &mut String) -> Result<()> {
        let line = self.line(cells, origin);
        self.is_from_pipe = origin.file.is_none();
        if self.held.len() == HELD_ROWS {
            return Spool::push(&mut self.spool, &line);
        }
        self.held.push(line);
        if self.width.is_some() || self.is_awaited && self.held.len() == HELD_ROWS {
            self.release(out);
        }
        Ok(())
    }

    fn flush(&mut self, out: &mut String) {
        self.is_awaited = true;
        if self.is_from_pipe && self.spool.is_none() {
            self.release(out);
        }
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut text = String::new();
        self.release(&mut text);
        for line in self.spool.take().map(Spool::read).transpose()?.into_iter().flatten() {
            self.push_line(&line?.0, &mut text);
            if text.len() > 1 << 16 {
                out.write_all(text.as_bytes())?;
                text.clear();
            }
        }
        out.write_all(text.as_bytes())
    }

    fn warning(&self) -> Option<String> {
        let late = self.carried.0.get_index(self.width?)?.0.as_deref().unwrap_or("file");
        Some(format!(
            "fields such as `{late}` came only after the header, and have no column; write to a named file to keep them"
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
