//! Voice, which the tags of 被 (`SB`, `LB`) and 把 (`BA`) mark.

use semrole_tree::{Node, Tree};

use super::category::Category::{self, *};
use crate::language::Voice;

pub fn voice(tree: &Tree, predicate: usize) -> Voice {
    marker(tree, predicate)
        .map_or(Voice::Active, |marker| if Category::of(marker.label()) == BA { Voice::Ba } else { Voice::Passive })
}

/// The nearest marker above the verb, unless another verb or a clause of its own lies between them.
pub fn marker(tree: &Tree, predicate: usize) -> Option<Node<'_>> {
    let mut has_left_clause = false;
    for node in tree.leaf(predicate).path_to_root() {
        let parent = node.parent()?;
        let sisters =
            parent.children().take_while(|&sister| sister != node).map(|one| (one, Category::of(one.label())));
        match Category::of(parent.label()) {
            VP => match sisters.filter(|&(_, sister)| matches!(sister, SB | LB | BA) || sister.is_verb()).last() {
                Some((marker, SB | LB | BA)) => return Some(marker),
                Some(_) => break,
                None if has_left_clause => break,
                None => {}
            },
            IP | CP => has_left_clause = true,
            compound if compound.is_verb() => {}
            _ => break,
        }
    }
    None
}
