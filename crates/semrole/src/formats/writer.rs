//! Sentences to bytes.

use std::io::Write;

use super::dispatch;
use super::format::OutputFormat;
use super::io::output::OutputFolder;
use super::render::{Render, Style, unwritable};
use super::results::events::Events;
use super::standoff::brat;
use crate::events::Filter;
use crate::{Document, Error, Result, Sentence};

const BUFFER_BYTES: usize = 64 << 10;
const MAX_CELLS: usize = 20_000_000;
const MAX_SPAN_BYTES: usize = 64 << 20;

/// Writes sentences in one format. It has its own buffer, so end with [`Writer::finish`].
pub struct Writer<W> {
    out: W,
    name: String,
    format: Box<dyn Render>,
    /// Whether the format has a cell for each word and predicate.
    is_table: bool,
    /// Whether it has no way to tell the frames of two inventories apart.
    is_columns: bool,
    style: Style,
    buffer: String,
}

impl<W: Write> Writer<W> {
    /// A writer of `format` to `out`.
    pub fn new(out: W, format: OutputFormat) -> Self {
        use OutputFormat::{AllenNlp, Brat, Conll, Conll2009, Conll2012, Conllu, LabelStudio, Props};
        let is_table = matches!(format, AllenNlp | Conll | Conll2009 | Conll2012 | Props);
        let is_columns = is_table || matches!(format, Conllu | Brat | LabelStudio);
        let (name, format) = ("output".into(), dispatch::writer(format));
        Writer { out, name, format, is_table, is_columns, style: Style::default(), buffer: String::new() }
    }

    /// A writer of the sentences' [`events`](crate::events) that pass `filter`, in one of the
    /// [`EVENT_FORMATS`](super::EVENT_FORMATS).
    pub fn of_events(out: W, format: OutputFormat, filter: Filter) -> Result<Self> {
        Ok(Writer { format: Box::new(Events::new(format, filter)?), ..Self::new(out, format) })
    }

    /// A writer of [`OutputFormat::Brat`] to a folder. Nothing goes to `out`.
    pub fn of_brat(out: W, folder: &OutputFolder) -> Self {
        Writer { format: Box::new(brat::Folder::at(&folder.draft())), ..Self::new(out, OutputFormat::Brat) }
    }

    /// Adds roles that an annotation tool is to offer, beside those of the sentences.
    #[must_use]
    pub fn roles<'r>(mut self, roles: impl IntoIterator<Item = &'r str>) -> Self {
        roles.into_iter().for_each(|role| self.format.offer_role(role));
        self
    }

    /// Sets what errors call the destination.
    #[must_use]
    pub fn name(self, name: impl Into<String>) -> Self {
        Writer { name: name.into(), ..self }
    }

    /// Sets whether JSON holds the phrases of each sentence's tree.
    #[must_use]
    pub fn constituents(mut self, wanted: bool) -> Self {
        self.style.constituents = wanted;
        self
    }

    /// Sets whether the sentences come from several files, so that `pretty` names the first too.
    #[must_use]
    pub fn many_files(mut self, has_many_files: bool) -> Self {
        self.style.has_many_files = has_many_files;
        self
    }

    /// Writes a document or a part of one. A sentence that the format cannot hold moves to its errors.
    pub fn write_document(&mut self, document: &mut Document) -> Result<()> {
        for sentence in std::mem::take(&mut document.sentences) {
            match self.write(&sentence) {
                Ok(()) => document.sentences.push(sentence),
                Err(error) if error.is_local() => document.errors.push(error),
                Err(error) => return Err(error),
            }
        }
        self.format.end_part(document, &mut self.buffer);
        self.drain_if_full()
    }

    /// What the format could not hold of the sentences so far, although they were written.
    pub fn warning(&self) -> Option<String> {
        self.format.warning()
    }

    /// Writes a sentence. [`Error::Data`] means that the format cannot hold this one; others can still follow.
    pub fn write(&mut self, sentence: &Sentence) -> Result<()> {
        let arguments = sentence.frames.iter().flat_map(|frame| &frame.arguments);
        if self.is_table && sentence.tokens.len() * sentence.frames.len() > MAX_CELLS {
            let reason = format!("its words times its predicates are over {MAX_CELLS}; write it as json or csv");
            return Err(unwritable(sentence, &reason));
        } else if self.is_columns && sentence.frames.windows(2).any(|pair| pair[0].inventory != pair[1].inventory) {
            return Err(unwritable(sentence, "it has frames of two inventories; label with one, or write json or csv"));
        } else if arguments.map(|argument| sentence.text_of(&argument.span).len()).sum::<usize>() > MAX_SPAN_BYTES {
            return Err(unwritable(sentence, &format!("its arguments hold over {} MB of text", MAX_SPAN_BYTES >> 20)));
        } else if !sentence.tokens.is_empty() {
            self.format.sentence(sentence, self.style, &mut self.buffer)?;
        }
        self.drain_if_full()
    }

    fn drain_if_full(&mut self) -> Result<()> {
        if self.buffer.len() >= BUFFER_BYTES { self.drain() } else { Ok(()) }
    }

    fn drain(&mut self) -> Result<()> {
        let written = self.out.write_all(self.buffer.as_bytes());
        self.buffer.clear();
        written.map_err(Error::io(&self.name))
    }

    /// Passes on all that has been written.
    pub fn flush(&mut self) -> Result<()> {
        self.format.flush(&mut self.buffer);
        self.drain()?;
        self.out.flush().map_err(Error::io(&self.name))
    }

    /// Ends the output and gives back its destination.
    pub fn finish(mut self) -> Result<W> {
        self.format.end(&mut self.buffer);
        self.drain()?;
        self.format.finish(&mut self.out).and_then(|()| self.out.flush()).map_err(Error::io(&self.name))?;
        Ok(self.out)
    }
}
