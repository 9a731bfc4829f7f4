//! Features beyond the papers', which the default recipe uses.

use std::iter::successors;

use semrole_tree::Node;

use super::context::is_clause;
use super::{Context, Feature, one};
use crate::scoring::id::Id;
use crate::syntax::REACH;

pub const FEATURES: &[Feature] = &[
    one("", "sense", |c| c.predicate.sense),
    one("", "predicate_word", |c| c.token(c.predicate.position).word),
    one("", "before_predicate", |c| c.token(c.predicate.position.checked_sub(1)).word),
    one("", "after_predicate", |c| c.token(c.predicate.position + 1).word),
    one("", "head_lemma", |c| c.head(c.node).lemma),
    one("", "marker", marker),
    one("", "word_before", |c| c.token(c.span.start.checked_sub(1)).word),
    one("", "word_after", |c| c.token(c.span.end).word),
    one("", "length", |c| Id::magnitude(c.span.len())),
    one("", "word_distance", |c| {
        let (span, at) = (&c.span, c.predicate.position);
        Id::magnitude(if c.is_before() { at.saturating_sub(span.end) } else { span.start.saturating_sub(at + 1) })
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
    one("", "tag_before", |c| c.token(c.span.start.checked_sub(1)).tag),
    one("", "tag_after", |c| c.token(c.span.end).tag),
    one("", "last_child", |c| c.production(c.node.children().take(REACH).last())),
    one("", "place_in_parent", |c| c.node.parent().map(|parent| marked_children(c, parent)).into()),
    one("", "sisters_between", sisters_between),
    one("", "nearer_subjects", nearer_subjects),
    one("", "clauses_crossed", |c| Id::number(c.falling().filter(|&node| is_clause(node)).count().min(4))),
    one("", "clause", |c| c.predicate.clause),
    one("", "complements", |c| c.predicate.complements),
    one("", "tags_around_predicate", |c| {
        c.token(c.predicate.position.checked_sub(1)).tag.then(c.token(c.predicate.position + 1).tag)
    }),
    one("", "first_character", |c| c.predicate.characters[0]),
    one("", "last_character", |c| c.predicate.characters[1]),
    one("", "words_masked", |c| is_hidden(c.token(c.predicate.position).word)),
    one("", "sense_masked", |c| is_hidden(c.predicate.sense)),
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
    labels.fold((c.path_up, Id::NONE), push_new).0
}

/// The nearest word above the predicate that heads a phrase on the path: a control, raising or light verb.
fn governor(c: &Context) -> Id {
    let heads = c.falling().map(|node| c.head_position(node));
    c.token(heads.into_iter().find(|&head| head != c.predicate.position)).lemma
}

/// How many sisters with the candidate's label lie between it and the predicate, which tells two objects apart.
fn like_sisters_between(c: &Context) -> Id {
    Id::number(between(c).filter(|&sister| c.label(sister) == c.label(c.node)).count().min(2))
}

/// The labels of a node's children, with those marked that hold the candidate and the predicate.
fn marked_children(c: &Context, node: Node) -> Id {
    let mark =
        |child: Node| Id::number(u8::from(child.contains(c.node)) + 2 * u8::from(child.contains(c.predicate.leaf)));
    let children = node.children().take(REACH).filter(|child| !c.is_punctuation(*child));
    children.fold(c.label(node), |id, child| id.then(c.label(child)).then(mark(child)))
}

/// The subjects of the clauses between the predicate and the candidate, any of which is nearer than it.
fn nearer_subjects(c: &Context) -> Id {
    let clauses = c.falling().filter(|&node| is_clause(node));
    let has_subject = |clause: &Node| {
        let before = clause.children().take(REACH).take_while(|child| !child.contains(c.predicate.leaf));
        before.into_iter().any(|child| child.label() == "NP")
    };
    Id::number(clauses.filter(has_subject).count().min(2))
}

/// The sisters that lie between the candidate and the predicate, without repeats.
fn sisters_between(c: &Context) -> Id {
    let labels = between(c).map(|sister| c.label(sister));
    labels.fold((Id::NONE, Id::NONE), push_new).0
}

fn is_hidden(id: Id) -> Id {
    if id == Id::HIDDEN { Id::NONE } else { Id::HIDDEN }
}

fn push_new((path, last): (Id, Id), label: Id) -> (Id, Id) {
    (if label == last { path } else { path.then(label) }, label)
}

fn between<'a>(c: &Context<'a>) -> impl Iterator<Item = Node<'a>> {
    let step = if c.is_before() { Node::right_sister } else { Node::left_sister };
    let sisters = successors(step(c.node), move |&sister| step(sister)).take(REACH);
    sisters.take_while(|sister| !sister.contains(c.predicate.leaf))
}
