//! The senses that words can have, and what their roles mean.

mod modifiers;

use std::path::Path;
use std::sync::Arc;

use compact_str::CompactString;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::formats::frame_files::{self, FrameFile};
use crate::language::{british_spelling, is_particle};
use crate::{Error, Result};

/// Rolesets, and the words that evoke them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lexicon {
    /// In the order of their ids.
    rolesets: Vec<Roleset>,
    /// By lemma in lower case. A lemma's aliases are sorted, so those of one class lie together.
    aliases: IndexMap<CompactString, Vec<Alias>, FxBuildHasher>,
}

/// One sense of a predicate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Roleset {
    /// Its name, such as `sell.01`.
    pub id: CompactString,
    /// The frame file that defines it (`liken` for `like.02`); empty where it is not known.
    pub file: CompactString,
    roles: Vec<(CompactString, Arc<str>)>,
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
pub enum WordClass {
    /// A verb.
    Verb,
    /// A noun.
    Noun,
    /// An adjective.
    Adjective,
    /// A verb that leaves the meaning to a noun, which is its alias's particle: "make" in "make an effort".
    LightVerb,
}

impl Roleset {
    pub(crate) fn role_names(&self) -> impl Iterator<Item = &str> {
        self.roles.iter().map(|(name, _)| name.as_str())
    }

    /// Whether it defines roles, but not this one or the one that this continues or refers to.
    pub(crate) fn lacks(&self, role: &str) -> bool {
        !self.roles.is_empty() && !self.roles.iter().any(|(name, _)| role.ends_with(name.as_str()))
    }
}

impl Lexicon {
    /// Reads a folder of PropBank frame files of version 3.1 or 3.4, or of FrameNet's frames.
    pub fn read(folder: impl AsRef<Path>) -> Result<Self> {
        let mut lexicon = Lexicon::default();
        for file in frame_files::read_folder(folder.as_ref()) {
            lexicon.add_file(file?);
        }
        if lexicon.rolesets.is_empty() {
            let folder = folder.as_ref().display();
            return Err(Error::Data(format!(
                "{folder} has no rolesets; name a folder of PropBank or FrameNet frame files"
            )));
        }
        Ok(lexicon)
    }

    fn add_file(&mut self, file: FrameFile) {
        for roleset in file.rolesets {
            let roles = roleset.roles.iter().filter(|(_, description)| !description.is_empty());
            self.define(&roleset.id, &file.name).roles =
                roles.map(|(role, description)| (role.into(), without_title_case(description).into())).collect();
            for &(class, ref alias) in &roleset.aliases {
                for (lemma, particle) in spellings(alias, class) {
                    self.learn(&lemma, class, &particle, &roleset.id, &file.name);
                    if class == WordClass::LightVerb {
                        // The files define this sense for only some of the verbs that have it.
                        self.learn(&lemma, WordClass::Verb, "", &format!("{lemma}.LV"), &lemma);
                    }
                }
            }
        }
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
    fn define(&mut self, id: &str, file: &str) -> &mut Roleset {
        let place = self.place_of(id).unwrap_or_else(|place| {
            self.rolesets.insert(place, Roleset { id: id.into(), file: file.into(), roles: Vec::new() });
            place
        });
        &mut self.rolesets[place]
    }

    fn place_of(&self, id: &str) -> Result<usize, usize> {
        self.rolesets.binary_search_by(|roleset| roleset.id.as_str().cmp(id))
    }

    /// Every roleset that lists `lemma`, as a word of this class, in the order of their ids.
    ///
    /// Letter case does not matter, and "re-read" finds "reread".
    pub fn rolesets(&self, lemma: &str, class: WordClass) -> &[Alias] {
        let found = self.aliases.get(lemma).or_else(|| {
            let lower = CompactString::from_str_to_lowercase(lemma);
            self.aliases.get(&lower).or_else(|| self.aliases.get(lower.split('-').collect::<CompactString>().as_str()))
        });
        let all = found.map_or(&[][..], Vec::as_slice);
        all.chunk_by(|a, b| a.class == b.class).find(|aliases| aliases[0].class == class).unwrap_or_default()
    }

    /// The roleset with this id.
    pub fn roleset(&self, id: &str) -> Option<&Roleset> {
        self.place_of(id).ok().map(|place| &self.rolesets[place])
    }

    /// All rolesets, in the order of their ids.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Roleset> {
        self.rolesets.iter()
    }

    /// What a role, or its `C-` or `R-` piece, means for a sense. Modifiers have a meaning even for an unknown sense.
    pub fn description(&self, sense: &str, role: &str) -> Option<&Arc<str>> {
        let role = role.strip_prefix("C-").or(role.strip_prefix("R-")).unwrap_or(role);
        let own = self.roleset(sense).and_then(|roleset| roleset.roles.iter().find(|(name, _)| name == role));
        own.map(|(_, description)| description).or_else(|| modifiers::description(role))
    }
}

/// The files write both "Thing Sold" and "thing found". Abbreviations keep their capitals.
fn without_title_case(description: &str) -> String {
    let is_title = |word: &str| !word.chars().skip(1).any(char::is_uppercase);
    let words = description.split_inclusive([' ', '-', '/', '(']);
    words.map(|word| if is_title(word) { word.to_lowercase() } else { word.to_owned() }).collect()
}

/// The lemmas under which an alias turns up in tokenized text, each with the other words that it then needs.
///
/// `follow_up` is "follow" with "up", "follow-up" or "followup"; `tidal_wave` is "wave" with "tidal".
fn spellings(alias: &str, class: WordClass) -> Vec<(String, String)> {
    let mut words: Vec<_> = alias.split(['_', ' ', '-']).filter(|word| !word.is_empty()).collect();
    let Some(last) = words.last() else { return Vec::new() };
    let is_verb_phrase = matches!(class, WordClass::Verb | WordClass::LightVerb) && !alias.contains('-');
    let head = if is_verb_phrase || is_particle(last) { 0 } else { words.len() - 1 };
    let mut spellings = Vec::new();
    if words.len() > 1 && !is_verb_phrase {
        spellings.extend([words.join("-"), words.concat()].map(|lemma| (lemma, String::new())));
    }
    let lemma = words.remove(head);
    let lemmas = [Some(lemma.to_owned()), british_spelling(lemma)];
    spellings.extend(lemmas.into_iter().flatten().map(|lemma| (lemma, words.join(" "))));
    spellings
}
