//! The frames of a JSON record. A span goes by its tokens, or else by its characters.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use serde::{Deserialize, Deserializer};

use crate::formats::standoff::marks::{self, Marked, Marks};
use crate::sentence::role;
use crate::{Argument, Frame, Inventory};

const NO_PLACE: &str =
    "a span needs `start` and `end`, or `tokens` that its sentence has; counts begin at 0, and ends are exclusive";

#[derive(Deserialize)]
pub struct Proposition {
    predicate: Span,
    #[serde(default, deserialize_with = "trimmed")]
    sense: CompactString,
    inventory: Option<Inventory>,
    gloss: Option<Arc<str>>,
    sense_score: Option<f32>,
    #[serde(default)]
    arguments: Vec<Span>,
}

#[derive(Deserialize)]
struct Span {
    tokens: Option<[usize; 2]>,
    start: Option<usize>,
    end: Option<usize>,
    text: Option<CompactString>,
    head: Option<usize>,
    #[serde(default, deserialize_with = "trimmed")]
    role: CompactString,
    description: Option<Arc<str>>,
    #[serde(default)]
    verbnet: CompactString,
    #[serde(default)]
    function: CompactString,
    score: Option<f32>,
}

pub fn trimmed<'de, D: Deserializer<'de>>(from: D) -> Result<CompactString, D::Error> {
    CompactString::deserialize(from).map(|name| name.trim().into())
}

pub fn range([start, end]: [usize; 2]) -> Range<usize> {
    start..end
}

impl Proposition {
    pub fn has_tokens(&self) -> bool {
        self.arguments.iter().chain([&self.predicate]).all(|span| span.tokens.is_some())
    }

    /// The frame, with its arguments in the record's order and an empty span for one without tokens.
    pub fn frame(&self) -> Result<Frame, &'static str> {
        let argument = |span: &Span| match span.role.is_empty() {
            true => Err("an argument has no `role`; add one"),
            false => Ok(Argument {
                role: role::long(&span.role),
                span: range(span.tokens.unwrap_or_default()),
                head: span.head,
                description: span.description.clone(),
                verbnet: span.verbnet.clone(),
                function: span.function.clone(),
                score: span.score,
            }),
        };
        let span = range(self.predicate.tokens.unwrap_or_default());
        Ok(Frame {
            predicate: self.predicate.head.unwrap_or(span.start),
            span,
            sense: self.sense.clone(),
            inventory: self.inventory,
            gloss: self.gloss.clone(),
            sense_score: self.sense_score,
            arguments: self.arguments.iter().map(argument).collect::<Result<_, _>>()?,
            ..Frame::default()
        })
    }
}

/// The frames of a text that begins at `start` in its document. `tokens` has the characters of any that it brings.
pub fn marks(frames: &[Proposition], start: usize, tokens: &[Range<usize>], line: usize) -> Result<Marks, String> {
    let by_tokens = |span: Range<usize>| tokens.get(span).and_then(|own| Some(own.first()?.start..own.last()?.end));
    let (mut marks, mut marked) = (Marks::default(), Vec::new());
    let mut add = |chars: Option<Range<usize>>, quote: Option<&str>| {
        let chars = chars.ok_or(NO_PLACE)?;
        let (first, end) =
            chars.start.checked_sub(start).zip(chars.end.checked_sub(start)).ok_or(
                "a span lies before the record's `start`; count from the document's start, or leave that key out",
            )?;
        let span = marks::Span { pieces: std::iter::once(first..end).collect(), quote: quote.map(String::from), line };
        Ok::<_, &str>(marks.add(span))
    };
    let place = |span: &Span| match span.tokens.filter(|_| !tokens.is_empty()) {
        Some(own) => by_tokens(range(own)),
        None => Some(span.start?..span.end?),
    };
    for proposition in frames {
        let (mut frame, own) = (proposition.frame()?, &proposition.predicate);
        let predicate = add(place(own), own.text.as_deref())?;
        let head = own.head.filter(|head| !tokens.is_empty() && frame.span.contains(head));
        let head = head.map(|head| add(by_tokens(head..head + 1), None)).transpose()?;
        let spans = proposition.arguments.iter().map(|span| add(place(span), span.text.as_deref()));
        let spans = spans.collect::<Result<Vec<_>, _>>()?;
        let arguments = std::mem::take(&mut frame.arguments).into_iter().zip(spans).collect();
        marked.push(Marked { frame, predicate, head, arguments });
    }
    Ok(Marks { frames: marked, ..marks })
}
