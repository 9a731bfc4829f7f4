//! From frame files to a lexicon.

use std::path::Path;

use super::folders::list;
use super::format::InputFormat;
use super::options::ReadOptions;
use super::xml::frame_files;
use super::xml::rolesets::FrameFile;
use crate::language::{british_spelling, is_particle};
use crate::lexicon::{Lexicon, RoleDefinition, WordClass};
use crate::{Error, Result};

impl Lexicon {
    /// Reads a folder of PropBank frame files of version 3.1 or 3.4, or of FrameNet's frames.
    pub fn read(folder: impl AsRef<Path>) -> Result<Self> {
        let mut lexicon = Lexicon::default();
        for file in read_folder(folder.as_ref()) {
            lexicon.add_file(file?);
        }
        if lexicon.iter().next().is_none() {
            let folder = folder.as_ref().display();
            return Err(Error::Data(format!(
                "{folder} has no rolesets; name a folder of PropBank or FrameNet frame files"
            )));
        }
        Ok(lexicon)
    }

    fn add_file(&mut self, file: FrameFile) {
        self.inventory = file.inventory;
        for roleset in file.rolesets {
            let roles = roleset.roles.into_iter().filter(|role| !role.description.is_empty());
            let plain = |role: RoleDefinition| RoleDefinition {
                description: without_title_case(&role.description).into(),
                ..role
            };
            let defined = self.define(&roleset.id, &file.name);
            (defined.gloss, defined.roles) = (roleset.gloss.into(), roles.map(plain).collect());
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
}

/// Reads the PropBank or FrameNet frames under a folder, in the order of their files' names.
fn read_folder(folder: &Path) -> impl Iterator<Item = Result<FrameFile>> {
    // The published archives have other XML beside the folder of frames.
    let inner = ["frames", "frame"].map(|name| folder.join(name)).into_iter().find(|inner| inner.is_dir());
    let paths = list(inner.as_deref().unwrap_or(folder), &ReadOptions::default().format(InputFormat::Frames));
    paths.files.into_iter().filter_map(|path| path.and_then(|path| frame_files::read(&path)).transpose())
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
