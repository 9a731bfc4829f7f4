//! Carries head words up a tree, by the rules of a language.

use semrole_tree::{Node, Tree};

/// A constituent whose head is known.
#[derive(Clone, Copy)]
pub struct Headed<'t, C> {
    pub node: Node<'t>,
    /// What the language's rules make of its label.
    pub category: C,
    /// The position of its head word.
    pub head: usize,
}

/// `NP` for `NP-SBJ-1` or `NP=2`. A label that begins with a hyphen loses its last: `-LRB`.
pub fn without_function_tags(label: &str) -> &str {
    &label[..label.bytes().skip(1).position(|byte| byte == b'-' || byte == b'=').map_or(label.len(), |at| at + 1)]
}

/// The head word of every node, by [`Node::index`].
///
/// `head_child` picks one of a phrase's two or more children, given the phrase's category.
pub fn heads<'t, C: Copy>(
    tree: &'t Tree,
    category: impl Fn(&str) -> C,
    head_child: impl Fn(C, &[Headed<'t, C>]) -> usize,
) -> Vec<usize> {
    let mut heads = vec![0; tree.nodes().len()];
    let mut children = Vec::new();
    for node in tree.nodes().rev() {
        children.clear();
        children.extend(node.children().map(|node| Headed {
            node,
            category: category(node.label()),
            head: heads[node.index()],
        }));
        heads[node.index()] = match children[..] {
            [] => node.span().start,
            [only] => only.head,
            _ => children[head_child(category(node.label()), &children)].head,
        };
    }
    heads
}
