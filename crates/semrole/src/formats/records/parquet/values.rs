//! What the cells of a Parquet file stand for.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chrono::{NaiveTime, TimeDelta};
use parquet::basic::{LogicalType, TimeUnit};
use parquet::file::metadata::FileMetaData;
use parquet::record::Field;
use parquet::schema::types::Type;
use polars_arrow_format::ipc::planus::ReadAsRoot;
use polars_arrow_format::ipc::{self as arrow, MessageHeaderRef, MessageRef, TypeRef};

use crate::sentence::json;
use crate::{Origin, Value};

const NANOS_PER_SECOND: i64 = 1_000_000_000;

/// What a column's type says beyond the fields that the crate's reader gives.
pub enum Meaning {
    Plain,
    Timestamp {
        is_utc: bool,
    },
    TimeOfDay,
    /// So many of its units make a second.
    Duration(i64),
    /// The parts of a struct or a map that has several. A list has the meaning of its elements.
    Parts(Vec<Meaning>),
}

impl Meaning {
    /// The name and meaning of each column.
    pub fn of_columns(file: &FileMetaData) -> Vec<(Arc<str>, Meaning)> {
        let durations = durations(file).filter(|all| all.len() == file.schema_descr().num_columns());
        let mut durations = durations.unwrap_or_default().into_iter();
        file.schema().get_fields().iter().map(|one| (one.name().into(), Meaning::of(one, &mut durations))).collect()
    }

    fn of(column: &Type, durations: &mut impl Iterator<Item = Option<i64>>) -> Self {
        if column.is_group() {
            let mut parts: Vec<_> = column.get_fields().iter().map(|part| Meaning::of(part, durations)).collect();
            return if parts.len() == 1 { parts.remove(0) } else { Meaning::Parts(parts) };
        }
        match (durations.next().flatten(), column.get_basic_info().logical_type_ref()) {
            (Some(per_second), _) => Meaning::Duration(per_second),
            (_, Some(LogicalType::Timestamp(time))) => Meaning::Timestamp { is_utc: time.is_adjusted_to_u_t_c },
            (_, Some(LogicalType::Time(time))) if time.unit == TimeUnit::NANOS => Meaning::TimeOfDay,
            _ => Meaning::Plain,
        }
    }

    /// The meaning of one of `count` parts.
    fn part(&self, at: usize, count: usize) -> &Meaning {
        match self {
            Meaning::Parts(parts) if parts.len() == count => &parts[at],
            _ => self,
        }
    }

    pub fn value(&self, field: Field) -> Value {
        let instant = |micros| match self {
            Meaning::Timestamp { is_utc: false } => Value::LocalTime(micros),
            _ => Value::Instant(micros),
        };
        let length = |count: i64, per_second: i64| {
            let nanos = count.rem_euclid(per_second) * (NANOS_PER_SECOND / per_second);
            TimeDelta::new(count.div_euclid(per_second), nanos as u32)
        };
        match field {
            Field::Null => Value::Null,
            Field::Bool(value) => Value::Bool(value),
            // The reader has no field for a time in nanoseconds.
            Field::Long(count) => match *self {
                Meaning::Timestamp { .. } => instant(count.div_euclid(1000)),
                Meaning::TimeOfDay => Value::Text((NaiveTime::MIN + TimeDelta::nanoseconds(count)).to_string()),
                Meaning::Duration(unit) => length(count, unit).map_or(Value::Null, |it| Value::Text(it.to_string())),
                _ => Value::Integer(count),
            },
            Field::TimestampMicros(micros) => instant(micros),
            Field::TimestampMillis(millis) => instant(millis.saturating_mul(1000)),
            Field::Date(days) => Value::Date(days),
            Field::Double(number) => Value::from_float(number),
            // By its digits, so that 0.1 stays 0.1.
            Field::Float(_) | Field::Float16(_) => field.to_string().parse().map_or(Value::Null, Value::from_float),
            Field::Str(text) => Value::Text(text),
            Field::Bytes(bytes) => Value::Text(match str::from_utf8(bytes.data()) {
                Ok(text) => text.into(),
                Err(_) => bytes.data().iter().map(|byte| format!("{byte:02x}")).collect(),
            }),
            Field::TimeMillis(_) | Field::TimeMicros(_) => Value::Text(field.to_string()),
            Field::Group(row) => {
                let count = row.len();
                let fields = row.into_columns().into_iter().enumerate();
                object(fields.map(|(at, (name, field))| (name, self.part(at, count).value(field))))
            }
            Field::MapInternal(map) => object(map.entries().iter().map(|(key, field)| {
                (self.part(0, 2).value(key.clone()).to_string(), self.part(1, 2).value(field.clone()))
            })),
            Field::ListInternal(list) => {
                let values: Vec<_> = list.elements().iter().map(|field| self.value(field.clone())).collect();
                Value::Json(json(&values.iter().map(Value::as_json).collect::<Vec<_>>()))
            }
            // The smaller integers, and decimals, which keep all their digits.
            number => number.to_string().parse().map_or_else(|_| Value::Json(number.to_string()), Value::Integer),
        }
    }
}

fn object(fields: impl Iterator<Item = (String, Value)>) -> Value {
    Value::Json(json(&Origin::of_fields(fields.map(|(name, value)| (name.into(), value))).meta_as_json()))
}

/// For each innermost column that is a duration, its units per second.
///
/// Parquet has no such type. pandas, Polars and Arrow write integers, and add their own schema to the file.
fn durations(file: &FileMetaData) -> Option<Vec<Option<i64>>> {
    let encoded = file.key_value_metadata()?.iter().find(|pair| pair.key == "ARROW:schema")?.value.as_ref()?;
    let bytes = BASE64_STANDARD.decode(encoded).ok()?;
    // A marker and a length come before the message.
    let message = MessageRef::read_as_root(bytes.strip_prefix(&[0xff; 4]).unwrap_or(&bytes).get(4..)?).ok()?;
    let MessageHeaderRef::Schema(schema) = message.header().ok()?? else { return None };
    let (mut open, mut leaves): (Vec<_>, _) = (schema.fields().ok()??.iter().rev().collect(), Vec::new());
    // A sound schema has fewer fields than bytes, while a damaged one may repeat them without end.
    for _ in 0..bytes.len() {
        let Some(field) = open.pop() else { return Some(leaves) };
        let field = field.ok()?;
        match (field.children().ok()?.filter(|children| !children.is_empty()), field.type_()) {
            (Some(children), _) => open.extend(children.iter().rev()),
            (None, Ok(Some(TypeRef::Duration(duration)))) => leaves.push(Some(match duration.unit().ok()? {
                arrow::TimeUnit::Second => 1,
                arrow::TimeUnit::Millisecond => 1000,
                arrow::TimeUnit::Microsecond => 1_000_000,
                arrow::TimeUnit::Nanosecond => NANOS_PER_SECOND,
            })),
            _ => leaves.push(None),
        }
    }
    None
}
