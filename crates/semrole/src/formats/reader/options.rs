//! How to read.

use std::path::PathBuf;

use crate::formats::{Encoding, InputFormat};
use crate::{Given, Language};

/// How to read. By default a file's extension names its format, other input is text, and bytes are UTF-8.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) format: Option<InputFormat>,
    pub(super) fallback: InputFormat,
    pub(crate) encoding: Encoding,
    pub(super) language: Option<Language>,
    pub(super) given: Given,
    pub(super) treebank: Option<PathBuf>,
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
