//! Tables and JSON records. Each row is a document: one field is its text, and the others come along.

mod columns;
pub mod delimited;
pub mod parquet;

use std::collections::VecDeque;
use std::sync::Arc;

use columns::is_named;
pub use columns::{position_of, text_column};

use super::documents::{Documents, number_of};
use super::io::input::Input;
use super::parse::Advance;
use super::tally::Place;
use super::text::push_stretch;
use crate::language::Splitter;
use crate::{DocumentId, Error, Given, Offset, Origin, Result, Setting, Value};

/// The rows that the text column is chosen by, and that are searched for an id.
const SAMPLE: usize = 100;
/// Fewer are searched if they are long.
const SAMPLE_BYTES: usize = 4 << 20;
/// Each sentence of the output repeats it.
const MAX_ID_BYTES: usize = 16 << 10;

pub type Fields = Vec<(Arc<str>, Value)>;

/// One row of the input.
pub enum Row {
    Record(Fields),
    /// It keeps its number, and gets an answer.
    Blank,
    /// It has sentences with their layers.
    Labelled(String, Restore),
}

/// Adds the sentences of a labelled row.
pub type Restore = fn(&str, Place, &mut Documents) -> Result<()>;

/// The rows of one format.
pub trait Rows: Send {
    /// Whether a field's text says nothing of its type.
    const IS_UNTYPED: bool = false;
    /// Whether a program may write a row and wait for its answer.
    const IS_LIVE: bool = false;

    /// The next row and its line. After an error, the next call goes on past the fault.
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<(usize, Row)>>;
}

/// Makes documents of rows.
#[derive(Default)]
pub struct Records<R> {
    rows: R,
    /// Rows that were read to find an id or to choose the text column.
    ahead: VecDeque<Result<(usize, Row)>>,
    text_column: Option<Arc<str>>,
    /// The text of the current record, if it is too long to split at once.
    rest: Option<Splitter>,
    has_begun: bool,
    has_refused: bool,
}

impl<R: Rows> Advance for Records<R> {
    fn advance(&mut self, input: &mut Input, documents: &mut Documents) -> Result<bool> {
        if !(std::mem::replace(&mut self.has_begun, true) || R::IS_LIVE && input.is_stream()) {
            documents.has_numbered_ids = self.first_id(input, documents).as_ref().and_then(number_of).is_some();
        }
        if self.rest.is_none() {
            let next = self.ahead.pop_front().or_else(|| self.rows.next(input, documents).transpose());
            let outcome = match next.filter(|_| !self.has_refused) {
                None => return Ok(false),
                Some(Ok((line, Row::Record(fields)))) => self.begin(line, fields, input, documents),
                Some(Ok((line, Row::Labelled(row, restore)))) => {
                    return restore(&row, Place::new(input.name(), line), documents).map(|()| true);
                }
                Some(other) => {
                    documents.begin(None);
                    other.map(drop)
                }
            };
            outcome.unwrap_or_else(|error| documents.fault(error));
        }
        if !self.rest.as_mut().is_some_and(|rest| push_stretch(rest, documents)) {
            self.rest = None;
            documents.end();
        }
        Ok(!self.has_refused)
    }
}

impl<R: Rows> Records<R> {
    /// Reads ahead to the first id, which tells how the rows before it must be named.
    fn first_id(&mut self, input: &mut Input, documents: &mut Documents) -> Option<DocumentId> {
        let (mut id, mut bytes) = (None, 0);
        while id.is_none() && self.ahead.len() < SAMPLE && bytes < SAMPLE_BYTES {
            self.ahead.push_back(self.rows.next(input, documents).transpose()?);
            match self.ahead.back()? {
                Ok((_, Row::Record(fields))) => {
                    bytes += fields.iter().map(|(_, value)| value.to_string().len()).sum::<usize>();
                    let own = position_of(documents.options.id_name(), fields).map(|at| fields[at].1.clone());
                    id = document_id(own, R::IS_UNTYPED).ok().flatten();
                }
                Ok((_, Row::Labelled(..))) => break,
                _ => {}
            }
        }
        id
    }

    /// Begins the document of a record.
    fn begin(&mut self, line: usize, mut fields: Fields, input: &mut Input, documents: &mut Documents) -> Result<()> {
        let column = self.column(line, &fields, input, documents).inspect_err(|_| documents.begin(None))?;
        let text = position_of(&column, &fields).map(|at| fields.remove(at).1);
        let id_column = documents.options.id_name();
        let id = document_id(position_of(id_column, &fields).map(|at| fields.remove(at).1), R::IS_UNTYPED);
        documents
            .begin_from(id.clone().unwrap_or_default(), Origin { file: documents.file.clone(), meta: fields.into() });
        let text = id.and_then(|_| match text {
            _ if documents.options.given != Given::default() => {
                Err(format!("this document is plain text; leave out {}", Setting::Given))
            }
            Some(Value::Text(text)) => Ok(text),
            Some(Value::Null) => Ok(String::new()),
            Some(_) => Err(format!("`{column}` holds no string here; give the text in quotes")),
            None => Err(format!("this record has no key `{column}`; add it")),
        });
        let text = text.map_err(|problem| input.error_at(line, problem))?;
        self.rest = Some(Splitter::new(documents.options.rules(), text, Offset::default()));
        Ok(())
    }

    /// The text column, which the first records settle for the whole file.
    fn column(
        &mut self,
        line: usize,
        first: &Fields,
        input: &mut Input,
        documents: &mut Documents,
    ) -> Result<Arc<str>> {
        if let Some(column) = &self.text_column {
            return Ok(column.clone());
        }
        let (asked, id) = (documents.options.text_column.clone(), documents.options.id_column.clone());
        let (asked, id) = (asked.as_deref(), id.as_deref());
        let is_live = R::IS_LIVE && input.is_stream();
        if !is_live && [asked.or(Some("text")), id].iter().flatten().any(|name| position_of(name, first).is_none()) {
            let missing = SAMPLE.saturating_sub(self.ahead.len());
            let rows = std::iter::from_fn(|| self.rows.next(input, documents).transpose());
            self.ahead.extend(rows.take(missing));
        }
        let later = self.ahead.iter().flatten().filter_map(|(_, row)| match row {
            Row::Record(fields) => Some(&fields[..]),
            _ => None,
        });
        let sample: Vec<_> = [&first[..]].into_iter().chain(later).collect();
        let lacks = |id: &&str| !sample.iter().copied().flatten().any(|(name, _)| is_named(name, id));
        let chosen = match id.filter(lacks) {
            Some(id) => Err(columns::lacking(id, &sample, Setting::IdColumn)),
            None => text_column(&sample, asked),
        };
        match chosen {
            Ok(column) => Ok(self.text_column.insert(column).clone()),
            Err(problem) if is_live => Err(input.error_at(line, format!("this record {problem}"))),
            Err(problem) => {
                self.has_refused = true;
                Err(Error::Unreadable { file: input.name().into(), problem })
            }
        }
    }
}

/// An id that is no string and no 64-bit integer is known by its spelling.
pub fn document_id(id: Option<Value>, is_untyped: bool) -> Result<Option<DocumentId>, String> {
    let name = match id {
        None | Some(Value::Null) => return Ok(None),
        Some(Value::Integer(number)) => return Ok(Some(DocumentId::Number(number))),
        Some(other) => other.to_string(),
    };
    match name.parse::<i64>() {
        _ if name.len() > MAX_ID_BYTES => {
            Err(format!("the document's id is longer than {MAX_ID_BYTES} bytes; shorten it"))
        }
        Ok(number) if is_untyped && number.to_string() == name => Ok(Some(DocumentId::Number(number))),
        _ => Ok(Some(DocumentId::Name(name.into()))),
    }
}
