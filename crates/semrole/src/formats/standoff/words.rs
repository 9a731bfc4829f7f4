//! The tokens of an annotated text, which give way to its spans.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::{Offset, Sentence, Token};

/// Sentences are joined into one of at most so many tokens.
const MAX_JOINED: usize = 500;

/// All tokens of a text, by their bytes in it.
#[derive(Default)]
pub struct Words {
    tokens: Vec<Token>,
    /// The tokens that begin a sentence.
    starts: BTreeSet<usize>,
}

impl Words {
    /// `sentences` have their place in the text.
    pub fn new(sentences: Vec<Sentence>) -> Self {
        let mut words = Words::default();
        for Sentence { start, tokens, .. } in sentences {
            words.starts.insert(words.tokens.len());
            let placed =
                |token: Token| Token { bytes: start.bytes + token.bytes.start..start.bytes + token.bytes.end, ..token };
            words.tokens.extend(tokens.into_iter().map(placed));
        }
        words
    }

    /// The tokens that these bytes touch.
    pub fn within(&self, bytes: &Range<usize>) -> Range<usize> {
        let first = self.tokens.partition_point(|token| token.bytes.end <= bytes.start);
        first..self.tokens.partition_point(|token| token.bytes.start < bytes.end)
    }

    pub fn bytes(&self, token: usize) -> Range<usize> {
        self.tokens[token].bytes.clone()
    }

    /// Cuts each token that has one of the `edges` inside it, and hands over what goes with that edge.
    pub fn cut<T: Copy>(self, edges: &BTreeMap<usize, T>, mut on_cut: impl FnMut(T)) -> Self {
        let mut cut = Words::default();
        for (position, mut token) in self.tokens.into_iter().enumerate() {
            cut.starts.extend(self.starts.contains(&position).then_some(cut.tokens.len()));
            for (&edge, &note) in edges.range(token.bytes.start + 1..token.bytes.end) {
                on_cut(note);
                // The lemma and the plain form were those of the whole.
                let plain = token.plain.filter(|plain| plain.is_empty());
                token = Token { bytes: token.bytes, tag: token.tag, plain, ..Token::default() };
                cut.tokens
                    .push(Token { bytes: std::mem::replace(&mut token.bytes.start, edge)..edge, ..token.clone() });
            }
            cut.tokens.push(token);
        }
        cut
    }

    /// Puts these tokens in one sentence, and returns whether they were in several. `None` if it would be too long.
    pub fn join(&mut self, tokens: Range<usize>) -> Option<bool> {
        let first = *self.starts.range(..=tokens.start).next_back()?;
        let end = self.starts.range(tokens.end..).next().map_or(self.tokens.len(), |&end| end);
        if self.starts.range(first + 1..end).next().is_none() {
            return Some(false);
        }
        (end - first <= MAX_JOINED).then(|| {
            (first + 1..end).for_each(|token| _ = self.starts.remove(&token));
            true
        })
    }

    /// Each sentence of `text`, with the position of its first token among all.
    pub fn sentences(self, text: &str) -> impl Iterator<Item = (usize, Sentence)> {
        let ends: Vec<_> = self.starts.iter().copied().skip(1).chain([self.tokens.len()]).collect();
        let (mut tokens, mut reached) = (self.tokens.into_iter(), Offset::default());
        self.starts.into_iter().zip(ends).map(move |(first, end)| {
            (first, crate::language::sentence_of(tokens.by_ref().take(end - first).collect(), text, &mut reached))
        })
    }
}
