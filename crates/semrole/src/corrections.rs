//! What a model has learnt from a user's corrections: SVMs that move the log odds of its own decisions.
//!
//! Their features carry the predicate's lemma, and for roles its sense, so other words keep exactly their frames. Only where the
//! corrections have been seen to carry over from word to word are there features without it.

use std::collections::BTreeSet;
use std::ops::Range;

use compact_str::CompactString;

use crate::candidates::Spans;
use crate::features::{Context, Predicate, Scratch};
use crate::roles::Role;
use crate::scoring::blocks::Block;
use crate::scoring::id::{Id, features_of};
use crate::scoring::weights::Weights;
use crate::senses::{self, Sense};
use crate::syntax::Syntax;
use crate::{Frame, Recipe, predicates};

/// The log odds that a margin of 1 stands for.
const MARGIN: f32 = 3.0;

/// However sure the model was, a correction has no more than this margin to overcome. Otherwise it would have to be
/// learnt so deeply that only the corrected sentence itself got enough of it.
const SUREST: f32 = 1.2;

/// The log odds of what the model did not even weigh.
pub const UNWEIGHED: f32 = -12.0;

/// A feature that is repeated takes that many shares of a correction. The model's own role for a span says best which
/// cases are alike.
const ROLE_COPIES: u32 = 8;

/// Corrections seldom show the senses that are right already, so the SVM cannot learn where a new one ends, and the
/// encoder's vectors hardly tell "ran the gel" from "ran the shop". So a sense is corrected only within this many words
/// of a cue: a word that an argument of a corrected use had.
const CUE_REACH: usize = 8;

/// Where many corrections agree, it is enough that the vector has this cosine with a corrected use's. Of a verb's
/// uses in one sense, 19 in 20 are that close to one of 25 others.
const LIKE_USE: f32 = 0.6;

/// Above this cosine, a use is the corrected one itself.
const SAME_USE: f32 = 0.99;

/// One round of corrections.
#[derive(Clone)]
pub struct Corrections {
    pub recipe: Recipe,
    /// The corrected words, in lower case.
    pub lemmas: BTreeSet<CompactString>,
    /// The lemmas and senses that the lexicon did not list together before.
    pub new_senses: BTreeSet<(CompactString, CompactString)>,
    /// Each cue, hashed with its predicate's lemma.
    pub cues: BTreeSet<u32>,
    /// The lemmas whose sense was corrected so often that it needs no cue.
    pub without_cues: BTreeSet<CompactString>,
    /// Its blocks are the encoder's vectors of the corrected words, under their lemmas.
    pub uses: Weights,
    /// Whether the roles of all other words are corrected too.
    pub is_general: bool,
    pub spans: Spans,
    /// The classes of `arguments`, in alphabetical order.
    pub roles: Vec<Role>,
    pub predicates: Weights,
    pub senses: Weights,
    pub arguments: Weights,
}

/// A span with the log odds of some roles against none.
pub struct Scored<'m> {
    pub span: Range<usize>,
    pub options: Vec<(&'m Role, f32)>,
}

/// What one of the SVMs sees.
#[derive(Default)]
pub struct Seen<'v> {
    pub features: Vec<u32>,
    pub blocks: Vec<Block<'v>>,
}

/// The margin that the SVMs start from, for these log odds of the model's.
pub fn starting_margin(odds: f32) -> f32 {
    (odds / MARGIN).clamp(-SUREST, SUREST)
}

/// The log odds after an SVM has added `change` to the margin. Without a change they stay as they are.
fn moved(odds: f32, change: f32) -> f32 {
    let (start, margin) = (starting_margin(odds), starting_margin(odds) + change);
    if start.abs() == SUREST && margin * start > 0.0 { odds * margin / start } else { margin * MARGIN }
}

impl Scored<'_> {
    pub fn odds_of(&self, role: &str) -> f32 {
        self.options.iter().find(|(own, _)| own.name == role).map_or(UNWEIGHED, |&(_, odds)| odds)
    }
}

impl Corrections {
    /// The word's lemma, if it is a corrected one.
    pub fn lemma(&self, syntax: &Syntax, word: usize) -> Option<Id> {
        self.lemmas.contains(&lower_lemma(syntax, word)).then(|| syntax.token(word).lemma)
    }

    /// The cosine of the word's vector with that of its nearest corrected use, if both have one.
    fn likeness(&self, syntax: &Syntax, word: usize) -> Option<f32> {
        let block = syntax.block(self.lemma(syntax, word)?, word)?;
        self.uses.blocks.scores(block).map(|(_, cosine)| cosine).reduce(f32::max)
    }

    /// Whether this very word of this sentence was corrected.
    pub fn has_use(&self, syntax: &Syntax, word: usize) -> bool {
        self.likeness(syntax, word) > Some(SAME_USE)
    }

    pub fn is_new_sense(&self, syntax: &Syntax, word: usize, sense: &Sense) -> bool {
        self.new_senses.contains(&(lower_lemma(syntax, word), sense.alias.sense.clone()))
    }

    /// The log odds that a word is a predicate, given the model's.
    pub fn predicate_odds(&self, syntax: &Syntax, word: usize, odds: f32) -> f32 {
        self.of_predicate(syntax, word).map_or(odds, |seen| moved(odds, seen.margin(&self.predicates)))
    }

    pub fn of_predicate<'s>(&self, syntax: &Syntax<'s>, word: usize) -> Option<Seen<'s>> {
        let (lemma, class) = (self.lemma(syntax, word)?, syntax.language.word_class(&syntax.sentence.tokens[word].tag));
        // That a verb has a frame says nothing of the noun that is spelt like it.
        let key = lemma.then(class.map(|class| Id::number(class as u8)).into());
        let (features, block) = (predicates::features(syntax, 0, word), syntax.block(Id::NONE, word));
        Some(Seen::under(&[key], &features, block.as_slice()))
    }

    /// Changes the probabilities of a word's senses.
    pub fn correct_senses(&self, syntax: &Syntax, word: usize, senses: &mut [(Sense, f32)]) {
        let Some(seen) = self.of_senses(syntax, word, senses) else { return };
        for ((_, probability), seen) in senses.iter_mut().zip(seen) {
            *probability = 1.0 / (1.0 + (-moved(log_odds(*probability), seen.margin(&self.senses))).exp());
        }
        senses::normalise(senses);
    }

    pub fn of_senses<'s>(&self, syntax: &Syntax<'s>, word: usize, senses: &[(Sense, f32)]) -> Option<Vec<Seen<'s>>> {
        let lemma = self.lemma(syntax, word).filter(|_| senses.len() > 1)?;
        let mut near = word.saturating_sub(CUE_REACH)..=word + CUE_REACH;
        let least = if self.without_cues.contains(&lower_lemma(syntax, word)) { LIKE_USE } else { SAME_USE };
        let is_like = self.likeness(syntax, word).is_none_or(|cosine| cosine > least);
        if !is_like && !near.any(|other| cue(syntax, word, other).is_some_and(|cue| self.cues.contains(&cue))) {
            return None;
        }
        let seen = |(sense, _): &(Sense, f32)| {
            let block = senses::block(syntax, word, sense);
            Seen::under(&[lemma], &senses::features(syntax, word, sense), block.as_slice())
        };
        Some(senses.iter().map(seen).collect())
    }

    pub fn corrects_roles_of(&self, syntax: &Syntax, predicate: usize) -> bool {
        !self.roles.is_empty() && (self.is_general || self.lemma(syntax, predicate).is_some())
    }

    /// Changes the odds of a frame's candidates, and adds those that the model lacks.
    pub fn correct_roles<'m>(&'m self, syntax: &Syntax, frame: &Frame, candidates: &mut Vec<Scored<'m>>) {
        let mut changes = Vec::new();
        self.for_candidates(syntax, frame, candidates, |candidate, seen| {
            self.arguments.score(&seen.features, &seen.blocks, &mut changes);
            let odds = self
                .roles
                .iter()
                .zip(&changes)
                .map(|(role, &change)| (role, moved(candidate.odds_of(&role.name), change)));
            let odds: Vec<_> = odds.collect();
            candidate.options.retain(|(own, _)| Role::place(&self.roles, &own.name).is_none());
            candidate.options.extend(odds);
        });
    }

    /// Adds the candidates that the model lacks, and shows `visit` what the SVMs see of each.
    pub fn for_candidates<'m>(
        &self,
        syntax: &Syntax,
        frame: &Frame,
        candidates: &mut Vec<Scored<'m>>,
        mut visit: impl FnMut(&mut Scored<'m>, Seen),
    ) {
        let mut spans = self.spans.around(self.recipe.candidates, syntax, frame.predicate);
        spans.retain(|span| candidates.iter().all(|known| known.span != *span));
        candidates.extend(spans.into_iter().map(|span| Scored { span, options: Vec::new() }));

        let own = self.lemma(syntax, frame.predicate).map(|lemma| lemma.then(Id::of(&frame.sense)));
        let keys: Vec<_> = own.into_iter().chain(self.is_general.then_some(Id::NONE)).collect();
        let (predicate, mut scratch) = (Predicate::new(syntax, frame), Scratch::default());
        for candidate in candidates {
            let context = Context::of_span(&predicate, candidate.span.clone());
            let mut features = self.recipe.classify.features.extract(&context, &mut scratch).to_vec();
            let likely = candidate.options.iter().filter(|(_, odds)| *odds > -1.0).max_by(|a, b| a.1.total_cmp(&b.1));
            if let Some(role) = likely.map(|(role, _)| Id::of(&role.name)) {
                let (sense, opening) =
                    (role.then(Id::of(&frame.sense)), role.then(syntax.token(candidate.span.start).word));
                let copies = (0..ROLE_COPIES).flat_map(|_| [role, sense]);
                features.extend(features_of(copies.chain([opening; 4])));
            }
            visit(candidate, Seen::under(&keys, &features, &context.blocks()));
        }
    }
}

/// The number under which a word is a cue for a predicate.
pub fn cue(syntax: &Syntax, predicate: usize, word: usize) -> Option<u32> {
    syntax.token(predicate).lemma.then(syntax.token(word).lemma).feature()
}

pub fn lower_lemma(syntax: &Syntax, word: usize) -> CompactString {
    CompactString::from_str_to_lowercase(&syntax.sentence.tokens[word].lemma)
}

/// The log odds of a probability, within those that the model can give.
pub fn log_odds(probability: f32) -> f32 {
    (probability / (1.0 - probability)).ln().clamp(UNWEIGHED, -UNWEIGHED)
}

impl<'v> Seen<'v> {
    /// A copy of the features and blocks for each key.
    fn under(keys: &[Id], features: &[u32], blocks: &[Block<'v>]) -> Self {
        let mut seen = Seen::default();
        for key in keys {
            let own = |id: u32| key.then(Id::number(id)).feature();
            seen.features.extend(features.iter().copied().filter_map(own));
            seen.blocks.extend(blocks.iter().filter_map(|block| Some(Block { id: own(block.id)?, ..*block })));
        }
        seen
    }

    fn margin(&self, weights: &Weights) -> f32 {
        weights.margin(&self.features, &self.blocks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_move_with_the_margin_and_not_without_it() {
        for odds in [-12.0, -3.6, -1.0, 0.0, 0.5, 9.0] {
            assert!((moved(odds, 0.0) - odds).abs() < 1e-5);
            let steps = (-30..30).map(|tenths| moved(odds, tenths as f32 / 10.0));
            assert!(steps.is_sorted());
            assert!(moved(odds, 1.0 - starting_margin(odds)) >= MARGIN - 1e-5);
            assert!(moved(odds, -1.0 - starting_margin(odds)) <= 1e-5 - MARGIN);
        }
    }
}
