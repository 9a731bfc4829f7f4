//! `semrole label`.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::PathBuf;

use semrole::formats::{InputFormat, OutputFormat, Reader};
use semrole::{Labeler, LeastCertain};

use crate::input::{self, InputArgs};
use crate::labeler::LabelerArgs;
use crate::output::{Content, OutputArgs};
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    job: Job,

    /// Add each sentence's phrases to JSON output
    #[arg(long)]
    constituents: bool,

    /// Write only the N sentences of which the model is least certain: the best ones to correct next
    #[arg(long, value_name = "N")]
    least_certain: Option<NonZero<usize>>,
}

/// What to label, how, and where the result goes.
#[derive(clap::Args)]
pub struct Job {
    /// Texts, tables, pages or corpora: files or folders, plain or compressed as .gz or .xz [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Label this text instead
    #[arg(long, conflicts_with = "files", allow_hyphen_values = true)]
    text: Option<String>,

    #[command(flatten)]
    pub labeler: LabelerArgs,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(Args { job, constituents, least_certain }: &Args, report: &Report) -> anyhow::Result<()> {
    let format = job.output.format()?;
    let mut labeler = job.labeler.load()?;
    if format == OutputFormat::AllenNlp {
        labeler = labeler.verbs_only(true);
    }
    let offers_roles = matches!(format, OutputFormat::Brat | OutputFormat::LabelStudioConfig);
    let model = (offers_roles && job.labeler.inventory.is_empty()).then(|| &**labeler.model());
    job.run(
        &labeler,
        Content::Frames { constituents: *constituents, model },
        least_certain.map(LeastCertain::new),
        report,
    )
}

impl Job {
    pub fn run(
        &self,
        labeler: &Labeler,
        content: Content,
        mut chosen: Option<LeastCertain>,
        report: &Report,
    ) -> anyhow::Result<()> {
        let options = self.input.options().language(labeler.language()).given(self.labeler.given());
        let mut options = options.line_documents(self.output.format()? == OutputFormat::Documents);
        if self.text.is_none() && self.files.is_empty() && io::stdin().is_terminal() {
            // Someone who types ends a sentence with the line.
            options = options.fallback(InputFormat::Lines);
        }
        let reader = match &self.text {
            Some(text) => Reader::from_text(text, &options),
            None => input::open(&self.files, &options),
        };
        let mut output = self.output.open(&reader, self.labeler.model.as_deref(), content, report)?;
        for mut batch in labeler.label_arriving(input::documents(reader, "labelling", report)) {
            if let Some(chosen) = &mut chosen {
                batch.iter_mut().flat_map(|document| document.sentences.drain(..)).for_each(|one| chosen.add(one));
                batch.retain(|document| !document.errors.is_empty());
            }
            batch.into_iter().try_for_each(|document| output.write(document))?;
            output.pass_on()?;
        }
        chosen.into_iter().flat_map(LeastCertain::into_sentences).try_for_each(|one| output.write(one.into()))?;
        Ok(output.finish()?)
    }
}
