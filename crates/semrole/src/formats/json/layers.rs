//! Reading back a sentence that was written as JSON. Spans go by their tokens.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::formats::documents::Documents;
use crate::formats::parse::check_length;
use crate::formats::records::document_id;
use crate::formats::trees::penn::{MAX_DEPTH, too_deep};
use crate::sentence::{role, tree_of};
use crate::{Argument, Frame, Inventory, Offset, Origin, Sentence, Token, Value};

/// Adds a labelled sentence, or all of a labelled document.
pub fn restore(json: &str, documents: &mut Documents) -> Result<(), String> {
    let explain = |fault| format!("{fault}; docs/formats.md lists a sentence's keys");
    let Head { doc, id, file, meta, sentences } = super::parse(json).map_err(explain)?;
    let meta = meta.into_iter().flatten().map(|(key, value)| (key.into(), Value::from_json(value)));
    let origin = Origin { file: file.or(documents.file.clone()), meta: meta.collect() };
    let id = document_id(doc.or(id).map(Value::from_json), false)?;
    let is_whole = id.is_none() || sentences.is_some();
    documents.enter_from(id, origin);
    for json in sentences.map_or(vec![json], |sentences| sentences.into_iter().map(RawValue::get).collect()) {
        let layers = super::parse::<Layers>(json).map_err(explain).inspect_err(|_| documents.skip_sentence())?;
        let sentence = layers.sentence(documents)?;
        documents.push(sentence);
    }
    if is_whole {
        documents.end();
    }
    Ok(())
}

/// What a sentence or a document says of where it came from.
#[derive(Deserialize)]
struct Head<'j> {
    #[serde(borrow)]
    doc: Option<&'j RawValue>,
    #[serde(borrow)]
    id: Option<&'j RawValue>,
    file: Option<Arc<str>>,
    #[serde(borrow)]
    meta: Option<IndexMap<String, &'j RawValue>>,
    #[serde(borrow)]
    sentences: Option<Vec<&'j RawValue>>,
}

#[derive(Deserialize)]
struct Layers {
    sentence: Option<usize>,
    #[serde(default)]
    start: u64,
    start_byte: Option<u64>,
    text: String,
    tokens: Vec<Word>,
    constituents: Option<Vec<Phrase>>,
    frames: Vec<Proposition>,
}

#[derive(Deserialize)]
struct Word {
    text: Option<CompactString>,
    start: u64,
    end: u64,
    #[serde(default, deserialize_with = "trimmed")]
    tag: CompactString,
    #[serde(default)]
    lemma: CompactString,
    plain: Option<Box<str>>,
}

#[derive(Deserialize)]
struct Phrase {
    #[serde(deserialize_with = "trimmed")]
    label: CompactString,
    tokens: [usize; 2],
}

#[derive(Deserialize)]
struct Proposition {
    predicate: Span,
    #[serde(default, deserialize_with = "trimmed")]
    sense: CompactString,
    inventory: Option<Inventory>,
    gloss: Option<Arc<str>>,
    sense_score: Option<f32>,
    arguments: Vec<Span>,
}

#[derive(Deserialize)]
struct Span {
    tokens: [usize; 2],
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

impl Layers {
    fn sentence(self, documents: &mut Documents) -> Result<Sentence, String> {
        let numbered = documents.numbered(Sentence::default());
        check_length(self.tokens.len())?;
        let size =
            |start: u64| usize::try_from(start).ok().filter(|&it| it < usize::MAX / 2).ok_or("`start` is too large");
        let start = Offset { bytes: size(self.start_byte.unwrap_or(self.start))?, chars: size(self.start)? };
        let tokens = tokens(&self.text, self.start, self.tokens).ok_or(
            "the tokens' `start` and `end` do not follow the text; count code points, from the document's start",
        )?;
        let mut sentence =
            Sentence { number: self.sentence.unwrap_or(numbered.number), start, text: self.text, tokens, ..numbered };

        if let Some(phrases) = &self.constituents {
            if sentence.tokens.iter().any(|token| token.tag.is_empty())
                || phrases.iter().any(|one| one.label.is_empty())
            {
                return Err("with `constituents`, each needs a label and each token a `tag`; add them".into());
            }
            let spans = phrases.iter().map(|phrase| (range(phrase.tokens), phrase.label.as_str()));
            let tree =
                tree_of(&sentence.tokens, spans).ok_or("the constituents do not nest; list them in pre-order")?;
            if tree.leaves().any(|leaf| leaf.path_to_root().nth(MAX_DEPTH).is_some()) {
                return Err(too_deep());
            }
            sentence.tree = Some(tree);
        }
        sentence.frames = self.frames.into_iter().map(Proposition::frame).collect::<Result<_, _>>()?;
        sentence.frames.sort_by_key(|frame| (frame.predicate, frame.inventory));
        if !sentence.frames.is_sorted_by(|a, b| (a.predicate, a.inventory) < (b.predicate, b.inventory)) {
            return Err("two frames have the same predicate; remove one".into());
        }
        sentence.checked().map_err(|error| format!("{error}; `tokens` counts from 0, and its end is exclusive"))
    }
}

/// Turns code points in the document into bytes of `text`, which begins at `start`.
fn tokens(text: &str, start: u64, words: Vec<Word>) -> Option<Vec<Token>> {
    let bytes: Vec<_> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
    let byte = |chars: u64| bytes.get(usize::try_from(chars.checked_sub(start)?).ok()?).copied();
    let token = |word: Word| {
        let bytes = byte(word.start)?..byte(word.end)?;
        let found = text.get(bytes.clone()).filter(|found| !found.is_empty())?;
        word.text.is_none_or(|own| own == found).then_some(Token {
            bytes,
            tag: word.tag,
            lemma: word.lemma,
            plain: word.plain,
        })
    };
    words.into_iter().map(token).collect()
}

fn trimmed<'de, D: Deserializer<'de>>(from: D) -> Result<CompactString, D::Error> {
    CompactString::deserialize(from).map(|name| name.trim().into())
}

fn range([start, end]: [usize; 2]) -> Range<usize> {
    start..end
}

impl Proposition {
    fn frame(self) -> Result<Frame, &'static str> {
        let argument = |Span { tokens, head, role, description, verbnet, function, score }| match role.is_empty() {
            true => Err("an argument has no `role`; add one"),
            false => Ok(Argument {
                role: role::long(&role),
                span: range(tokens),
                head,
                description,
                verbnet,
                function,
                score,
            }),
        };
        let mut arguments = self.arguments.into_iter().map(argument).collect::<Result<Vec<_>, _>>()?;
        arguments.sort_by_key(|argument| argument.span.start);
        let span = range(self.predicate.tokens);
        let predicate = self.predicate.head.unwrap_or(span.start);
        let Proposition { sense, inventory, gloss, sense_score, .. } = self;
        Ok(Frame { predicate, span, sense, inventory, gloss, sense_score, arguments, ..Frame::default() })
    }
}
