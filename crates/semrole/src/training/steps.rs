//! Training and running a recipe's two steps apart, for experiments.
//!
//! The SVMs decide alone: a candidate with a positive margin is an argument, and takes the role with the largest
//! margin. The labeler's probabilities and its checks on a frame play no part.

use compact_str::CompactString;

use super::examples::{self, role_of};
use super::{Trainer, inventory};
use crate::features::{Context, Predicate, Scratch};
use crate::lexicon::Lexicon;
use crate::recipe::Step;
use crate::roles::Role;
use crate::scoring::weights::Weights;
use crate::selection::{Selection, Settings};
use crate::syntax::Syntax;
use crate::{Error, Language, Recipe, Result, Sentence, threads};

/// A corpus that is ready to train on. [`Trainer::steps`] makes one.
pub struct Steps<'t> {
    trainer: &'t Trainer,
    lexicon: Lexicon,
    /// The sentences, with trees and lemmas. An experiment may leave out frames and arguments.
    pub corpus: Vec<Sentence>,
}

/// The SVM that tells arguments from other candidates.
#[derive(Clone)]
pub struct Identifier(Weights);

/// The SVMs that give an argument its role.
#[derive(Clone)]
pub struct Classifier(Weights, Vec<Role>);

/// The role of one candidate, or none.
#[derive(Clone, Debug)]
pub struct Decision {
    /// By the corpus.
    pub wanted: Option<CompactString>,
    /// By the SVMs.
    pub found: Option<CompactString>,
}

impl Trainer {
    /// Gives the corpus trees and lemmas.
    pub fn steps(&self, corpus: Vec<Sentence>) -> Result<Steps<'_>> {
        let (corpus, lexicon) = self.prepare(corpus)?;
        Ok(Steps { trainer: self, lexicon: inventory::with_senses(&lexicon, &corpus, self.language, 1), corpus })
    }
}

fn identification(recipe: &Recipe) -> Result<&Step> {
    let fault = || Error::Setting(format!("the recipe `{}` has no [identify] step", recipe.name()));
    recipe.identify.as_ref().ok_or_else(fault)
}

impl Steps<'_> {
    /// The corpus's language.
    pub fn language(&self) -> Language {
        self.trainer.language
    }

    /// Whether [`Self::prepare`] can make trees.
    pub fn has_parser(&self) -> bool {
        self.trainer.parser.is_some()
    }

    /// Test sentences with lemmas, and with the parser's trees unless theirs are to be kept.
    pub fn prepare(&self, sentences: Vec<Sentence>, keeps_trees: bool) -> Result<Vec<Sentence>> {
        match sentences.iter().find(|sentence| keeps_trees && sentence.tree.is_none()) {
            Some(bare) => Err(bare.fault("has no tree")),
            None => self.trainer.parsed(sentences, &self.lexicon, keeps_trees),
        }
    }

    /// Ranks the pairs of the recipe's features.
    pub fn select(&self, recipe: &Recipe, settings: Settings) -> Result<Selection> {
        self.trainer.select(recipe, &self.corpus, &inventory::roles(&self.corpus)?, settings)
    }

    /// Trains the recipe's first step.
    pub fn identifier(&self, recipe: &Recipe) -> Result<Identifier> {
        let step = identification(recipe)?;
        let list = examples::identification(recipe, Default::default(), step);
        self.trainer.solve("arguments", &self.corpus, list, 1, step).map(Identifier)
    }

    /// Trains its second, as linear SVMs.
    pub fn classifier(&self, recipe: &Recipe) -> Result<Classifier> {
        let roles = inventory::roles(&self.corpus)?;
        let list = examples::classification(recipe, Default::default(), &roles);
        Ok(Classifier(self.trainer.solve("roles", &self.corpus, list, roles.len(), &recipe.classify)?, roles))
    }

    /// Decides on every candidate of the prepared sentences.
    pub fn decide(
        &self,
        recipe: &Recipe,
        Identifier(identify): &Identifier,
        Classifier(classify, roles): &Classifier,
        test: &[Sentence],
    ) -> Result<Vec<Decision>> {
        let step = identification(recipe)?;
        let decide = |sentence: &Sentence| {
            let (mut scratch, mut margins, mut decisions) = (Scratch::default(), Vec::new(), Vec::new());
            let Some(syntax) = Syntax::new(self.language(), sentence, true, None) else { return decisions };
            for frame in &sentence.frames {
                let predicate = Predicate::new(&syntax, frame);
                for node in recipe.candidates.nodes(&syntax, frame.predicate) {
                    let context = Context::new(&predicate, node);
                    let found =
                        (identify.margin(step.features.extract(&context, &mut scratch), &[]) > 0.0).then(|| {
                            classify.score(recipe.classify.features.extract(&context, &mut scratch), &[], &mut margins);
                            roles
                                .iter()
                                .zip(&margins)
                                .max_by(|a, b| a.1.total_cmp(b.1))
                                .map(|(role, _)| role.name.clone())
                        });
                    decisions.push(Decision {
                        wanted: role_of(frame, &node.span()).map(Into::into),
                        found: found.flatten(),
                    });
                }
            }
            decisions
        };
        Ok(threads::map(test.iter().collect(), self.trainer.threads, decide).concat())
    }
}
