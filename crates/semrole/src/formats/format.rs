//! The formats, each with its name, its extensions, and its reader or writer.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use super::columns::{conll, conll2009, conllu, props};
use super::io::files;
use super::markup::Markup;
use super::options::ReadOptions;
use super::parse::Advance;
use super::records::Records;
use super::results::arguments::{self, Arguments};
use super::results::{allennlp, html, pretty};
use super::standoff::{brat, label_studio};
use super::trees::{penn, pointers, treebank};
use super::writer::Render;
use super::xml::frame_files;
use super::{json, markup, records, tables, text};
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

/// A format, its name, its extensions, and how to make its reader or writer.
struct Row<Format, Code: ?Sized>(Format, &'static str, &'static [&'static str], fn() -> Box<Code>);

const INPUTS: &[Row<InputFormat, dyn Advance>] = &[
    Row(InputFormat::Text, "text", &["txt"], || Box::<text::Text>::default()),
    Row(InputFormat::Lines, "lines", &[], || Box::<text::Lines>::default()),
    Row(InputFormat::Jsonl, "jsonl", JSON_EXTENSIONS, || Box::<Records<json::JsonRows<false>>>::default()),
    Row(InputFormat::Csv, "csv", &["csv", "tsv", "tab"], || Box::<Records<records::delimited::Delimited>>::default()),
    Row(InputFormat::Parquet, "parquet", &["parquet", "pq"], || Box::<Records<records::parquet::Parquet>>::default()),
    Row(InputFormat::Markdown, "markdown", &["md", "markdown"], || Box::new(Markup::new(markup::markdown::visible))),
    Row(InputFormat::Html, "html", &["html", "htm", "xhtml"], || Box::new(Markup::of_html())),
    Row(InputFormat::Subtitles, "subtitles", &["srt", "vtt"], || Box::new(Markup::new(markup::subtitles::visible))),
    Row(InputFormat::Tokens, "tokens", &["tok", "tokens"], || Box::<text::Tokens>::default()),
    Row(InputFormat::Trees, "trees", TREE_EXTENSIONS, || Box::<treebank::Trees>::default()),
    Row(InputFormat::Conll, "conll", &["conll", "conll2012", "skel"], || Box::<conll::Columns>::default()),
    Row(InputFormat::Conllu, "conllu", &["conllu", "conllup"], || Box::<conllu::Conllu>::default()),
    Row(InputFormat::Conll2009, "conll2009", &["conll2009", "conll09"], || Box::<conll2009::Conll2009>::default()),
    Row(InputFormat::Frames, "frames", &["xml"], || Box::<frame_files::Examples>::default()),
    Row(InputFormat::FrameNet, "framenet", &["xml"], || Box::<frame_files::Examples>::default()),
    Row(InputFormat::Pointers, "pointers", &["prop"], || Box::<pointers::Pointers>::default()),
    Row(InputFormat::Brat, "brat", &["ann"], || Box::<brat::Brat>::default()),
    Row(InputFormat::LabelStudio, "label-studio", JSON_EXTENSIONS, || Box::<Records<json::JsonRows<true>>>::default()),
];

const OUTPUTS: &[Row<OutputFormat, dyn Render>] = &[
    Row(OutputFormat::Pretty, "pretty", &["txt"], || Box::<pretty::Pretty>::default()),
    Row(OutputFormat::Json, "json", &["json", "jsonl", "ndjson"], || Box::<json::Json>::default()),
    Row(OutputFormat::Documents, "documents", &[], || Box::<json::DocumentLines>::default()),
    Row(OutputFormat::Props, "props", &["props"], || Box::<props::Props>::default()),
    Row(OutputFormat::Conll, "conll", &["conll"], || Box::<conll::Release>::default()),
    Row(OutputFormat::Conll2012, "conll2012", &["conll2012"], || Box::<conll::Conll2012>::default()),
    Row(OutputFormat::Tokens, "tokens", &["tok", "tokens"], || Box::<text::Tokens>::default()),
    Row(OutputFormat::Trees, "trees", TREE_EXTENSIONS, || Box::new(penn::Bracketed)),
    Row(OutputFormat::Conllu, "conllu", &["conllu"], || Box::new(conllu::Rows::plain())),
    Row(OutputFormat::ConlluPlus, "conllup", &["conllup"], || Box::new(conllu::Rows::plus())),
    Row(OutputFormat::Conll2009, "conll2009", &["conll2009", "conll09"], || Box::<conll2009::Conll2009>::default()),
    Row(OutputFormat::Csv, "csv", &["csv"], || Box::new(Arguments(tables::Delimited::new(',', arguments::columns())))),
    Row(OutputFormat::Tsv, "tsv", &["tsv"], || Box::new(Arguments(tables::Delimited::new('\t', arguments::columns())))),
    Row(OutputFormat::Parquet, "parquet", &["parquet", "pq"], || {
        Box::new(Arguments(tables::Parquet::new(arguments::columns())))
    }),
    Row(OutputFormat::AllenNlp, "allennlp", &[], || Box::new(allennlp::AllenNlp)),
    Row(OutputFormat::Html, "html", &["html", "htm"], || Box::<html::Html>::default()),
    Row(OutputFormat::Brat, "brat", &[], || Box::<brat::Folder>::default()),
    Row(OutputFormat::LabelStudio, "label-studio", &[], || Box::<label_studio::Tasks>::default()),
    Row(OutputFormat::LabelStudioConfig, "label-studio-config", &[], || Box::<label_studio::Configuration>::default()),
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

    /// Whether a file is no document itself, but holds any number of them.
    pub(super) fn has_records(self, options: &ReadOptions) -> bool {
        self.has_fields() || options.line_documents && matches!(self, Self::Lines | Self::Tokens)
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
    ($format:ty, $code:ty, $table:expr) => {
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

            /// A new reader or writer of the format.
            pub(super) fn code(self) -> Box<$code> {
                self.row().3()
            }

            fn of_extension(extension: &str) -> Option<Self> {
                Self::all().find(|format| format.extensions().contains(&extension))
            }

            fn row(self) -> &'static Row<Self, $code> {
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

from_table!(InputFormat, dyn Advance, INPUTS);
from_table!(OutputFormat, dyn Render, OUTPUTS);
