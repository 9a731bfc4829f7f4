//! A paragraph's tokens, as the splitter's rules and features look at them.

use std::ops::Range;

use super::weights::Weights;
use crate::language::lines::{LineEnd, line_ends};

pub struct Paragraph<'t> {
    pub text: &'t str,
    within: Range<usize>,
    pub tokens: Vec<Range<usize>>,
    pub weights: Weights<'t>,
}

impl<'t> Paragraph<'t> {
    pub fn of_tokens(text: &'t str, within: Range<usize>, tokens: Vec<Range<usize>>, weights: Weights<'t>) -> Self {
        Paragraph { text, within, tokens, weights }
    }

    /// The token at `position`, or nothing past either end. Code stands where a name would.
    pub fn word(&self, position: usize) -> &'t str {
        match self.tokens.get(position).map_or("", |token| &self.text[token.clone()]) {
            "\u{fffc}" => "Code",
            word => word,
        }
    }

    /// Whether the token at `position` touches the one before it.
    pub fn is_attached(&self, position: usize) -> bool {
        let before = self.tokens.get(position.wrapping_sub(1));
        before.zip(self.tokens.get(position)).is_some_and(|(before, own)| before.end == own.start)
    }

    /// Each line break, with the position of the token after it.
    pub fn line_ends(&self) -> impl Iterator<Item = (usize, LineEnd)> {
        let ends = line_ends(self.text, self.within.clone(), |c| matches!(c, '.' | '!' | '?'));
        ends.into_iter().map(|end| (self.tokens.partition_point(|token| token.start < end.next), end))
    }
}
