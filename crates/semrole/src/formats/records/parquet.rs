//! Reading Parquet, a page at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parquet::basic::{ConvertedType, LogicalType, TimeUnit};
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;
use parquet::record::reader::RowIter;

use super::{Row, Rows};
use crate::formats::documents::Documents;
use crate::formats::io::input::Input;
use crate::sentence::json;
use crate::{Error, Origin, Result, Value};

/// The rows that are decoded at once. Each may hold a long text.
const BATCH_ROWS: usize = 64;

/// Reads `parquet`.
#[derive(Default)]
pub struct Parquet {
    rows: Option<RowIter<'static>>,
    columns: Vec<(Arc<str>, Option<LogicalType>)>,
    read: usize,
    has_begun: bool,
}

impl Rows for Parquet {
    fn next(&mut self, input: &mut Input, _: &Documents) -> Result<Option<(usize, Row)>> {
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
            let columns = reader.metadata().file_metadata().schema().get_fields().iter();
            self.columns =
                columns.map(|one| (one.name().into(), one.get_basic_info().logical_type_ref().cloned())).collect();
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
        let fields = fields.map(|((name, kind), (_, field))| (name.clone(), value(field, kind.as_ref())));
        Ok(Some((self.read, Row::Record(fields.collect()))))
    }
}

/// The crate's reader of rows panics on some damage, and on types that it does not know.
fn guarded<T>(read: impl FnOnce() -> parquet::errors::Result<T>) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(read)).map_err(|_| "damaged data or a rare type")?.map_err(|cause| cause.to_string())
}

fn value(field: Field, kind: Option<&LogicalType>) -> Value {
    let time = match kind {
        Some(LogicalType::Timestamp(time)) => Some(time),
        _ => None,
    };
    let instant = |micros| match time {
        Some(time) if !time.is_adjusted_to_u_t_c => Value::LocalTime(micros),
        _ => Value::Instant(micros),
    };
    match field {
        Field::Null => Value::Null,
        Field::Bool(value) => Value::Bool(value),
        Field::Long(nanos) if time.is_some_and(|time| time.unit == TimeUnit::NANOS) => instant(nanos.div_euclid(1000)),
        Field::TimestampMicros(micros) => instant(micros),
        Field::TimestampMillis(millis) => instant(millis.saturating_mul(1000)),
        Field::Date(days) => Value::Date(days),
        Field::Long(number) => Value::Integer(number),
        Field::Double(number) => Value::from_float(number),
        // By its digits, so that 0.1 stays 0.1.
        Field::Float(_) | Field::Float16(_) => field.to_string().parse().map_or(Value::Null, Value::from_float),
        Field::Str(text) => Value::Text(text),
        Field::Bytes(bytes) => Value::Text(match str::from_utf8(bytes.data()) {
            Ok(text) => text.into(),
            Err(_) => bytes.data().iter().map(|byte| format!("{byte:02x}")).collect(),
        }),
        Field::TimeMillis(_) | Field::TimeMicros(_) => Value::Text(field.to_string()),
        Field::Group(row) => object(row.into_columns()),
        Field::MapInternal(map) => {
            object(map.entries().iter().map(|(key, field)| (value(key.clone(), None).to_string(), field.clone())))
        }
        Field::ListInternal(list) => {
            let values: Vec<_> = list.elements().iter().map(|field| value(field.clone(), None)).collect();
            Value::Json(json(&values.iter().map(Value::as_json).collect::<Vec<_>>()))
        }
        // The smaller integers, and decimals, which keep all their digits.
        number => number.to_string().parse().map_or_else(|_| Value::Json(number.to_string()), Value::Integer),
    }
}

fn object(fields: impl IntoIterator<Item = (String, Field)>) -> Value {
    let fields = fields.into_iter().map(|(name, field)| (name.into(), value(field, None)));
    Value::Json(json(&Origin::of_fields(fields).meta_as_json()))
}
