//! The two standard features of Moschitti (2004), table 1, that Li et al. do not have.

use std::iter::successors;

use semrole_tree::Node;

use super::{Context, Feature, one};
use crate::scoring::id::Id;
use crate::syntax::REACH;

pub const FEATURES: &[Feature] =
    &[one("", "syntactic_head_word", syntactic_head_word), one("", "governing_category", governing_category)];

/// The head word with its letter case. As under Collins's rules, a function word heads the phrase that it opens.
fn syntactic_head_word(c: &Context) -> Id {
    let node = successors(Some(c.node), |&node| functional_head(node)).take(REACH).last().unwrap_or(c.node);
    if c.head(node).word == Id::HIDDEN { Id::HIDDEN } else { Id::of(c.words[c.head_position(node)]) }
}

/// The child that leads to a preposition, a subordinator or the first of a chain of verbs.
fn functional_head(node: Node<'_>) -> Option<Node<'_>> {
    let starts: &[&str] = match node.label() {
        "PP" | "WHPP" => &["IN", "TO", "VB", "RP", "PP"],
        "SBAR" => &["WH", "IN", "DT", "S"],
        "S" => &["VP"],
        "VP" | "SQ" | "SINV" => &["TO", "MD", "VB", "VP"],
        _ => return None,
    };
    node.children().take(REACH).find(|child| starts.iter().any(|start| child.label().starts_with(start)))
}

/// Whether a clause or a verb phrase is the nearer above a noun phrase, which tells subjects from objects.
fn governing_category(c: &Context) -> Id {
    if c.node.label() != "NP" {
        return Id::NONE;
    }
    let category = c.node.path_to_root().take(REACH).find_map(|node| match node.label() {
        "S" | "SINV" | "SQ" | "IP" => Some("S"),
        "VP" => Some("VP"),
        _ => None,
    });
    category.map(Id::of).into()
}
