//! The constituent features of Li et al. (2010), section 3.1.

use super::{Context, Feature, one, set};
use crate::scoring::id::Id;
use crate::syntax::REACH;

pub const FEATURES: &[Feature] = &[
    one("c1", "predicate", |c| c.token(c.predicate.position).lemma),
    one("c2", "path", |c| c.path_up.then(c.path_down)),
    one("c3", "phrase_type", |c| c.label(c.node)),
    one("c4", "position", |c| Id::number(u8::from(c.is_before()))),
    one("c5", "voice", |c| c.predicate.voice),
    one("c6", "head_word", |c| c.head(c.node).word),
    one("c7", "subcategorization", |c| c.predicate.subcategorization),
    one("c8", "syntactic_frame", syntactic_frame),
    one("c9", "head_tag", |c| c.head(c.node).tag),
    one("c10", "partial_path", |c| c.path_up),
    one("c11", "first_word", |c| c.token(c.span.start).word),
    one("c12", "last_word", |c| c.token(c.span.end - 1).word),
    one("c13", "first_tag", |c| c.token(c.span.start).tag),
    one("c14", "last_tag", |c| c.token(c.span.end - 1).tag),
    one("c15", "left_sister", |c| c.label(c.node.left_sister())),
    one("c16", "right_sister", |c| c.label(c.node.right_sister())),
    one("c17", "left_sister_head", |c| c.head(c.node.left_sister()).word),
    one("c18", "right_sister_head", |c| c.head(c.node.right_sister()).word),
    one("c19", "left_sister_tag", |c| c.head(c.node.left_sister()).tag),
    one("c20", "right_sister_tag", |c| c.head(c.node.right_sister()).tag),
    one("c21", "tree_distance", |c| Id::number(c.edges)),
    one("c22", "time_cue", |c| Id::number(u8::from(c.has_time_cue(c.node)))),
    one("c23", "predicate_tag", |c| c.token(c.predicate.position).tag),
    one("c24", "parent", |c| c.label(c.node.parent())),
    one("c25", "parent_head", |c| c.head(c.node.parent()).word),
    one("c26", "parent_tag", |c| c.head(c.node.parent()).tag),
    one("c27", "place_cue", |c| Id::number(u8::from(c.has_place_cue(c.node)))),
    one("c28", "tag_pattern", |c| Id::sequence(c.tags())),
    one("c29", "child_pattern", |c| Id::sequence(c.child_labels(c.node))),
    one("c30", "ancestor_left_child", |c| c.label(c.ancestor).then(c.label(c.ancestor.children().next()))),
    one("c31", "ancestor_right_child", |c| c.label(c.ancestor).then(c.label(c.ancestor.children().take(REACH).last()))),
    set("c32", "path_bag", |c, bag| {
        bag.extend(c.rising().chain([c.ancestor]).chain(c.falling()).map(|node| c.label(node)));
    }),
    set("c33", "tag_bag", |c, bag| bag.extend(c.tags())),
    set("c34", "child_bag", |c, bag| bag.extend(c.child_labels(c.node))),
];

/// The predicate and the noun phrases around it in order, with the candidate marked among them.
fn syntactic_frame(c: &Context) -> Id {
    let others = c.predicate.noun_phrases.iter().filter(|&&phrase| phrase != c.node);
    let (node, leaf) = (c.node.index(), c.predicate.leaf.index());
    let count = |from, to| Id::number(others.clone().filter(|phrase| (from..to).contains(&phrase.index())).count());
    let (first, second) = (node.min(leaf), node.max(leaf));
    let order = Id::number(u8::from(c.is_before()));
    Id::sequence([order, count(0, first), count(first, second), count(second, usize::MAX)])
}
