//! HTML, tokenized as a browser does.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Token, Tokenizer};
use rustc_hash::FxHashMap;

use super::{BLANK_LINE, push_text};
use crate::formats::io::encoding::Encoding;
use crate::language::{Visible, inline_gap, is_next_item, listed};
use crate::sentence::CODE;

/// The elements that a sentence does not leave.
const BLOCKS: &str = "address article aside blockquote body button caption center dd details dialog div dl dt fieldset \
    figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html label legend li main menu nav ol option p pre \
    section summary table tbody td tfoot th thead title tr ul";
/// The elements whose content is no prose.
const HIDDEN: &str = "script style template noscript iframe svg math pre textarea select rt xmp";
/// The elements after whose start tag the tokenizer sees no tags but their own end.
const RAW: &str = "script style title textarea iframe noscript xmp";
/// The elements that stand in a sentence as one word.
const CODES: &str = "code kbd samp tt";

pub fn visible(source: &str) -> Visible {
    let mut page = Page::new(source);
    page.read(source, 0..source.len());
    page.visible
}

/// The encoding that a page names in a `meta` element, or as XHTML in its first line.
pub fn declared_encoding(start: &str) -> Option<Encoding> {
    let after = |text: &[u8], key: &str| {
        let text = String::from_utf8_lossy(text).to_ascii_lowercase();
        let value = text.split_once(key)?.1.trim_start_matches([' ', '=', '"', '\'']);
        Encoding::declared_as(value.split([' ', ';', '"', '\'']).next()?)
    };
    Tokenizer::new(start).flatten().find_map(|token| match token {
        Token::StartTag(tag) if tag.name.as_slice() == b"meta" => {
            let value = |name: &str| tag.attributes.get(name.as_bytes()).map(|value| value.as_slice());
            value("charset")
                .and_then(|name| after(name, ""))
                .or_else(|| after(value("http-equiv").and(value("content"))?, "charset"))
        }
        // To the tokenizer of HTML, `<?xml ...?>` is a comment.
        Token::Comment(text) if text.starts_with(b"?xml") => after(&text, "encoding"),
        _ => None,
    })
}

/// What has been seen of a page so far. In Markdown, its HTML comes in pieces.
#[derive(Default)]
pub struct Page {
    pub visible: Visible,
    /// The outermost open element that hides its content, and how many of its name are open.
    hidden: Option<(Vec<u8>, usize)>,
    /// Where the open piece of code begins.
    code: Option<usize>,
    /// Where each element that hides its content is closed for the last time.
    last_ends: FxHashMap<&'static [u8], usize>,
    is_inline: bool,
}

impl Page {
    pub fn new(source: &str) -> Self {
        let ends = memchr::memmem::find_iter(source.as_bytes(), "</").filter_map(|at| {
            let rest = &source.as_bytes()[at + 2..];
            let name = &rest[..rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()];
            Some((HIDDEN.split(' ').map(str::as_bytes).find(|own| own.eq_ignore_ascii_case(name))?, at))
        });
        Page { last_ends: ends.collect(), ..Page::default() }
    }

    /// Reads a tag within a paragraph of Markdown, where prose may merely name it.
    pub fn read_inline(&mut self, source: &str, bytes: Range<usize>) {
        self.is_inline |= self.hidden.is_none();
        self.read(source, bytes);
    }

    /// Whether text here is prose.
    pub fn is_shown(&self) -> bool {
        self.hidden.is_none() && self.code.is_none()
    }

    pub fn read(&mut self, source: &str, mut bytes: Range<usize>) {
        while let Some(end) = self.read_to_empty_raw(source, bytes.clone()).filter(|&end| end > bytes.start) {
            bytes.start = end;
        }
    }

    /// Stops after a tag such as XHTML's `<script/>`, at which the tokenizer would wait for an end tag.
    fn read_to_empty_raw(&mut self, source: &str, bytes: Range<usize>) -> Option<usize> {
        let (mut name, mut tag_start) = (Vec::new(), 0);
        let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| -> Option<usize> {
            let place = |at: usize| source.floor_char_boundary((bytes.start + at).min(bytes.end));
            let (start, end) = (place(span.start), place(span.end));
            match event {
                CallbackEvent::OpenStartTag { name: own } => (name, tag_start) = (own.to_vec(), start),
                CallbackEvent::CloseStartTag { self_closing } => {
                    if self.is_shown() && is_next_item(&source[..tag_start], &source[tag_start..]) {
                        self.visible.separate(" ");
                    }
                    self.open(&name, tag_start, self_closing);
                    return (self_closing && listed(RAW, &name)).then_some(end);
                }
                CallbackEvent::EndTag { name } => self.close(name, start..end),
                CallbackEvent::String { .. } if self.is_shown() && start < end => {
                    push_text(&mut self.visible, source, start..end)
                }
                _ => {}
            }
            None
        });
        emitter.naively_switch_states(true);
        Tokenizer::new_with_emitter(&source[bytes.clone()], emitter).flatten().next()
    }

    fn open(&mut self, name: &[u8], start: usize, is_empty: bool) {
        if let Some((hider, depth)) = &mut self.hidden {
            *depth += usize::from(hider == name && !is_empty);
            return;
        }
        self.part(name, start);
        // An element that is never closed would hide the rest of the page. That is right only for a script that is cut off.
        let is_closed = self.last_ends.get(name).is_some_and(|&end| end > start);
        if listed(HIDDEN, name) && !is_empty && (is_closed || listed(RAW, name) && !self.is_inline) {
            self.hidden = Some((name.to_vec(), 1));
        } else if listed(CODES, name) && !is_empty {
            self.code.get_or_insert(start);
        }
    }

    fn close(&mut self, name: &[u8], tag: Range<usize>) {
        if let Some((hider, depth)) = &mut self.hidden {
            *depth -= usize::from(hider == name);
            self.hidden.take_if(|(_, depth)| *depth == 0);
        } else if listed(CODES, name) {
            self.end_code(tag.end);
        } else {
            self.part(name, tag.start);
        }
    }

    /// Appends the gap that a tag at `at` leaves between words.
    fn part(&mut self, name: &[u8], at: usize) {
        if listed(BLOCKS, name) {
            self.end_block(at);
        } else if self.code.is_none() {
            self.visible.separate(if name == b"br" { "\n" } else { inline_gap(name, &self.visible.text) });
        }
    }

    /// Ends a paragraph of Markdown, and with it what a tag inside it has hidden.
    pub fn end_inline(&mut self) {
        if std::mem::take(&mut self.is_inline) {
            self.hidden = None;
        }
    }

    /// Ends a paragraph, and with it any code that was left open.
    pub fn end_block(&mut self, at: usize) {
        self.end_code(at);
        self.visible.separate(BLANK_LINE);
    }

    fn end_code(&mut self, end: usize) {
        if let Some(start) = self.code.take().filter(|&start| start < end) {
            self.visible.replace(start..end, CODE);
        }
    }
}
