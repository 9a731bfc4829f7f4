//! Writing rows as CSV, TSV or Parquet. After a row's own cells come its document's file and its record's fields.

mod delimited;
mod parquet;
mod spool;

use std::io::{self, Write};
use std::sync::Arc;

pub use delimited::Delimited;
use indexmap::IndexMap;
pub use parquet::Parquet;

use crate::{Origin, Result, Value};

/// A column that every row has, and a value of the type that it has when it is empty.
pub type Column = (&'static str, Value);

/// A table that is written a row at a time. Text goes to `out` as soon as it can.
pub trait Table: Send {
    fn push(&mut self, cells: Vec<Value>, origin: &Origin, out: &mut String) -> Result<()>;

    /// Gives up any rows that a program on a pipe may be waiting for.
    fn flush(&mut self, _out: &mut String) {}

    /// Writes what could not be written before the last row was known.
    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()>;

    /// What the table could not hold.
    fn warning(&self) -> Option<String> {
        None
    }
}

/// The columns that the rows' origins add, in the order in which they are first seen. `None` stands for the file.
#[derive(Default)]
struct Carried(IndexMap<Option<Arc<str>>, ()>);

impl Carried {
    /// Each value of an origin, with the place of its column among these. New ones are added.
    fn place(&mut self, origin: &Origin) -> Vec<(usize, Value)> {
        let file = origin.file.iter().map(|file| (None, Value::Text(file.to_string())));
        let fields = origin.meta.iter().map(|(name, value)| (Some(name.clone()), value.clone()));
        file.chain(fields).map(|(name, value)| (self.0.insert_full(name, ()).0, value)).collect()
    }

    /// The names of all columns. SQL engines ignore letter case, so no two differ only in that.
    fn header(&self, own: &[Column]) -> Vec<String> {
        let mut names: Vec<_> = own.iter().map(|(name, _)| name.to_string()).collect();
        let mut taken: rustc_hash::FxHashSet<_> = names.iter().cloned().chain(["file".into()]).collect();
        for field in self.0.keys() {
            let mut name = field.as_deref().unwrap_or("file").to_owned();
            while field.is_some() && !taken.insert(name.to_lowercase()) {
                name.insert_str(0, "meta_");
            }
            names.push(name);
        }
        names
    }
}
