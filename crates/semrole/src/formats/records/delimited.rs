//! CSV and TSV, with whichever separator the file uses.

use std::collections::VecDeque;
use std::io::Cursor;
use std::sync::Arc;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::columns::{is_named, words};
use super::{Row, Rows};
use crate::formats::documents::Documents;
use crate::formats::io::input::{Input, MAX_LINE_BYTES};
use crate::{Error, Result, Value};

const SEPARATORS: [u8; 4] = [b',', b'\t', b';', b'|'];
/// Stands for the separator of a table with one column, whose cells may hold any of the others.
const NO_SEPARATOR: u8 = 0x1f;
/// The rows that the separator is told by, and the most above the header.
const TRIED: usize = 30;
const MOST_TITLES: usize = 8;

/// Reads `csv` and `tsv`.
#[derive(Default)]
pub struct Delimited {
    table: Option<(Cells, Vec<Arc<str>>)>,
}

impl Rows for Delimited {
    const IS_UNTYPED: bool = true;

    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<(usize, Row)>> {
        if self.table.is_none() {
            let table = self.table.insert((Cells::new(NO_SEPARATOR), Vec::new()));
            let layout = Layout::of(&input.peek(|_| false)?, documents.options.text_column.as_deref());
            table.0 = Cells::new(layout.separator);
            for _ in 0..layout.titles {
                _ = table.0.next(input);
            }
            let header = table.0.next(input).map_err(|error| input.give_up_after(error))?;
            table.1 = names(header.map(|(_, cells)| cells).unwrap_or_default());
        }
        let Some((rows, names)) = self.table.as_mut().filter(|(_, names)| !names.is_empty()) else { return Ok(None) };
        rows.width = names.len();
        let row = rows.next(input);
        if let Some(doubt) = rows.doubt.take() {
            documents.warn(doubt.to_string());
        }
        let Some((line, cells)) = row? else { return Ok(None) };
        if cells.iter().skip(names.len()).any(|cell| !cell.trim().is_empty()) {
            let counts = format!("this row has {} cells, but the header has {}", cells.len(), names.len());
            return Err(input.error_at(line, format!("{counts}; put quotes around a cell that holds the separator")));
        }
        let values = cells.into_iter().map(|cell| if cell.is_empty() { Value::Null } else { Value::Text(cell) });
        let fields = names.iter().cloned().zip(values.chain(std::iter::repeat(Value::Null)));
        Ok(Some((line, Row::Record(fields.filter(|(name, value)| !is_padding(name, value)).collect()))))
    }
}

/// Spreadsheets save columns that only have formatting.
fn is_padding(name: &str, value: &Value) -> bool {
    *value == Value::Null && name.starts_with("column_")
}

/// A distinct name for each column: `column_1` for a first one without, and `note_5` for a repeated `note` in the fifth.
fn names(header: Vec<String>) -> Vec<Arc<str>> {
    let mut names = indexmap::IndexSet::<Arc<str>>::new();
    for (at, cell) in header.iter().enumerate() {
        let name = if cell.trim().is_empty() { format!("column_{}", at + 1) } else { cell.trim().to_owned() };
        let mut choices = [name.clone()].into_iter().chain((at + 1..).map(|count| format!("{name}_{count}")));
        choices.find(|choice| names.insert(choice.as_str().into()));
    }
    names.into_iter().collect()
}

/// Whether input with no telling name is a table: its header has the column `asked` for, or else names alone.
///
/// Lines of prose can agree in their commas too, but then no column holds keys.
pub fn begins(start: &str, asked: Option<&str>) -> bool {
    let Layout { header, titles, agreeing, rows, has_keys, separator } = Layout::of(start, asked);
    match asked {
        Some(asked) => header.iter().any(|cell| is_named(cell, asked)),
        // The last row may be cut short.
        None => {
            header.len() > 1
                && titles == 0
                && (has_keys || separator == b'\t' || header.iter().any(|cell| is_named(cell, "text")))
                && header.iter().all(|cell| is_name(cell))
                && agreeing >= rows.saturating_sub(1).max(1)
        }
    }
}

/// Where the header is, if the first row is a title: narrower than most rows, above a full row of names.
fn wider_header(rows: &[Vec<String>]) -> Option<usize> {
    let filled = |row: &Vec<String>| row.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
    let own = filled(rows.first()?);
    let at = rows.iter().take(MOST_TITLES + 1).position(|row| filled(row) > own)?;
    let below = &rows[at + 1..];
    let agreeing = below.iter().filter(|row| filled(row) > own).count();
    (names_columns(&rows[at], below) && (own > 1 || has_keys(below)) && 2 * agreeing > below.len()).then_some(at)
}

/// Whether a row has a name in each cell: all are short, or one stands over numbers.
fn names_columns(row: &[String], below: &[Vec<String>]) -> bool {
    let is_short = |cell: &String| cell.split_whitespace().count() <= 2 && cell.split_whitespace().all(is_name);
    let is_number = |cell: &str| cell.trim().parse::<f64>().is_ok();
    row.iter().all(|cell| cell.contains(char::is_alphabetic))
        && (row.iter().all(is_short) || has_column(below, is_number))
}

/// Whether some column has only ids, dates, numbers or single words. In prose, a space follows a comma.
fn has_keys(rows: &[Vec<String>]) -> bool {
    let is_prose = rows.iter().all(|row| row.iter().skip(1).all(|cell| cell.starts_with(' ')));
    has_column(rows, |cell| words(cell) <= usize::from(!is_prose) && !cell.ends_with(['.', '!', '?', '。']))
}

/// Whether there is a column in which all filled cells are of a kind.
fn has_column(rows: &[Vec<String>], is_of_kind: impl Fn(&str) -> bool) -> bool {
    (0..rows.first().map_or(0, Vec::len)).any(|column| {
        let mut cells = rows.iter().filter_map(|row| row.get(column)).filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some() && cells.all(|cell| is_of_kind(cell))
    })
}

fn is_name(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && cell.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// How the start of a file reads with one separator.
#[derive(Default)]
struct Layout {
    separator: u8,
    /// The rows above the header: a title, or Excel's `sep=;`.
    titles: usize,
    header: Vec<String>,
    /// The rows below it, and how many of them have as many cells.
    rows: usize,
    agreeing: usize,
    has_keys: bool,
}

impl Layout {
    /// The layout whose header has the text column, or else that most rows agree with.
    fn of(start: &str, asked: Option<&str>) -> Self {
        let has_text = |row: &[String]| row.iter().any(|cell| is_named(cell, asked.unwrap_or("text")));
        let with = |separator: u8| {
            let mut input = Input::new(String::new(), Box::new(Cursor::new(start.to_owned())));
            let mut cells = Cells::new(separator);
            let rows = std::iter::from_fn(|| cells.next(&mut input).ok().flatten().map(|(_, cells)| cells));
            let rows: Vec<_> = rows.take(TRIED).collect();
            let top = || rows.iter().take(MOST_TITLES + 1);
            // A title fills only its first cell, and one word alone is the name of the only column.
            let is_header = |row: &Vec<String>| {
                let is_word = row.len() == 1 && row[0].chars().all(|c| c.is_alphanumeric() || c == '_');
                is_word || row.iter().skip(1).any(|cell| !cell.trim().is_empty())
            };
            let first = || top().position(is_header).map(|at| at + wider_header(&rows[at..]).unwrap_or(0));
            let titles = top().position(|row| has_text(row)).or_else(first).unwrap_or(0);
            // A row of merged cells may stand over groups of columns.
            let is_groups = rows.get(titles..titles + 2).is_some_and(|pair| {
                let is_gap = |(own, below): (&String, &String)| own.trim().is_empty() && !below.is_empty();
                !has_text(&pair[0])
                    && pair[0].iter().zip(&pair[1]).skip(1).any(is_gap)
                    && names_columns(&pair[1], &rows[titles + 2..])
            });
            let titles = titles + usize::from(is_groups);
            let header = rows.get(titles).cloned().unwrap_or_default();
            let below = rows.get(titles + 1..).unwrap_or_default();
            let agreeing = below.iter().filter(|row| row.len() == header.len()).count();
            Layout { separator, titles, rows: below.len(), agreeing, header, has_keys: has_keys(below) }
        };
        let fit = |layout: &Layout| {
            let is_table = layout.header.len() > 1 && 2 * layout.agreeing >= layout.rows;
            (has_text(&layout.header), is_table, std::cmp::Reverse(layout.titles), layout.agreeing, layout.header.len())
        };
        let best = SEPARATORS.into_iter().rev().map(with).max_by_key(fit).unwrap_or_default();
        if best.header.len() > 1 { best } else { with(NO_SEPARATOR) }
    }
}

/// Cuts lines into rows of cells.
struct Cells {
    separator: u8,
    parser: csv_core::Reader,
    /// Lines that a stray quote ran into, each with its number and whether it is all text.
    unread: VecDeque<(usize, String, bool)>,
    /// The number of the header's cells, once that is known.
    width: usize,
    /// Says how the last row was read, if its quotes allow two readings.
    doubt: Option<Error>,
}

impl Cells {
    fn new(separator: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(separator).build();
        Cells { separator, parser, unread: VecDeque::new(), width: 0, doubt: None }
    }

    fn line(&mut self, input: &mut Input) -> Result<Option<(usize, String, bool)>> {
        let mut text = String::new();
        match self.unread.pop_front() {
            None => Ok(input.read_any_line(&mut text)?.map(|is_text| (input.line(), text, is_text))),
            unread => Ok(unread),
        }
    }

    /// The next row that is not a blank line, and the line on which it begins.
    fn next(&mut self, input: &mut Input) -> Result<Option<(usize, Vec<String>)>> {
        let mut lines = Vec::new();
        while lines.is_empty() {
            let Some(line) = self.line(input)? else { return Ok(None) };
            lines.extend((!line.1.trim_matches([' ', '\r', '\n']).is_empty()).then_some(line));
        }
        let cells = match lines[0].1.contains('"') {
            true => self.quoted(&mut lines, input)?.filter(|cells| !self.has_stray_quotes(&lines, cells, input)),
            false => None,
        };
        // Files that quote nothing, as many TSV files do, have cells that merely begin with a quote.
        let cells = cells.unwrap_or_else(|| {
            lines.drain(1..).rev().for_each(|line| self.unread.push_front(line));
            lines[0].1.trim_end_matches(['\r', '\n']).split(char::from(self.separator)).map(str::to_owned).collect()
        });
        match lines.iter().find(|line| !line.2) {
            Some(bad) => Err(input.error_at(bad.0, input.encoding_problem())),
            None => Ok(Some((lines[0].0, cells))),
        }
    }

    /// Whether quotes that are in order only pair by chance, as those of `"We ate` and a later `it is 6"` do.
    ///
    /// The sign is that the lines are whole rows without them. Prose has commas, so there an id must begin each
    /// line too, and even then the quotes hold, since files with commas are as a rule written with quotes.
    fn has_stray_quotes(&mut self, lines: &[(usize, String, bool)], cells: &[String], input: &Input) -> bool {
        let (separator, has_tabs) = (char::from(self.separator), self.separator == b'\t');
        let is_row = |line: &&str| {
            let has_id = |(id, rest): (&str, &str)| !id.contains(' ') && (words(id) == 0 || !rest.starts_with(' '));
            line.split(separator).count() == self.width && (has_tabs || line.split_once(separator).is_some_and(has_id))
        };
        let filled = lines.iter().map(|line| line.1.as_str()).filter(|line| !line.trim().is_empty());
        let is_stray = cells.iter().any(|cell| cell.contains(separator))
            && 2 * filled.clone().filter(is_row).count() > filled.count();
        if let (true, [(first, ..), .., (last, ..)]) = (is_stray, lines) {
            let reading = match has_tabs {
                true => "they were read as rows; if they are one cell, take the tabs out of it",
                false => {
                    "they were read as one cell; if they are rows, put quotes around the cell and double those in it"
                }
            };
            self.doubt = Some(input.error_at(
                *first,
                format!("a quote here closes on line {last}, past lines that look like rows, and {reading}"),
            ));
        }
        is_stray && has_tabs
    }

    /// The cells of the row that begins with `lines`, to which its further lines are added, if its quotes are in order.
    fn quoted(&mut self, lines: &mut Vec<(usize, String, bool)>, input: &mut Input) -> Result<Option<Vec<String>>> {
        self.parser.reset();
        let (mut cells, mut raw, mut cell) = (Vec::new(), Vec::new(), Vec::new());
        loop {
            let line = &lines[lines.len() - 1].1;
            let line = if line.ends_with(['\r', '\n']) { line.clone() } else { format!("{line}\n") };
            let mut rest = line.as_bytes();
            while !rest.is_empty() {
                let mut buffer = [0; 1024];
                let (result, read, written) = self.parser.read_field(rest, &mut buffer);
                raw.extend_from_slice(&rest[..read]);
                cell.extend_from_slice(&buffer[..written]);
                rest = &rest[read..];
                if let ReadFieldResult::Field { record_end } = result {
                    // The parser takes any quoting, so see that a quoted cell has no quote but its own two and pairs.
                    let quotes = |bytes: &[u8]| memchr::memchr_iter(b'"', bytes).count();
                    let is_whole =
                        raw[..raw.len() - 1].trim_ascii_end().ends_with(b"\"") && quotes(&raw) == 2 * quotes(&cell) + 2;
                    if raw.starts_with(b"\"") && !is_whole {
                        return Ok(None);
                    }
                    cells.push(String::from_utf8_lossy(&cell).into_owned());
                    (raw, cell) = Default::default();
                    if record_end {
                        return Ok(Some(cells));
                    }
                }
            }
            match if raw.len() > MAX_LINE_BYTES { None } else { self.line(input)? } {
                Some(line) => lines.push(line),
                None => return Ok(None),
            }
        }
    }
}
