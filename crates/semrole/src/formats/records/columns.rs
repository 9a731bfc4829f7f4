//! Which column holds the text.

use std::sync::Arc;

use indexmap::IndexMap;

use crate::language::is_han;
use crate::{Setting, Value};

type Record<'r> = &'r [(Arc<str>, Value)];

/// A column is prose if its filled cells have so many words on average. Names and places have fewer.
const PROSE_WORDS: usize = 3;
/// The most columns that a message names.
const NAMED: usize = 30;

pub fn is_named(name: &str, wanted: &str) -> bool {
    name.trim().eq_ignore_ascii_case(wanted.trim())
}

/// The field with exactly this name, or else with it in any letter case.
pub fn position_of(wanted: &str, record: Record) -> Option<usize> {
    let find = |matches: fn(&str, &str) -> bool| record.iter().position(|(name, _)| matches(name, wanted));
    find(|name, wanted| name == wanted).or_else(|| find(is_named))
}

/// The column of these records that holds their text: the one `asked` for, the one named `text`, the only one, or the
/// only one with prose. An error goes on from the table's name.
pub fn text_column(sample: &[Record], asked: Option<&str>) -> Result<Arc<str>, String> {
    let named = |wanted: &str| sample.iter().find_map(|record| Some(record[position_of(wanted, record)?].0.clone()));
    if let Some(asked) = asked {
        return named(asked).ok_or_else(|| lacking(asked, sample, Setting::TextColumn));
    } else if let Some(text) = named("text") {
        return Ok(text);
    }
    if let [record] = sample
        && let Some((name, _)) = record.iter().find(|(_, value)| is_list_of_records(value))
    {
        return Err(format!(
            "is one record, with a list of others under `{name}`; take that list out, as `jq .{name}` does, or name the text with {}",
            Setting::TextColumn
        ));
    }
    let columns = columns(sample);
    let is_evident = |&(_, &(cells, words)): &(_, &(usize, usize))| {
        cells > 0 && (columns.len() == 1 || words >= PROSE_WORDS * cells)
    };
    let has_id = sample.first().is_some_and(|record| record.iter().any(|(name, value)| is_id_like(name, value)));
    let is_like_text =
        |name: &str| words(name) > PROSE_WORDS || words(name) > 1 && (has_id || name.ends_with(['.', '!', '。']));
    match columns.iter().filter(is_evident).map(|(name, _)| *name).collect::<Vec<_>>()[..] {
        [name] if is_like_text(name) => Err(format!(
            "seems to have no header, since its text begins with `{name}`; add one, or, if that is its name, give it to {}",
            Setting::TextColumn
        )),
        [name] => Ok(name.clone()),
        _ => Err(format!("has no evident text column; choose from {} with {}", names(sample), Setting::TextColumn)),
    }
}

fn is_list_of_records(value: &Value) -> bool {
    matches!(value, Value::Json(json) if json.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{')))
}

/// Whether a column's name is a number, or differs from its first cell only in digits, as `A1` does from `A2`.
fn is_id_like(name: &str, first: &Value) -> bool {
    let without_digits = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    let is_like = matches!(first, Value::Text(cell) if without_digits(cell) == without_digits(name));
    name.parse::<u64>().is_ok() || is_like && name.contains(|c: char| c.is_ascii_digit())
}

pub fn lacking(name: &str, sample: &[Record], setting: Setting) -> String {
    format!("has no column `{name}`; choose from {} with {setting}", names(sample))
}

/// Each column with the number of its cells that hold text, and of their words.
fn columns<'r>(sample: &[Record<'r>]) -> IndexMap<&'r Arc<str>, (usize, usize)> {
    let mut columns = IndexMap::<_, (usize, usize)>::new();
    for (name, value) in sample.iter().copied().flatten() {
        let (cells, all_words) = columns.entry(name).or_default();
        if let Value::Text(text) = value {
            *cells += usize::from(!text.trim().is_empty());
            *all_words += words(text);
        }
    }
    columns
}

/// Dates and numbers count for nothing, and Chinese has about two characters to the word.
pub fn words(text: &str) -> usize {
    let words = |run: &str| (run.chars().filter(|&c| is_han(c)).count() / 2).max(1);
    text.split_whitespace().filter(|run| run.contains(char::is_alphabetic)).map(words).sum()
}

fn names(sample: &[Record]) -> String {
    let columns = columns(sample);
    let names: Vec<_> =
        columns.keys().take(NAMED).map(|name| format!("`{}`", &name[..name.floor_char_boundary(60)])).collect();
    names.join(", ") + if columns.len() > NAMED { ", ..." } else { "" }
}
