//! The flags that say how to label, shared by `label` and `eval`.

use std::path::PathBuf;

use semrole::{Given, Inventory, Labeler, Language, Result};

#[derive(clap::Args)]
#[group(id = "labeler")]
#[command(next_help_heading = "Labelling")]
pub struct LabelerArgs {
    /// A built-in model or a model file [default: en or zh, by the language]
    #[arg(long, short, value_name = "NAME|PATH")]
    pub model: Option<PathBuf>,

    /// Take all input for this language [default: text in a language that no model reads gets no frames]
    #[arg(long, value_name = "en|zh")]
    language: Option<Language>,

    /// The senses and roles to label with: propbank, framenet, or both [default: the model's first]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub inventory: Vec<Inventory>,

    /// Layers to take from the input, beside its tokens
    #[arg(long, value_name = "LAYERS", value_delimiter = ',', ignore_case = true)]
    given: Vec<Layer>,

    /// Give frames to verbs alone, not to nouns and adjectives
    #[arg(long)]
    verbs_only: bool,

    /// Leave out arguments that are less probable than this, except negations
    #[arg(long, value_name = "P", default_value_t = 0.0, value_parser = probability)]
    min_score: f32,

    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Layer {
    /// Trees and tags
    Trees,
    /// The positions of the predicates
    Predicates,
}

fn probability(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|value| (0.0..=1.0).contains(value)).ok_or("give a number from 0 to 1")
}

impl LabelerArgs {
    pub fn given(&self) -> Given {
        Given { trees: self.given.contains(&Layer::Trees), predicates: self.given.contains(&Layer::Predicates) }
    }

    /// Whether any flag asks for labels other than those that the input may have.
    pub fn is_chosen(&self) -> bool {
        self.model.is_some() || !self.inventory.is_empty() || !self.given.is_empty() || self.min_score > 0.0
    }

    pub fn load(&self) -> Result<Labeler> {
        let labeler = self.model.as_ref().map_or_else(|| Ok(Labeler::by_script()), Labeler::load)?.given(self.given());
        let labeler = self
            .language
            .into_iter()
            .try_fold(labeler, Labeler::assume_language)?
            .inventories(self.inventory.clone())?;
        Ok(labeler.verbs_only(self.verbs_only).min_score(self.min_score).threads(self.threads.unwrap_or(0)))
    }
}
