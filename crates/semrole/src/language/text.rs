//! The steps from text to sentences that are the same in every language.

use std::iter::from_fn;
use std::ops::Range;

use crate::{Offset, Sentence, Token};

/// Whether a character only separates tokens: whitespace, controls, and zero-width spaces and direction marks.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c, '\u{200b}' | '\u{feff}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The runs of visible characters within a range of `text`.
pub fn chunks(text: &str, mut within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    from_fn(move || {
        let start = within.start + text[within.clone()].find(|c| !is_blank(c))?;
        within.start = text[start..within.end].find(is_blank).map_or(within.end, |length| start + length);
        Some(start..within.start)
    })
}

/// How many lines end in the blanks between two tokens. A paragraph separator counts as two.
pub fn line_breaks(gap: &str) -> usize {
    // A carriage return ends a line only in text that has no line feeds to do so.
    let line_end = if gap.contains('\n') { '\n' } else { '\r' };
    let breaks = gap.chars().map(|c| match c {
        '\u{85}' | '\u{2028}' => 1,
        '\u{2029}' => 2,
        _ => usize::from(c == line_end),
    });
    breaks.sum()
}

/// The stretches of `text` between blank lines.
pub fn paragraphs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut chunks = chunks(text, 0..text.len()).peekable();
    from_fn(move || {
        let mut paragraph = chunks.next()?;
        while let Some(chunk) = chunks.next_if(|chunk| line_breaks(&text[paragraph.end..chunk.start]) < 2) {
            paragraph.end = chunk.end;
        }
        Some(paragraph)
    })
}

/// Collects the sentences of one text, keeping count of code points on the way.
pub struct Sentences<'t> {
    text: &'t str,
    start: Offset,
    sentences: Vec<Sentence>,
}

impl<'t> Sentences<'t> {
    pub fn new(text: &'t str) -> Self {
        Sentences { text, start: Offset::default(), sentences: Vec::new() }
    }

    /// Adds the next sentence, given as its tokens' bytes in the text, unless it has none.
    pub fn push(&mut self, tokens: &[Range<usize>]) {
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return };
        self.start = self.start.after(&self.text[self.start.bytes..first.start]);
        let token = |bytes: &Range<usize>| Token {
            bytes: bytes.start - first.start..bytes.end - first.start,
            ..Token::default()
        };
        self.sentences.push(Sentence {
            number: self.sentences.len(),
            start: self.start,
            text: self.text[first.start..last.end].to_owned(),
            tokens: tokens.iter().map(token).collect(),
            ..Sentence::default()
        });
    }

    pub fn finish(self) -> Vec<Sentence> {
        self.sentences
    }
}
