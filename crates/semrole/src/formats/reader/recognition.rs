//! Telling the format of input whose name does not. Corpora often come on a pipe, or as `.txt` or `.conll`.

use super::{ReadOptions, Reader};
use crate::formats::InputFormat::{self, Conll, Conll2009, Conllu, Jsonl, Trees};

/// The first sentences may be of one word, or faulty.
const TRIED: usize = 5;

/// The format in which the start of an input reads as a sentence of several words, which prose never does.
pub fn recognise(start: &str) -> Option<InputFormat> {
    [Conll, Conllu, Conll2009, Trees, Jsonl].into_iter().find(|&format| {
        let mut sentences = Reader::from_text(start, &ReadOptions::default().format(format)).take(TRIED).peekable();
        // These two readers pass over prose to find the next tree or record, so they must succeed at once.
        let may_be = !matches!(format, Trees | Jsonl) || sentences.peek().is_some_and(Result::is_ok);
        may_be && sentences.flatten().any(|sentence| sentence.tokens.len() > 1 || format == Jsonl)
    })
}
