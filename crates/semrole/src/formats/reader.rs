//! Sentences from files, folders, standard input or a string.

mod documents;
mod folders;
mod options;
mod recognition;

use std::collections::VecDeque;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::InputFormat;
use super::io::input::Input;
use super::trees::pointers::TreeFiles;
use crate::{Error, Given, Result, Sentence};
pub use documents::Documents;
pub use folders::list;
pub use options::ReadOptions;
pub use recognition::recognise;

/// The most tokens in a sentence that comes with its tokens. Raw text has no such limit.
pub const MAX_TOKENS: usize = 10_000;

/// The reader of one format. A new one is made for each file.
pub(super) trait Parse: Send {
    /// The next sentence, or `None` at the end. After an error, the next call goes on past the fault.
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>>;
}

enum Source {
    File(PathBuf),
    Stdin,
    Text(String),
    Open(Box<Input>),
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
                path => sources.extend(list(path, options).into_iter().map(|f| f.map(Source::File))),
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
            documents: Documents::new(options, tree_files),
            options: options.clone(),
            bytes_read: Arc::default(),
        }
    }

    /// The files that have yet to be opened, and the tree files that pointers may lead to.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let named = self.sources.iter().flatten().filter_map(|source| match source {
            Source::File(path) => Some(path.as_path()),
            _ => None,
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
        let (count, encoding) = (self.bytes_read.clone(), self.options.encoding);
        let is_typed = matches!(source, Source::Text(_));
        let (mut input, by_extension) = match source {
            Source::Open(input) => (*input, None),
            Source::File(path) => (Input::open(&path, encoding, count)?, InputFormat::of_path(&path)),
            Source::Stdin => (Input::open(Path::new("-"), encoding, count)?, None),
            Source::Text(text) => (Input::new("<text>".into(), Box::new(Cursor::new(text))), None),
        };
        let mut format = self.options.format.or(by_extension).unwrap_or(self.options.fallback);
        if self.options.format.is_none() && !is_typed && recognition::is_doubtful(format) {
            format = recognise(&input.peek()?).unwrap_or(format);
        }
        let Given { trees, predicates } = self.options.given;
        let is_plain = !format.is_structured();
        if ((trees || predicates) && is_plain) || (predicates && format == InputFormat::Trees) {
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
                self.documents.end_input();
                self.current = None;
            }
            match self.sources.pop_front()?.and_then(|source| self.open(source)) {
                Ok(opened) => self.current = Some(opened),
                Err(error) => {
                    self.documents.end_input();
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
