//! One example as a line of text.

use std::fmt::Write;
use std::io;

use semrole_tree::Tree;

use super::Number;
use super::syntax::{Leaves, excerpt};
use crate::kernel::Example;

/// Writes a line that a [`Reader`](super::Reader) and SVM-light-TK read back.
///
/// It fails for a label that is not one word, and for a tree whose labels bracket notation cannot hold.
pub fn write_record(mut out: impl io::Write, label: &str, example: &Example) -> io::Result<()> {
    if !is_word(label) {
        return Err(io::Error::other(format!("the label `{}` is not one word", excerpt(label))));
    }
    let mut text = String::with_capacity(256);
    text.push_str(label);
    write_example(&mut text, example, Leaves::Bracketed).map_err(io::Error::other)?;
    text.push('\n');
    out.write_all(text.as_bytes())
}

pub(super) fn is_word(label: &str) -> bool {
    !label.is_empty() && !label.contains(char::is_whitespace)
}

/// Appends all that follows a line's label.
pub(super) fn write_example(text: &mut String, example: &Example, leaves: Leaves) -> Result<(), String> {
    for tree in &example.trees {
        text.push_str(" |BT| ");
        tree.as_ref().map_or(Ok(()), |tree| write_tree(text, tree, leaves))?;
    }
    if example.vectors.is_empty() && example.trees.is_empty() {
        // A bare label would have one empty vector.
        text.push_str(" |BT| |ET|");
    } else if !example.trees.is_empty() {
        text.push_str(" |ET|");
    }
    for (position, vector) in example.vectors.iter().enumerate() {
        vector.entries().iter().for_each(|&(id, value)| _ = write!(text, " {id}:{}", Number(value)));
        text.push_str(if position + 1 < example.vectors.len() { " |BV|" } else { " |EV|" });
    }
    Ok(())
}

fn write_tree(text: &mut String, tree: &Tree, leaves: Leaves) -> Result<(), String> {
    for node in tree.nodes() {
        let label = node.label();
        // In brackets, a leaf with a space would be read as two nodes.
        let is_only_leaf =
            || node.is_leaf() && node.parent().is_some_and(|it| it.subtree().len() == 2 && !it.label().is_empty());
        let is_bare = label.contains(' ') || leaves == Leaves::Bare && !label.is_empty() && is_only_leaf();
        let can_be_bare = || {
            let follows_label = node.left_sister().is_some() || node.parent().is_some_and(|it| !it.label().is_empty());
            let follows_bare = node.left_sister().is_some_and(|sister| sister.label().contains(' '));
            node.is_leaf() && follows_label && !follows_bare && !label.split(' ').any(str::is_empty)
        };
        let has_marker = label.contains('|') && (label.contains("|BT|") || label.contains("|ET|"));
        if has_marker || label.contains(['(', ')', '\t', '\n', '\r', '\x0c']) || is_bare && !can_be_bare() {
            return Err(format!("the label `{}` cannot be written in bracket notation", excerpt(label)));
        }
        text.extend([if is_bare { "" } else { "(" }, label, if node.is_leaf() { "" } else { " " }]);
        if node.is_leaf() {
            let ending_here = node.path_to_root().take_while(|above| above.span().end == node.span().end);
            text.extend(ending_here.skip(is_bare.into()).map(|_| ')'));
        }
    }
    Ok(())
}
