//! Each sentence's document, and its place there.

use super::ReadOptions;
use crate::formats::trees::pointers::TreeFiles;
use crate::language::check_segmented;
use crate::{DocumentId, Given, Language, Offset, Result, Sentence};

/// Numbers the documents of all inputs, and the sentences of the current one.
#[derive(Default)]
pub struct Documents {
    language: Option<Language>,
    /// The layers that the input must have.
    pub given: Given,
    begun: i64,
    current: Option<DocumentId>,
    sentences: usize,
    /// Where the next sentence that comes without a text around it is placed.
    end: Offset,
    pub tree_files: TreeFiles,
}

impl Documents {
    pub fn new(options: &ReadOptions, tree_files: TreeFiles) -> Self {
        Documents { language: options.language, given: options.given, tree_files, ..Documents::default() }
    }

    /// Ends an input. One that gave no sentence is a document too, so that later ones keep their numbers.
    pub fn end_input(&mut self) {
        self.begun += i64::from(self.current.take().is_none());
    }

    /// Starts a document, which is known by its position unless it has an `id`.
    pub fn begin(&mut self, id: Option<DocumentId>) {
        self.current = Some(id.unwrap_or(DocumentId::Number(self.begun)));
        self.begun += 1;
        self.sentences = 0;
        self.end = Offset::default();
    }

    /// Starts the document with this `id`, unless it is the current one.
    pub fn enter(&mut self, id: Option<DocumentId>) {
        if id.is_none() || id != self.current {
            self.begin(id);
        }
    }

    /// The language of raw text, unless its script is to decide.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// Adds a sentence that was cut from raw text.
    pub fn add_raw(&mut self, sentence: Sentence) -> Result<Sentence> {
        check_segmented(self.language, self.add(sentence))
    }

    /// Makes `sentence` the next of the current document.
    pub fn add(&mut self, mut sentence: Sentence) -> Sentence {
        if self.current.is_none() {
            self.begin(None);
        }
        sentence.document = self.current.clone().unwrap_or_default();
        sentence.number = self.sentences;
        self.sentences += 1;
        sentence
    }

    /// The same for a sentence made of tokens, whose document is taken to be its sentences joined by spaces.
    pub fn append(&mut self, sentence: Sentence) -> Sentence {
        let sentence = Sentence { start: self.end, ..self.add(sentence) };
        self.end = sentence.start.after(&sentence.text).after(" ");
        sentence
    }
}
