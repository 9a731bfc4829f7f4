//! What can go wrong, said so that the user knows what to do next.

use std::fmt;

/// A result with this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Everything that can go wrong.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be opened, read or written.
    #[error("{file}: {cause}")]
    #[non_exhaustive]
    Io {
        /// The file's name.
        file: String,
        /// What the system reported.
        cause: std::io::Error,
    },
    /// A line of the input breaks its format.
    #[error("{file}:{line}: {problem}{}", if *ends_file { " (the rest of the file was not read)" } else { "" })]
    #[non_exhaustive]
    Input {
        /// The file's name.
        file: String,
        /// The line, counted from 1. In Parquet it is the row.
        line: usize,
        /// The fault and its remedy.
        problem: String,
        /// Whether the rest of the file was passed over too.
        ends_file: bool,
    },
    /// A file or folder as a whole cannot be read as it is: a PDF, a table with no evident text column.
    #[error("{file} {problem}")]
    #[non_exhaustive]
    Unreadable {
        /// Its name.
        file: String,
        /// The fault and its remedy.
        problem: String,
    },
    /// The input is well formed but cannot serve the job: it lacks a layer, or two files do not match.
    #[error("{0}")]
    Data(String),
    /// Sentences of a document are in a language that no chosen model reads. They are kept, without frames.
    #[error(
        "{first} ({unread} of its {sentences} sentences got no frames for that reason; {} overrides this)",
        Setting::Language
    )]
    #[non_exhaustive]
    Language {
        /// Names the first such sentence and its language.
        first: String,
        /// How many there are.
        unread: usize,
        /// How many sentences the document has.
        sentences: usize,
    },
    /// A model is damaged, too new, or no model at all.
    #[error("{name}: {problem}")]
    #[non_exhaustive]
    Model {
        /// The model's name or path.
        name: String,
        /// The fault and its remedy.
        problem: String,
    },
    /// A name or setting is not valid.
    #[error("{0}")]
    Setting(String),
}

impl Error {
    /// An [`Error::Io`] about the file at `path`, in the shape that `map_err` takes.
    pub fn io(path: impl AsRef<std::path::Path>) -> impl FnOnce(std::io::Error) -> Error {
        move |cause| Error::Io { file: path.as_ref().display().to_string(), cause }
    }

    /// Whether the document is sound all the same: it only quotes another language.
    pub fn is_warning(&self) -> bool {
        matches!(self, Error::Language { unread, sentences, .. } if 2 * unread <= *sentences)
    }

    /// Whether it costs no more than a line, a sentence or a record. Other errors cost a file or the whole run.
    pub fn is_local(&self) -> bool {
        matches!(self, Error::Input { ends_file: false, .. } | Error::Data(_) | Error::Language { .. })
    }
}

/// A setting that a message tells the user to change. Each front end has its own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The input's format.
    Format,
    /// The input's encoding.
    Encoding,
    /// The column or key that holds a record's text.
    TextColumn,
    /// The column or key that names a record.
    IdColumn,
    /// The folder of the trees that pointers lead to.
    Treebank,
    /// The layers that are taken from the input.
    Given,
    /// The language that all input is taken for.
    Language,
    /// The model or the network whose parser a new model gets.
    Parser,
    /// Whether to train on the parser's trees.
    OwnTrees,
}

impl Setting {
    const ALL: [Setting; 9] = [
        Self::Format,
        Self::Encoding,
        Self::TextColumn,
        Self::IdColumn,
        Self::Treebank,
        Self::Given,
        Self::Language,
        Self::Parser,
        Self::OwnTrees,
    ];

    /// Its name in this crate and in Python.
    pub fn name(self) -> &'static str {
        match self {
            Self::Format => "format",
            Self::Encoding => "encoding",
            Self::TextColumn => "text_column",
            Self::IdColumn => "id_column",
            Self::Treebank => "treebank",
            Self::Given => "given",
            Self::Language => "language",
            Self::Parser => "parser",
            Self::OwnTrees => "own_trees",
        }
    }

    /// A message in which each setting goes by a front end's own name.
    pub fn rename_in(message: String, name: impl Fn(Setting) -> String) -> String {
        Self::ALL.into_iter().fold(message, |message, setting| message.replace(&setting.to_string(), &name(setting)))
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the option `{}`", self.name())
    }
}
