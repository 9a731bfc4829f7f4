//! Documents in a markup language. A parser finds what a reader would see, and offsets lead back to the source.

pub mod html;
pub mod markdown;
pub mod subtitles;

use std::collections::VecDeque;
use std::ops::Range;

use super::documents::Documents;
use super::io::encoding::Encoding;
use super::io::input::{BadBytes, Input};
use super::parse::Advance;
use super::text::push_undamaged;
use crate::Result;
use crate::language::{Splitter, Visible, entity};

/// The parsers take a whole file.
const MAX_BYTES: usize = 256 << 20;
/// Ends a paragraph of the visible text.
const BLANK_LINE: &str = "\n\n";

/// Reads `markdown`, `html` or `subtitles`.
pub struct Markup {
    parse: fn(&str) -> Visible,
    /// Finds the encoding that the start of a file declares.
    declared: fn(&str) -> Option<Encoding>,
    read: Option<(Splitter, VecDeque<BadBytes>)>,
}

impl Markup {
    pub fn new(parse: fn(&str) -> Visible) -> Self {
        Markup { parse, declared: |_| None, read: None }
    }

    pub fn of_html() -> Self {
        Markup { declared: html::declared_encoding, ..Self::new(html::visible) }
    }
}

impl Advance for Markup {
    fn advance(&mut self, input: &mut Input, documents: &mut Documents) -> Result<bool> {
        if self.read.is_none() {
            let read = self.read.insert(Default::default());
            if let Some(encoding) = (self.declared)(&input.peek(|_| false)?) {
                input.declare(encoding, MAX_BYTES)?;
            }
            let (source, damage) = input.read_all(MAX_BYTES, "split it")?;
            let visible = (self.parse)(&source);
            *read = (Splitter::of_markup(documents.options.rules(), source, visible), damage.into());
        }
        let Some((splitter, damage)) = &mut self.read else { return Ok(false) };
        Ok(splitter.next_stretch(true).map(|sentences| push_undamaged(sentences, damage, input, documents)).is_some())
    }
}

/// Appends text in which entities are decoded and a line break is only a space.
fn push_text(visible: &mut Visible, source: &str, bytes: Range<usize>) {
    let (mut kept, mut at) = (bytes.start, bytes.start);
    while let Some(skipped) = memchr::memchr3(b'&', b'\n', b'\r', &source.as_bytes()[at..bytes.end]) {
        at += skipped;
        let found = if source[at..].starts_with('&') { entity(&source[at..bytes.end]) } else { Some((1, " ".into())) };
        let Some((length, shown)) = found else {
            at += 1;
            continue;
        };
        visible.keep(source, kept..at);
        visible.replace(at..at + length, &shown);
        at += length;
        kept = at;
    }
    visible.keep(source, kept..bytes.end);
}
