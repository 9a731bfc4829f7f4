//! Bracket notation: `(S (NP (N bakers)) (VP (V bake)))`.

use std::fmt;
use std::str::FromStr;

use crate::{Builder, Node, Tree};

/// Text that is not one tree in bracket notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct SyntaxError {
    /// The byte at which the fault shows.
    pub offset: usize,
    /// What is wrong.
    pub kind: SyntaxErrorKind,
}

/// The faults of bracket notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxErrorKind {
    /// The text is empty or starts with something other than a bracket.
    #[error("a tree must start with `(`")]
    NoTree,
    /// The text ends inside the tree.
    #[error("the tree is not closed; add the missing `)`")]
    Unclosed,
    /// Something follows the tree.
    #[error("text follows the tree's last bracket; check for a `)` too many")]
    TrailingText,
}

impl FromStr for Tree {
    type Err = SyntaxError;

    /// Reads one tree with any spacing. A bracket may lack a label, and `(a)` is the leaf `a`.
    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let fault = |rest: &str, kind| SyntaxError { offset: text.len() - rest.len(), kind };
        let mut rest = text.trim_start();
        if !rest.starts_with('(') {
            return Err(fault(rest, SyntaxErrorKind::NoTree));
        }
        let mut builder = Builder::default();
        while !rest.is_empty() {
            if let Some(after) = rest.strip_prefix(')') {
                builder.close();
                rest = after;
            } else {
                let opened = rest.strip_prefix('(').map(str::trim_start);
                let (label, after) = split_label(opened.unwrap_or(rest));
                builder.open(label);
                if opened.is_none() {
                    builder.close();
                }
                rest = after;
            }
            rest = rest.trim_start();
            if builder.depth() == 0 && !rest.is_empty() {
                return Err(fault(rest, SyntaxErrorKind::TrailingText));
            }
        }
        builder.finish().ok_or(fault(rest, SyntaxErrorKind::Unclosed))
    }
}

/// A label ends at ASCII spacing only, since some tokenizers join words with a no-break space.
fn split_label(text: &str) -> (&str, &str) {
    let end = text.bytes().position(|byte| byte.is_ascii_whitespace() || matches!(byte, b'(' | b')'));
    text.split_at(end.unwrap_or(text.len()))
}

/// Writes the subtree on one line. Labels are written as they are, so they must hold no brackets or spaces.
impl fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}", self.label())?;
        for node in self.subtree().skip(1) {
            f.write_str(if node.is_leaf() { " " } else { " (" })?;
            f.write_str(node.label())?;
            if node.is_leaf() {
                let ends_here = |above: &Node| above != self && above.span().end == node.span().end;
                node.path_to_root().skip(1).take_while(ends_here).try_for_each(|_| f.write_str(")"))?;
            }
        }
        f.write_str(")")
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.root().fmt(f)
    }
}
