//! A trained labeler, and its file.

mod card;
mod container;
mod correction_sections;
mod format1;
mod inventory_sections;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use serde::{Deserialize, Serialize};

pub use card::Card;
use container::Sections;
use inventory_sections::LEXICON;

use crate::formats::OutputFile;
use crate::inventory_model::InventoryModel;
use crate::lexicon::Lexicon;
use crate::parser::{self, Parser};
use crate::pipeline::Pipeline;
use crate::roles::Classifier;
use crate::{Error, Inventory, Language, Recipe, Result, threads};

/// Everything that labelling needs: a parser, and for each inventory a lexicon, a recipe and weights.
///
/// It never changes, and threads can share it. Methods that name no inventory speak of its first.
#[derive(Clone)]
pub struct Model {
    pub(crate) language: Language,
    pub(crate) card: Card,
    pub(crate) parser: Option<Arc<Parser>>,
    pub(crate) first: InventoryModel,
    pub(crate) later: Vec<Later>,
}

/// An inventory that most uses do without, and that is therefore opened only when it is asked for.
#[derive(Clone)]
pub(crate) struct Later {
    inventory: Inventory,
    bytes: Bytes,
    opened: OnceLock<Result<InventoryModel, String>>,
}

/// The section `model.json`.
#[derive(Serialize, Deserialize)]
struct Header {
    language: Language,
    card: Card,
    /// Each has a section of its name, which is laid out like a file and holds its sections.
    #[serde(default)]
    later_inventories: Vec<Inventory>,
}

const HEADER: &str = "model.json";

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
        let first = inventory_sections::read(&sections, lexicon, parser.as_ref())?;
        let later = header
            .later_inventories
            .into_iter()
            .map(|inventory| Ok(Later { inventory, bytes: sections.get(inventory.name())?, opened: OnceLock::new() }));
        let later = later.collect::<Result<_, String>>()?;
        Ok(Model { language: header.language, card: header.card, parser: parser.map(Arc::new), first, later })
    }

    /// The model as its file holds it. Equal models give equal bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut sections = Sections::default();
        let later_inventories = self.inventories().skip(1).collect();
        sections.add_json(HEADER, &Header { language: self.language, card: self.card.clone(), later_inventories });
        inventory_sections::write(&self.first, &mut sections);
        self.later.iter().for_each(|later| sections.add(later.inventory.name(), later.bytes.clone()));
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
        &self.first.recipe
    }

    /// The tagger and parser. A model without one needs given trees.
    pub fn parser(&self) -> Option<&Arc<Parser>> {
        self.parser.as_ref()
    }

    /// The senses that the model can give.
    pub fn lexicon(&self) -> &Lexicon {
        &self.first.lexicon
    }

    /// The roles that the model can give.
    pub fn roles(&self) -> impl ExactSizeIterator<Item = &str> {
        let all = self.first.corrections.iter().flat_map(|round| &round.roles).chain(&self.first.roles.list);
        all.map(|role| role.name.as_str()).collect::<BTreeSet<_>>().into_iter()
    }

    /// A copy of the kernel SVMs, one for each role that it was trained with, in alphabetical order, if the recipe has a kernel.
    pub fn kernel_svms(&self) -> Option<semrole_svm::kernel::Model> {
        let Classifier::Kernel { stored, .. } = &self.first.roles.classify else { return None };
        semrole_svm::kernel::Model::from_bytes(stored).ok()
    }

    /// Whether the model was trained on FrameNet, so that its senses are frames and its roles their elements.
    pub fn is_framenet(&self) -> bool {
        self.first.inventory() == Inventory::FrameNet
    }

    /// The inventories that it can label with. The first is the default.
    pub fn inventories(&self) -> impl Iterator<Item = Inventory> {
        [self.first.inventory()].into_iter().chain(self.later.iter().map(|later| later.inventory))
    }

    /// The senses that it can give in one of its inventories.
    pub fn lexicon_of(&self, inventory: Inventory) -> Result<&Lexicon> {
        Ok(&self.part(inventory)?.lexicon)
    }

    /// This model with the first inventory of `other`, in place of a later one of that name. They must share a parser.
    pub fn with_inventory_of(mut self, other: &Model) -> Result<Self> {
        let inventory = other.first.inventory();
        if self.parser.as_ref().map(|parser| &parser.files) != other.parser.as_ref().map(|parser| &parser.files) {
            return Err(Error::Setting("two models can be joined only if they have the same parser".into()));
        } else if inventory == self.first.inventory() {
            return Err(Error::Setting(format!("the model's first inventory is {inventory} already")));
        }
        let named = |line: &String| format!("{inventory}: {line}");
        self.card.data.extend(other.card.data.first().map(named));
        self.card.scores.extend(other.card.scores.iter().map(|(name, figure)| (named(name), *figure)));
        self.set_part(other.first.clone());
        Ok(self)
    }

    /// Puts this part in place of that of its inventory, or after the others.
    pub(crate) fn set_part(&mut self, part: InventoryModel) {
        let inventory = part.inventory();
        if inventory == self.first.inventory() {
            self.first = part;
            return;
        }
        let mut sections = Sections::default();
        inventory_sections::write(&part, &mut sections);
        self.later.retain(|later| later.inventory != inventory);
        self.later.push(Later { inventory, bytes: sections.encode().into(), opened: OnceLock::from(Ok(part)) });
    }

    pub(crate) fn part(&self, inventory: Inventory) -> Result<&InventoryModel> {
        if inventory == self.first.inventory() {
            return Ok(&self.first);
        }
        let name = &self.card.name;
        let Some(later) = self.later.iter().find(|later| later.inventory == inventory) else {
            let own = self.inventories().map(Inventory::name).collect::<Vec<_>>().join(" and ");
            return Err(Error::Setting(format!("the model `{name}` has no {inventory} inventory; it has {own}")));
        };
        let opened = later.opened.get_or_init(|| {
            let sections = Sections::decode(later.bytes.clone())?;
            inventory_sections::read(&sections, sections.json(LEXICON)?, self.parser.as_deref())
        });
        opened.as_ref().map_err(|problem| Error::Model { name: name.clone(), problem: problem.clone() })
    }

    pub(crate) fn pipeline(&self, given_trees: bool, threads: usize) -> Pipeline<'_> {
        let Model { language, parser, first: InventoryModel { lexicon, recipe, .. }, .. } = self;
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
