//! The formats, each with its name and its extensions.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use super::io::files;
use crate::{Error, Result};

/// A format that [`Reader`](super::Reader) reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFormat {
    /// Running text, cut as by [`Language::sentences`](crate::Language::sentences). A file is one document.
    #[default]
    Text,
    /// A sentence per line.
    Lines,
    /// JSON objects, on lines or in an array: documents, or the sentences of [`OutputFormat::Json`].
    Jsonl,
    /// A table with a header and a document per row, parted by commas, semicolons, tabs or bars.
    Csv,
    /// A Parquet file with a document per row.
    Parquet,
    /// CommonMark, with GitHub's extensions. A file is one document.
    Markdown,
    /// A web page.
    Html,
    /// SubRip or WebVTT.
    Subtitles,
    /// A sentence per line, with spaces between its tokens.
    Tokens,
    /// Bracketed trees in the style of the Penn Treebank.
    Trees,
    /// The columns of the PropBank release or of CoNLL-2012.
    Conll,
    /// Universal Dependencies, with or without the roles of Universal Propositions.
    Conllu,
    /// The columns of CoNLL-2009.
    Conll2009,
    /// The examples in PropBank 3.4 frame files, each a sentence with one frame.
    Frames,
    /// FrameNet's lexical units and full texts.
    FrameNet,
    /// PropBank's propositions, which point into the files of a treebank.
    Pointers,
    /// brat's `.ann` files, each with its `.txt` beside it.
    Brat,
    /// The tasks of Label Studio's JSON export, with their annotations. [`Self::Jsonl`] reads them too.
    LabelStudio,
}

/// A format that [`Writer`](super::Writer) writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutputFormat {
    /// For a person to read.
    #[default]
    Pretty,
    /// A JSON object per sentence and line.
    Json,
    /// A JSON object per document and line, also for an empty or a bad one.
    Documents,
    /// The role columns of CoNLL-2005.
    Props,
    /// The columns of the PropBank release.
    Conll,
    /// The columns of CoNLL-2012.
    Conll2012,
    /// A sentence per line, with spaces between its tokens.
    Tokens,
    /// A bracketed tree per line.
    Trees,
    /// The ten columns of Universal Dependencies, with frames in the last.
    Conllu,
    /// CoNLL-U Plus with the three further columns of Universal Propositions 2.0.
    ConlluPlus,
    /// The columns of CoNLL-2009, with roles on head words.
    Conll2009,
    /// A table with a row per argument.
    Csv,
    /// The same with tabs.
    Tsv,
    /// The same as a Parquet file.
    Parquet,
    /// The JSON of AllenNLP's predictor, an object per sentence and line.
    AllenNlp,
    /// One page with each frame as coloured spans.
    Html,
    /// A folder for brat, which [`Writer::of_brat`](super::Writer::of_brat) writes.
    Brat,
    /// Tasks for Label Studio, with the frames as predictions.
    LabelStudio,
    /// The labelling configuration for those tasks.
    LabelStudioConfig,
}

/// A format, its name and its extensions.
struct Row<Format>(Format, &'static str, &'static [&'static str]);

const INPUTS: &[Row<InputFormat>] = &[
    Row(InputFormat::Text, "text", &["txt"]),
    Row(InputFormat::Lines, "lines", &[]),
    Row(InputFormat::Jsonl, "jsonl", JSON_EXTENSIONS),
    Row(InputFormat::Csv, "csv", &["csv", "tsv", "tab"]),
    Row(InputFormat::Parquet, "parquet", &["parquet", "pq"]),
    Row(InputFormat::Markdown, "markdown", &["md", "markdown"]),
    Row(InputFormat::Html, "html", &["html", "htm", "xhtml"]),
    Row(InputFormat::Subtitles, "subtitles", &["srt", "vtt"]),
    Row(InputFormat::Tokens, "tokens", &["tok", "tokens"]),
    Row(InputFormat::Trees, "trees", TREE_EXTENSIONS),
    Row(InputFormat::Conll, "conll", &["conll", "conll2012", "skel"]),
    Row(InputFormat::Conllu, "conllu", &["conllu", "conllup"]),
    Row(InputFormat::Conll2009, "conll2009", &["conll2009", "conll09"]),
    Row(InputFormat::Frames, "frames", &["xml"]),
    Row(InputFormat::FrameNet, "framenet", &["xml"]),
    Row(InputFormat::Pointers, "pointers", &["prop"]),
    Row(InputFormat::Brat, "brat", &["ann"]),
    Row(InputFormat::LabelStudio, "label-studio", JSON_EXTENSIONS),
];

const OUTPUTS: &[Row<OutputFormat>] = &[
    Row(OutputFormat::Pretty, "pretty", &["txt"]),
    Row(OutputFormat::Json, "json", &["json", "jsonl", "ndjson"]),
    Row(OutputFormat::Documents, "documents", &[]),
    Row(OutputFormat::Props, "props", &["props"]),
    Row(OutputFormat::Conll, "conll", &["conll"]),
    Row(OutputFormat::Conll2012, "conll2012", &["conll2012"]),
    Row(OutputFormat::Tokens, "tokens", &["tok", "tokens"]),
    Row(OutputFormat::Trees, "trees", TREE_EXTENSIONS),
    Row(OutputFormat::Conllu, "conllu", &["conllu"]),
    Row(OutputFormat::ConlluPlus, "conllup", &["conllup"]),
    Row(OutputFormat::Conll2009, "conll2009", &["conll2009", "conll09"]),
    Row(OutputFormat::Csv, "csv", &["csv"]),
    Row(OutputFormat::Tsv, "tsv", &["tsv"]),
    Row(OutputFormat::Parquet, "parquet", &["parquet", "pq"]),
    Row(OutputFormat::AllenNlp, "allennlp", &[]),
    Row(OutputFormat::Html, "html", &["html", "htm"]),
    Row(OutputFormat::Brat, "brat", &[]),
    Row(OutputFormat::LabelStudio, "label-studio", &[]),
    Row(OutputFormat::LabelStudioConfig, "label-studio-config", &[]),
];

const JSON_EXTENSIONS: &[&str] = &["jsonl", "ndjson", "json"];
const TREE_EXTENSIONS: &[&str] = &["trees", "tree", "mrg", "ptb", "penn", "parse", "fid"];

impl InputFormat {
    /// Whether the format always holds more than words.
    pub(super) fn is_annotated(self) -> bool {
        use InputFormat::*;
        matches!(self, Trees | Conll | Conllu | Conll2009 | Frames | FrameNet | Pointers | Brat | LabelStudio)
    }

    /// Whether the format can hold more than words.
    pub(super) fn is_structured(self) -> bool {
        self.is_annotated() || self == Self::Jsonl
    }

    /// Whether its documents have named fields.
    pub(super) fn has_fields(self) -> bool {
        matches!(self, Self::Jsonl | Self::Csv | Self::Parquet | Self::LabelStudio)
    }
}

impl OutputFormat {
    /// The format that a file's extension stands for. A name without one gets the default.
    pub fn for_file(path: &Path) -> Result<Self> {
        let unknown = || Error::Setting(format!("the extension of {} names no format", path.display()));
        if files::inner_extension(path).is_none() {
            Ok(Self::default())
        } else {
            Self::of_path(path).ok_or_else(unknown)
        }
    }
}

/// Gives a format enum what its table knows.
macro_rules! from_table {
    ($format:ty, $table:expr) => {
        impl $format {
            /// Every format.
            pub fn all() -> impl Iterator<Item = Self> {
                $table.iter().map(|row| row.0)
            }

            /// The format's name.
            pub fn name(self) -> &'static str {
                self.row().1
            }

            /// The extensions of its files. They parse as the format too.
            pub fn extensions(self) -> &'static [&'static str] {
                self.row().2
            }

            /// The format that a file's extension stands for, with or without `.gz` or `.xz` after it.
            pub fn of_path(path: &Path) -> Option<Self> {
                let extension = files::inner_extension(path)?;
                // CoNLL-2012 names its files `.v4_gold_conll` and the like.
                Self::of_extension(extension.rsplit('_').next()?)
            }

            fn of_extension(extension: &str) -> Option<Self> {
                Self::all().find(|format| format.extensions().contains(&extension))
            }

            fn row(self) -> &'static Row<Self> {
                $table.iter().find(|row| row.0 == self).expect("every format has a row")
            }
        }

        impl FromStr for $format {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self> {
                let lower = name.to_ascii_lowercase().replace('_', "-");
                let named = Self::all().find(|format| format.name() == lower);
                named.or_else(|| Self::of_extension(&lower)).ok_or_else(|| {
                    let names: Vec<_> = Self::all().map(Self::name).collect();
                    Error::Setting(format!("`{name}` is not a format; choose from {}", names.join(", ")))
                })
            }
        }

        impl fmt::Display for $format {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}

from_table!(InputFormat, INPUTS);
from_table!(OutputFormat, OUTPUTS);
