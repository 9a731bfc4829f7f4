//! FrameNet's XML: frames as rolesets, and the sentences of lexical units and full texts.

mod annotation;

pub use annotation::sentences;

use super::rolesets::{FrameFile, Roleset};
use super::roots::FRAME;
use super::tags::{Tag, Xml, single_spaced};
use crate::language::is_particle;
use crate::lexicon::{RoleDefinition, WordClass};
use crate::{Inventory, Result};

const MAX_DESCRIPTION_BYTES: usize = 100;

/// A lexical unit, such as `deep fry.v`.
#[derive(Clone, Default)]
struct Unit {
    class: Option<WordClass>,
    words: Vec<String>,
    /// Which of the words is its head.
    head: usize,
}

impl Unit {
    fn named(name: &str) -> Self {
        let (lemma, class) = name.rsplit_once('.').unwrap_or((name, ""));
        let class = match class.to_ascii_lowercase().as_str() {
            "v" => Some(WordClass::Verb),
            "n" => Some(WordClass::Noun),
            "a" => Some(WordClass::Adjective),
            "adv" => Some(WordClass::Adverb),
            "prep" => Some(WordClass::Preposition),
            "num" => Some(WordClass::Number),
            "" => None,
            _ => Some(WordClass::Other),
        };
        // What is in brackets only tells units apart: `live (on).v`, `export [act].n`.
        let bare: String = lemma.split(['(', ')', '[', ']']).step_by(2).collect();
        let words: Vec<_> = bare.split([' ', '_']).filter(|word| !word.is_empty()).map(str::to_owned).collect();
        let is_head_first = class == Some(WordClass::Verb) || words.last().is_none_or(|last| is_particle(last));
        Unit { class, head: if is_head_first { 0 } else { words.len() - 1 }, words }
    }

    fn head_word(&self) -> &str {
        self.words.get(self.head).map_or("", String::as_str)
    }

    /// Notes which word is the head, if this `lexeme` says so.
    fn add_lexeme(&mut self, lexeme: &Tag) {
        if lexeme.attribute("headword") == "true" {
            let name = lexeme.attribute("name");
            self.head = self.words.iter().position(|word| *word == name).unwrap_or(self.head);
        }
    }

    /// The unit as a frame file would list it, where a verb comes before its other words.
    fn alias(mut self) -> Option<(WordClass, String)> {
        if self.class == Some(WordClass::Verb) {
            self.words.get_mut(..=self.head)?.rotate_right(1);
        }
        Some((self.class?, self.words.join(" ")))
    }
}

/// Reads a frame: its elements are the roles, and its lexical units the aliases.
pub fn frame(xml: &Xml) -> Result<FrameFile> {
    let (mut roleset, mut units) = (Roleset::default(), Vec::new());
    let mut element = None;
    for tag in xml.tags() {
        let tag = tag?;
        match (tag.name(), element.take()) {
            (FRAME, _) => roleset.id = tag.attribute("name"),
            ("FE", _) => element = Some(tag.attribute("name")),
            ("definition", Some(element)) => {
                let (name, description) = (element.into(), description(&tag.text()).into());
                roleset.roles.push(RoleDefinition { name, description, ..RoleDefinition::default() });
            }
            // The frame's own definition comes before those of its elements and lexical units.
            ("definition", None) if roleset.roles.is_empty() && units.is_empty() => {
                roleset.gloss = description(&tag.text());
            }
            ("lexUnit", _) => units.push(Unit::named(&tag.attribute("name"))),
            ("lexeme", _) => units.last_mut().into_iter().for_each(|unit| unit.add_lexeme(&tag)),
            _ => {}
        }
    }
    if roleset.id.is_empty() {
        return Err(xml.unexpected(0, "the frame has no name"));
    }
    roleset.aliases = units.into_iter().filter_map(Unit::alias).collect();
    Ok(FrameFile { name: roleset.id.clone(), inventory: Inventory::FrameNet, rolesets: vec![roleset] })
}

/// The start of a definition, without its markup and examples.
fn description(definition: &str) -> String {
    let before_examples = definition.split("<ex>").next().unwrap_or_default();
    let text = single_spaced(&before_examples.split(['<', '>']).step_by(2).collect::<String>());
    let ends_sentence = |&(at, _): &(usize, &str)| {
        text[at + 2..].starts_with(char::is_uppercase) && !text[..at].ends_with("e.g") && !text[..at].ends_with("i.e")
    };
    let sentence = text.match_indices(". ").find(ends_sentence).map_or(&*text, |(at, _)| &text[..at]);
    let sentence = sentence.trim_end_matches(['.', ':', ' ']);
    let openings = ["This FE identifies ", "This FE describes ", "This FE indicates ", "This FE is ", "This is "];
    let sentence = openings.iter().find_map(|opening| sentence.strip_prefix(opening)).unwrap_or(sentence);
    if sentence.len() <= MAX_DESCRIPTION_BYTES {
        return sentence.to_owned();
    }
    let cut = &sentence[..sentence.floor_char_boundary(MAX_DESCRIPTION_BYTES)];
    format!("{}…", cut.rsplit_once(' ').map_or(cut, |(words, _)| words).trim_end_matches([',', ';']))
}
