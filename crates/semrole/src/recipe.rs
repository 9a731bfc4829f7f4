//! Recipes: which candidates a labeler weighs, by which features, and how its SVMs are trained.

mod built_in;
pub mod select;

use std::ops::Range;
use std::path::Path;

use semrole_svm::kernel::{self, Kernel};
use semrole_svm::linear;
use semrole_tree::{Node, Tree};
use serde::Deserialize;

use crate::candidates::{Candidates, Spans};
use crate::features::{Context, Templates};
use crate::scoring::blocks::Block;
use crate::structures::Structure;
use crate::syntax::Syntax;
use crate::{Error, Language, Result};
use built_in::BUILT_IN;

/// The design of a labeler, written in TOML. A model stores the recipe that it was trained by.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    #[serde(skip)]
    text: String,
    name: String,
    #[serde(default)]
    pub(crate) candidates: Candidates,
    /// Whether the encoder's own scores count beside the SVMs'.
    #[serde(default)]
    pub(crate) encoder: bool,
    /// Whether the SVMs also weigh spans that are no phrase, as many as the corpus needs.
    #[serde(default)]
    pub(crate) spans: bool,
    /// Whether the SVMs also read the encoder's vectors.
    #[serde(default)]
    pub(crate) vectors: bool,
    /// Set in Chinese models of release 0.1, which never learnt some arguments and have rules add them.
    #[serde(default)]
    pub(crate) controlled_subjects: bool,
    /// The least probability of an argument.
    threshold: Option<f32>,
    /// Without this step, "no role" is one more thing that each role's SVM learns against.
    pub(crate) identify: Option<Step>,
    pub(crate) classify: Step,
    /// The pairs to select on the corpus and add to the steps.
    pub(crate) select: Option<select::Settings>,
}

/// One set of SVMs.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    #[serde(deserialize_with = "templates")]
    pub features: Templates,
    /// SVM-light's default where none is given.
    pub c: Option<f64>,
    cost_factor: Option<f64>,
    #[serde(default)]
    loss: Loss,
    /// A candidate passes identification if its margin is above this.
    #[serde(default)]
    pub least_margin: f32,
    /// Smaller weights are not kept.
    #[serde(default)]
    pub least_weight: f32,
    /// Without one, the SVMs are linear.
    pub kernel: Option<Kernel>,
    /// The trees that the kernel compares.
    #[serde(default)]
    pub structures: Vec<Structure>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Loss {
    Hinge,
    #[default]
    SquaredHinge,
}

fn templates<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Templates, D::Error> {
    Templates::new(&Vec::deserialize(from)?).map_err(serde::de::Error::custom)
}

impl Recipe {
    /// The names of the built-in recipes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(name, _)| *name)
    }

    /// The built-in recipe with this name, or else the file at this path.
    pub fn load(name: impl AsRef<Path>) -> Result<Self> {
        let path = name.as_ref();
        if let Some((name, text)) = BUILT_IN.iter().find(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name)) {
            return Self::parse(text, name);
        }
        if !path.exists() {
            let (path, names) = (path.display(), Self::names().collect::<Vec<_>>().join(", "));
            return Err(Error::Setting(format!("`{path}` is neither a file nor a built-in recipe ({names})")));
        }
        Self::parse(&crate::formats::read_text(path)?, &path.display().to_string())
    }

    /// Reads a recipe from its text. `file` names it in errors.
    pub fn parse(text: &str, file: &str) -> Result<Self> {
        let recipe = Self::of_model(text, file)?;
        if recipe.controlled_subjects {
            let remedy = "delete that line; to have such arguments, mark them in the corpus or use `semrole adapt`";
            return Err(Error::Data(format!("{file}: new models have no rules for `controlled_subjects`; {remedy}")));
        }
        Ok(recipe)
    }

    /// Reads the recipe in a model file, which any release may have written.
    pub(crate) fn of_model(text: &str, file: &str) -> Result<Self> {
        let recipe = Recipe { text: text.into(), ..crate::formats::from_toml(text, file)? };
        let fault = |problem| Error::Data(format!("{file}: {problem}"));
        if !(0.0..=1.0).contains(&recipe.threshold()) {
            return Err(fault("`threshold` is a probability; give a number from 0 to 1".into()));
        }
        for step in recipe.identify.iter().chain([&recipe.classify]) {
            if !(step.least_weight >= 0.0 && step.least_weight.is_finite()) {
                return Err(fault("`least_weight` must be a number from 0 up".into()));
            }
            step.parameters().check().map_err(|error| fault(error.to_string()))?;
        }
        if (recipe.spans || recipe.vectors) && (!recipe.encoder || recipe.classify.kernel.is_some()) {
            return Err(fault("`spans` and `vectors` need `encoder = true`, and SVMs without a `kernel`".into()));
        } else if recipe.classify.least_margin != 0.0 {
            return Err(fault("`least_margin` belongs under [identify]".into()));
        }
        recipe.check_kernel().map_err(fault)?;
        Ok(recipe)
    }

    fn check_kernel(&self) -> Result<(), String> {
        let Step { kernel, structures, .. } = &self.classify;
        let uses_trees = kernel.is_some_and(|kernel| kernel.uses_trees());
        let problem = if self.identify.iter().any(|step| step.kernel.is_some() || !step.structures.is_empty()) {
            "[identify] is linear; move `kernel` and `structures` to [classify]"
        } else if uses_trees && structures.is_empty() {
            "the kernel compares trees; add `structures = [\"paf\"]`, or set its `combination` to \"vectors\""
        } else if !uses_trees && !structures.is_empty() {
            "`structures` need a `kernel` whose `combination` is \"trees\", \"sum\" or \"product\""
        } else if kernel.is_some_and(|kernel| !kernel.uses_vectors()) && !self.classify.features.is_empty() {
            "the kernel ignores `features`; set its `combination` to \"sum\" or \"product\", or empty the list"
        } else if self.identify.is_none() && structures.contains(&Structure::Scf) {
            "an SCF is made of the arguments that were found; add an [identify] step"
        } else {
            return kernel.iter().try_for_each(Kernel::check).map_err(|error| error.to_string());
        };
        Err(problem.into())
    }

    /// The recipe that training uses for this language unless it is given another.
    pub(crate) fn default_for(language: Language) -> Self {
        let (name, text) =
            BUILT_IN.iter().find(|(name, _)| *name == language.profile().recipe).expect("it is built in");
        Self::parse(text, name).expect("the built-in recipes are valid")
    }

    /// This recipe under another name, with more features in each step and none left to select.
    pub fn with_features(&self, name: &str, identify: &[&str], classify: &[&str]) -> Result<Self> {
        let mut table: toml::Table = crate::formats::from_toml(&self.text, &self.name)?;
        table.remove("select");
        table.insert("name".into(), name.into());
        for (step, more) in [("identify", identify), ("classify", classify)] {
            if let Some(features) = table.get_mut(step).and_then(|step| step.get_mut("features")?.as_array_mut()) {
                features.extend(more.iter().map(|&feature| toml::Value::from(feature)));
            }
        }
        Self::parse(&table.to_string(), name)
    }

    /// The recipe's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The recipe as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The kernel of the `classify` step and the settings of its solver, unless that step is linear.
    pub fn kernel(&self) -> Option<(Kernel, kernel::Parameters)> {
        Some((self.classify.kernel?, self.classify.kernel_parameters()))
    }

    /// The candidates that its SVMs see, each with the node that stands for it.
    pub(crate) fn candidates<'s>(
        &self,
        spans: Spans,
        syntax: &Syntax<'s>,
        predicate: usize,
    ) -> Vec<(Range<usize>, Node<'s>)> {
        if self.spans {
            let spans = spans.around(self.candidates, syntax, predicate).into_iter();
            spans.map(|span| (span.clone(), syntax.node_for(&span))).collect()
        } else {
            self.candidates.nodes(syntax, predicate).into_iter().map(|node| (node.span(), node)).collect()
        }
    }

    /// The dense blocks that its SVMs read of a candidate.
    pub(crate) fn blocks<'a>(&self, context: &Context<'a>) -> Vec<Block<'a>> {
        if self.vectors { context.blocks() } else { Vec::new() }
    }

    /// Whatever passes identification gets a role, unless the recipe says otherwise.
    pub(crate) fn threshold(&self) -> f32 {
        self.threshold.unwrap_or(if self.identify.is_some() { 0.0 } else { 0.4 })
    }
}

impl Default for Recipe {
    fn default() -> Self {
        Self::default_for(Language::default())
    }
}

impl std::fmt::Debug for Recipe {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Recipe").field(&self.name).finish()
    }
}

impl Step {
    /// A step for features that the code fixes.
    pub fn fixed(c: f64, least_weight: f32) -> Self {
        Step { c: Some(c), least_weight, ..Step::default() }
    }

    /// The structures of a candidate, given the predicate's arguments.
    pub fn forest<'s>(&self, context: &Context<'s>, arguments: &[Node<'s>]) -> Vec<Tree> {
        let (syntax, predicate) = (context.predicate.syntax, context.predicate.position);
        self.structures.iter().map(|structure| structure.of(syntax, predicate, context.node, arguments)).collect()
    }

    /// C is 1 unless it is given, as SVM-light has it for a normalised kernel.
    pub fn kernel_parameters(&self) -> kernel::Parameters {
        let linear::Parameters { c, cost_factor, .. } = self.parameters();
        kernel::Parameters { c, cost_factor, ..Default::default() }
    }

    pub fn parameters(&self) -> linear::Parameters {
        let loss = match self.loss {
            Loss::Hinge => linear::Loss::Hinge,
            Loss::SquaredHinge => linear::Loss::SquaredHinge,
        };
        let (c, cost_factor) = (self.c.unwrap_or(1.0), self.cost_factor.unwrap_or(1.0));
        linear::Parameters { c, cost_factor, loss, ..Default::default() }
    }
}
