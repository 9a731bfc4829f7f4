//! Reading back a sentence that was written as JSON.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::frames::{Proposition, marks, range, trimmed};
use crate::formats::documents::Documents;
use crate::formats::parse::check_length;
use crate::formats::records::document_id;
use crate::formats::standoff::alignment::align;
use crate::formats::tally::Place;
use crate::formats::trees::penn::{MAX_DEPTH, too_deep};
use crate::language::is_blank;
use crate::sentence::tree_of;
use crate::{Offset, Origin, Sentence, Token, Value};

/// Adds a labelled sentence, or all of a labelled document.
pub fn restore(json: &str, place: Place, documents: &mut Documents) -> crate::Result<()> {
    add(json, place, documents).map_err(|problem| place.error(&problem))
}

fn add(json: &str, place: Place, documents: &mut Documents) -> Result<(), String> {
    let explain = |fault| format!("{fault}; docs/formats.md lists a sentence's keys");
    let Head { doc, id, file, meta, sentences } = super::parse(json).map_err(explain)?;
    let meta = meta.into_iter().flatten().map(|(key, value)| (key.into(), Value::from_json(value)));
    let origin = Origin { file: file.or(documents.file.clone()), meta: meta.collect() };
    let id = document_id(doc.or(id).map(Value::from_json), false)?;
    let is_whole = id.is_none() || sentences.is_some();
    documents.enter_from(id, origin);
    for json in sentences.map_or(vec![json], |sentences| sentences.into_iter().map(RawValue::get).collect()) {
        let layers = super::parse::<Layers>(json).map_err(explain).inspect_err(|_| documents.skip_sentence())?;
        let sentence = layers.sentence(place, documents)?;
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
    text: Option<String>,
    tokens: Vec<Word>,
    constituents: Option<Vec<Phrase>>,
    frames: Vec<Proposition>,
}

#[derive(Deserialize)]
struct Word {
    text: Option<CompactString>,
    start: Option<u64>,
    end: Option<u64>,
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

impl Layers {
    fn sentence(self, place: Place, documents: &mut Documents) -> Result<Sentence, String> {
        let numbered = documents.numbered(Sentence::default());
        check_length(self.tokens.len())?;
        let size =
            |start: u64| usize::try_from(start).ok().filter(|&it| it < usize::MAX / 2).ok_or("`start` is too large");
        let start = Offset { bytes: size(self.start_byte.unwrap_or(self.start))?, chars: size(self.start)? };
        let has_offsets = self.tokens.iter().any(|word| word.start.is_some());
        let joined = || self.tokens.iter().filter_map(|word| word.text.as_deref()).collect::<Vec<_>>().join(" ");
        let text =
            self.text.or_else(|| (!has_offsets).then(joined)).ok_or("tokens with offsets need a `text`; add it")?;
        let tokens = match has_offsets {
            true => tokens(&text, self.start, self.tokens).ok_or(
                "the tokens' `start` and `end` do not follow the text; count code points, from the document's start",
            ),
            false => find_tokens(&text, self.tokens)
                .ok_or("each token needs a `text` that follows the last in the sentence's, or else `start` and `end`"),
        }?;
        let mut sentence =
            Sentence { number: self.sentence.unwrap_or(numbered.number), start, text, tokens, ..numbered };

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
        if !self.frames.iter().all(Proposition::has_tokens) {
            return with_marks(sentence, &self.frames, place, documents);
        }
        sentence.frames = self.frames.iter().map(Proposition::frame).collect::<Result<_, _>>()?;
        sentence.frames.iter_mut().for_each(|frame| frame.arguments.sort_by_key(|argument| argument.span.start));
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
        let bytes = byte(word.start?)?..byte(word.end?)?;
        let found = text.get(bytes.clone()).filter(|found| !found.is_empty())?;
        word.text.as_ref().is_none_or(|own| own == found).then(|| word.at(bytes))
    };
    words.into_iter().map(token).collect()
}

/// The same for tokens without offsets, each of which is looked for after the last.
fn find_tokens(text: &str, words: Vec<Word>) -> Option<Vec<Token>> {
    let mut end = 0;
    let token = |word: Word| {
        let own = word.text.as_deref().filter(|own| !own.is_empty())?;
        let start = end + text[end..].find(own).filter(|&gap| text[end..][..gap].chars().all(is_blank))?;
        end = start + own.len();
        Some(word.at(start..end))
    };
    words.into_iter().map(token).collect()
}

impl Word {
    fn at(self, bytes: Range<usize>) -> Token {
        Token { bytes, tag: self.tag, lemma: self.lemma, plain: self.plain }
    }
}

/// The sentence with frames that give some spans by characters alone. It keeps its tree unless a token is cut.
fn with_marks(
    sentence: Sentence,
    frames: &[Proposition],
    place: Place,
    documents: &mut Documents,
) -> Result<Sentence, String> {
    let sentence = sentence.with_sound_tokens().map_err(|error| error.to_string())?;
    let marks = marks(frames, sentence.start.chars, &sentence.token_chars().collect::<Vec<_>>(), place.line)?;
    let bare = Sentence { tokens: sentence.tokens.clone(), ..Sentence::default() };
    let Sentence { start, text, tokens, frames, .. } =
        align(&sentence.text, vec![bare], marks, place, documents).remove(0);
    let tree = sentence.tree.filter(|tree| tree.leaves().len() == tokens.len());
    Ok(Sentence { start: sentence.start + start, text, tokens, frames, tree, ..sentence })
}
