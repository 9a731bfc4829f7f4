//! PropBank frame files, versions 3.1 and 3.4: rolesets with their aliases, roles and examples.
//!
//! FrameNet's files have the same extension, so the root element decides which reader gets a file.

mod examples;

use std::path::Path;
use std::sync::Arc;
use std::vec;

use super::framenet;
use super::rolesets::{Example, FrameFile, Part, Roleset};
use super::roots::{self, FRAMESET, known_root};
use super::tags::{Tag, Xml, single_spaced};
use crate::formats::documents::Documents;
use crate::formats::io::encoding::Encoding;
use crate::formats::io::input::Input;
use crate::formats::parse::Parse;
use crate::lexicon::{RoleDefinition, WordClass};
use crate::sentence::role;
use crate::{DocumentId, Inventory, Result, Sentence};

/// Reads a file of PropBank or FrameNet, unless it is one of those that define no frames.
pub fn read(path: &Path) -> Result<Option<FrameFile>> {
    let mut input = Input::open(path, Encoding::default(), Arc::default())?;
    let xml = Xml::read(&mut input)?;
    match known_root(&xml)?.as_str() {
        FRAMESET => FrameFile::read(&xml).map(Some),
        roots::FRAME => framenet::frame(&xml).map(Some),
        _ => Ok(None),
    }
}

/// Reads `frames` and `framenet`. Of PropBank's versions, only 3.4 has the offsets that make an example usable.
#[derive(Default)]
pub struct Examples(Option<vec::IntoIter<Result<Sentence>>>);

impl Parse for Examples {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        if self.0.is_none() {
            let sentences = self.0.insert(vec::IntoIter::default());
            let xml = Xml::read(input)?;
            documents.enter(Some(DocumentId::Name(xml.name().into())));
            *sentences = match known_root(&xml)?.as_str() {
                FRAMESET => {
                    let file = FrameFile::read(&xml)?;
                    file.rolesets.iter().flat_map(|roleset| examples::sentences(roleset, &file.name)).map(Ok).collect()
                }
                root if roots::ANNOTATED.contains(&root) => {
                    framenet::sentences(&xml, documents.options.language.unwrap_or_default())?
                }
                _ => Vec::new(),
            }
            .into_iter();
        }
        Ok(self.0.as_mut().and_then(Iterator::next).transpose()?.map(|sentence| documents.append(sentence)))
    }
}

impl FrameFile {
    fn read(xml: &Xml) -> Result<Self> {
        let mut file = FrameFile { name: xml.name(), inventory: Inventory::PropBank, rolesets: Vec::new() };
        xml.tags().try_for_each(|tag| tag.map(|tag| file.add(&tag)))?;
        Ok(file)
    }

    fn add(&mut self, tag: &Tag) {
        let attribute = |name| tag.attribute(name);
        let text = || single_spaced(&tag.text());
        if tag.name() == "roleset" {
            self.rolesets.push(Roleset { id: attribute("id"), gloss: attribute("name"), ..Roleset::default() });
        }
        let Some(roleset) = self.rolesets.last_mut() else { return };
        let part = |role: String, positions: String| {
            let positions = positions.split_whitespace().map(str::parse).collect::<Result<_, _>>();
            Part { role, positions: positions.unwrap_or_default(), text: text() }
        };
        match (tag.name(), roleset.examples.last_mut()) {
            ("alias", _) => roleset.aliases.extend(word_class(&attribute("pos")).map(|class| (class, text()))),
            ("role", _) => {
                let function = attribute("f").to_uppercase();
                let name = match attribute("n").to_uppercase().as_str() {
                    "M" => format!("ARGM-{function}"),
                    number => format!("ARG{number}"),
                };
                let (name, description, function) = (name.into(), attribute("descr").into(), function.into());
                roleset.roles.push(RoleDefinition { name, description, function, ..RoleDefinition::default() });
            }
            ("vnrole", _) => roleset.link_last_role(&attribute("vntheta")),
            ("rolelink", _) if attribute("resource") == "VerbNet" => roleset.link_last_role(&text()),
            ("example", _) => roleset.examples.push(Example::default()),
            ("text", Some(example)) => example.text = text(),
            ("rel", Some(example)) => example.parts.push(part(role::PREDICATE.into(), attribute("relloc"))),
            ("arg", Some(example)) => {
                example.parts.push(part(attribute("type"), format!("{} {}", attribute("start"), attribute("end"))));
            }
            _ => {}
        }
    }
}

impl Roleset {
    /// A role may be linked to several classes and versions of VerbNet. The first link counts.
    fn link_last_role(&mut self, verbnet: &str) {
        if let Some(role) = self.roles.last_mut().filter(|role| role.verbnet.is_empty()) {
            role.verbnet = verbnet.to_lowercase().into();
        }
    }
}

fn word_class(code: &str) -> Option<WordClass> {
    match code {
        "v" => Some(WordClass::Verb),
        "n" => Some(WordClass::Noun),
        "j" => Some(WordClass::Adjective),
        "l" => Some(WordClass::LightVerb),
        _ => None,
    }
}
