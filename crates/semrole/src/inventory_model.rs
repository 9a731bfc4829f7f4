//! The part of a model that gives one inventory's frames: predicates, their senses, and then their arguments.

use crate::corrections::{Corrections, Scored, log_odds};
use crate::lexicon::Lexicon;
use crate::parser::Parser;
use crate::pipeline::Group;
use crate::predicates::{self, Finder};
use crate::roles::decoding::decode;
use crate::roles::{Role, Roles, Weighed};
use crate::senses::{self, Sense, Senses};
use crate::sentence::sense_parts;
use crate::syntax::Syntax;
use crate::{Frame, Inventory, Recipe, Sentence, language};

#[derive(Clone)]
pub struct InventoryModel {
    pub recipe: Recipe,
    /// It names the inventory.
    pub lexicon: Lexicon,
    pub finder: Finder,
    pub senses: Senses,
    pub roles: Roles,
    /// Each round corrects what the earlier ones give.
    pub corrections: Vec<Corrections>,
}

/// Which words get frames.
#[derive(Clone, Copy)]
pub struct Predicates<'a> {
    /// Whether they are those of the sentence's own frames.
    pub are_given: bool,
    pub is_wanted: &'a dyn Fn(&Syntax, &Lexicon, usize) -> bool,
}

impl InventoryModel {
    pub fn inventory(&self) -> Inventory {
        self.lexicon.inventory()
    }

    /// The sentences as this inventory's features and its head of the network see them.
    pub fn syntax<'s>(&self, group: &'s Group, sentences: &'s [Sentence]) -> Vec<Syntax<'s>> {
        let head = |parser: &Parser| parser.head_for(self.inventory());
        group.syntax(sentences, group.parser().filter(|_| self.recipe.encoder).map(head))
    }

    /// Each sentence's frames, from left to right.
    pub fn frames(&self, group: &Group, sentences: &[Sentence], predicates: Predicates) -> Vec<Vec<Frame>> {
        let Self { recipe, lexicon, roles, .. } = self;
        let syntax = self.syntax(group, sentences);
        let mut frames: Vec<_> = syntax.iter().map(|syntax| self.predicates(syntax, predicates)).collect();

        let all = syntax.iter().zip(&frames).flat_map(|(one, frames)| frames.iter().map(move |frame| (one, frame)));
        let mut weighed = roles.weigh(recipe, lexicon, &all.collect::<Vec<_>>()).into_iter();
        for (syntax, frames) in syntax.iter().zip(&mut frames) {
            self.find_arguments(syntax, frames, &mut weighed);
            let is_corrected = |word| self.corrections.iter().any(|round| round.has_use(syntax, word));
            self.revise_light_verbs(syntax, frames, !predicates.are_given, is_corrected);
            if !predicates.are_given {
                frames.retain(|frame| {
                    !(frame.arguments.is_empty() && syntax.is_auxiliary(frame.predicate))
                        || is_corrected(frame.predicate)
                });
            }
            frames.iter_mut().for_each(|frame| self.describe(syntax, frame));
        }
        frames
    }

    /// The sentence's predicates with their senses.
    pub fn predicates(&self, syntax: &Syntax, Predicates { are_given, is_wanted }: Predicates) -> Vec<Frame> {
        let is_wanted = |&word: &usize| is_wanted(syntax, &self.lexicon, word);
        let frame = |word| self.frame(syntax, word);
        if are_given {
            return syntax.sentence.frames.iter().map(|frame| frame.predicate).filter(is_wanted).map(frame).collect();
        }
        let found = (0..syntax.words.len()).filter(|&word| self.predicate_odds(syntax, word) > 0.0);
        found.filter(is_wanted).map(frame).filter(|frame| !self.senses.auxiliaries.contains(&frame.sense)).collect()
    }

    /// The log odds that a word is a predicate.
    pub fn predicate_odds(&self, syntax: &Syntax, word: usize) -> f32 {
        let own = match self.inventory() {
            Inventory::FrameNet => predicates::target_odds(syntax, &self.lexicon, word),
            _ => self.finder.odds(syntax, &self.lexicon, word),
        };
        self.rounds(syntax, word).fold(own, |odds, round| round.predicate_odds(syntax, word, odds))
    }

    /// The senses that a predicate can have, with their probabilities.
    pub fn senses(&self, syntax: &Syntax, predicate: usize) -> Vec<(Sense<'_>, f32)> {
        let mut senses = self.senses.probabilities(syntax, &self.lexicon, predicate);
        // The model has never met the senses that corrections have listed, so what it says of them means nothing.
        let is_new = |sense: &Sense| self.corrections.iter().any(|round| round.is_new_sense(syntax, predicate, sense));
        if senses.iter().any(|(sense, _)| is_new(sense)) && !senses.iter().all(|(sense, _)| is_new(sense)) {
            senses.iter_mut().for_each(|(sense, probability)| {
                *probability = if is_new(sense) { 0.0 } else { probability.max(1e-20) }
            });
            senses::normalise(&mut senses);
        }
        self.rounds(syntax, predicate).for_each(|round| round.correct_senses(syntax, predicate, &mut senses));
        senses
    }

    /// A frame with the predicate's sense and no arguments yet.
    pub fn frame(&self, syntax: &Syntax, predicate: usize) -> Frame {
        senses::likeliest(syntax, &self.lexicon, predicate, &self.senses(syntax, predicate))
    }

    /// Gives a sentence's frames their arguments. Returns each one's candidates, with the log odds of their roles.
    pub fn find_arguments(
        &self,
        syntax: &Syntax,
        frames: &mut [Frame],
        weighed: impl Iterator<Item = Vec<Weighed>>,
    ) -> Vec<Vec<Scored<'_>>> {
        let weights = self.roles.calibration.weights(syntax.condition);
        let odds = |(role, evidence)| (&self.roles.list[role], weights.weigh(evidence));
        let score = |Weighed { span, options }| Scored { span, options: options.into_iter().map(odds).collect() };
        let mut all: Vec<Vec<_>> = weighed.take(frames.len()).map(|own| own.into_iter().map(score).collect()).collect();
        frames.iter_mut().zip(&all).for_each(|(frame, candidates)| self.decode(frame, candidates));
        // Masked trees come from the corpus that leaves these arguments out.
        let has_rules = self.recipe.controlled_subjects && !syntax.sentence.is_masked();
        if has_rules {
            language::add_unmarked_arguments(syntax.tree, &syntax.words, frames);
        }
        for (frame, candidates) in frames.iter_mut().zip(&mut all).filter(|_| !self.corrections.is_empty()) {
            if has_rules {
                self.offer_arguments(frame, candidates);
            }
            let rounds: Vec<_> = self
                .rounds(syntax, frame.predicate)
                .filter(|round| round.corrects_roles_of(syntax, frame.predicate))
                .collect();
            rounds.iter().for_each(|round| round.correct_roles(syntax, frame, candidates));
            if !rounds.is_empty() {
                self.decode(frame, candidates);
            }
        }
        all
    }

    /// A light verb leaves its subject and negation to its noun. If that has no frame, the verb gets its next sense, or
    /// where that leaves out the noun or all that stands before the verb, the noun gets a frame after all.
    fn revise_light_verbs(
        &self,
        syntax: &Syntax,
        frames: &mut Vec<Frame>,
        may_add: bool,
        is_corrected: impl Fn(usize) -> bool,
    ) {
        let is_light = |sense: &str| sense_parts(sense).1 == Some("LV");
        // From the right, so that a noun's new frame moves none that are still to come.
        for place in (0..frames.len()).rev() {
            let verb = &frames[place];
            if !is_light(&verb.sense) || verb.true_predicates(frames).next().is_some() || is_corrected(verb.predicate) {
                continue;
            }
            let mut senses = self.senses(syntax, verb.predicate);
            senses.retain(|(sense, _)| !is_light(&sense.alias.sense));
            if senses.is_empty() {
                continue;
            }
            senses::normalise(&mut senses);
            let full = self.with_arguments(syntax, senses::likeliest(syntax, &self.lexicon, verb.predicate, &senses));
            let link = verb.arguments.iter().find(|one| one.role == "ARGM-PRR");
            let holds = |word| full.arguments.iter().any(|one| one.span.contains(&word));
            let stays_light = may_add && verb.predicate > 0 && !(0..verb.predicate).any(holds);
            match link.map(|link| syntax.head_position(syntax.node_for(&link.span))) {
                Some(noun) if noun > verb.predicate && (stays_light || !holds(noun)) => {
                    if may_add && let Err(at) = frames.binary_search_by_key(&noun, |frame| frame.predicate) {
                        frames.insert(at, self.with_arguments(syntax, self.frame(syntax, noun)));
                    }
                }
                _ => frames[place] = full,
            }
        }
    }

    fn with_arguments(&self, syntax: &Syntax, mut frame: Frame) -> Frame {
        let weighed = self.roles.weigh(&self.recipe, &self.lexicon, &[(syntax, &frame)]);
        self.find_arguments(syntax, std::slice::from_mut(&mut frame), weighed.into_iter());
        frame
    }

    fn decode(&self, frame: &mut Frame, candidates: &[Scored]) {
        (frame.span, frame.arguments) = (frame.predicate..frame.predicate + 1, Vec::new());
        let candidates = candidates.iter().map(|Scored { span, options }| (span, &options[..]));
        decode(frame, candidates, &self.roles.list, self.recipe.threshold());
    }

    /// Makes candidates of the arguments that rules have added, so that corrections can keep or overrule them.
    fn offer_arguments<'m>(&'m self, frame: &Frame, candidates: &mut Vec<Scored<'m>>) {
        for argument in &frame.arguments {
            let Some(role) = Role::place(&self.roles.list, &argument.role).map(|place| &self.roles.list[place]) else {
                continue;
            };
            let odds = log_odds(argument.score.unwrap_or(1.0));
            if !candidates.iter().any(|one| one.span == argument.span && one.odds_of(&role.name) >= odds - 0.01) {
                candidates.retain(|one| one.span != argument.span);
                candidates.push(Scored { span: argument.span.clone(), options: vec![(role, odds)] });
            }
        }
    }

    /// The rounds that apply to a word. Once this very use is corrected, later rounds leave it unless they correct it too.
    fn rounds<'a>(&'a self, syntax: &Syntax, word: usize) -> impl Iterator<Item = &'a Corrections> {
        let mut is_settled = false;
        self.corrections.iter().filter(move |round| {
            let is_own = self.corrections.len() > 1 && round.has_use(syntax, word);
            is_settled |= is_own;
            is_own || !is_settled
        })
    }

    /// Adds the arguments' head words, and what the lexicon says of the sense and its roles.
    fn describe(&self, syntax: &Syntax, frame: &mut Frame) {
        self.lexicon.describe(frame);
        for argument in &mut frame.arguments {
            argument.head = Some(syntax.head_position(syntax.node_for(&argument.span)));
        }
    }
}
