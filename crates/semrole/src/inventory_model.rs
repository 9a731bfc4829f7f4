//! The part of a model that gives one inventory's frames: predicates, their senses, and then their arguments.

use crate::corrections::{Corrections, Scored};
use crate::lexicon::Lexicon;
use crate::parser::Parser;
use crate::pipeline::Group;
use crate::predicates::{self, Finder};
use crate::roles::decoding::decode;
use crate::roles::{Roles, Weighed};
use crate::senses::{self, Sense, Senses};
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
            for (frame, candidates) in frames.iter_mut().zip(&mut weighed) {
                let scored = self.scored(syntax, frame, candidates);
                let scored = scored.iter().map(|Scored { span, options }| (span, &options[..]));
                decode(frame, scored, &roles.list, recipe.threshold());
            }
            // Masked trees come from the corpus that leaves these arguments out.
            if recipe.controlled_subjects && !syntax.sentence.is_masked() {
                self.add_unmarked_arguments(syntax, frames);
            }
            if !predicates.are_given {
                frames.retain(|frame| !(frame.arguments.is_empty() && syntax.is_auxiliary(frame.predicate)));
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
        self.corrections.iter().fold(own, |odds, round| round.predicate_odds(syntax, word, odds))
    }

    /// The senses that a predicate can have, with their probabilities.
    pub fn senses(&self, syntax: &Syntax, predicate: usize) -> Vec<(Sense<'_>, f32)> {
        let mut senses = self.senses.probabilities(syntax, &self.lexicon, predicate);
        self.corrections.iter().for_each(|round| round.correct_senses(syntax, predicate, &mut senses));
        senses
    }

    /// A frame with the predicate's sense and no arguments yet.
    pub fn frame(&self, syntax: &Syntax, predicate: usize) -> Frame {
        senses::likeliest(syntax, &self.lexicon, predicate, &self.senses(syntax, predicate))
    }

    /// The log odds of the roles of a frame's candidates.
    pub fn scored(&self, syntax: &Syntax, frame: &Frame, candidates: Vec<Weighed>) -> Vec<Scored<'_>> {
        let weights = self.roles.calibration.weights(syntax.condition);
        let odds = |(role, evidence)| (&self.roles.list[role], weights.weigh(evidence));
        let score = |Weighed { span, options }| Scored { span, options: options.into_iter().map(odds).collect() };
        let mut scored = candidates.into_iter().map(score).collect();
        self.corrections.iter().for_each(|round| round.correct_roles(syntax, frame, &mut scored));
        scored
    }

    /// The rules leave alone the frames that a user has corrected.
    fn add_unmarked_arguments(&self, syntax: &Syntax, frames: &mut [Frame]) {
        let is_corrected =
            |frame: &Frame| self.corrections.iter().any(|it| it.corrects_roles_of(syntax, frame.predicate));
        let corrected: Vec<_> = frames
            .iter()
            .enumerate()
            .filter(|(_, frame)| is_corrected(frame))
            .map(|(at, frame)| (at, frame.clone()))
            .collect();
        language::add_unmarked_arguments(syntax.tree, &syntax.words, frames);
        corrected.into_iter().for_each(|(at, frame)| frames[at] = frame);
    }

    /// Adds the arguments' head words, and what the lexicon says of the sense and its roles.
    fn describe(&self, syntax: &Syntax, frame: &mut Frame) {
        self.lexicon.describe(frame);
        for argument in &mut frame.arguments {
            argument.head = Some(syntax.head_position(syntax.node_for(&argument.span)));
        }
    }
}
