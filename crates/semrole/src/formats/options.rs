//! How to read.

use std::path::PathBuf;

use super::format::InputFormat;
use super::io::encoding::Encoding;
use crate::language::Rules;
use crate::{Dictionary, Given, Language};

/// How to read. By default a file's extension names its format, other input is text, and bytes are UTF-8.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) format: Option<InputFormat>,
    pub(super) fallback: InputFormat,
    pub(crate) encoding: Encoding,
    pub(super) language: Option<Language>,
    dictionary: Dictionary,
    pub(super) given: Given,
    pub(super) treebank: Option<PathBuf>,
    pub(super) text_column: Option<String>,
    pub(super) id_column: Option<String>,
    pub(super) line_documents: bool,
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

    /// Sets the words that stay whole when raw Chinese text is cut into tokens.
    #[must_use]
    pub fn dictionary(self, dictionary: Dictionary) -> Self {
        ReadOptions { dictionary, ..self }
    }

    pub(super) fn rules(&self) -> Rules {
        Rules { language: self.language, dictionary: self.dictionary.clone() }
    }

    /// Names the column or key that holds a record's text. By default it is `text`, or else the only one with prose.
    #[must_use]
    pub fn text_column(self, name: impl Into<Option<String>>) -> Self {
        ReadOptions { text_column: name.into(), ..self }
    }

    /// Names the column or key that names a record. By default it is `id`, if there is one.
    #[must_use]
    pub fn id_column(self, name: impl Into<Option<String>>) -> Self {
        ReadOptions { id_column: name.into(), ..self }
    }

    /// Whether the input is to be trained or scored on, so that files without a telling name are taken for a corpus.
    pub(super) fn needs_roles(&self) -> bool {
        self.fallback.is_annotated()
    }

    /// Whether a file of this format is no document itself, but holds any number of them.
    pub(super) fn has_records(&self, format: InputFormat) -> bool {
        format.has_fields() || self.line_documents && matches!(format, InputFormat::Lines | InputFormat::Tokens)
    }

    pub(super) fn id_name(&self) -> &str {
        self.id_column.as_deref().unwrap_or("id")
    }

    /// Sets whether each line of `lines` and `tokens` is a document of its own.
    #[must_use]
    pub fn line_documents(self, line_documents: bool) -> Self {
        ReadOptions { line_documents, ..self }
    }

    /// Sets the folder under which the trees of `pointers` lie. By default they lie beside the pointers.
    #[must_use]
    pub fn treebank(self, folder: impl Into<Option<PathBuf>>) -> Self {
        ReadOptions { treebank: folder.into(), ..self }
    }
}
