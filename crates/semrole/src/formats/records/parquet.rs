//! Reading Parquet, a page at a time.

mod values;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parquet::basic::ConvertedType;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::reader::RowIter;

use super::{Row, Rows};
use crate::formats::documents::Documents;
use crate::formats::io::input::Input;
use crate::{Error, Result};
use values::Meaning;

/// The rows that are decoded at once. Each may hold a long text.
const BATCH_ROWS: usize = 64;

/// Reads `parquet`.
#[derive(Default)]
pub struct Parquet {
    rows: Option<RowIter<'static>>,
    columns: Vec<(Arc<str>, Meaning)>,
    read: usize,
    has_begun: bool,
}

impl Rows for Parquet {
    fn next(&mut self, input: &mut Input, _: &mut Documents) -> Result<Option<(usize, Row)>> {
        if !std::mem::replace(&mut self.has_begun, true) {
            let file = input.seekable()?;
            let reader = guarded(|| SerializedFileReader::new(file)).map_err(|cause| Error::Unreadable {
                file: input.name().into(),
                problem: format!("is no whole Parquet file ({cause}); write it again"),
            })?;
            let leaves = reader.metadata().file_metadata().schema_descr().columns();
            if let Some(interval) = leaves.iter().find(|leaf| leaf.converted_type() == ConvertedType::INTERVAL) {
                let problem =
                    format!("has intervals in `{}`, which cannot be read; cast them to text", interval.name());
                return Err(Error::Unreadable { file: input.name().into(), problem });
            }
            self.columns = Meaning::of_columns(reader.metadata().file_metadata());
            self.rows = Some(RowIter::from_file_into(Box::new(reader)).with_batch_size(BATCH_ROWS));
        }
        let Some(mut rows) = self.rows.take() else { return Ok(None) };
        self.read += 1;
        let row = guarded(|| rows.next().transpose()).map_err(|cause| {
            input.give_up(
                self.read,
                format!("this row cannot be read ({cause}); write the file again, with snappy or zstd"),
            )
        })?;
        let Some(row) = row else { return Ok(None) };
        self.rows = Some(rows);
        let fields = self.columns.iter().zip(row.into_columns());
        let fields = fields.map(|((name, kind), (_, field))| (name.clone(), kind.value(field)));
        Ok(Some((self.read, Row::Record(fields.collect()))))
    }
}

/// The crate's reader of rows panics on some damage, and on types that it does not know.
fn guarded<T>(read: impl FnOnce() -> parquet::errors::Result<T>) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(read)).map_err(|_| "damaged data or a rare type")?.map_err(|cause| cause.to_string())
}
