//! The dependency features of Li et al. (2010), section 3.2. A candidate stands in that tree for its head word.

use super::{Context, Feature, one, set};
use crate::scoring::id::Id;
use crate::syntax::Link;

pub const FEATURES: &[Feature] = &[
    one("d1", "predicate_relation", |c| predicate(c).relation),
    one("d2", "relation", |c| argument(c).relation),
    one("d3", "relation_path", |c| c.route().relations),
    one("d4", "dependent_tag_pattern", |c| Id::sequence(dependent_tags(c))),
    one("d5", "dependent_relation_pattern", |c| Id::sequence(dependent_relations(c))),
    set("d6", "dependent_relation_set", |c, set| set.extend(dependent_relations(c))),
    set("d7", "dependent_tag_set", |c, set| set.extend(dependent_tags(c))),
    one("d8", "predicate_governor_word", |c| c.token(predicate(c).head).word),
    one("d9", "governor_word", |c| c.token(argument(c).head).word),
    one("d10", "predicate_governor_tag", |c| c.token(predicate(c).head).tag),
    one("d11", "governor_tag", |c| c.token(argument(c).head).tag),
    one("d12", "leftmost_dependent_word", |c| c.token(argument(c).leftmost).word),
    one("d13", "rightmost_dependent_word", |c| c.token(argument(c).rightmost).word),
    one("d14", "leftmost_dependent_tag", |c| c.token(argument(c).leftmost).tag),
    one("d15", "rightmost_dependent_tag", |c| c.token(argument(c).rightmost).tag),
    one("d16", "leftmost_dependent_relation", |c| relation(c, argument(c).leftmost)),
    one("d17", "rightmost_dependent_relation", |c| relation(c, argument(c).rightmost)),
    one("d18", "left_sibling_word", |c| c.token(argument(c).left_sibling).word),
    one("d19", "right_sibling_word", |c| c.token(argument(c).right_sibling).word),
    one("d20", "left_sibling_tag", |c| c.token(argument(c).left_sibling).tag),
    one("d21", "right_sibling_tag", |c| c.token(argument(c).right_sibling).tag),
    one("d22", "left_sibling_relation", |c| relation(c, argument(c).left_sibling)),
    one("d23", "right_sibling_relation", |c| relation(c, argument(c).right_sibling)),
    one("d24", "dependency_exists", |c| Id::number(u8::from(c.route().edges == 1))),
    one("d25", "dependency_type", |c| if c.route().edges == 1 { c.route().relations } else { Id::NONE }),
    one("d26", "tag_path", |c| c.route().tags),
    one("d27", "tag_path_length", |c| Id::number(c.route().edges + 1)),
    one("d28", "relation_path_length", |c| Id::number(c.route().edges)),
    one("d29", "high_support_verb", |c| c.token(argument(c).verbs.high).lemma),
    one("d30", "low_support_verb", |c| c.token(argument(c).verbs.low).lemma),
    one("d31", "high_support_noun", |c| c.token(argument(c).nouns.high).lemma),
    one("d32", "low_support_noun", |c| c.token(argument(c).nouns.low).lemma),
    one("d33", "common_governor_word", |c| c.token(c.route().top).word),
    one("d34", "common_governor_tag", |c| c.token(c.route().top).tag),
    one("d35", "common_governor_relation", |c| relation(c, c.route().top)),
];

fn predicate<'c>(c: &'c Context) -> &'c Link {
    c.dependencies().link(c.predicate.position)
}

fn argument<'c>(c: &'c Context) -> &'c Link {
    c.dependencies().link(c.head_position(c.node))
}

fn relation(c: &Context, word: Option<usize>) -> Id {
    word.map(|word| c.dependencies().link(word).relation).into()
}

fn dependent_tags(c: &Context) -> impl Iterator<Item = Id> {
    c.dependencies().dependents(c.predicate.position).map(|word| c.token(word).tag)
}

fn dependent_relations(c: &Context) -> impl Iterator<Item = Id> {
    c.dependencies().dependents(c.predicate.position).map(|word| relation(c, Some(word)))
}
