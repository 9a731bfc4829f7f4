//! A JSON object per sentence, or per document. Offsets count code points in the document.

use std::ops::Range;

use serde::{Serialize, Serializer};

use crate::formats::provenance::provenance;
use crate::formats::render::{Render, Style};
use crate::formats::results::cells::rounded;
use crate::sentence::json;
use crate::{Argument, Document, DocumentId, Error, Frame, Inventory, Origin, Result, Sentence};

/// Writes `json`.
#[derive(Default)]
pub struct Json {
    chars: Vec<Range<usize>>,
    line: Vec<u8>,
}

#[derive(Serialize)]
struct SentenceView<'s, Provenance, Tokens, Phrases, Frames> {
    #[serde(flatten)]
    provenance: Provenance,
    text: &'s str,
    tokens: Tokens,
    #[serde(skip_serializing_if = "Option::is_none")]
    constituents: Option<Phrases>,
    frames: Frames,
}

#[derive(Serialize)]
struct TokenView<'s> {
    text: &'s str,
    start: usize,
    end: usize,
    #[serde(skip_serializing_if = "str::is_empty")]
    tag: &'s str,
    #[serde(skip_serializing_if = "str::is_empty")]
    lemma: &'s str,
    #[serde(skip_serializing_if = "Option::is_none")]
    plain: Option<&'s str>,
}

#[derive(Serialize)]
struct PhraseView<'s> {
    label: &'s str,
    tokens: [usize; 2],
}

#[derive(Serialize)]
struct FrameView<'s, Arguments> {
    predicate: SpanView<'s>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inventory: Option<Inventory>,
    #[serde(skip_serializing_if = "str::is_empty")]
    sense: &'s str,
    #[serde(skip_serializing_if = "Option::is_none")]
    gloss: Option<&'s str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sense_score: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    negated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    modal: Option<String>,
    arguments: Arguments,
}

#[derive(Serialize)]
struct SpanView<'s> {
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<&'s str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'s str>,
    #[serde(skip_serializing_if = "str::is_empty")]
    verbnet: &'s str,
    #[serde(skip_serializing_if = "str::is_empty")]
    function: &'s str,
    text: &'s str,
    start: usize,
    end: usize,
    tokens: [usize; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    head: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    antecedent: Option<[usize; 2]>,
}

/// An array that is made as it is written.
struct Array<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

impl Render for Json {
    fn sentence(&mut self, sentence: &Sentence, style: Style, out: &mut String) -> Result<()> {
        self.chars.clear();
        self.chars.extend(sentence.token_chars());
        let chars = &self.chars;
        let tokens =
            (sentence.tokens.iter().zip(sentence.words()).zip(chars)).map(|((token, text), chars)| TokenView {
                text,
                start: chars.start,
                end: chars.end,
                tag: &token.tag,
                lemma: &token.lemma,
                plain: token.plain.as_deref(),
            });
        let constituents = sentence.tree.as_ref().filter(|_| style.constituents).map(|tree| {
            let phrases = tree.nodes().skip(1).filter(|node| !node.is_leaf());
            Array(phrases.map(|node| PhraseView { label: node.label(), tokens: [node.span().start, node.span().end] }))
        });
        let view = SentenceView {
            provenance: provenance(sentence, Some(sentence.start.after(&sentence.text).chars)),
            text: &sentence.text,
            tokens: Array(tokens),
            constituents,
            frames: Array(sentence.frames.iter().map(|frame| frame_view(sentence, chars, frame))),
        };
        self.line.clear();
        serde_json::to_writer(&mut self.line, &view).map_err(|fault| Error::Data(fault.to_string()))?;
        out.push_str(str::from_utf8(&self.line).expect("JSON is UTF-8"));
        out.push('\n');
        Ok(())
    }
}

/// A document with more errors than this is broken throughout.
const MOST_ERRORS: usize = 100;

/// Writes `documents`. A line is written as its sentences come, so that a long document is never held.
#[derive(Default)]
pub struct DocumentLines {
    json: Json,
    /// The document whose line has begun.
    open: Option<(DocumentId, Origin)>,
    errors: Vec<String>,
}

impl DocumentLines {
    /// Begins the document's line, and returns whether it had not begun.
    fn enter(&mut self, id: &DocumentId, origin: &Origin, out: &mut String) -> bool {
        if self.open.as_ref().is_some_and(|open| (&open.0, &open.1) == (id, origin)) {
            return false;
        }
        self.end(out);
        let (doc, file, meta) = (json(id), json(&origin.file), json(&origin.meta_as_json()));
        out.extend(["{\"doc\":", &doc, ",\"file\":", &file, ",\"meta\":", &meta, ",\"sentences\":["]);
        self.open = Some((id.clone(), origin.clone()));
        true
    }
}

impl Render for DocumentLines {
    fn sentence(&mut self, sentence: &Sentence, style: Style, out: &mut String) -> Result<()> {
        let is_first = self.enter(&sentence.document, &sentence.origin, out);
        out.push_str(if is_first { "" } else { "," });
        self.json.sentence(sentence, style, out)?;
        out.pop();
        Ok(())
    }

    fn end_part(&mut self, part: &Document, out: &mut String) {
        if !part.continues {
            self.enter(&part.id, &part.origin, out);
        }
        let room = MOST_ERRORS - self.errors.len();
        self.errors.extend(part.errors.iter().take(room).map(Error::to_string));
        if !part.continues {
            self.end(out);
        }
    }

    fn end(&mut self, out: &mut String) {
        if self.open.take().is_some() {
            out.extend(["],\"errors\":", &json(&std::mem::take(&mut self.errors)), "}\n"]);
        }
    }
}

fn frame_view<'s>(sentence: &'s Sentence, chars: &'s [Range<usize>], frame: &'s Frame) -> impl Serialize + 's {
    let span_view = move |span: &Range<usize>, head| SpanView {
        role: None,
        description: None,
        verbnet: "",
        function: "",
        text: sentence.text_of(span),
        start: chars[span.start].start,
        end: chars[span.end - 1].end,
        tokens: [span.start, span.end],
        head,
        score: None,
        antecedent: None,
    };
    let arguments = frame.arguments.iter().map(move |argument| SpanView {
        role: Some(&argument.role),
        description: argument.description.as_deref(),
        verbnet: &argument.verbnet,
        function: &argument.function,
        score: argument.score.map(rounded),
        antecedent: frame.antecedent(argument).map(|Argument { span, .. }| [span.start, span.end]),
        ..span_view(&argument.span, argument.head)
    });
    FrameView {
        predicate: span_view(&frame.span, Some(frame.predicate)),
        inventory: frame.inventory,
        sense: &frame.sense,
        gloss: frame.gloss.as_deref(),
        sense_score: frame.sense_score.map(rounded),
        negated: frame.is_negated(sentence),
        modal: frame.modal(sentence),
        arguments: Array(arguments),
    }
}
