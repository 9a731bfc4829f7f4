//! A JSON object whose text has marks: one of our own records, or the data of a task of Label Studio.

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::alignment::align;
use super::marks::Marks;
use crate::formats::documents::Documents;
use crate::formats::records::{Fields, document_id, position_of, text_column};
use crate::formats::tally::Place;
use crate::language::{sentence, sentences};
use crate::{Offset, Origin, Sentence, Value};

/// Adds the sentences of a record. It is a whole document, unless it has the number of its `sentence`.
///
/// `marks` gets the record's `start`. `name` stands in where the fields have no id.
pub fn add_record(
    mut fields: Fields,
    name: Option<Value>,
    marks: impl FnOnce(usize, &mut Documents) -> Result<Marks, String>,
    place: Place,
    documents: &mut Documents,
) -> Result<(), String> {
    let column = text_column(&[&fields], documents.options.text_column.as_deref());
    let column = column.map_err(|problem| format!("this record {problem}"))?;
    let mut take = |key: &str, fits: fn(&Value) -> bool| {
        position_of(key, &fields).filter(|&at| fits(&fields[at].1)).map(|at| fields.remove(at).1)
    };
    let Some(Value::Text(text)) = take(&column, |_| true) else {
        return Err(format!("`{column}` holds no string here; give the text in quotes"));
    };
    let [number, start, start_byte, _] = ["sentence", "start", "start_byte", "end"].map(|key| {
        let is_count = |value: &Value| matches!(value, Value::Integer(0..0x1_0000_0000_0000));
        take(key, is_count).and_then(|count| count.to_string().parse::<usize>().ok())
    });
    let id_name = documents.options.id_column.as_deref();
    let id = take(id_name.unwrap_or("doc"), |_| true).or_else(|| take("id", |_| true)).or(name);
    let file = take("file", |value| matches!(value, Value::Text(_))).map(|file| file.to_string().into());
    let inventory = take("inventory", |value| value.to_string().parse::<crate::Inventory>().is_ok());
    if let Some(meta) = take("meta", |value| matches!(value, Value::Json(json) if json.starts_with('{'))) {
        let meta = meta.to_string();
        let meta: IndexMap<String, &RawValue> = serde_json::from_str(&meta).map_err(|fault| fault.to_string())?;
        fields.extend(meta.into_iter().map(|(key, value)| (key.into(), Value::from_json(value))));
    }

    let (id, origin) = (document_id(id, false)?, Origin { file: file.or(documents.file.clone()), meta: fields.into() });
    let is_whole = id.is_none() || number.is_none();
    if is_whole {
        documents.begin_from(id, origin)
    } else {
        documents.enter_from(id, origin)
    }
    let start = Offset { bytes: start_byte.or(start).unwrap_or(0), chars: start.unwrap_or(0) };
    let mut marks = marks(start.chars, documents)?;
    let inventory = inventory.and_then(|name| name.to_string().parse().ok());
    marks.frames.iter_mut().for_each(|marked| marked.frame.inventory = marked.frame.inventory.or(inventory));
    let rules = documents.options.rules();
    let cut = if number.is_some() { Vec::from_iter(sentence(&rules, &text)) } else { sentences(rules, &text) };
    for sentence in align(&text, cut, marks, place, documents) {
        let sentence = documents.numbered(Sentence { start: start + sentence.start, ..sentence });
        documents.push_checked(Sentence { number: number.unwrap_or(sentence.number), ..sentence });
    }
    if is_whole {
        documents.end();
    }
    Ok(())
}
