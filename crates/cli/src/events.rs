//! `semrole events`.

use semrole::Inventory;
use semrole::events::Filter;
use semrole::formats::{EVENT_FORMATS, OutputFormat};

use crate::input::format_parser;
use crate::label::Job;
use crate::output::Content;
use crate::report::Report;

#[derive(clap::Args)]
#[command(mut_arg("to", |to| {
    to.value_parser(format_parser::<OutputFormat>(EVENT_FORMATS.into_iter().map(|it| (it.name(), it.extensions()))))
}))]
pub struct Args {
    #[command(flatten)]
    job: Job,

    #[command(flatten)]
    filters: Filters,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Filters")]
struct Filters {
    /// Keep the events of these verbs, such as buy,sell
    #[arg(long, value_name = "LEMMAS", value_delimiter = ',')]
    verb: Vec<String>,

    /// Keep the events with these rolesets, such as buy.01
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    sense: Vec<String>,

    /// Keep the events with these frames of FrameNet, such as Commerce_buy
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    frame: Vec<String>,

    /// Keep the events in which a participant's entity has these words; may be repeated
    #[arg(long, value_name = "WORDS")]
    entity: Vec<String>,
}

pub fn run(Args { job, filters }: &Args, report: &Report) -> anyhow::Result<()> {
    let Filters { verb, sense, frame, entity } = filters;
    let filter = Filter { verbs: verb.clone(), senses: sense.clone(), frames: frame.clone(), entities: entity.clone() };
    let mut labeler = job.labeler.load()?.keep_labelled(!job.labeler.is_chosen());
    if !frame.is_empty() && job.labeler.inventory.is_empty() {
        let first = labeler.model().inventories().next();
        labeler = labeler.inventories(first.into_iter().chain([Inventory::FrameNet]))?;
    }
    job.run(&labeler, Content::Events(filter), None, report)
}
