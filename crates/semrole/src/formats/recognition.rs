//! Telling the format of input whose name does not. Corpora and tables often come on a pipe, or as `.txt` or `.conll`.

use std::io::Cursor;

use super::dispatch;
use super::documents::Documents;
use super::format::InputFormat::{self, Conll, Conll2009, Conllu, Csv, Html, Jsonl, Parquet, Subtitles, Trees};
use super::io::input::Input;
use super::markup::subtitles;
use super::options::ReadOptions;
use super::records::delimited;
use super::trees::treebank::is_comment;
use crate::Result;
use crate::language::is_blank;

/// The first sentences may be of one word, or faulty.
const TRIED: usize = 5;

/// Whether files with this format's extension often hold another.
pub fn is_doubtful(format: InputFormat) -> bool {
    matches!(format, InputFormat::Text | Conll)
}

/// The format that the start of an input shows, which stays to be read. Prose shows none.
pub fn recognise(input: &mut Input, options: &ReadOptions) -> Result<Option<InputFormat>> {
    // A program that writes a record waits for its answer, so no more is read than it takes to tell.
    let start = input.peek(is_json)?;
    let by_start = match start.trim_start_matches(is_blank).to_ascii_lowercase() {
        _ if start.starts_with("PAR1") && start.contains(char::is_control) => Some(Parquet),
        _ if is_json(&start) => Some(Jsonl),
        _ if subtitles::begins(&start) => Some(Subtitles),
        lower if lower.starts_with("<!doctype html") || lower.starts_with("<html") => Some(Html),
        _ => None,
    };
    let is_table = || delimited::begins(&start, options.text_column.as_deref());
    Ok(by_start.or_else(|| corpus_format(&start)).or_else(|| is_table().then_some(Csv)))
}

/// Whether it begins with an object's first key and a colon, perhaps in an array.
fn is_json(start: &str) -> bool {
    let mut lines = start.split_inclusive('\n');
    let skipped: usize =
        lines.by_ref().take_while(|line| line.trim().is_empty() || line.starts_with('#')).map(str::len).sum();
    let rest = start[skipped..].trim_start_matches(is_blank);
    let object = rest.strip_prefix('[').unwrap_or(rest).trim_start().strip_prefix('{');
    let key = object.and_then(|object| object.trim_start().strip_prefix('"')?.split_once('"'));
    key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// The format in which most of the start reads as sentences.
fn corpus_format(start: &str) -> Option<InputFormat> {
    let first =
        start.lines().map(|line| line.trim_matches(is_blank)).find(|line| !line.is_empty() && !is_comment(line))?;
    let formats: &[_] = if first.starts_with('(') { &[Trees] } else { &[Conll, Conllu, Conll2009] };
    formats.iter().copied().find(|&format| {
        let mut input = Input::new(String::new(), Box::new(Cursor::new(start.to_owned())));
        let (mut parser, mut documents) = (dispatch::reader(format), Documents::default());
        let outcomes = std::iter::repeat_with(|| parser.advance(&mut input, &mut documents));
        let tried = outcomes.take(TRIED).take_while(|outcome| !matches!(outcome, Ok(false))).count();
        documents.end();
        let mut sentences = documents.ready.iter().flat_map(|document| &document.sentences);
        2 * sentences.clone().count() > tried && sentences.any(|sentence| sentence.tokens.len() > 1)
    })
}
