//! Which model labels a sentence.

use std::sync::{Arc, OnceLock};

use crate::language::{Scripts, without_chinese};
use crate::{Language, Model, Result, Sentence};

#[derive(Clone, Debug)]
pub enum Choice {
    Fixed(Arc<Model>),
    /// The built-in English and Chinese models, each loaded when it is first needed.
    ByScript(Arc<[OnceLock<Arc<Model>>; 2]>),
}

impl Choice {
    /// The language of the model for this sentence.
    pub fn language(&self, sentence: &Sentence, given_tree: bool) -> Result<Language> {
        let language = match (self, &sentence.tree) {
            (Choice::Fixed(model), _) => return Ok(model.language()),
            (_, Some(tree)) if given_tree => Language::of_tree(tree),
            _ if !self.covers(sentence) => Language::English,
            _ => Language::of_text(&sentence.text),
        };
        if language == Language::Chinese && !cfg!(feature = "zh") {
            return Err(without_chinese(sentence));
        }
        Ok(language)
    }

    /// Whether a model reads the sentence's script. One that the user named is taken to.
    pub fn covers(&self, sentence: &Sentence) -> bool {
        matches!(self, Choice::Fixed(_)) || sentence.text.is_ascii() || !Scripts::of(&sentence.text).is_foreign()
    }

    /// The model for a language that [`Self::language`] gave.
    pub fn model(&self, language: Language) -> &Arc<Model> {
        let load = || Arc::new(Model::load(language.to_string()).expect("the built-in models are whole"));
        match self {
            Choice::Fixed(model) => model,
            Choice::ByScript(models) => models[usize::from(language == Language::Chinese)].get_or_init(load),
        }
    }
}
