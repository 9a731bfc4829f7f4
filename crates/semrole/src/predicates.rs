//! Finding the words that are predicates.

use crate::lexicon::{Lexicon, WordClass};
use crate::scoring::calibration::{Calibration, Evidence};
use crate::scoring::id::{Id, features_of};
use crate::scoring::weights::Weights;
use crate::syntax::Syntax;
use crate::{Inventory, senses};

/// The SVM's margin hardly ever goes this far against the encoder, so it is not asked where it would have to.
const WIDEST_MARGIN: f32 = 2.0;

/// The log odds of a word that a rule settles.
const CERTAIN: f32 = 12.0;

/// The network learns targets from full texts, which leave some unmarked. So a word is one at odds below even.
const LEAST_TARGET_ODDS: f32 = -0.5;

/// Decides for each verb, noun and adjective whether it has a frame.
#[derive(Clone)]
pub struct Finder {
    pub weights: Weights,
    pub calibration: Calibration,
}

impl Finder {
    /// The log odds that it has.
    pub fn odds(&self, syntax: &Syntax, lexicon: &Lexicon, word: usize) -> f32 {
        if !is_possible(syntax, lexicon, word) {
            return -CERTAIN;
        }
        let (weights, unasked) = (self.calibration.weights(syntax.condition), encoder_evidence(syntax, word));
        let odds = weights.weigh(unasked);
        let is_settled = syntax.encoded.is_some() && odds.abs() > weights.margin.abs() * WIDEST_MARGIN;
        if is_settled { odds } else { odds + weights.margin * self.margin(syntax, lexicon, word) }
    }

    pub fn evidence(&self, syntax: &Syntax, lexicon: &Lexicon, word: usize) -> Evidence {
        Evidence { margin: self.margin(syntax, lexicon, word), ..encoder_evidence(syntax, word) }
    }

    fn margin(&self, syntax: &Syntax, lexicon: &Lexicon, word: usize) -> f32 {
        let features = features(syntax, sense_count(syntax, lexicon, word), word);
        self.weights.margin(&features, syntax.block(Id::NONE, word).as_slice())
    }
}

fn encoder_evidence(syntax: &Syntax, word: usize) -> Evidence {
    let encoder = syntax.encoded.map_or(0.0, |encoded| encoded.predicate_odds(word));
    Evidence { bias: 1.0, encoder, ..Evidence::default() }
}

/// Whether a word could be a predicate. Punctuation cannot, whatever the tagger makes of it, but a clitic like `'s` can.
/// A user's own scheme can also list words that are no verb, noun or adjective.
pub fn is_possible(syntax: &Syntax, lexicon: &Lexicon, word: usize) -> bool {
    let token = &syntax.sentence.tokens[word];
    match syntax.language.word_class(&token.tag) {
        Some(_) => syntax.words[word].contains(char::is_alphabetic),
        None => {
            lexicon.inventory() == Inventory::Custom && !lexicon.rolesets(&token.lemma, WordClass::Other).is_empty()
        }
    }
}

/// The log odds that a word is a target in FrameNet: one that is listed and that the network takes for a target.
///
/// Without heads for FrameNet, the targets are the listed verbs, but for auxiliaries and the copula, whose one frame is
/// for actors' parts. A lexical unit's sentences mark one target and say nothing of the other words, so an SVM cannot
/// learn this from them.
pub fn target_odds(syntax: &Syntax, lexicon: &Lexicon, word: usize) -> f32 {
    let (token, listed) = (&syntax.sentence.tokens[word], || senses::listed(syntax, lexicon, word));
    if let Some(encoded) = syntax.encoded.filter(|_| syntax.knows(Inventory::FrameNet)) {
        // A number that the lexicon lists always counts something, however few of its kind the full texts mark.
        if token.tag == "CD" && listed().iter().any(|sense| sense.alias.class == WordClass::Number) {
            return CERTAIN;
        }
        let odds = encoded.predicate_odds(word) - LEAST_TARGET_ODDS;
        return if odds > 0.0 && listed().is_empty() { -CERTAIN } else { odds };
    }
    let is_target = syntax.language.word_class(&token.tag) == Some(WordClass::Verb)
        && !syntax.is_auxiliary(word)
        && token.lemma != "be"
        && listed().iter().any(|sense| sense.alias.class == WordClass::Verb);
    if is_target { CERTAIN } else { -CERTAIN }
}

/// How many rolesets list the word.
pub fn sense_count(syntax: &Syntax, lexicon: &Lexicon, word: usize) -> usize {
    let token = &syntax.sentence.tokens[word];
    syntax.language.word_class(&token.tag).map_or(0, |class| lexicon.rolesets(&token.lemma, class).len())
}

pub fn features(syntax: &Syntax, senses: usize, word: usize) -> Vec<u32> {
    let token = &syntax.sentence.tokens[word];
    let (own, before, after) = (syntax.token(word), syntax.token(word.checked_sub(1)), syntax.token(word + 1));
    let kind = own.tag.then(Id::number(senses.min(2)));
    let parent = syntax.tree.leaf(word).parent();
    let is_head = Id::number(u8::from(parent.is_some_and(|parent| syntax.head_position(parent) == word)));
    let place = syntax.label(parent).then(is_head);
    let ending = token.lemma.char_indices().nth_back(2).map_or(Id::NONE, |(at, _)| Id::of(&token.lemma[at..]));
    features_of([
        kind,
        own.lemma,
        own.word,
        own.lemma.then(own.tag),
        own.lemma.then(place),
        own.lemma.then(before.tag),
        own.lemma.then(after.tag),
        own.lemma.then(before.word),
        own.lemma.then(after.word),
        kind.then(place),
        kind.then(ending),
        kind.then(before.word),
        kind.then(after.word),
        kind.then(syntax.production(parent)),
        kind.then(place).then(syntax.label(parent.and_then(|parent| parent.right_sister()))),
    ])
    .collect()
}
