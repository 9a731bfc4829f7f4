//! Features beyond the papers', which the default recipe uses.

use super::{Context, Feature, one};
use crate::id::Id;

pub const FEATURES: &[Feature] = &[
    one("", "sense", |c| c.predicate.sense),
    one("", "predicate_word", |c| c.token(c.predicate.position).word),
    one("", "before_predicate", |c| c.token(c.predicate.position.checked_sub(1)).word),
    one("", "after_predicate", |c| c.token(c.predicate.position + 1).word),
    one("", "head_lemma", |c| c.head(c.node).lemma),
    one("", "marker", marker),
    one("", "word_before", |c| c.token(c.node.span().start.checked_sub(1)).word),
    one("", "word_after", |c| c.token(c.node.span().end).word),
    one("", "length", |c| Id::magnitude(c.node.span().len())),
    one("", "word_distance", |c| {
        let (span, at) = (c.node.span(), c.predicate.position);
        Id::magnitude(if c.is_before() { at - span.end } else { span.start - at - 1 })
    }),
    one("", "short_path", short_path),
    one("", "ancestor_production", |c| c.production(c.ancestor)),
    one("", "ancestor_head", |c| c.head(c.ancestor).lemma),
    one("", "heads_ancestor", |c| Id::number(u8::from(c.head_position(c.ancestor) == c.predicate.position))),
    one("", "governor", governor),
    one("", "subjects_passed", |c| {
        let subjects = c.falling().filter_map(|node| node.left_sister()).filter(|sister| sister.label() == "NP");
        Id::number(subjects.filter(|&subject| subject != c.node).count().min(3))
    }),
    one("", "like_sisters_between", like_sisters_between),
    one("", "first_parent_word", |c| c.first(c.node.parent()).word),
];

/// The phrase type, with the preposition or conjunction that opens the phrase if it is one that has one.
fn marker(c: &Context) -> Id {
    match c.node.label() {
        "PP" | "SBAR" | "PRT" | "WHPP" => c.label(c.node).then(c.first(c.node).word),
        "S" => c.label(c.node).then(c.first(c.node).tag),
        _ => c.label(c.node),
    }
}

/// The path without the predicate's tag and without repeats, so that "will have sold" looks like "sells".
fn short_path(c: &Context) -> Id {
    let labels = c.falling().skip(1).map(|node| c.label(node));
    let push = |(path, last): (Id, Id), label| (if label == last { path } else { path.then(label) }, label);
    labels.fold((c.path_up, Id::NONE), push).0
}

/// The nearest word above the predicate that heads a phrase on the path: a control, raising or light verb.
fn governor(c: &Context) -> Id {
    let heads = c.falling().map(|node| c.head_position(node));
    c.token(heads.into_iter().find(|&head| head != c.predicate.position)).lemma
}

/// How many sisters with the candidate's label lie between it and the predicate, which tells two objects apart.
fn like_sisters_between(c: &Context) -> Id {
    let step = if c.is_before() { semrole_tree::Node::right_sister } else { semrole_tree::Node::left_sister };
    let sisters = std::iter::successors(step(c.node), |&sister| step(sister)).take(crate::syntax::REACH);
    let between = sisters.take_while(|sister| !sister.contains(c.predicate.leaf));
    Id::number(between.filter(|&sister| c.label(sister) == c.label(c.node)).count().min(2))
}
