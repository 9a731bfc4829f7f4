//! Sentences from files, folders, standard input or a string.

use std::collections::VecDeque;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::files::{self, Counted};
use super::input::Input;
use super::pointers::TreeFiles;
use super::{Encoding, InputFormat};
use crate::language::check_segmented;
use crate::{DocumentId, Error, Given, Language, Offset, Result, Sentence};

/// The most tokens in a sentence that comes with its tokens. Raw text has no such limit.
pub(super) const MAX_TOKENS: usize = 10_000;

/// How to read. By default a file's extension names its format, other input is text, and bytes are UTF-8.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    format: Option<InputFormat>,
    fallback: InputFormat,
    pub(super) encoding: Encoding,
    language: Option<Language>,
    given: Given,
    treebank: Option<PathBuf>,
}

impl ReadOptions {
    /// Refuses input whose format has no place for these layers.
    #[must_use]
    pub fn given(self, given: Given) -> Self {
        ReadOptions { given, ..self }
    }

    /// Reads everything in this format, whatever its extension.
    #[must_use]
    pub fn format(self, format: impl Into<Option<InputFormat>>) -> Self {
        ReadOptions { format: format.into(), ..self }
    }

    /// Sets the format of input that has no known extension.
    #[must_use]
    pub fn fallback(self, fallback: InputFormat) -> Self {
        ReadOptions { fallback, ..self }
    }

    /// Sets the encoding of input that has no byte-order mark.
    #[must_use]
    pub fn encoding(self, encoding: Encoding) -> Self {
        ReadOptions { encoding, ..self }
    }

    /// Sets the language whose rules cut raw text into sentences and tokens. By default each paragraph's script decides.
    #[must_use]
    pub fn language(self, language: impl Into<Option<Language>>) -> Self {
        ReadOptions { language: language.into(), ..self }
    }

    /// Sets the folder under which the trees of `pointers` lie. By default they lie beside the pointers.
    #[must_use]
    pub fn treebank(self, folder: impl Into<Option<PathBuf>>) -> Self {
        ReadOptions { treebank: folder.into(), ..self }
    }
}

/// The reader of one format. A new one is made for each file.
pub(super) trait Parse: Send {
    /// The next sentence, or `None` at the end. After an error, the next call goes on past the fault.
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>>;
}

/// Numbers the documents of all inputs, and the sentences of the current one.
#[derive(Default)]
pub(super) struct Documents {
    language: Option<Language>,
    begun: i64,
    current: Option<DocumentId>,
    sentences: usize,
    /// Where the next sentence that comes without a text around it is placed.
    end: Offset,
    pub tree_files: TreeFiles,
}

impl Documents {
    /// Starts a document, which is known by its position unless it has an `id`.
    pub fn begin(&mut self, id: Option<DocumentId>) {
        self.current = Some(id.unwrap_or(DocumentId::Number(self.begun)));
        self.begun += 1;
        self.sentences = 0;
        self.end = Offset::default();
    }

    /// Starts a document unless the current one has this name.
    pub fn enter(&mut self, name: &str) {
        if !matches!(&self.current, Some(DocumentId::Name(current)) if **current == *name) {
            self.begin(Some(DocumentId::Name(name.into())));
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

enum Source {
    File(PathBuf),
    Stdin,
    Text(String),
}

/// Streams the sentences of its input, holding little more than one at a time.
///
/// A bad sentence, document or file is an `Err` item, and reading goes on after it.
pub struct Reader {
    sources: VecDeque<Result<Source>>,
    current: Option<(Input, Box<dyn Parse>)>,
    documents: Documents,
    options: ReadOptions,
    bytes_read: Arc<AtomicU64>,
    total_bytes: Option<u64>,
}

impl Reader {
    /// Reads files and folders in turn. `-` stands for standard input.
    pub fn from_paths<P: AsRef<Path>>(paths: impl IntoIterator<Item = P>, options: &ReadOptions) -> Self {
        let mut sources = VecDeque::new();
        for path in paths {
            match path.as_ref() {
                path if path == Path::new("-") => sources.push_back(Ok(Source::Stdin)),
                path => sources.extend(files::list(path, options.format).into_iter().map(|f| f.map(Source::File))),
            }
        }
        Self::new(sources, options)
    }

    /// Reads standard input.
    pub fn from_stdin(options: &ReadOptions) -> Self {
        Self::new([Ok(Source::Stdin)].into(), options)
    }

    /// Reads a string. Offsets lead back to it.
    pub fn from_text(text: impl Into<String>, options: &ReadOptions) -> Self {
        Self::new([Ok(Source::Text(text.into()))].into(), options)
    }

    fn new(sources: VecDeque<Result<Source>>, options: &ReadOptions) -> Self {
        let size = |source: &Source| match source {
            Source::File(path) => path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len()),
            Source::Stdin | Source::Text(_) => None,
        };
        let mut tree_files = TreeFiles::new(options.treebank.clone());
        for source in sources.iter().flatten() {
            let path = if let Source::File(path) = source { path } else { Path::new("-") };
            if options.format.or(InputFormat::of_path(path)) == Some(InputFormat::Pointers) {
                tree_files.search(path);
            }
        }
        Reader {
            total_bytes: sources.iter().flatten().map(size).sum(),
            sources,
            current: None,
            documents: Documents { language: options.language, tree_files, ..Documents::default() },
            options: options.clone(),
            bytes_read: Arc::default(),
        }
    }

    /// The files that have yet to be opened, and the tree files that pointers may lead to.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let named = self.sources.iter().flatten().filter_map(|source| match source {
            Source::File(path) => Some(path.as_path()),
            Source::Stdin | Source::Text(_) => None,
        });
        named.chain(self.documents.tree_files.paths())
    }

    /// The bytes taken so far from files and standard input, before unpacking.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Ordering::Relaxed)
    }

    /// What [`Reader::bytes_read`] will come to, where the input is all files.
    pub fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }

    fn open(&mut self, source: Source) -> Result<(Input, Box<dyn Parse>)> {
        self.documents.current = None;
        let (count, encoding) = (self.bytes_read.clone(), self.options.encoding);
        let (input, by_extension) = match source {
            Source::File(path) => {
                let bytes = files::open(&path, count).map_err(Error::io(&path))?;
                (Input::decoding(path.display().to_string(), bytes, encoding), InputFormat::of_path(&path))
            }
            Source::Stdin => {
                (Input::decoding("<stdin>".into(), Box::new(Counted { inner: io::stdin(), count }), encoding), None)
            }
            Source::Text(text) => (Input::new("<text>".into(), Box::new(Cursor::new(text))), None),
        };
        let format = self.options.format.or(by_extension).unwrap_or(self.options.fallback);
        let Given { trees, predicates } = self.options.given;
        if ((trees || predicates) && !format.is_annotated()) || (predicates && format == InputFormat::Trees) {
            let (name, layer) = (input.name(), if predicates { "predicates" } else { "trees" });
            let remedy = format!("name its format with --from, or leave `{layer}` out of --given");
            return Err(Error::Data(format!("{name} is read as {format}, which has no {layer}; {remedy}")));
        }
        Ok((input, format.row().3()))
    }
}

impl Iterator for Reader {
    type Item = Result<Sentence>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((input, parser)) = &mut self.current {
                if let Some(item) = parser.next(input, &mut self.documents).transpose() {
                    return Some(item);
                }
                // An empty file is a document too, so that later ones keep their numbers.
                if self.documents.current.is_none() {
                    self.documents.begin(None);
                }
                self.current = None;
            }
            match self.sources.pop_front()?.and_then(|source| self.open(source)) {
                Ok(opened) => self.current = Some(opened),
                Err(error) => {
                    self.documents.begin(None);
                    return Some(Err(error));
                }
            }
        }
    }
}

/// Refuses a sentence past [`MAX_TOKENS`].
pub(super) fn check_length(tokens: usize) -> Result<(), String> {
    if tokens > MAX_TOKENS {
        return Err(format!("this sentence has more than {MAX_TOKENS} tokens; split it"));
    }
    Ok(())
}
