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
        let scripts = match self {
            Choice::Fixed(model) => return Ok(model.language()),
            Choice::ByScript(_) => Scripts::of(&sentence.text),
        };
        let language = match &sentence.tree {
            Some(tree) if given_tree => Language::of_tree(tree),
            _ if scripts.is_foreign() => {
                return Err(
                    sentence.fault("is in a script that no built-in model covers; they are for English and Chinese")
                );
            }
            _ => scripts.language(),
        };
        if language == Language::Chinese && !cfg!(feature = "zh") {
            return Err(without_chinese(sentence));
        }
        Ok(language)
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
