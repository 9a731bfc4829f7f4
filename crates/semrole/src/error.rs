//! What can go wrong, said so that the user knows what to do next.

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
        /// The line, counted from 1.
        line: usize,
        /// The fault and its remedy.
        problem: String,
        /// Whether the rest of the file was passed over too.
        ends_file: bool,
    },
    /// The input is well formed but cannot serve the job: it lacks a layer, or two files do not match.
    #[error("{0}")]
    Data(String),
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
}
