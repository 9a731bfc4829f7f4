//! A trained labeler, and its file.

mod card;
mod container;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use bytes::Bytes;
use compact_str::CompactString;
use serde::{Deserialize, Serialize};

pub use card::Card;
use container::Sections;

use crate::formats::OutputFile;
use crate::lexicon::Lexicon;
use crate::parser::{self, Parser};
use crate::pipeline::Pipeline;
use crate::predicates::Finder;
use crate::roles::{Classifier, Elements, Role, Roles};
use crate::scoring::calibration::Calibration;
use crate::scoring::weights::Weights;
use crate::senses::Senses;
use crate::{Error, Language, Recipe, Result, threads};

/// Everything that labelling needs: parser, lexicon, recipe and weights. It never changes, and threads can share it.
pub struct Model {
    pub(crate) language: Language,
    pub(crate) card: Card,
    pub(crate) recipe: Recipe,
    pub(crate) parser: Option<Arc<Parser>>,
    pub(crate) lexicon: Lexicon,
    pub(crate) finder: Finder,
    pub(crate) senses: Senses,
    pub(crate) roles: Roles,
}

/// The section `model.json`: all that is small.
#[derive(Serialize, Deserialize)]
struct Header {
    language: Language,
    card: Card,
    roles: Vec<Role>,
    auxiliaries: BTreeSet<CompactString>,
    predicate_calibration: Calibration,
    sense_calibration: Calibration,
    role_calibration: Calibration,
}

const HEADER: &str = "model.json";
const RECIPE: &str = "recipe.toml";
const LEXICON: &str = "lexicon.json";
const PREDICATES: &str = "predicates.weights";
const SENSES: &str = "senses.weights";
const IDENTIFY: &str = "identify.weights";
const CLASSIFY: &str = "classify.weights";
const CLASSIFY_KERNEL: &str = "classify.kernel";
const ELEMENTS: &str = "elements.json";

fn classify_section(recipe: &Recipe) -> &'static str {
    if recipe.classify.kernel.is_some() { CLASSIFY_KERNEL } else { CLASSIFY }
}

impl Model {
    /// The names of the models inside this build.
    pub fn built_in() -> impl Iterator<Item = &'static str> {
        semrole_models::MODELS.iter().map(|(name, _)| *name)
    }

    /// The built-in model with this name, or else the model file at this path.
    pub fn load(name: impl AsRef<Path>) -> Result<Self> {
        let path = name.as_ref();
        let built_in = semrole_models::MODELS.iter().find(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name));
        let name = path.display().to_string();
        let bytes = match built_in {
            Some((_, bytes)) => Bytes::from_static(bytes),
            None if path.exists() => container::read(path)?,
            None => {
                let names = Self::built_in().collect::<Vec<_>>().join(", ");
                return Err(Error::Setting(format!("`{name}` is neither a file nor a built-in model ({names})")));
            }
        };
        Self::decode(bytes).map_err(|problem| Error::Model { name, problem })
    }

    /// Whether this is a built-in model's name and no file's, or the path of a plain file that begins like a model.
    pub fn is_at(name: impl AsRef<Path>) -> bool {
        let path = name.as_ref();
        let is_built_in = Self::built_in().any(|name| path.as_os_str().eq_ignore_ascii_case(name));
        if path.is_file() { container::has_magic(path) } else { is_built_in }
    }

    /// The model that [`Self::to_bytes`] gave, or that a model file holds.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Self::decode(bytes.into()).map_err(|problem| Error::Model { name: "the model".into(), problem })
    }

    fn decode(bytes: Bytes) -> Result<Self, String> {
        let sections = Sections::decode(bytes)?;
        let parser = || {
            let load = || Parser::load(sections.is_format_1, |name| sections.get(name), |problem| problem);
            sections.has(parser::FILES[0]).then(load).transpose()
        };
        let (lexicon, parser) = threads::both(|| sections.json(LEXICON), parser);
        let (lexicon, parser, header): (_, _, Header) = (lexicon?, parser?, sections.json(HEADER)?);
        let recipe =
            Recipe::parse(&String::from_utf8_lossy(&sections.get(RECIPE)?), RECIPE).map_err(|e| e.to_string())?;
        let weights =
            |name, classes| Weights::from_bytes(sections.get(name)?, classes).ok_or_else(|| container::damaged(name));

        let identify = recipe.identify.as_ref().map(|_| weights(IDENTIFY, 1)).transpose()?;
        let section = classify_section(&recipe);
        let classify = Classifier::from_bytes(&recipe.classify, sections.get(section)?, header.roles.len());
        let classify = classify.ok_or_else(|| container::damaged(section))?;
        let mut roles = Roles::new(header.roles, identify, classify, parser.as_ref());
        roles.calibration = header.role_calibration;
        if sections.has(ELEMENTS) {
            let elements = Some(sections.json::<Elements>(ELEMENTS)?).filter(|it| it.fit(roles.list.len()));
            roles.elements = Some(elements.ok_or_else(|| container::damaged(ELEMENTS))?);
        }
        let finder = Finder { weights: weights(PREDICATES, 1)?, calibration: header.predicate_calibration };
        let (calibration, auxiliaries) = (header.sense_calibration, header.auxiliaries);
        let senses = Senses { weights: weights(SENSES, 1)?, calibration, auxiliaries };
        let (language, card, parser) = (header.language, header.card, parser.map(Arc::new));
        Ok(Model { language, card, recipe, parser, lexicon, finder, senses, roles })
    }

    /// The model as its file holds it. Equal models give equal bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut sections = Sections::default();
        let header = Header {
            language: self.language,
            card: self.card.clone(),
            roles: self.roles.list.clone(),
            auxiliaries: self.senses.auxiliaries.clone(),
            predicate_calibration: self.finder.calibration.clone(),
            sense_calibration: self.senses.calibration.clone(),
            role_calibration: self.roles.calibration.clone(),
        };
        sections.add_json(HEADER, &header);
        sections.add(RECIPE, self.recipe.text().to_owned());
        sections.add_json(LEXICON, &self.lexicon);
        sections.add(PREDICATES, self.finder.weights.bytes().clone());
        sections.add(SENSES, self.senses.weights.bytes().clone());
        if let Some(weights) = &self.roles.identify {
            sections.add(IDENTIFY, weights.bytes().clone());
        }
        sections.add(classify_section(&self.recipe), self.roles.classify.bytes().clone());
        if let Some(elements) = &self.roles.elements {
            sections.add_json(ELEMENTS, elements);
        }
        for (name, bytes) in self.parser.iter().flat_map(|parser| parser::FILES.into_iter().zip(&parser.files)) {
            sections.add(name, bytes.clone());
        }
        sections.encode()
    }

    /// Writes the model file. A file of that name stays as it is until the new one is whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let mut file = OutputFile::create(&path)?;
        file.write_all(&self.to_bytes()).map_err(Error::io(&path))?;
        file.commit()
    }

    /// The language whose rules the model was trained with.
    pub fn language(&self) -> Language {
        self.language
    }

    /// What the model was trained on, its terms and its scores.
    pub fn card(&self) -> &Card {
        &self.card
    }

    /// The card, to add to before saving.
    pub fn card_mut(&mut self) -> &mut Card {
        &mut self.card
    }

    /// The recipe that the model was trained by.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The tagger and parser. A model without one needs given trees.
    pub fn parser(&self) -> Option<&Arc<Parser>> {
        self.parser.as_ref()
    }

    /// The senses that the model can give.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The roles that the model can give.
    pub fn roles(&self) -> impl ExactSizeIterator<Item = &str> {
        self.roles.list.iter().map(|role| role.name.as_str())
    }

    /// A copy of the kernel SVMs, one for each of [`Self::roles`], if the recipe has a kernel.
    pub fn kernel_svms(&self) -> Option<semrole_svm::kernel::Model> {
        self.recipe.classify.kernel?;
        semrole_svm::kernel::Model::from_bytes(self.roles.classify.bytes()).ok()
    }

    /// Whether the model was trained on FrameNet, so that its senses are frames and its roles their elements.
    pub fn is_framenet(&self) -> bool {
        self.roles.elements.is_some()
    }

    pub(crate) fn pipeline(&self, given_trees: bool, threads: usize) -> Pipeline<'_> {
        let Model { language, lexicon, parser, recipe, .. } = self;
        Pipeline {
            language: *language,
            lexicon,
            parser: parser.as_deref(),
            encoder: recipe.encoder,
            given_trees,
            threads,
        }
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Model").field("language", &self.language).field("card", &self.card).finish_non_exhaustive()
    }
}
