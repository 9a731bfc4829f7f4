//! Finding the words that are predicates.

use crate::lexicon::{Lexicon, WordClass};
use crate::parser::Reading;
use crate::scoring::calibration::{Calibration, Evidence};
use crate::scoring::id::{Id, features_of};
use crate::scoring::weights::Weights;
use crate::syntax::Syntax;
use crate::{Inventory, senses};

/// The SVM's margin hardly ever goes this far against the encoder, so it is not asked where it would have to.
const WIDEST_MARGIN: f32 = 2.0;

/// Decides for each verb, noun and adjective whether it has a frame.
pub struct Finder {
    pub weights: Weights,
    pub calibration: Calibration,
}

impl Finder {
    pub fn find<'a>(&'a self, syntax: &'a Syntax, lexicon: &'a Lexicon) -> impl Iterator<Item = usize> + 'a {
        let weights = self.calibration.weights(syntax.condition);
        possible(syntax).filter(move |&word| {
            let encoder =
                |reading: Reading| Evidence { bias: 1.0, encoder: reading.predicate_odds(word), ..Evidence::default() };
            let odds = syntax.reading.map(|reading| weights.weigh(encoder(reading)));
            let settled = odds.filter(|odds| odds.abs() > weights.margin.abs() * WIDEST_MARGIN);
            settled.unwrap_or_else(|| weights.weigh(self.evidence(syntax, lexicon, word))) > 0.0
        })
    }

    pub fn evidence(&self, syntax: &Syntax, lexicon: &Lexicon, word: usize) -> Evidence {
        let margin = self.weights.margin(&features(syntax, lexicon, word));
        let encoder = syntax.reading.map_or(0.0, |reading| reading.predicate_odds(word));
        Evidence { bias: 1.0, margin, encoder, ..Evidence::default() }
    }
}

/// The words that could be predicates. Marks cannot, whatever the tagger makes of them, but a clitic like `'s` can.
pub fn possible<'a>(syntax: &'a Syntax) -> impl Iterator<Item = usize> + 'a {
    (0..syntax.words.len()).filter(|&word| {
        syntax.language.word_class(&syntax.sentence.tokens[word].tag).is_some()
            && syntax.words[word].contains(char::is_alphabetic)
    })
}

/// The network learns targets from full texts, which leave many unmarked. So a word is one at odds below even.
const LEAST_TARGET_ODDS: f32 = -0.4;

/// FrameNet's targets: the listed words that the network takes for targets, if it has heads for FrameNet.
///
/// Otherwise they are the listed verbs, but for auxiliaries and the copula, whose one frame is for actors' parts. A
/// lexical unit's sentences mark one target and say nothing of the other words, so an SVM cannot learn this from them.
pub fn framenet_targets<'a>(syntax: &'a Syntax, lexicon: &'a Lexicon) -> impl Iterator<Item = usize> + 'a {
    let reading = syntax.reading.filter(|_| syntax.knows(Inventory::FrameNet));
    (0..syntax.words.len()).filter(move |&word| {
        let (token, listed) = (&syntax.sentence.tokens[word], || senses::listed(syntax, lexicon, word));
        match reading {
            Some(reading) => reading.predicate_odds(word) > LEAST_TARGET_ODDS && !listed().is_empty(),
            None => {
                syntax.language.word_class(&token.tag) == Some(WordClass::Verb)
                    && !syntax.is_auxiliary(word)
                    && token.lemma != "be"
                    && listed().iter().any(|sense| sense.alias.class == WordClass::Verb)
            }
        }
    })
}

pub fn features(syntax: &Syntax, lexicon: &Lexicon, word: usize) -> Vec<u32> {
    let token = &syntax.sentence.tokens[word];
    let senses = syntax.language.word_class(&token.tag).map_or(0, |class| lexicon.rolesets(&token.lemma, class).len());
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
