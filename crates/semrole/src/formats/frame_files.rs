//! PropBank frame files, versions 3.1 and 3.4: rolesets with their aliases, roles and examples.
//!
//! The published files are not all well-formed XML (a wrong end tag here, an unquoted attribute there), so they are
//! read as a stream of tags, and only the attributes that matter are parsed.

mod examples;

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;
use std::vec;

use quick_xml::events::{BytesStart, Event};

use super::input::Input;
use super::reader::{Documents, Parse};
use super::{Encoding, InputFormat, files};
use crate::lexicon::WordClass;
use crate::{Error, Result, Sentence};

/// One frame file.
pub(crate) struct FrameFile {
    /// The file's name without its extension.
    pub name: String,
    pub rolesets: Vec<Roleset>,
}

#[derive(Default)]
pub(crate) struct Roleset {
    pub id: String,
    /// Without those of prepositions, adverbs and idioms, which get no frames.
    pub aliases: Vec<(WordClass, String)>,
    /// Each role's name, such as `ARG0`, and its description.
    pub roles: Vec<(String, String)>,
    examples: Vec<Example>,
}

#[derive(Default)]
struct Example {
    text: String,
    /// The predicate and the arguments.
    parts: Vec<Part>,
}

struct Part {
    /// `V` for the predicate.
    role: String,
    /// The predicate's token positions, or an argument's first and last. Empty if they are missing or not numbers.
    positions: Vec<usize>,
    text: String,
}

/// Reads the frame files under a folder, in the order of their names.
pub(crate) fn read_folder(folder: &Path) -> impl Iterator<Item = Result<FrameFile>> {
    // The published archive has other XML beside its `frames` folder.
    let inner = folder.join("frames");
    let paths = files::list(if inner.is_dir() { &inner } else { folder }, Some(InputFormat::Frames));
    paths.into_iter().map(|path| {
        let path = path?;
        let bytes = files::open(&path, Arc::default()).map_err(Error::io(&path))?;
        FrameFile::read(&mut Input::decoding(path.display().to_string(), bytes, Encoding::default()))
    })
}

/// Reads `frames`. Only version 3.4 has the offsets that make an example usable.
#[derive(Default)]
pub(super) struct Examples(Option<vec::IntoIter<Sentence>>);

impl Parse for Examples {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        if self.0.is_none() {
            let sentences = self.0.insert(vec::IntoIter::default());
            let file = FrameFile::read(input)?;
            documents.enter(&file.name);
            let examples = file.rolesets.iter().flat_map(|roleset| examples::sentences(roleset, &file.name));
            *sentences = examples.collect::<Vec<_>>().into_iter();
        }
        Ok(self.0.as_mut().and_then(Iterator::next).map(|sentence| documents.append(sentence)))
    }
}

impl FrameFile {
    fn read(input: &mut Input) -> Result<Self> {
        let mut xml = String::new();
        while input.read_line(&mut xml)? {}
        let name = Path::new(input.name()).file_prefix().unwrap_or_default().to_string_lossy().into_owned();
        let mut file = FrameFile { name, rolesets: Vec::new() };
        let mut reader = quick_xml::Reader::from_str(&xml);
        reader.config_mut().check_end_names = false;
        let fault = |position: u64, problem: &str| {
            let line = 1 + xml.bytes().take(position as usize).filter(|&byte| byte == b'\n').count();
            input.error_at(line, format!("{problem}; expected a PropBank frame file of version 3.1 or 3.4"))
        };
        loop {
            let event = reader.read_event().map_err(|cause| fault(reader.error_position(), &cause.to_string()))?;
            match event {
                Event::Start(tag) => file.add(&tag, text_before_next_tag(&reader)),
                Event::Empty(tag) => file.add(&tag, ""),
                Event::End(tag) if tag.name().as_ref() == "frameset" => return Ok(file),
                Event::Eof => return Err(fault(reader.buffer_position(), "the file ends without </frameset>")),
                _ => {}
            }
        }
    }

    fn add(&mut self, tag: &BytesStart<'_>, text: &str) {
        let attribute = |name: &str| {
            tag.try_get_attribute(name).ok().flatten().map_or_else(String::new, |found| unescape(&found.value))
        };
        if tag.name().as_ref() == "roleset" {
            self.rolesets.push(Roleset { id: attribute("id"), ..Roleset::default() });
        }
        let Some(roleset) = self.rolesets.last_mut() else { return };
        let part = |role: String, positions: String| {
            let positions = positions.split_whitespace().map(str::parse).collect::<Result<_, _>>();
            Part { role, positions: positions.unwrap_or_default(), text: unescape(text) }
        };
        match (tag.name().as_ref(), roleset.examples.last_mut()) {
            ("alias", _) => roleset.aliases.extend(word_class(&attribute("pos")).map(|class| (class, unescape(text)))),
            ("role", _) => {
                let role = match attribute("n").to_uppercase().as_str() {
                    "M" => format!("ARGM-{}", attribute("f").to_uppercase()),
                    number => format!("ARG{number}"),
                };
                roleset.roles.push((role, attribute("descr")));
            }
            ("example", _) => roleset.examples.push(Example::default()),
            ("text", Some(example)) => example.text = unescape(text),
            ("rel", Some(example)) => example.parts.push(part("V".into(), attribute("relloc"))),
            ("arg", Some(example)) => {
                example.parts.push(part(attribute("type"), format!("{} {}", attribute("start"), attribute("end"))));
            }
            _ => {}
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

fn text_before_next_tag<'x>(reader: &quick_xml::Reader<&'x [u8]>) -> &'x str {
    let text = reader.get_ref().split(|&byte| byte == b'<').next().unwrap_or_default();
    str::from_utf8(text).unwrap_or_default()
}

/// Text without its escapes and with single spaces. A stray `&` stays as it is.
fn unescape(raw: &str) -> String {
    let text = quick_xml::escape::unescape(raw).unwrap_or(Cow::Borrowed(raw));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
