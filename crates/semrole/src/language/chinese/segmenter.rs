//! Sentences and tokens at Unicode's default boundaries, which make each Han character a token.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::language::text::chunks;

/// Hands each sentence of a paragraph to `sentence`, as its tokens' bytes in `text`.
pub fn split(text: &str, paragraph: Range<usize>, mut sentence: impl FnMut(&[Range<usize>])) {
    let ends_sentence = |token: &Range<usize>| matches!(&text[token.clone()], "。" | "！" | "？");
    tokenize(text, paragraph).split_inclusive(ends_sentence).for_each(&mut sentence);
}

pub fn tokenize_sentence(text: &str) -> Vec<Range<usize>> {
    tokenize(text, 0..text.len())
}

fn tokenize(text: &str, within: Range<usize>) -> Vec<Range<usize>> {
    let words = |chunk: Range<usize>| {
        let start = chunk.start;
        text[chunk].split_word_bound_indices().map(move |(at, word)| start + at..start + at + word.len())
    };
    chunks(text, within).flat_map(words).collect()
}
