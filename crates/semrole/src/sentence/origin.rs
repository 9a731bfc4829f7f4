//! Where a sentence came from: its file, and the other fields of its record.

use std::fmt;
use std::sync::Arc;

use chrono::{DateTime, NaiveDate, SecondsFormat};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

/// The file and the record that a document was read from. It is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Origin {
    /// The path, as it was given. Standard input and strings have none.
    pub file: Option<Arc<str>>,
    /// The record's fields other than its text and its id, in their order.
    pub meta: Arc<[(Arc<str>, Value)]>,
}

impl Origin {
    /// The origin of a record that came from no file.
    pub fn of_fields(meta: impl IntoIterator<Item = (Arc<str>, Value)>) -> Self {
        Origin { file: None, meta: meta.into_iter().collect() }
    }

    /// The fields as a JSON object.
    pub fn meta_as_json(&self) -> impl Serialize + '_ {
        Object(&self.meta)
    }

    pub(crate) fn bytes(&self) -> usize {
        let size = |value: &Value| match value {
            Value::Text(text) | Value::Json(text) => text.len(),
            _ => 0,
        };
        self.meta.iter().map(|field| size_of_val(field) + size(&field.1)).sum()
    }
}

/// The value of a record's field. A cell of CSV is always text, since only its owner knows whether `007` is a number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Value {
    /// Nothing.
    #[default]
    Null,
    /// True or false.
    Bool(bool),
    /// A whole number.
    Integer(i64),
    /// Any other number.
    Float(f64),
    /// A string.
    Text(String),
    /// Days since 1970.
    Date(i32),
    /// Microseconds since 1970, on a clock with no time zone.
    LocalTime(i64),
    /// Microseconds since 1970 in UTC.
    Instant(i64),
    /// A list, an object or a very long number, as JSON on one line.
    Json(String),
}

impl Value {
    /// The value that this JSON stands for.
    pub(crate) fn from_json(json: &RawValue) -> Self {
        let json = json.get();
        match json.as_bytes()[0] {
            b'n' => Value::Null,
            b't' | b'f' => Value::Bool(json == "true"),
            b'"' => Value::Text(lossy_string(json)),
            // A line break in JSON is never inside a string.
            b'[' | b'{' => Value::Json(json.split(['\n', '\r']).map(str::trim_ascii).collect()),
            _ if json.contains(['.', 'e', 'E']) => json.parse().map_or(Value::Null, Value::from_float),
            _ => json.parse().map_or_else(|_| Value::Json(json.into()), Value::Integer),
        }
    }

    /// Tables mark a missing number as NaN, and JSON has no infinity.
    pub fn from_float(number: f64) -> Self {
        match number {
            _ if number.is_nan() => Value::Null,
            _ if number.is_infinite() => Value::Text(number.to_string()),
            _ => Value::Float(number),
        }
    }

    /// The value as JSON holds it. Dates and times are strings in ISO 8601.
    pub(crate) fn as_json(&self) -> impl Serialize + '_ {
        AsJson(self)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Value::Null => Ok(()),
            Value::Bool(value) => value.fmt(f),
            Value::Integer(value) => value.fmt(f),
            Value::Float(value) => write!(f, "{value:?}"),
            Value::Text(ref text) | Value::Json(ref text) => text.fmt(f),
            Value::Date(days) => match NaiveDate::from_epoch_days(days) {
                Some(date) => date.fmt(f),
                None => days.fmt(f),
            },
            Value::LocalTime(micros) | Value::Instant(micros) => {
                let time = DateTime::from_timestamp_micros(micros);
                let text = time.map_or(micros.to_string(), |time| time.to_rfc3339_opts(SecondsFormat::AutoSi, true));
                if matches!(self, Value::Instant(_)) { text.fmt(f) } else { text.trim_end_matches('Z').fmt(f) }
            }
        }
    }
}

/// Plain data as JSON.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data can be written")
}

struct AsJson<'v>(&'v Value);

impl Serialize for AsJson<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Null => to.serialize_none(),
            Value::Bool(value) => value.serialize(to),
            Value::Integer(value) => value.serialize(to),
            Value::Float(value) => value.serialize(to),
            Value::Text(text) => text.serialize(to),
            Value::Json(json) => match serde_json::from_str::<&RawValue>(json) {
                Ok(json) => json.serialize(to),
                Err(_) => json.serialize(to),
            },
            time => to.collect_str(time),
        }
    }
}

struct Object<'o>(&'o [(Arc<str>, Value)]);

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(name, value)| (name, AsJson(value))))
    }
}

/// Text that was cut off in an emoji has half a surrogate pair. It becomes U+FFFD, so that offsets stay right.
fn lossy_string(json: &str) -> String {
    struct Lossy;

    impl serde::de::Visitor<'_> for Lossy {
        type Value = String;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
            // Such a half comes as three bad bytes, of which this is the first.
            let replacement = |bad: &[u8]| if bad == [0xed] { "\u{fffd}" } else { "" };
            Ok(bytes.utf8_chunks().flat_map(|chunk| [chunk.valid(), replacement(chunk.invalid())]).collect())
        }
    }
    serde::Deserializer::deserialize_bytes(&mut serde_json::Deserializer::from_str(json), Lossy).unwrap_or_default()
}
