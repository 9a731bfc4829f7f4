//! From spans to a tree.

use std::ops::Range;

use semrole_tree::{Builder, Tree};

use super::Token;

/// The label of every sentence's root.
pub const ROOT: &str = "TOP";

/// The tree over tagged tokens that has these phrases, or `None` unless they nest and come in pre-order.
pub fn tree_of<'a>(tokens: &[Token], phrases: impl Iterator<Item = (Range<usize>, &'a str)>) -> Option<Tree> {
    let mut phrases = phrases.peekable();
    let mut builder = Builder::with_capacity(2 * tokens.len() + 2, tokens.len());
    builder.open(ROOT);
    let mut ends = Vec::with_capacity(16);
    for (word, token) in tokens.iter().enumerate() {
        while let Some((span, label)) = phrases.next_if(|(span, _)| span.start == word) {
            builder.open(label);
            ends.push(span.end);
        }
        builder.leaf(token.tag.clone());
        while ends.pop_if(|end| *end == word + 1).is_some() {
            builder.close();
        }
    }
    builder.close();
    builder.finish().filter(|_| phrases.peek().is_none())
}
