//! The reader or writer of each format.

use super::columns::{conll, conll2009, conllu, props};
use super::format::{InputFormat, OutputFormat};
use super::markup::Markup;
use super::parse::Advance;
use super::records::Records;
use super::render::Render;
use super::results::arguments::{self, Arguments};
use super::results::{allennlp, html, pretty};
use super::standoff::{brat, label_studio};
use super::trees::{penn, pointers, treebank};
use super::xml::frame_files;
use super::{json, markup, records, tables, text};

pub fn reader(format: InputFormat) -> Box<dyn Advance> {
    match format {
        InputFormat::Text => Box::<text::Text>::default(),
        InputFormat::Lines => Box::<text::Lines>::default(),
        InputFormat::Jsonl => Box::<Records<json::JsonRows<false>>>::default(),
        InputFormat::Csv => Box::<Records<records::delimited::Delimited>>::default(),
        InputFormat::Parquet => Box::<Records<records::parquet::Parquet>>::default(),
        InputFormat::Markdown => Box::new(Markup::new(markup::markdown::visible)),
        InputFormat::Html => Box::new(Markup::of_html()),
        InputFormat::Subtitles => Box::new(Markup::new(markup::subtitles::visible)),
        InputFormat::Tokens => Box::<text::Tokens>::default(),
        InputFormat::Trees => Box::<treebank::Trees>::default(),
        InputFormat::Conll => Box::<conll::Columns>::default(),
        InputFormat::Conllu => Box::<conllu::Conllu>::default(),
        InputFormat::Conll2009 => Box::<conll2009::Conll2009>::default(),
        InputFormat::Frames => Box::<frame_files::Examples>::default(),
        InputFormat::FrameNet => Box::<frame_files::Examples>::default(),
        InputFormat::Pointers => Box::<pointers::Pointers>::default(),
        InputFormat::Brat => Box::<brat::Brat>::default(),
        InputFormat::LabelStudio => Box::<Records<json::JsonRows<true>>>::default(),
    }
}

pub fn writer(format: OutputFormat) -> Box<dyn Render> {
    match format {
        OutputFormat::Pretty => Box::<pretty::Pretty>::default(),
        OutputFormat::Json => Box::<json::Json>::default(),
        OutputFormat::Documents => Box::<json::DocumentLines>::default(),
        OutputFormat::Props => Box::<props::Props>::default(),
        OutputFormat::Conll => Box::<conll::Release>::default(),
        OutputFormat::Conll2012 => Box::<conll::Conll2012>::default(),
        OutputFormat::Tokens => Box::<text::Tokens>::default(),
        OutputFormat::Trees => Box::new(penn::Bracketed),
        OutputFormat::Conllu => Box::new(conllu::Rows::plain()),
        OutputFormat::ConlluPlus => Box::new(conllu::Rows::plus()),
        OutputFormat::Conll2009 => Box::<conll2009::Conll2009>::default(),
        OutputFormat::Csv => Box::new(Arguments(tables::Delimited::new(',', arguments::columns()))),
        OutputFormat::Tsv => Box::new(Arguments(tables::Delimited::new('\t', arguments::columns()))),
        OutputFormat::Parquet => Box::new(Arguments(tables::Parquet::new(arguments::columns()))),
        OutputFormat::AllenNlp => Box::new(allennlp::AllenNlp),
        OutputFormat::Html => Box::<html::Html>::default(),
        OutputFormat::Brat => Box::<brat::Folder>::default(),
        OutputFormat::LabelStudio => Box::<label_studio::Tasks>::default(),
        OutputFormat::LabelStudioConfig => Box::<label_studio::Configuration>::default(),
    }
}
