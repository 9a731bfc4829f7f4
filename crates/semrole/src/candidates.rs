//! The nodes of a tree that may be a predicate's arguments.

mod spans;

use std::iter::successors;

use semrole_tree::Node;
use serde::Deserialize;

pub use spans::{Missed, PROPOSALS, Spans, proposed};

use crate::syntax::{REACH, Syntax};

/// How wide a net to cast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Candidates {
    /// Xue and Palmer (2004): the sisters of the predicate and of each node above it, unless they are coordinated with
    /// it, and the children of any such sister that is a PP.
    XuePalmer,
    /// All those sisters, and the children of each that is a PP or lies within two levels of the predicate.
    #[default]
    Wide,
    /// Moschitti (2004): every node that does not hold the predicate.
    All,
}

/// The most nodes that [`Candidates::All`] takes. Sentences of under 400 words have fewer.
const MOST_NODES: usize = 1000;

impl Candidates {
    /// The candidates, no two with the same words.
    pub fn nodes<'s>(self, syntax: &Syntax<'s>, predicate: usize) -> Vec<Node<'s>> {
        if self == Self::All {
            return all_nodes(syntax.tree.leaf(predicate));
        }
        let is_wordy = |node: &Node| !(node.is_leaf() && syntax.language.is_punctuation(node.label()));
        let mut found = Vec::with_capacity(32);
        for (level, node) in syntax.tree.leaf(predicate).path_to_root().take(REACH).enumerate() {
            let left = successors(node.left_sister(), |sister| sister.left_sister()).take(REACH);
            let right = successors(node.right_sister(), |sister| sister.right_sister()).take(REACH);
            let sisters = left.chain(right);
            let is_coordination = self == Self::XuePalmer && sisters.clone().any(is_conjunction);
            let is_coordinated = |sister: Node| is_coordination && sister.label() == node.label();
            for sister in sisters.filter(is_wordy).filter(|&sister| !is_coordinated(sister)) {
                found.push(sister);
                if sister.label() == "PP" || (self == Self::Wide && level < 2) {
                    let children = sister.children().take(REACH).filter(is_wordy);
                    found.extend(children.filter(|child| child.span() != sister.span()));
                }
            }
        }
        found
    }
}

/// Of several nodes with the same words, the highest. Those nearest to the predicate in the tree come first.
fn all_nodes(predicate: Node) -> Vec<Node> {
    let sisters = predicate.path_to_root().flat_map(|node| {
        let left = successors(node.left_sister(), |sister| sister.left_sister());
        left.take(MOST_NODES / 2).chain(successors(node.right_sister(), |sister| sister.right_sister()))
    });
    let is_highest = |node: &Node| node.parent().is_none_or(|parent| parent.span() != node.span());
    sisters.flat_map(Node::subtree).filter(is_highest).take(MOST_NODES).collect()
}

fn is_conjunction(node: Node) -> bool {
    matches!(node.label(), "CC" | "CONJP")
}
