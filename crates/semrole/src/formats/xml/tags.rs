//! An XML file as a stream of opening tags.
//!
//! The published PropBank files are not all well-formed (a wrong end tag here, an unquoted attribute there), so end tags
//! are not checked, and only the attributes that are asked for are parsed.

use std::borrow::Cow;
use std::path::Path;

use quick_xml::events::{BytesStart, Event};

use crate::formats::io::input::Input;
use crate::{Error, Result};

/// FrameNet's largest files have a tenth of this.
const MAX_BYTES: usize = 64 << 20;
const EXPECTED: &str = "expected a PropBank frame file of version 3.1 or 3.4, or a FrameNet file";

pub struct Xml<'i> {
    input: &'i Input,
    text: String,
}

pub struct Tag<'x> {
    start: BytesStart<'x>,
    /// The file from the end of the tag on; nothing for an empty element.
    rest: &'x str,
    /// Where the tag ends, in bytes.
    pub position: usize,
}

impl<'i> Xml<'i> {
    pub fn read(input: &'i mut Input) -> Result<Self> {
        let text = input.read_whole(MAX_BYTES, EXPECTED)?;
        Ok(Xml { input, text })
    }

    /// The file's name without its extension.
    pub fn name(&self) -> String {
        Path::new(self.input.name()).file_prefix().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The name of the outermost element.
    pub fn root(&self) -> Result<String> {
        let first = self.tags().next().unwrap_or_else(|| Err(self.unexpected(0, "the file has no elements")));
        first.map(|tag| tag.name().to_owned())
    }

    /// Each opening tag, and an error if the file ends before its outermost element does.
    pub fn tags(&self) -> impl Iterator<Item = Result<Tag<'_>>> {
        let mut reader = quick_xml::Reader::from_str(&self.text);
        reader.config_mut().check_end_names = false;
        let mut root = None::<String>;
        std::iter::from_fn(move || {
            loop {
                let event = reader.read_event();
                let position = self.text.len() - reader.get_ref().len();
                return match event {
                    Ok(Event::Start(start)) => {
                        root.get_or_insert_with(|| start.name().as_ref().to_owned());
                        Some(Ok(Tag { start, rest: self.text.get(position..).unwrap_or_default(), position }))
                    }
                    Ok(Event::Empty(start)) => Some(Ok(Tag { start, rest: "", position })),
                    Ok(Event::End(end)) if root.as_deref() == Some(end.name().as_ref()) => {
                        let second = self.text.get(position..)?.find(&format!("<{}", root.take()?))?;
                        Some(Err(self.error_at(position + second, "a second document begins; give each its own file")))
                    }
                    Ok(Event::Eof) => root
                        .take()
                        .map(|root| Err(self.unexpected(position, &format!("the file ends without </{root}>")))),
                    Ok(_) => continue,
                    Err(cause) => Some(Err(self.unexpected(reader.error_position() as usize, &cause.to_string()))),
                };
            }
        })
    }

    pub fn error_at(&self, position: usize, problem: impl Into<String>) -> Error {
        let before = &self.text.as_bytes()[..position.min(self.text.len())];
        self.input.error_at(1 + memchr::memchr_iter(b'\n', before).count(), problem)
    }

    pub fn unexpected(&self, position: usize, problem: &str) -> Error {
        self.error_at(position, format!("{problem}; {EXPECTED}"))
    }
}

impl<'x> Tag<'x> {
    pub fn name(&self) -> &str {
        self.start.name().into_inner()
    }

    /// An attribute's value with single spaces; empty if it is missing.
    pub fn attribute(&self, name: &str) -> String {
        let found = self.start.try_get_attribute(name).ok().flatten();
        found.map_or_else(String::new, |found| single_spaced(&unescape(&found.value)))
    }

    /// The text up to the next tag.
    pub fn text(&self) -> Cow<'x, str> {
        if let Some(verbatim) = self.rest.strip_prefix("<![CDATA[") {
            return verbatim.split("]]>").next().unwrap_or_default().into();
        }
        unescape(self.rest.split('<').next().unwrap_or_default())
    }
}

/// A stray `&` stays as it is.
fn unescape(raw: &str) -> Cow<'_, str> {
    quick_xml::escape::unescape(raw).unwrap_or(Cow::Borrowed(raw))
}

pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
