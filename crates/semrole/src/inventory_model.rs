//! The part of a model that gives one inventory's frames: predicates, their senses, and then their arguments.

use crate::lexicon::Lexicon;
use crate::parser::Parser;
use crate::pipeline::Group;
use crate::predicates::{self, Finder};
use crate::roles::Roles;
use crate::roles::decoding::decode;
use crate::senses::Senses;
use crate::syntax::Syntax;
use crate::{Frame, Inventory, Recipe, Sentence, language};

pub struct InventoryModel {
    pub recipe: Recipe,
    /// It names the inventory.
    pub lexicon: Lexicon,
    pub finder: Finder,
    pub senses: Senses,
    pub roles: Roles,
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
        let mut frames: Vec<_> = syntax.iter().map(|syntax| self.senses(syntax, predicates)).collect();

        let all = syntax.iter().zip(&frames).flat_map(|(one, frames)| frames.iter().map(move |frame| (one, frame)));
        let mut weighed = roles.weigh(recipe, lexicon, &all.collect::<Vec<_>>()).into_iter();
        for (syntax, frames) in syntax.iter().zip(&mut frames) {
            for (frame, candidates) in frames.iter_mut().zip(&mut weighed) {
                let weights = roles.calibration.weights(syntax.condition);
                decode(frame, &candidates, &roles.list, weights, recipe.threshold());
            }
            // Masked trees come from the corpus that leaves these arguments out.
            if recipe.controlled_subjects && !syntax.sentence.is_masked() {
                language::add_unmarked_arguments(syntax.tree, &syntax.words, frames);
            }
            if !predicates.are_given {
                frames.retain(|frame| !(frame.arguments.is_empty() && syntax.is_auxiliary(frame.predicate)));
            }
            frames.iter_mut().for_each(|frame| self.describe(syntax, frame));
        }
        frames
    }

    /// The sentence's predicates with their senses.
    fn senses(&self, syntax: &Syntax, Predicates { are_given, is_wanted }: Predicates) -> Vec<Frame> {
        let Self { lexicon, finder, senses, .. } = self;
        let is_wanted = |&word: &usize| is_wanted(syntax, lexicon, word);
        let frame = |word| senses.frame(syntax, lexicon, word);
        if are_given {
            syntax.sentence.frames.iter().map(|frame| frame.predicate).filter(is_wanted).map(frame).collect()
        } else if self.inventory() == Inventory::FrameNet {
            predicates::framenet_targets(syntax, lexicon).filter(is_wanted).map(frame).collect()
        } else {
            let frames = finder.find(syntax, lexicon).filter(is_wanted).map(frame);
            frames.filter(|frame| !senses.auxiliaries.contains(&frame.sense)).collect()
        }
    }

    /// Adds the arguments' head words, and what the lexicon says of the sense and its roles.
    fn describe(&self, syntax: &Syntax, frame: &mut Frame) {
        self.lexicon.describe(frame);
        for argument in &mut frame.arguments {
            argument.head = Some(syntax.head_of(&argument.span));
        }
    }
}
