//! The senses that words can have, and what their roles mean.

mod modifiers;

use std::sync::Arc;

use compact_str::CompactString;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::sentence::{Frame, Inventory, role};

/// Rolesets, and the words that evoke them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lexicon {
    #[serde(skip)]
    pub(crate) inventory: Inventory,
    /// By id. They are stored as a list.
    #[serde(serialize_with = "write_rolesets", deserialize_with = "read_rolesets")]
    rolesets: Rolesets,
    /// By lemma in lower case. A lemma's aliases are sorted, so those of one class lie together.
    aliases: IndexMap<CompactString, Vec<Alias>, FxBuildHasher>,
}

type Rolesets = IndexMap<CompactString, Roleset, FxBuildHasher>;

fn in_order(rolesets: &Rolesets) -> Vec<&Roleset> {
    let mut list: Vec<_> = rolesets.values().collect();
    list.sort_by_key(|roleset| &roleset.id);
    list
}

fn write_rolesets<S: serde::Serializer>(rolesets: &Rolesets, to: S) -> Result<S::Ok, S::Error> {
    in_order(rolesets).serialize(to)
}

fn read_rolesets<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Rolesets, D::Error> {
    Ok(Vec::<Roleset>::deserialize(from)?.into_iter().map(|roleset| (roleset.id.clone(), roleset)).collect())
}

/// One sense of a predicate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Roleset {
    /// Its name, such as `sell.01`.
    pub id: CompactString,
    /// The frame file that defines it (`liken` for `like.02`); empty where it is not known.
    pub file: CompactString,
    /// What it means, in a few words; empty where that is not known.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub gloss: Arc<str>,
    /// The roles that it defines.
    pub roles: Vec<RoleDefinition>,
}

/// What a role means for one roleset.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct RoleDefinition {
    /// Its name, such as `ARG0`.
    pub name: CompactString,
    /// A few words, such as "seller".
    pub description: Arc<str>,
    /// PropBank's function tag, such as `PAG` for an agent and `PPT` for a patient; empty where there is none.
    #[serde(default)]
    pub function: CompactString,
    /// VerbNet's name for it, such as `recipient`; empty where there is none.
    #[serde(default)]
    pub verbnet: CompactString,
}

/// A lexicon has 30,000 of these, so they are stored as lists, without their fields' names.
impl Serialize for RoleDefinition {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.name, &self.description, &self.function, &self.verbnet).serialize(serializer)
    }
}

/// One way in which a lemma evokes a roleset.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Alias {
    /// The lemma's word class.
    pub class: WordClass,
    /// The [`Roleset::id`].
    pub sense: CompactString,
    /// The other words that it takes, in lower case with spaces between: `out` for "find out". Mostly empty.
    pub particle: CompactString,
}

/// The kinds of word that can be predicates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum WordClass {
    /// A verb.
    Verb,
    /// A noun.
    Noun,
    /// An adjective.
    Adjective,
    /// A verb that leaves the meaning to a noun, which is its alias's particle: "make" in "make an effort".
    LightVerb,
    /// An adverb. Only FrameNet gives frames to this class and the later ones.
    Adverb,
    /// A preposition.
    Preposition,
    /// A number.
    Number,
    /// A conjunction, pronoun, interjection or idiom.
    Other,
}

impl Roleset {
    pub(crate) fn role_names(&self) -> impl Iterator<Item = &str> {
        self.roles.iter().map(|role| role.name.as_str())
    }

    /// Whether it defines roles, but not this one or the one that this continues or refers to.
    pub(crate) fn lacks(&self, role: &str) -> bool {
        // Numbered roles differ in their last byte, which is quicker to compare.
        let is_it = |name: &str| name.as_bytes().last() == role.as_bytes().last() && role.ends_with(name);
        !self.roles.is_empty() && !self.role_names().any(is_it)
    }

    /// The definition of this role, or of the one that it continues or refers to.
    pub fn role(&self, role: &str) -> Option<&RoleDefinition> {
        let role = role::base(role);
        self.roles.iter().find(|own| own.name == role)
    }
}

impl Lexicon {
    /// Whose senses and roles these are.
    pub fn inventory(&self) -> Inventory {
        self.inventory
    }

    /// Records that a lemma, with `particle` unless that is empty, can have this sense. What is known stays.
    pub fn learn(&mut self, lemma: &str, class: WordClass, particle: &str, sense: &str, file: &str) {
        self.define(sense, file);
        let alias = Alias { class, sense: sense.into(), particle: CompactString::from_str_to_lowercase(particle) };
        let aliases = self.aliases.entry(CompactString::from_str_to_lowercase(lemma)).or_default();
        if let Err(place) = aliases.binary_search(&alias) {
            aliases.insert(place, alias);
        }
    }

    /// The roleset with this id, added if it is new.
    pub(crate) fn define(&mut self, id: &str, file: &str) -> &mut Roleset {
        let new = || Roleset { id: id.into(), file: file.into(), gloss: Arc::default(), roles: Vec::new() };
        self.rolesets.entry(id.into()).or_insert_with(new)
    }

    /// Every roleset that lists `lemma`, as a word of this class, in the order of their ids.
    ///
    /// Letter case does not matter, and "re-read" finds "reread".
    pub fn rolesets(&self, lemma: &str, class: WordClass) -> &[Alias] {
        let mut classes = self.aliases(lemma).chunk_by(|a, b| a.class == b.class);
        classes.find(|aliases| aliases[0].class == class).unwrap_or_default()
    }

    /// The same for all classes, in the order of the classes.
    pub fn aliases(&self, lemma: &str) -> &[Alias] {
        let found = self.aliases.get(lemma).or_else(|| {
            if lemma.bytes().all(|byte| byte.is_ascii_lowercase()) {
                return None;
            }
            let lower = CompactString::from_str_to_lowercase(lemma);
            self.aliases.get(&lower).or_else(|| self.aliases.get(lower.split('-').collect::<CompactString>().as_str()))
        });
        found.map_or(&[], Vec::as_slice)
    }

    /// Gives the roles the function tags and VerbNet roles that they have in `other`, such as a later release.
    pub(crate) fn link(&mut self, other: &Lexicon) {
        for roleset in self.rolesets.values_mut() {
            let Some(theirs) = other.roleset(&roleset.id) else { continue };
            for role in &mut roleset.roles {
                let Some(linked) = theirs.role(&role.name) else { continue };
                for (own, new) in [(&mut role.function, &linked.function), (&mut role.verbnet, &linked.verbnet)] {
                    if !new.is_empty() {
                        own.clone_from(new);
                    }
                }
            }
        }
    }

    /// The roleset with this id.
    pub fn roleset(&self, id: &str) -> Option<&Roleset> {
        self.rolesets.get(id)
    }

    /// All rolesets, in the order of their ids.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Roleset> {
        in_order(&self.rolesets).into_iter()
    }

    /// Gives a frame its inventory and gloss, and its arguments what is known of their roles.
    pub(crate) fn describe(&self, frame: &mut Frame) {
        let roleset = self.roleset(&frame.sense);
        frame.inventory = Some(self.inventory);
        frame.gloss = roleset.map(|roleset| roleset.gloss.clone()).filter(|gloss| !gloss.is_empty());
        for argument in &mut frame.arguments {
            if let Some(own) = roleset.and_then(|roleset| roleset.role(&argument.role)) {
                argument.description = Some(own.description.clone());
                (argument.function, argument.verbnet) = (own.function.clone(), own.verbnet.clone());
            } else {
                argument.description = modifiers::description(role::base(&argument.role)).cloned();
            }
        }
    }

    /// What a role, or its `C-` or `R-` piece, means for a sense. Modifiers have a meaning even for an unknown sense.
    pub fn description(&self, sense: &str, role: &str) -> Option<&Arc<str>> {
        let own = self.roleset(sense).and_then(|roleset| roleset.role(role));
        own.map(|own| &own.description).or_else(|| modifiers::description(role::base(role)))
    }
}
