//! A user's dictionary as a file: a word per line, as LTP and jieba have it.

use std::path::Path;

use super::{Encoding, TextLines};
use crate::{Dictionary, Error, Result};

impl Dictionary {
    /// Reads a file in UTF-8 with a word per line. A count and a tag after the word, as in jieba's files, are ignored.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let (path, mut words) = (path.as_ref(), Vec::new());
        for (line, number) in TextLines::open(path, Encoding::default())?.zip(1..) {
            let fault =
                |problem| Error::Input { file: path.display().to_string(), line: number, problem, ends_file: false };
            let line = line.map_err(|error| match error {
                Error::Input { .. } => fault("this is no list of words in UTF-8; save it as one".into()),
                other => other,
            })?;
            words.push(word_of(&line).and_then(Dictionary::check).map_err(fault)?);
        }
        Dictionary::new(words)
    }
}

/// Spreadsheets put these between cells, and people between the words of a list.
const SEPARATORS: [char; 5] = [',', ';', '\t', '，', '、'];

fn word_of(line: &str) -> Result<&str, String> {
    let is_tag = |field: &str| field.len() <= 4 && field.bytes().all(|byte| byte.is_ascii_alphabetic());
    let word = without_last(without_last(line, is_tag), |field| field.parse::<u64>().is_ok());
    match word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) if !quoted.contains('"') => Ok(quoted),
        _ if word.contains(SEPARATORS) => {
            Err(format!("`{word}` has several fields; give one word per line, in quotes if it holds such a mark"))
        }
        _ => Ok(word),
    }
}

/// The line without its last field, if it has several and that one is of this kind.
fn without_last(line: &str, is_of_kind: impl Fn(&str) -> bool) -> &str {
    let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    let line = line.trim_matches(is_separator);
    match line.rsplit_once(is_separator) {
        // The last word of a Latin name, as in `New York`, is no tag.
        Some((rest, last)) if is_of_kind(last) && (!rest.is_ascii() || !last.contains(char::is_uppercase)) => {
            rest.trim_end_matches(is_separator)
        }
        _ => line,
    }
}
