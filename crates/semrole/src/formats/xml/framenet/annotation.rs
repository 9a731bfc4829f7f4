//! Annotated sentences. Labels lie on characters, with an inclusive end, and are widened to whole tokens.

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::Unit;
use crate::formats::parse::check_length;
use crate::formats::xml::tags::{Tag, Xml};
use crate::lexicon::Lexicon;
use crate::sentence::role;
use crate::{Argument, Frame, Inventory, Language, Result, Sentence};

/// A sentence as the file has it.
#[derive(Default)]
struct Annotated {
    text: String,
    position: usize,
    sets: Vec<Set>,
}

/// One target with its frame.
#[derive(Clone, Default)]
struct Set {
    frame: String,
    unit: Unit,
    target: Vec<Label>,
    elements: Vec<Label>,
}

#[derive(Clone)]
struct Label {
    name: String,
    /// `None` if an offset is not a number.
    chars: Option<Range<usize>>,
    position: usize,
}

#[derive(Clone, Copy)]
enum Layer {
    Target,
    Elements,
}

/// The sentences of a lexical unit's file or a full text, and the faults among them.
pub fn sentences(xml: &Xml, language: Language) -> Result<Vec<Result<Sentence>>> {
    let (mut all, is_unit) = read(xml)?;
    if is_unit {
        // A unit's file repeats a sentence for each target in it, and lists some that nobody annotated.
        let mut by_text = IndexMap::<_, Annotated>::new();
        for mut one in all.into_iter().filter(|one| one.sets.iter().any(|set| !set.target.is_empty())) {
            let sets = std::mem::take(&mut one.sets);
            by_text.entry(one.text.clone()).or_insert(one).sets.extend(sets);
        }
        all = by_text.into_values().collect();
    }
    let sentence =
        |one: &Annotated| one.sentence(language).map_err(|(at, problem)| xml.error_at(at, problem)).transpose();
    Ok(all.iter().filter_map(sentence).collect())
}

/// The file's sentences, and whether it is a lexical unit's.
fn read(xml: &Xml) -> Result<(Vec<Annotated>, bool)> {
    let mut all = Vec::<Annotated>::new();
    let mut of_file = None::<Set>;
    let (mut is_annotated, mut layer) = (false, None);
    for tag in xml.tags() {
        let tag = tag?;
        let set = |frame, unit| Set {
            frame: tag.attribute(frame),
            unit: Unit::named(&tag.attribute(unit)),
            ..Set::default()
        };
        match (tag.name(), all.last_mut()) {
            ("lexUnit", _) => of_file = Some(set("frame", "name")),
            ("lexeme", _) => of_file.iter_mut().for_each(|set| set.unit.add_lexeme(&tag)),
            ("sentence", _) => all.push(Annotated { position: tag.position, ..Annotated::default() }),
            ("text", Some(sentence)) => sentence.text = tag.text().replace("\r\n", "\n"),
            ("annotationSet", Some(sentence)) => {
                is_annotated = tag.attribute("status") != "UNANN";
                if is_annotated {
                    sentence.sets.push(of_file.clone().unwrap_or_else(|| set("frameName", "luName")));
                }
            }
            ("layer", _) => layer = is_annotated.then(|| Layer::of(&tag)).flatten(),
            ("label", Some(sentence)) => match (layer, sentence.sets.last_mut()) {
                (Some(Layer::Target), Some(set)) => set.target.extend(Label::of(&tag)),
                (Some(Layer::Elements), Some(set)) => set.elements.extend(Label::of(&tag)),
                _ => {}
            },
            _ => {}
        }
    }
    Ok((all, of_file.is_some()))
}

impl Layer {
    /// Layers of higher rank hold elements that share their words with others.
    fn of(tag: &Tag) -> Option<Self> {
        let layer = match tag.attribute("name").as_str() {
            "Target" => Layer::Target,
            "FE" => Layer::Elements,
            _ => return None,
        };
        matches!(tag.attribute("rank").as_str(), "1" | "").then_some(layer)
    }
}

impl Label {
    /// `None` for a null instantiation: an element that is understood and has no words.
    fn of(tag: &Tag) -> Option<Self> {
        let (start, end) = (tag.attribute("start"), tag.attribute("end"));
        if start.is_empty() && end.is_empty() || !tag.attribute("itype").is_empty() {
            return None;
        }
        let chars = start.parse().ok().zip(end.parse::<usize>().ok()).map(|(start, end)| start..end.saturating_add(1));
        Some(Label { name: tag.attribute("name"), chars, position: tag.position })
    }

    fn tokens(&self, tokens: &[Range<usize>]) -> Result<Range<usize>, Fault> {
        let overlapped = |chars: &Range<usize>| {
            tokens.partition_point(|token| token.end <= chars.start)
                ..tokens.partition_point(|token| token.start < chars.end)
        };
        let span =
            self.chars.as_ref().filter(|chars| !chars.is_empty()).map(overlapped).filter(|span| !span.is_empty());
        span.ok_or_else(|| {
            (
                self.position,
                format!("the label `{}` covers no word of its sentence; correct its start and end", self.name),
            )
        })
    }
}

/// A place in the file, and what is wrong there.
type Fault = (usize, String);

impl Annotated {
    fn sentence(&self, language: Language) -> Result<Option<Sentence>, Fault> {
        let Some(mut sentence) = language.sentence(&self.text) else { return Ok(None) };
        check_length(sentence.tokens.len()).map_err(|problem| (self.position, problem))?;
        let tokens: Vec<_> = sentence.token_chars().collect();
        for set in self.sets.iter().filter(|set| !set.target.is_empty()) {
            let frame = Frame { inventory: Some(Inventory::FrameNet), ..set.frame(&sentence, &tokens)? };
            let lemma = &mut sentence.tokens[frame.predicate].lemma;
            if lemma.is_empty() {
                *lemma = set.unit.head_word().into();
            }
            sentence.frames.push(frame);
        }
        sentence.frames.sort_by_key(|frame| frame.predicate);
        sentence.frames.dedup_by_key(|frame| frame.predicate);
        Ok(Some(sentence))
    }
}

impl Set {
    /// The tokens of the target, in order.
    fn target(&self, tokens: &[Range<usize>]) -> Result<Vec<usize>, Fault> {
        // FrameNet 1.7 has a few labels past the end of the text, each beside the one that replaced it.
        let mut target: Vec<_> = self.target.iter().flat_map(|label| label.tokens(tokens)).flatten().collect();
        if target.is_empty() {
            self.target[0].tokens(tokens)?;
        }
        target.sort_unstable();
        target.dedup();
        Ok(target)
    }

    /// The token of the target that is a form of the unit's head word, or else the one in its place.
    fn predicate(&self, target: &[usize], sentence: &Sentence) -> usize {
        let head = self.unit.head_word().rsplit('-').next().unwrap_or_default();
        let is_head = |token: &&usize| {
            let lemma = |tag| Language::English.lemma(sentence.word(**token), tag, &Lexicon::default());
            ["VB", "VBD", "VBZ", "VBP", "VBG", "NNS"].into_iter().any(|tag| lemma(tag).eq_ignore_ascii_case(head))
        };
        match target {
            [only] => *only,
            _ => *target.iter().find(is_head).unwrap_or(&target[self.unit.head.min(target.len() - 1)]),
        }
    }

    fn frame(&self, sentence: &Sentence, tokens: &[Range<usize>]) -> Result<Frame, Fault> {
        let target = self.target(tokens)?;
        let predicate = self.predicate(&target, sentence);
        let mut frame =
            Frame { sense: self.frame.as_str().into(), file: self.frame.as_str().into(), ..Frame::new(predicate) };
        for run in target.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[0] + run.len()) {
            if run.contains(&predicate) {
                frame.span = run
            } else {
                frame.arguments.push(Argument::new(role::PARTICLE, run))
            }
        }

        let spans = self.elements.iter().map(|label| Ok((label.tokens(tokens)?, label.name.as_str())));
        let mut spans = spans.collect::<Result<Vec<_>, Fault>>()?;
        spans.sort_by_key(|(span, _)| span.start);
        let (mut seen, mut end) = (FxHashSet::default(), 0);
        for (span, name) in spans {
            // Two labels within one token would both widen to it.
            let span = span.start.max(end)..span.end;
            if !span.is_empty() && !name.is_empty() {
                end = span.end;
                let holds = |token| span.contains(&token);
                if holds(frame.span.start) != holds(frame.span.end - 1) {
                    frame.span = predicate..predicate + 1;
                }
                let role = if seen.insert(name) { name.into() } else { role::piece_of(name) };
                frame.arguments.push(Argument::new(role, span));
            }
        }
        frame.arguments.sort_by_key(|argument| argument.span.start);
        Ok(frame)
    }
}
