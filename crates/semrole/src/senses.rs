//! Choosing a predicate's roleset among those that list it as an alias.

use std::collections::BTreeSet;

use compact_str::CompactString;

use crate::lexicon::{Alias, Lexicon, WordClass};
use crate::scoring::blocks::Block;
use crate::scoring::calibration::{Calibration, Evidence, log_sum_exp};
use crate::scoring::id::{Id, features_of};
use crate::scoring::weights::Weights;
use crate::sentence::sense_parts;
use crate::syntax::Syntax;
use crate::{Frame, Inventory};

/// The lemma under which a user's own lexicon lists the senses that any word can have, such as types of event.
pub const ANY_WORD: &str = "*";

/// The most words between a verb and its particle.
const PARTICLE_REACH: usize = 10;

/// The encoder's log odds against its likeliest sense count no lower than this.
const UNLIKELY: f32 = -10.0;

/// One sense's margin hardly ever leads another's by more, so the SVM is not asked about those further behind.
const WIDEST_LEAD: f32 = 1.5;

#[derive(Clone)]
pub struct Senses {
    pub weights: Weights,
    pub calibration: Calibration,
    /// The senses of verbs that take no arguments of their own, such as `be.03`.
    pub auxiliaries: BTreeSet<CompactString>,
}

/// A roleset that the word can have here.
#[derive(Clone, Copy)]
pub struct Sense<'l> {
    pub alias: &'l Alias,
    /// The word's lemma as the alias has it.
    lemma: Id,
    /// Where the particle stands that the alias needs.
    particle: Option<usize>,
    /// The encoder's log odds against its likeliest sense, or 0 where there is no encoder or no choice.
    likelihood: f32,
}

impl Senses {
    /// The senses that the predicate can have, with their probabilities.
    pub fn probabilities<'l>(&self, syntax: &Syntax, lexicon: &'l Lexicon, predicate: usize) -> Vec<(Sense<'l>, f32)> {
        let senses = possible(syntax, lexicon, predicate);
        let weights = self.calibration.weights(syntax.condition);
        let is_close = |sense: &&Sense| weights.encoder * sense.likelihood >= -weights.margin.abs() * WIDEST_LEAD;
        let is_open = senses.iter().filter(is_close).count() > 1;
        let margin = |sense| (is_open && is_close(&sense)).then(|| self.evidence(syntax, predicate, sense).margin);
        let margins: Vec<_> = senses.iter().map(margin).collect();
        // A sense that the SVM was not asked about is taken to be no better than the worst that it was.
        let worst = margins.iter().flatten().copied().reduce(f32::min).unwrap_or(0.0);
        let odds = senses.iter().zip(&margins).map(|(sense, margin)| {
            weights.weigh(Evidence {
                margin: margin.unwrap_or(worst),
                encoder: sense.likelihood,
                ..Evidence::default()
            })
        });
        let total = log_sum_exp(odds.clone());
        senses.iter().zip(odds).map(|(&sense, odds)| (sense, (odds - total).exp())).collect()
    }

    pub fn evidence(&self, syntax: &Syntax, predicate: usize, sense: &Sense) -> Evidence {
        let (features, block) = (features(syntax, predicate, sense), block(syntax, predicate, sense));
        let margin = self.weights.margin(&features, block.as_slice());
        Evidence { margin, encoder: sense.likelihood, ..Evidence::default() }
    }
}

/// Scales the probabilities so that they add up to 1.
pub fn normalise(senses: &mut [(Sense, f32)]) {
    let total: f32 = senses.iter().map(|(_, probability)| probability).sum();
    senses.iter_mut().for_each(|(_, probability)| *probability /= total.max(f32::MIN_POSITIVE));
}

/// A frame with the likeliest of the senses and no arguments yet. A word that no roleset lists keeps its lemma.
pub fn likeliest(syntax: &Syntax, lexicon: &Lexicon, predicate: usize, senses: &[(Sense, f32)]) -> Frame {
    let best = senses.iter().rev().max_by(|a, b| a.1.total_cmp(&b.1));
    match best.and_then(|(sense, probability)| Some((lexicon.roleset(&sense.alias.sense)?, *probability))) {
        Some((roleset, probability)) => Frame {
            sense: roleset.id.clone(),
            file: roleset.file.clone(),
            sense_score: Some(probability),
            ..Frame::new(predicate)
        },
        None => Frame { sense: syntax.sentence.tokens[predicate].lemma.clone(), ..Frame::new(predicate) },
    }
}

/// The rolesets that list the word and whose particles are at hand, each once.
pub fn listed<'l>(syntax: &Syntax, lexicon: &'l Lexicon, predicate: usize) -> Vec<Sense<'l>> {
    let (language, token) = (syntax.language, &syntax.sentence.tokens[predicate]);
    let knows_framenet = syntax.knows(Inventory::FrameNet);
    let under = |lemma: &str, tag: &str| {
        // FrameNet's classes of words often differ from the treebank's, and its heads choose among those of all.
        let aliases =
            if knows_framenet { lexicon.aliases(lemma) } else { lexicon.rolesets(lemma, language.word_class(tag)?) };
        let senses = aliases.iter().filter_map(|alias| {
            let mut places = alias.particle.split_terminator(' ').map(|word| find_near(syntax, predicate, word));
            let particle = places.next().map_or(Some(None), |place| place.map(Some))?;
            places.all(|place| place.is_some()).then(|| Sense {
                alias,
                lemma: Id::of(lemma),
                particle,
                likelihood: 0.0,
            })
        });
        Some(senses.collect::<Vec<_>>()).filter(|senses| !senses.is_empty())
    };
    // Taggers confuse participles with adjectives and nouns, and the frame files may list just one of them.
    let as_other_class = || {
        let lemma = |tag| language.lemma(syntax.words[predicate], tag, lexicon);
        language.predicate_tags().iter().find_map(|tag| under(&lemma(tag), tag))
    };
    let mut senses = under(&token.lemma, &token.tag).or_else(as_other_class).unwrap_or_default();
    if knows_framenet && !syntax.words[predicate].eq_ignore_ascii_case(&token.lemma) {
        // It also lists forms such as "armed" and "arms" in their own right.
        senses.extend(under(syntax.words[predicate], &token.tag).into_iter().flatten());
    }
    // FrameNet has few sentences for most phrasal verbs, so an SVM would always prefer the bare verb's frames.
    let is_phrasal = |sense: &Sense| {
        let own_particle = |word: usize| word == predicate + 1 && syntax.sentence.tokens[word].tag == "RP";
        sense_parts(&sense.alias.sense).1.is_none() && sense.particle.is_some_and(own_particle)
    };
    if !knows_framenet && senses.iter().any(is_phrasal) {
        senses.retain(|sense| sense.particle.is_some());
    }
    if lexicon.inventory() == Inventory::Custom {
        let of_any_tag = if senses.is_empty() { lexicon.rolesets(&token.lemma, WordClass::Other) } else { &[] };
        senses.extend(of_any_tag.iter().chain(lexicon.aliases(ANY_WORD)).map(|alias| Sense {
            alias,
            lemma: Id::of(&token.lemma),
            particle: None,
            likelihood: 0.0,
        }));
    }
    senses.sort_by_key(|sense| (&sense.alias.sense, sense.particle.is_none()));
    senses.dedup_by_key(|sense| &sense.alias.sense);
    senses
}

/// The same, with the encoder's odds of each.
pub fn possible<'l>(syntax: &Syntax, lexicon: &'l Lexicon, predicate: usize) -> Vec<Sense<'l>> {
    let mut senses = listed(syntax, lexicon, predicate);
    if let Some(encoded) = syntax.encoded.filter(|_| senses.len() > 1) {
        let scores = encoded.sense_scores(predicate, senses.iter().map(|sense| sense.alias.sense.as_str()));
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        for (sense, score) in senses.iter_mut().zip(scores) {
            sense.likelihood = (score - best).max(UNLIKELY);
        }
    }
    senses
}

fn find_near(syntax: &Syntax, predicate: usize, wanted: &str) -> Option<usize> {
    let wanted = Id::of(wanted);
    let after = predicate + 1..=predicate + PARTICLE_REACH;
    let before = predicate.saturating_sub(PARTICLE_REACH)..predicate;
    after.chain(before.rev()).find(|&word| syntax.token(word).word == wanted || syntax.token(word).lemma == wanted)
}

/// Each sense has weights of its own for the predicate's vector.
pub fn block<'s>(syntax: &Syntax<'s>, predicate: usize, sense: &Sense) -> Option<Block<'s>> {
    syntax.block(Id::of(&sense.alias.sense), predicate)
}

pub fn features(syntax: &Syntax, predicate: usize, sense: &Sense) -> Vec<u32> {
    let name = &sense.alias.sense;
    let [before, own, after] =
        [predicate.checked_sub(1), Some(predicate), Some(predicate + 1)].map(|at| syntax.token(at));
    let leaf = syntax.tree.leaf(predicate);
    let (parent, object) = (leaf.parent(), leaf.right_sister());
    let second = object.and_then(|object| object.right_sister());
    let subject = leaf.path_to_root().take(6).filter_map(|node| node.left_sister()).find(|node| node.label() == "NP");
    let particle = sense.particle.map_or(Id::NONE, |word| {
        let place = Id::number((word as i64 - predicate as i64).clamp(-2, 4));
        place.then(syntax.token(word).tag)
    });

    // These carry over to words that training has not seen.
    let (lemma, number) = sense_parts(name);
    let is_namesake = number.is_some() && Id::of(lemma) == sense.lemma;
    let general = [
        particle,
        Id::of(number.unwrap_or_default()).then(own.tag),
        Id::number(u8::from(is_namesake)).then(Id::number(u8::from(sense.particle.is_some()))),
        Id::number(u8::from(is_namesake)).then(syntax.label(object)).then(syntax.label(second)),
    ];
    let particular = [
        Id::NONE,
        sense.lemma,
        own.word,
        own.tag,
        particle,
        before.word,
        before.tag,
        after.word,
        after.tag,
        after.word.then(syntax.token(predicate + 2).word),
        syntax.voice(predicate),
        syntax.label(parent),
        syntax.production(parent),
        syntax.label(object),
        syntax.label(object).then(syntax.label(second)),
        syntax.label(object).then(syntax.head(object).tag),
        syntax.head(object).lemma,
        syntax.label(second).then(syntax.first(second).word),
        syntax.head(second).lemma,
        syntax.head(subject).lemma,
        syntax.first(parent.and_then(|parent| parent.right_sister())).word,
    ];
    let name = Id::of(name);
    features_of(general.into_iter().chain(particular.map(|value| name.then(value)))).collect()
}
