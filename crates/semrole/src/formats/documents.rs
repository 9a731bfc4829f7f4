//! Gathering what the readers find into documents, and numbering both.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::options::ReadOptions;
use super::tally::{Place, Tally, Treatment};
use super::tree_files::TreeFiles;
use crate::language::check_built_in;
use crate::{Document, DocumentId, Error, Offset, Origin, Sentence};

/// More warnings than this are dropped until those have been taken.
const MOST_WARNINGS: usize = 100;

/// The documents of all inputs.
#[derive(Default)]
pub struct Documents {
    pub options: ReadOptions,
    pub tree_files: TreeFiles,
    /// Whole documents, and parts of the current one.
    pub ready: VecDeque<Document>,
    pub warnings: Vec<String>,
    pub tally: Tally,
    /// The file that is being read.
    pub file: Option<Arc<str>>,
    begun: i64,
    /// Whether the file gives numbers as ids, which a position could be taken for.
    pub has_numbered_ids: bool,
    /// The first and last position that a document of the file has been known by.
    positions: Option<RangeInclusive<i64>>,
    /// What has been read of the current document since its last part.
    current: Option<Document>,
    /// The number of its next sentence.
    number: usize,
    /// Where the next sentence that comes without a text around it is placed.
    end: Offset,
}

impl Documents {
    pub fn new(options: &ReadOptions, tree_files: TreeFiles) -> Self {
        Documents { options: options.clone(), tree_files, ..Documents::default() }
    }

    /// Starts a document of the current file, which is known by its position unless it has an `id`.
    pub fn begin(&mut self, id: Option<DocumentId>) {
        self.begin_from(id, Origin { file: self.file.clone(), ..Origin::default() });
    }

    pub fn begin_from(&mut self, id: Option<DocumentId>, origin: Origin) {
        self.end();
        self.current = Some(Document::new(self.name(id), origin, Vec::new()));
        self.begun += 1;
        (self.number, self.end) = Default::default();
    }

    /// What the next document is known by.
    fn name(&mut self, id: Option<DocumentId>) -> DocumentId {
        let position = self.begun;
        let Some(id) = id else {
            if self.has_numbered_ids {
                return DocumentId::Name(format!("no-id-{position}").into());
            }
            self.positions = Some(self.positions.as_ref().map_or(position, |all| *all.start())..=position);
            return DocumentId::Number(position);
        };
        let number = number_of(&id);
        self.has_numbered_ids |= number.is_some();
        if self.positions.take_if(|all| number.is_some_and(|number| all.contains(&number))).is_some() {
            let file = self.file.as_deref().unwrap_or("the input");
            self.warn(format!(
                "the id {id} in {file} is also the position of an earlier record without one; give each an id"
            ));
        }
        id
    }

    /// Forgets what holds for one file alone.
    pub fn leave_file(&mut self) {
        (self.file, self.has_numbered_ids, self.positions) = Default::default();
    }

    /// Starts the document with this `id`, unless it is the current one.
    pub fn enter(&mut self, id: Option<DocumentId>) {
        if id.is_none() || id.as_ref() != self.current.as_ref().map(|current| &current.id) {
            self.begin(id);
        }
    }

    /// The same for a document that says where it came from.
    pub fn enter_from(&mut self, id: Option<DocumentId>, origin: Origin) {
        if !self.current.as_ref().is_some_and(|current| Some(&current.id) == id.as_ref() && current.origin == origin) {
            self.begin_from(id, origin);
        }
    }

    /// The current document, which begins here if there is none.
    pub fn current(&mut self) -> &mut Document {
        if self.current.is_none() {
            self.begin(None);
        }
        self.current.get_or_insert_default()
    }

    pub fn end(&mut self) {
        self.ready.extend(self.current.take());
    }

    /// Makes a part of what has been read of the current document.
    pub fn pass_on(&mut self) {
        if let Some(current) = self.current.as_mut().filter(|it| !(it.sentences.is_empty() && it.errors.is_empty())) {
            let rest = Document::new(current.id.clone(), current.origin.clone(), Vec::new());
            self.ready.push_back(Document { continues: true, ..std::mem::replace(current, rest) });
        }
    }

    /// The sentence with the name and the next number of the current document.
    pub fn numbered(&mut self, sentence: Sentence) -> Sentence {
        let Document { id, origin, .. } = self.current();
        let (document, origin) = (id.clone(), origin.clone());
        self.number += 1;
        Sentence { document, origin, number: self.number - 1, ..sentence }
    }

    /// The same for a sentence made of tokens, whose document is taken to be its sentences joined by spaces.
    pub fn append(&mut self, sentence: Sentence) -> Sentence {
        let mut sentence = self.numbered(sentence);
        sentence.start = self.end;
        self.end = sentence.start.after(&sentence.text).after(" ");
        sentence
    }

    /// Leaves a number unused, for a blank or refused sentence, so that later ones keep theirs.
    pub fn skip_sentence(&mut self) {
        self.current();
        self.number += 1;
    }

    /// Adds a sentence that has its number.
    pub fn push(&mut self, sentence: Sentence) {
        // A part's sentences come before its errors.
        if !self.current().errors.is_empty() {
            self.pass_on();
        }
        self.current().sentences.push(sentence);
    }

    /// Numbers and adds a sentence that was cut from raw text.
    pub fn push_raw(&mut self, sentence: Sentence) {
        let sentence = self.numbered(sentence);
        self.push_checked(sentence);
    }

    /// The same for one that has its number.
    pub fn push_checked(&mut self, sentence: Sentence) {
        match check_built_in(self.options.language, &sentence) {
            Ok(()) => self.push(sentence),
            Err(error) => self.fault(error),
        }
    }

    /// Counts a text that nobody has annotated, and returns whether to read it. It would teach that it has no frames.
    pub fn keeps_unannotated(&mut self, place: Place) -> bool {
        let is_kept = !self.options.needs_roles();
        self.tally.add(if is_kept { Treatment::UnannotatedKept } else { Treatment::UnannotatedLeft }, place);
        is_kept
    }

    pub fn fault(&mut self, error: Error) {
        self.current().errors.push(error);
    }

    pub fn warn(&mut self, warning: String) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(warning);
        }
    }
}

/// The number that an id is, or reads as in a table.
pub fn number_of(id: &DocumentId) -> Option<i64> {
    match id {
        DocumentId::Number(number) => Some(*number),
        DocumentId::Name(name) => name.parse().ok(),
    }
}
