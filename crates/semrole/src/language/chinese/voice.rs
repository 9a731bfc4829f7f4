//! Voice, which the tags of 被 (`SB`, `LB`) and 把 (`BA`) mark.

use semrole_tree::Tree;

use super::category::Category::{self, *};
use crate::language::Voice;

/// The nearest marker above the verb decides, unless another verb or a clause of its own lies between them.
pub fn voice(tree: &Tree, predicate: usize) -> Voice {
    let mut has_left_clause = false;
    for node in tree.leaf(predicate).path_to_root() {
        let Some(parent) = node.parent() else { break };
        let sisters = parent.children().take_while(|&sister| sister != node).map(|sister| Category::of(sister.label()));
        match Category::of(parent.label()) {
            VP => match sisters.filter(|&sister| matches!(sister, SB | LB | BA) || sister.is_verb()).last() {
                Some(SB | LB) => return Voice::Passive,
                Some(BA) => return Voice::Ba,
                Some(_) => break,
                None if has_left_clause => break,
                None => {}
            },
            IP | CP => has_left_clause = true,
            compound if compound.is_verb() => {}
            _ => break,
        }
    }
    Voice::Active
}
