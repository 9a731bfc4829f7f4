//! brat's standoff format: a text in `NAME.txt`, and its annotation in `NAME.ann`.
//!
//! ```text
//! T1  Action 0 3    Add
//! T2  Reagent 4 9   water
//! T3  Time 10 13    now
//! E1  Action:T1 Acts-on:T2
//! R1  Setting Arg1:E1 Arg2:T3
//! ```

mod names;
mod writer;

use std::ops::Range;
use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
pub use writer::Folder;

use super::PREDICATE;
use super::alignment::{align, frame_fault};
use super::marks::{Marked, Marks, Span};
use crate::formats::documents::Documents;
use crate::formats::format::InputFormat;
use crate::formats::io::files::extension;
use crate::formats::io::input::{Input, MAX_LINE_BYTES};
use crate::formats::options::ReadOptions;
use crate::formats::parse::Advance;
use crate::formats::tally::{Place, Treatment};
use crate::language::{listed, sentences};
use crate::sentence::role;
use crate::{DocumentId, Error, Origin, Result};

/// The most that a text or its annotation may hold.
const MAX_BYTES: usize = MAX_LINE_BYTES;
const MOST_QUOTED_LINES: usize = 20;
const SETTINGS: &str = "annotation.conf visual.conf tools.conf kb_shortcuts.conf";

/// The other file of a pair, by its extension in either letter case.
fn partner(path: &Path, extension: &str) -> PathBuf {
    let upper = path.with_extension(extension.to_ascii_uppercase());
    Some(path.with_extension(extension)).filter(|lower| lower.exists() || !upper.exists()).unwrap_or(upper)
}

/// The text that a file annotates, if its name is brat's.
pub fn text_of(path: &Path) -> Option<PathBuf> {
    (extension(path)? == "ann").then(|| partner(path, "txt"))
}

/// The files without those that are read with an annotation among them: its text, and brat's settings.
///
/// Where the format is said to be brat, a text that has an annotation stands for that.
pub fn without_companions(mut files: Vec<PathBuf>, options: &ReadOptions) -> Vec<PathBuf> {
    let texts: FxHashSet<_> = files.iter().filter_map(|file| text_of(file)).collect();
    if !texts.is_empty() && matches!(options.format, None | Some(InputFormat::Brat)) {
        let is_setting = |file: &Path| file.file_name().is_some_and(|name| listed(SETTINGS, name.as_encoded_bytes()));
        files.retain(|file| !texts.contains(file) && !is_setting(file));
    }
    for file in files.iter_mut().filter(|_| options.format == Some(InputFormat::Brat)) {
        let annotation = partner(file, "ann");
        if annotation.is_file() && text_of(&annotation).as_ref() == Some(file) {
            *file = annotation;
        }
    }
    files
}

/// Reads `brat`.
#[derive(Default)]
pub struct Brat {
    is_read: bool,
}

impl Advance for Brat {
    fn advance(&mut self, input: &mut Input, documents: &mut Documents) -> Result<bool> {
        if std::mem::replace(&mut self.is_read, true) {
            return Ok(false);
        }
        let refusal = |problem: String| Error::Unreadable { file: input.name().into(), problem };
        let path = input.path().and_then(text_of);
        let path = path
            .ok_or_else(|| refusal("is no .ann file; name one that has its .txt beside it, or their folder".into()))?;
        if !path.exists() {
            return Err(refusal(format!("has no text; put {} beside it", path.display())));
        }
        let name = DocumentId::Name(path.file_stem().unwrap_or_default().to_string_lossy().into());
        documents.begin_from(Some(name), Origin { file: Some(path.to_string_lossy().into()), ..Origin::default() });
        let text = Input::open(&path, input.encoding(), Default::default())?.read_whole(MAX_BYTES, "split it")?;
        let lines = input.read_whole(MAX_BYTES, "split it with its text")?;
        let place = Place::new(input.name(), 1);
        if !lines.trim().is_empty() || documents.keeps_unannotated(place) {
            let marks = Annotation::read(&lines, place, documents).marks(place, documents);
            let cut = sentences(documents.options.rules(), &text);
            align(&text, cut, marks, place, documents).into_iter().for_each(|one| documents.push_raw(one));
        }
        Ok(true)
    }
}

/// The lines of an `.ann` file. They may refer to later ones.
#[derive(Default)]
struct Annotation<'a> {
    marks: Marks,
    /// The type and the span of each `T`.
    entities: FxHashMap<&'a str, (&'a str, usize)>,
    events: Vec<Link<'a>>,
    relations: Vec<Link<'a>>,
}

/// An event or a relation. Each part is a name and an id; an event's first is its type and its trigger.
struct Link<'a> {
    id: &'a str,
    kind: &'a str,
    parts: Vec<(&'a str, &'a str)>,
    line: usize,
}

impl<'a> Annotation<'a> {
    fn read(lines: &'a str, place: Place, documents: &mut Documents) -> Self {
        let (mut annotation, mut ids) = (Annotation::default(), FxHashSet::default());
        let lines = lines.split(if lines.contains('\n') { '\n' } else { '\r' }).map(str::trim);
        for (line, text) in (1..).zip(lines).filter(|(_, text)| !text.is_empty()) {
            let (id, rest) = first_word(text);
            let is_id =
                id.trim_start_matches(|c: char| c.is_ascii_alphabetic()).starts_with(|c: char| c.is_ascii_digit());
            let added = match id.as_bytes()[0] {
                b'T' | b'E' | b'R' if is_id && !ids.insert(id) => Err("an earlier line has this id; give each its own"),
                b'T' if is_id => {
                    annotation.add_entity(id, rest, line).ok_or("expected `T1 Type START END text`; mend it")
                }
                b'E' if is_id => annotation.add_event(id, rest, line).ok_or("expected `E1 Type:T1 Role:T2`; mend it"),
                b'R' if is_id => {
                    annotation.add_relation(id, rest, line).ok_or("expected `R1 Role Arg1:E1 Arg2:T2`; mend it")
                }
                first if matches!(first, b'#' | b'*') || is_id && matches!(first, b'A' | b'M' | b'N') => {
                    documents.tally.add(Treatment::Unused, Place { line, ..place });
                    Ok(())
                }
                _ if annotation.continue_quote(text, line) => Ok(()),
                // Published corpora have the rest of such a quote also where the span no longer covers it.
                _ if annotation.marks.spans.last().is_some_and(|span| span.line + 1 == line)
                    && !text.contains('\t') =>
                {
                    documents.tally.add(Treatment::Unused, Place { line, ..place });
                    Ok(())
                }
                _ => Err("this line begins with no id such as T1, E1 or R1; mend or remove it"),
            };
            if let Err(problem) = added {
                documents.fault(Place { line, ..place }.error(problem));
            }
        }
        annotation
    }

    fn add_entity(&mut self, id: &'a str, rest: &'a str, line: usize) -> Option<()> {
        let (kind, mut rest) = first_word(rest);
        let mut pieces: Vec<Range<usize>> = Vec::new();
        loop {
            let (start, after) = first_word(rest);
            let (end, after) = after.split_at(after.find(|c: char| !c.is_ascii_digit()).unwrap_or(after.len()));
            pieces.push(start.parse().ok()?..end.parse().ok()?);
            let Some(next) = after.strip_prefix(';') else {
                let quote = (!after.is_empty()).then(|| after.trim_start().into());
                self.entities.insert(id, (kind, self.marks.add(Span { pieces, quote, line })));
                return Some(());
            };
            rest = next.trim_start();
        }
    }

    /// Adds a line to the quote of the span just above it, if that is cut short by a line break in its text.
    fn continue_quote(&mut self, text: &str, line: usize) -> bool {
        let Some(Span { pieces, quote: Some(quote), line: first }) = self.marks.spans.last_mut() else { return false };
        let length = pieces.iter().fold(0, |sum: usize, piece| sum.saturating_add(piece.len()));
        let goes_on = line - *first <= MOST_QUOTED_LINES && quote.chars().count() + text.chars().count() < length;
        quote.extend(["\n", text].into_iter().filter(|_| goes_on));
        goes_on
    }

    fn add_event(&mut self, id: &'a str, rest: &'a str, line: usize) -> Option<()> {
        let parts = parts(rest)?;
        self.events.push(Link { id, kind: parts.first()?.0, parts, line });
        Some(())
    }

    fn add_relation(&mut self, id: &'a str, rest: &'a str, line: usize) -> Option<()> {
        let (kind, rest) = first_word(rest);
        let mut parts = parts(rest).filter(|parts| parts.len() == 2)?;
        parts.sort_by_key(|(name, _)| *name == "Arg2");
        self.relations.push(Link { id, kind, parts, line });
        Some(())
    }

    /// A frame for each event, and for each other span whose type says that it is a predicate.
    fn marks(self, place: Place, documents: &mut Documents) -> Marks {
        let Annotation { mut marks, entities, events, relations } = self;
        let triggers: FxHashMap<_, _> = events.iter().map(|event| (event.id, event.parts[0].1)).collect();
        let span_of = |id: &str, line: usize| {
            let found = entities.get(triggers.get(id).copied().unwrap_or(id)).map(|(_, span)| *span);
            found.ok_or_else(|| {
                frame_fault(Place { line, ..place }, &format!("no span or event has the id {id}; add it"))
            })
        };
        let (mut frames, mut frame_of) = (Vec::<Result<Marked>>::new(), FxHashMap::default());
        for Link { id, kind, parts, line } in &events {
            frame_of.insert(*id, frames.len());
            frame_of.entry(parts[0].1).or_insert(frames.len());
            frames.push(span_of(id, *line).and_then(|trigger| {
                let mut frame = Marked::new(trigger, &names::read(if *kind == PREDICATE { "" } else { kind }));
                parts[1..]
                    .iter()
                    .try_for_each(|(role, id)| span_of(id, *line).map(|span| frame.add(&event_role(role), span)))?;
                Ok(frame)
            }));
        }
        let mut bare: Vec<_> =
            entities.iter().filter(|(_, (kind, _))| listed("predicate trigger", kind.as_bytes())).collect();
        bare.sort_by_key(|(_, (_, span))| *span);
        for (id, (_, span)) in bare {
            frame_of.entry(*id).or_insert_with(|| {
                frames.push(Ok(Marked::new(*span, "")));
                frames.len() - 1
            });
        }
        for Link { kind, parts, line, .. } in &relations {
            match (frame_of.get(parts[0].1).map(|&at| &mut frames[at]), span_of(parts[1].1, *line)) {
                (Some(Ok(frame)), Ok(span)) => frame.add(&names::read(kind), span),
                (Some(frame @ Ok(_)), Err(error)) => *frame = Err(error),
                (Some(Err(_)), _) => {}
                (None, _) => match span_of(parts[0].1, *line) {
                    Ok(_) => documents.tally.add(Treatment::Unused, Place { line: *line, ..place }),
                    Err(error) => documents.fault(error),
                },
            }
        }
        marks.frames =
            frames.into_iter().filter_map(|frame| frame.map_err(|error| documents.fault(error)).ok()).collect();
        marks
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Each `Name:id` before any further tab.
fn parts(text: &str) -> Option<Vec<(&str, &str)>> {
    let words = text.split('\t').next()?.split_whitespace();
    words.map(|word| word.rsplit_once(':').filter(|(name, id)| !name.is_empty() && !id.is_empty())).collect()
}

/// brat numbers a role that an event repeats, as in `Theme2`. PropBank's numbers are part of the name.
fn event_role(name: &str) -> String {
    let bare = name.trim_end_matches(|c: char| c.is_ascii_digit());
    names::read(if bare.is_empty() || role::is_numbered(&role::long(name)) { name } else { bare })
}
