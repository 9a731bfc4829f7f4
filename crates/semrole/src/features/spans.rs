//! Features for schemes whose arguments need not be phrases: what a span holds, and how it lies among the arguments
//! that the encoder sees. Annotators who mark "tube" mark it inside the "to a clean tube" that the encoder finds.

use super::{Context, Feature, one, set};
use crate::lexicon::WordClass;
use crate::scoring::id::Id;
use crate::syntax::REACH;

pub const FEATURES: &[Feature] = &[
    one("", "phrase_fit", phrase_fit),
    set("", "word_bag", |c, bag| bag.extend(c.span.clone().take(REACH).map(|word| c.token(word).lemma))),
    one("", "first_shape", |c| shape(c.words[c.span.start])),
    one("", "last_shape", |c| shape(c.words[c.span.end - 1])),
    one("", "ending", |c| {
        let word = c.words[c.span.end - 1];
        Id::of(word.char_indices().nth_back(if word.is_ascii() { 2 } else { 0 }).map_or(word, |(at, _)| &word[at..]))
    }),
    one("", "preposition", preposition),
    one("", "verbs_between", |c| count_between(c, |tag| c.language.word_class(tag) == Some(WordClass::Verb))),
    one("", "punctuation_between", |c| count_between(c, |tag| c.language.is_punctuation(tag))),
    one("", "encoder_role", |c| c.enclosing().map(|argument| argument.role).into()),
    one("", "encoder_odds", |c| c.enclosing().map(|argument| band(argument.odds)).into()),
    one("", "place_in_argument", |c| {
        let Some(argument) = c.enclosing() else { return Id::NONE };
        let edges = [c.span.start.cmp(&argument.span.start), c.span.end.cmp(&argument.span.end)];
        Id::sequence(edges.map(|order| Id::number(order as i8)))
            .then(Id::number(u8::from(c.span.contains(&argument.head))))
    }),
    one("", "proposal", |c| c.encoded.map(|encoded| band(encoded.proposal(c.predicate.position, &c.span))).into()),
];

/// Whether the span is the phrase that stands for it, and whether it reaches each edge of the next larger one.
fn phrase_fit(c: &Context) -> Id {
    let larger = c.node.path_to_root().take(REACH).find(|node| node.span() != c.node.span()).unwrap_or(c.node);
    let edges = [c.span.start.cmp(&larger.span().start), c.span.end.cmp(&larger.span().end)];
    let own = Id::number(u8::from(c.span == c.node.span()));
    own.then(Id::sequence(edges.map(|order| Id::number(order as i8)))).then(c.label(larger))
}

/// The kinds of the word's characters, without repeats: `Aa` for "Tris" and `0a` for "20ml".
fn shape(word: &str) -> Id {
    let kind = |c: char| match c {
        _ if c.is_numeric() => '0',
        _ if c.is_uppercase() => 'A',
        _ if c.is_lowercase() => 'a',
        _ if c.is_alphabetic() => '字',
        _ => c,
    };
    let mut kinds: Vec<_> = word.chars().take(REACH).map(kind).collect();
    kinds.dedup();
    Id::sequence(kinds.into_iter().map(|kind| Id::number(u32::from(kind))))
}

/// The word that opens the nearest prepositional phrase around the candidate, unless that holds the predicate too.
fn preposition(c: &Context) -> Id {
    c.first(c.rising().find(|node| node.label() == "PP")).word
}

fn count_between(c: &Context, counts: impl Fn(&str) -> bool) -> Id {
    let at = c.predicate.position;
    let between = if c.is_before() { c.span.end..at } else { at + 1..c.span.start };
    Id::number(between.take(REACH).filter(|&word| counts(&c.sentence.tokens[word].tag)).count().min(2))
}

fn band(odds: f32) -> Id {
    Id::number((odds / 3.0).floor().clamp(-5.0, 1.0) as i64)
}
