//! The cells that the tables of arguments and of events have in common.

use crate::{DocumentId, Sentence, Value};

/// A longer sentence is not repeated on each of its rows.
const MAX_CONTEXT_BYTES: usize = 4 << 10;

pub fn text(text: &str) -> Value {
    if text.is_empty() { Value::Null } else { Value::Text(text.into()) }
}

pub fn integer(number: usize) -> Value {
    Value::Integer(number as i64)
}

pub fn probability(score: Option<f32>) -> Value {
    score.map_or(Value::Null, |score| Value::Float(rounded(score)))
}

/// Further digits would be noise: widening 0.93 gives 0.9300000071525574.
pub fn rounded(score: f32) -> f64 {
    (f64::from(score) * 1e4).round() / 1e4
}

pub fn document(sentence: &Sentence) -> Value {
    match &sentence.document {
        DocumentId::Number(number) => Value::Integer(*number),
        DocumentId::Name(name) => text(name),
    }
}

pub fn context(sentence: &Sentence) -> Value {
    text(if sentence.text.len() > MAX_CONTEXT_BYTES { "" } else { &sentence.text })
}
