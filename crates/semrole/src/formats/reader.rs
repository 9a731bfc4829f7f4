//! Documents and sentences from files, folders, standard input or a string.

use std::collections::VecDeque;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::documents::Documents;
use super::format::InputFormat;
use super::io::input::Input;
use super::options::ReadOptions;
use super::parse::Advance;
use super::standoff::brat;
use super::tree_files::TreeFiles;
use super::{dispatch, folders, recognition};
use crate::{Document, Error, Given, Result, Sentence, Setting};

enum Source {
    File(PathBuf),
    Stdin,
    Text(String),
    Open(Box<Input>),
}

/// Streams its input, holding little more than one record or one stretch of text at a time.
///
/// As an iterator it gives sentences. A bad sentence, document or file is an `Err` item, and reading goes on after it.
/// [`Reader::next_document`] gives the documents that they belong to, also the empty ones.
pub struct Reader {
    sources: VecDeque<Result<Source>>,
    /// The texts that files of brat annotate.
    texts: Vec<PathBuf>,
    current: Option<(Input, InputFormat, Box<dyn Advance>)>,
    documents: Documents,
    /// What the iterator has yet to give of a document.
    items: VecDeque<Result<Sentence>>,
    bytes_read: Arc<AtomicU64>,
    total_bytes: Option<u64>,
}

impl Reader {
    /// Reads files and folders in turn. `-` stands for standard input.
    pub fn from_paths<P: AsRef<Path>>(paths: impl IntoIterator<Item = P>, options: &ReadOptions) -> Self {
        let (mut sources, mut warnings) = (VecDeque::new(), Vec::new());
        for path in brat::without_companions(paths.into_iter().map(|path| path.as_ref().into()).collect(), options) {
            if path == Path::new("-") {
                sources.push_back(Ok(Source::Stdin));
            } else {
                let listing = folders::list(&path, options);
                sources.extend(listing.files.into_iter().map(|file| file.map(Source::File)));
                warnings.extend(listing.warning);
            }
        }
        let mut reader = Self::new(sources, options);
        reader.documents.warnings = warnings;
        reader
    }

    /// Reads standard input.
    pub fn from_stdin(options: &ReadOptions) -> Self {
        Self::new([Ok(Source::Stdin)].into(), options)
    }

    /// Reads a string. Offsets lead back to it.
    pub fn from_text(text: impl Into<String>, options: &ReadOptions) -> Self {
        Self::new([Ok(Source::Text(text.into()))].into(), options)
    }

    /// Reads an input that has been opened to look at its start.
    pub(super) fn from_input(input: Input, options: &ReadOptions) -> Self {
        Self::new([Ok(Source::Open(input.into()))].into(), options)
    }

    fn new(sources: VecDeque<Result<Source>>, options: &ReadOptions) -> Self {
        let size = |source: &Source| match source {
            Source::File(path) => path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len()),
            _ => None,
        };
        let mut tree_files = TreeFiles::new(options.treebank.clone());
        let mut texts = Vec::new();
        for source in sources.iter().flatten() {
            let path = if let Source::File(path) = source { path } else { Path::new("-") };
            texts.extend(brat::text_of(path));
            if options.format.or(InputFormat::of_path(path)) == Some(InputFormat::Pointers) {
                tree_files.search(path);
            }
        }
        Reader {
            total_bytes: sources.iter().flatten().map(size).sum(),
            sources,
            texts,
            current: None,
            documents: Documents::new(options, tree_files),
            items: VecDeque::new(),
            bytes_read: Arc::default(),
        }
    }

    /// The files that have yet to be opened, the texts that they annotate, and the tree files that pointers may lead to.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let named = self.sources.iter().flatten().filter_map(|source| match source {
            Source::File(path) => Some(path.as_path()),
            _ => None,
        });
        named.chain(self.texts.iter().map(PathBuf::as_path)).chain(self.documents.tree_files.paths())
    }

    /// The bytes taken so far from files and standard input, before decompression.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Ordering::Relaxed)
    }

    /// What [`Reader::bytes_read`] will come to, where the input is all files.
    pub fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }

    /// What has been passed over since the last call without being a fault: files of a folder, and empty trees.
    ///
    /// After the last document come the counts of annotation that did not fit its tokens and sentences.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.documents.warnings)
    }

    /// The documents, as by [`Reader::next_document`].
    pub fn documents(mut self) -> impl Iterator<Item = Document> + Send {
        std::iter::from_fn(move || self.next_document())
    }

    /// The next document, or the next part of a long one. It waits for no more input than that needs.
    pub fn next_document(&mut self) -> Option<Document> {
        while self.documents.ready.is_empty() {
            let Some((input, format, parser)) = &mut self.current else {
                self.documents.leave_file();
                let Some(source) = self.sources.pop_front() else {
                    self.documents.warnings.extend(self.documents.tally.take());
                    return None;
                };
                match source.and_then(|source| self.open(source)) {
                    Ok(opened) => self.current = Some(opened),
                    Err(error) => {
                        self.documents.fault(error);
                        self.documents.end();
                    }
                }
                continue;
            };
            match parser.advance(input, &mut self.documents) {
                Ok(true) => {}
                Err(error) => self.documents.fault(error),
                Ok(false) => {
                    // A file that gave no sentence is a document too, so that later ones keep their numbers.
                    if !self.documents.options.has_records(*format) {
                        self.documents.current();
                    }
                    self.documents.end();
                    self.current = None;
                }
            }
            self.documents.pass_on();
        }
        self.documents.ready.pop_front()
    }

    fn open(&mut self, source: Source) -> Result<(Input, InputFormat, Box<dyn Advance>)> {
        let options = &self.documents.options;
        let (count, encoding) = (self.bytes_read.clone(), options.encoding);
        let is_typed = matches!(source, Source::Text(_));
        let (mut input, by_extension) = match source {
            Source::Open(input) => (*input, None),
            Source::File(path) => {
                self.documents.file = Some(path.to_string_lossy().into());
                (Input::open(&path, encoding, count)?, InputFormat::of_path(&path))
            }
            Source::Stdin => (Input::open(Path::new("-"), encoding, count)?, None),
            Source::Text(text) => (Input::new("<text>".into(), Box::new(Cursor::new(text))), None),
        };
        let mut format = options.format.or(by_extension).unwrap_or(options.fallback);
        if options.format.is_none() && !is_typed && recognition::is_doubtful(format) {
            format = recognition::recognise(&mut input, options)?.unwrap_or(format);
        }
        let refusal = |problem| Error::Unreadable { file: input.name().into(), problem };
        let Given { trees, predicates } = options.given;
        if ((trees || predicates) && !format.is_structured()) || (predicates && format == InputFormat::Trees) {
            let layer = if predicates { "predicates" } else { "trees" };
            let remedy =
                format!("name its format with {}, or leave `{layer}` out of {}", Setting::Format, Setting::Given);
            return Err(refusal(format!("is read as {format}, which has no {layer}; {remedy}")));
        } else if options.text_column.is_some() && !format.has_fields() && by_extension.is_none() {
            return Err(refusal(format!(
                "is read as {format}, which has no columns; name its format with {}",
                Setting::Format
            )));
        }
        Ok((input, format, dispatch::reader(format)))
    }
}

impl Iterator for Reader {
    type Item = Result<Sentence>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.items.is_empty() {
            let Document { sentences, errors, .. } = self.next_document()?;
            self.items.extend(sentences.into_iter().map(Ok).chain(errors.into_iter().map(Err)));
        }
        self.items.pop_front()
    }
}
