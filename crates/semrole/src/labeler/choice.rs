//! The language rule: which model labels a sentence, and which sentences no chosen model reads.

use std::sync::{Arc, OnceLock};

use crate::language::{Context, Found, Scripts, check_built_in};
use crate::{Document, Error, Language, Model, Result, Sentence};

/// The models of a labeler.
#[derive(Clone, Debug)]
pub enum Choice {
    Fixed(Arc<Model>),
    /// The built-in model of each language, which is loaded when it is first needed.
    BuiltIn(Arc<[(Language, OnceLock<Arc<Model>>)]>),
}

/// What the rule has seen of the earlier parts of a document.
#[derive(Default)]
pub struct Tally {
    context: Context,
    sentences: usize,
    unread: usize,
    /// What to say of the first sentence that no model reads.
    first: Option<String>,
}

/// Where a sentence goes.
#[derive(Clone, Copy)]
pub struct Route {
    pub language: Language,
    /// If not, the model only parses it, so that every output format can hold it.
    pub gets_frames: bool,
}

impl Choice {
    pub fn built_in() -> Self {
        Choice::BuiltIn(Language::all().map(|language| (language, OnceLock::new())).collect())
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Choice::Fixed(model) => Some(model.language()),
            Choice::BuiltIn(_) => None,
        }
    }

    /// The model for a language that a route names.
    pub fn model(&self, language: Language) -> &Arc<Model> {
        let load = || Arc::new(Model::load(language.to_string()).expect("the built-in models are whole"));
        match self {
            Choice::Fixed(model) => model,
            Choice::BuiltIn(models) => {
                models.iter().find(|(own, _)| *own == language).expect("each language has a place").1.get_or_init(load)
            }
        }
    }

    /// Refuses a sentence whose model this build leaves out.
    pub fn check(&self, route: Route, sentence: &Sentence) -> Result<()> {
        if self.language().is_some() { Ok(()) } else { check_built_in(Some(route.language), sentence) }
    }

    /// The route of a sentence that is known to be in some model's language. A given tree shows which by its labels.
    pub fn trust(&self, sentence: &Sentence, has_given_tree: bool) -> Route {
        let own = || match &sentence.tree {
            Some(tree) if has_given_tree => Language::of_tree(tree),
            _ => Language::of_text(&sentence.plain_text()),
        };
        Route { language: self.language().unwrap_or_else(own), gets_frames: true }
    }

    /// The route of each sentence of a part. At the document's end, its errors tell of those that get no frames.
    pub fn routes(&self, part: &mut Document, tally: &mut Tally) -> Vec<Route> {
        let route = |(found, sentence): (Found, &Sentence)| {
            let language = match (self.language(), found) {
                (Some(language), _) | (None, Found::Known(language)) => language,
                (None, _) => Language::default(),
            };
            let gets_frames =
                found == Found::Known(language) || matches!(found, Found::Known(_)) && is_mixed(sentence, language);
            if !gets_frames {
                tally.unread += 1;
                tally.first.get_or_insert_with(|| format!("{} {}", sentence.name(), self.explain(found)));
            }
            Route { language, gets_frames }
        };
        let found = tally.context.identify(&part.sentences);
        let routes = found.into_iter().zip(&part.sentences).map(route).collect();
        tally.sentences += part.sentences.len();
        if !part.continues
            && let Tally { first: Some(first), unread, sentences, .. } = std::mem::take(tally)
        {
            part.errors.push(Error::Language { first, unread, sentences });
        }
        routes
    }

    fn explain(&self, found: Found) -> String {
        let name = match found {
            Found::Known(language) => language.profile().name,
            Found::OtherLanguage(name) => name.unwrap_or("another language"),
            Found::OtherScript if self.language().is_some() => "another script",
            Found::OtherScript => "a script",
        };
        match self.language() {
            Some(own) => format!("is in {name}, but the model reads {}", own.profile().name),
            None if found == Found::OtherScript => format!("is in {name} that no built-in model covers"),
            None => format!("is in {name}, which no built-in model covers"),
        }
    }
}

/// Whether a sentence that is mostly in another known language has enough of this one, or too little of any.
fn is_mixed(sentence: &Sentence, language: Language) -> bool {
    let text = sentence.plain_text();
    !text.contains(char::is_alphabetic) || Scripts::of(&text).could_be(language)
}
