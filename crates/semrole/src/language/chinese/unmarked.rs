//! The rules that are part of release 0.1's Chinese model. No later model has them.
//!
//! That model learnt from CoNLL-2012 alone, which lacks the arguments that the Chinese PropBank reaches through empty
//! elements. Without these rules its file would label worse than it did.

use std::iter::successors;
use std::ops::Range;

use semrole_tree::{Node, Tree};

use super::control::add_controlled_subjects;
use super::voice::marker;
use crate::language::REACH;
use crate::sentence::overlap;
use crate::{Argument, Frame};

/// The score of an argument that a rule gives, which no model has weighed.
const RULE_SCORE: f32 = 0.75;

/// Adds the subject of 被, the object of 把, what is quoted after a colon, and the subjects of embedded clauses.
pub fn add_unmarked_arguments(tree: &Tree, words: &[&str], frames: &mut [Frame]) {
    let mut last_marker = None;
    for frame in frames.iter_mut().filter(|frame| tree.leaf(frame.predicate).label() == "VV") {
        // Later verbs under the same marker tell the result, as 成 does in 改制成.
        let marker = marker(tree, frame.predicate).filter(|&marker| last_marker.replace(marker) != Some(marker));
        let moved = marker.and_then(moved_object).map(|phrase| phrase.span());
        let Some(span) = moved.or_else(|| quotation(words, frame.span.end)) else { continue };
        let clashes = |other: &Argument| other.role == "ARG1" || overlap(&other.span, &span);
        if !overlap(&frame.span, &span) && !frame.arguments.iter().any(clashes) {
            frame.arguments.push(Argument { score: Some(RULE_SCORE), ..Argument::new("ARG1", span) });
            frame.arguments.sort_by_key(|argument| argument.span.start);
        }
    }
    add_controlled_subjects(tree, frames);
}

/// The noun phrase after 把, or the subject of the clause that 被 is in.
fn moved_object(marker: Node) -> Option<Node> {
    let is_noun_phrase =
        |node: &Node| node.label() == "NP" && node.children().last().is_some_and(|last| last.label() != "NT");
    if marker.label() == "BA" {
        return successors(marker.right_sister(), |node| node.children().next()).take(REACH).find(is_noun_phrase);
    }
    let phrase = marker.path_to_root().skip(1).take(REACH).take_while(|node| node.label() == "VP").last()?;
    successors(phrase.left_sister(), |sister| sister.left_sister()).take(REACH).find(is_noun_phrase)
}

/// The words between the quotes after a colon at `colon`, without their last marks.
fn quotation(words: &[&str], colon: usize) -> Option<Range<usize>> {
    let ["：" | ":", "“" | "「" | "\"", quoted @ ..] = words.get(colon..)? else { return None };
    let inside = quoted.split(|word| matches!(*word, "”" | "」" | "\"")).next()?;
    Some(colon + 2..colon + 3 + inside.iter().rposition(|word| word.contains(char::is_alphanumeric))?)
}
