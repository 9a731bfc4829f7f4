//! Telling the format of input whose name does not. Corpora often come on a pipe, or as `.txt` or `.conll`.

use super::{ReadOptions, Reader};
use crate::formats::InputFormat::{self, Conll, Conll2009, Conllu, Jsonl, Trees};
use crate::formats::trees::treebank::is_comment;
use crate::language::is_blank;

/// The first sentences may be of one word, or faulty.
const TRIED: usize = 5;

/// Whether files with this format's extension often hold another.
pub fn is_doubtful(format: InputFormat) -> bool {
    matches!(format, InputFormat::Text | Conll)
}

/// The format in which most of the start of an input reads as sentences, which prose never does.
pub fn recognise(start: &str) -> Option<InputFormat> {
    let first =
        start.lines().map(|line| line.trim_matches(is_blank)).find(|line| !line.is_empty() && !is_comment(line))?;
    if first.starts_with("{\"") && first.contains("\"text\"") {
        return Some(Jsonl);
    }
    let formats: &[_] = if first.starts_with('(') { &[Trees] } else { &[Conll, Conllu, Conll2009] };
    formats.iter().copied().find(|&format| {
        let tried: Vec<_> = Reader::from_text(start, &ReadOptions::default().format(format)).take(TRIED).collect();
        let mut sentences = tried.iter().flatten();
        2 * sentences.clone().count() > tried.len() && sentences.any(|sentence| sentence.tokens.len() > 1)
    })
}
