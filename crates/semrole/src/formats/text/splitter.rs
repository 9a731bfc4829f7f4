//! Sentences from a document too large to split at once.

use std::collections::VecDeque;

use crate::language::line_breaks;
use crate::{Language, Offset, Sentence, language};

/// How much of a [`Passage`] is split at a time.
const PIECE_BYTES: usize = 64 << 10;
/// Text that runs this far without a sentence's end is cut there.
pub const MAX_HELD_BYTES: usize = 256 << 10;

/// Cuts a document that arrives in pieces into sentences.
#[derive(Default)]
pub struct Splitter {
    /// Text whose sentences are not yet settled.
    pub held: String,
    /// Where `held` begins in the document.
    start: Offset,
    pub ready: VecDeque<Sentence>,
}

impl Splitter {
    /// Moves to `ready` the sentences that more text cannot change.
    pub fn settle(&mut self, language: Option<Language>, at_end: bool) {
        let mut sentences = language::sentences(language, &self.held);
        let mut used = self.held.len();
        if !at_end && let Some(first) = sentences.first() {
            // The last sentence may go on, and its first word may be cut short, which puts the break before it in
            // doubt too.
            let mut settled = sentences.len().saturating_sub(2);
            // Headings, lists and languages are told from the start of a line, so a short one is split as a whole.
            let begins_line = |&at: &usize| {
                let before = &self.held[..sentences[at].start.bytes];
                line_breaks(&before[before.trim_end().len()..]) > 0
            };
            let is_short = self.held.len() - first.start.bytes < PIECE_BYTES / 2;
            settled = (1..=settled).rfind(begins_line).unwrap_or(if is_short { 0 } else { settled });
            if settled == 0 && self.held.len() - first.start.bytes > MAX_HELD_BYTES {
                used = self.held.trim_end_matches(|c: char| !c.is_whitespace()).len();
                if used <= first.start.bytes {
                    used = self.held.len();
                }
                sentences = language::sentences(language, &self.held[..used]);
                settled = sentences.len();
            } else {
                used = sentences[settled].start.bytes;
            }
            sentences.truncate(settled);
        }
        self.ready.extend(sentences.into_iter().map(|found| Sentence { start: self.start + found.start, ..found }));
        self.start = self.start.after(&self.held[..used]);
        self.held.drain(..used);
    }
}

/// Text that is already in memory, split a piece at a time so that its sentences need not be.
#[derive(Default)]
pub struct Passage {
    splitter: Splitter,
    text: String,
    /// How much of `text` the splitter has had.
    given: usize,
}

impl Passage {
    pub fn new(text: String, start: Offset) -> Self {
        Passage { splitter: Splitter { start, ..Splitter::default() }, text, given: 0 }
    }

    pub fn next(&mut self, language: Option<Language>) -> Option<Sentence> {
        while self.splitter.ready.is_empty() && self.given < self.text.len() {
            let end = self.text.floor_char_boundary(self.given + PIECE_BYTES);
            self.splitter.held.push_str(&self.text[self.given..end]);
            self.given = end;
            self.splitter.settle(language, end == self.text.len());
        }
        self.splitter.ready.pop_front()
    }
}
