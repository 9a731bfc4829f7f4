//! Writing the events of sentences in place of their frames.

mod page;
mod rows;

use std::fmt::Write as _;
use std::io::{self, Write};
use std::sync::Arc;

use super::pretty::{push_visible, source};
use crate::events::{Event, Filter, Finder};
use crate::formats::format::OutputFormat;
use crate::formats::render::{Render, Style};
use crate::formats::tables::{Delimited, Parquet, Table};
use crate::sentence::json;
use crate::{Document, DocumentId, Error, Result, Sentence};
use page::Page;

/// The formats that can hold events.
pub const EVENT_FORMATS: [OutputFormat; 6] = {
    use OutputFormat::*;
    [Pretty, Json, Csv, Tsv, Parquet, Html]
};

pub struct Events {
    finder: Finder,
    filter: Filter,
    target: Target,
    style: Style,
    /// A fault of the table where there was no way to tell of it.
    fault: Option<Error>,
}

enum Target {
    /// With the sentence that was written last.
    Pretty(Option<Arc<Sentence>>),
    Json,
    Table(Box<dyn Table>),
    Page(Box<Page>),
}

impl Events {
    pub fn new(format: OutputFormat, filter: Filter) -> Result<Self> {
        let target = match format {
            OutputFormat::Pretty => Target::Pretty(None),
            OutputFormat::Json => Target::Json,
            OutputFormat::Csv => Target::Table(Box::new(Delimited::new(',', rows::columns()))),
            OutputFormat::Tsv => Target::Table(Box::new(Delimited::new('\t', rows::columns()))),
            OutputFormat::Parquet => Target::Table(Box::new(Parquet::new(rows::columns()))),
            OutputFormat::Html => Target::Page(Box::default()),
            _ => {
                let names = EVENT_FORMATS.map(OutputFormat::name).join(", ");
                return Err(Error::Setting(format!("{format} cannot hold events; choose from {names}")));
            }
        };
        Ok(Events { finder: Finder::default(), filter, target, style: Style::default(), fault: None })
    }

    fn write(&mut self, events: Vec<Event>, out: &mut String) -> Result<()> {
        for event in events.iter().filter(|event| self.filter.accepts(event)) {
            match &mut self.target {
                Target::Pretty(last) => push_pretty(out, event, last.replace(event.sentence.clone()), self.style),
                Target::Json => out.extend([&json(event), "\n"]),
                Target::Table(table) => table.push(rows::cells(event), &event.sentence.origin, out)?,
                Target::Page(page) => page.add(event),
            }
        }
        Ok(())
    }

    fn end_document(&mut self, out: &mut String) {
        let held = self.finder.end();
        self.fault = self.write(held, out).err().or(self.fault.take());
    }
}

impl Render for Events {
    fn sentence(&mut self, sentence: &Sentence, style: Style, out: &mut String) -> Result<()> {
        self.style = style;
        let ready = self.finder.push(Arc::new(sentence.clone()));
        self.write(ready, out)
    }

    fn end_part(&mut self, part: &Document, out: &mut String) {
        if !part.continues {
            self.end_document(out);
        }
    }

    fn flush(&mut self, out: &mut String) {
        if let Target::Table(table) = &mut self.target {
            table.flush(out);
        }
    }

    fn end(&mut self, out: &mut String) {
        self.end_document(out);
        if let Target::Page(page) = &self.target {
            page.write(out);
        }
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        match (self.fault.take(), &mut self.target) {
            (Some(fault), _) => Err(io::Error::other(fault.to_string())),
            (None, Target::Table(table)) => table.finish(out),
            (None, _) => Ok(()),
        }
    }

    fn warning(&self) -> Option<String> {
        if let Target::Table(table) = &self.target { table.warning() } else { None }
    }
}

/// Appends an event, after its sentence unless that is the `last` one written.
fn push_pretty(out: &mut String, event: &Event, last: Option<Arc<Sentence>>, style: Style) {
    let sentence = &event.sentence;
    if !last.as_ref().is_some_and(|last| Arc::ptr_eq(last, sentence)) {
        out.extend(last.is_some().then_some('\n'));
        let is_one_of_many =
            style.has_many_files || !sentence.origin.meta.is_empty() || sentence.document != DocumentId::default();
        if is_one_of_many && last.is_none_or(|it| (&it.document, &it.origin) != (&sentence.document, &sentence.origin))
        {
            out.push_str("# ");
            push_visible(out, &source(sentence));
            out.push_str("\n\n");
        }
        push_visible(out, &sentence.plain_text());
        out.push('\n');
    }
    let mut heading = format!("{} ({})", event.verb, event.sense);
    event.frame.iter().for_each(|frame| _ = write!(heading, ", {frame}"));
    heading.push_str(if event.negated { ", negated" } else { "" });
    event.happened.iter().for_each(|happened| _ = write!(heading, ", happened {happened:.2}"));
    out.push_str("  ");
    push_visible(out, &heading);
    out.push('\n');
    let main = [("agent", &event.agent), ("patient", &event.patient)].map(|(name, one)| Some((name, one.as_ref()?)));
    let others = event.others.iter().map(|other| (rows::role_name(other), other));
    for (name, participant) in
        main.into_iter().flatten().chain(others).chain(event.source.iter().map(|it| ("source", it)))
    {
        out.push_str("    ");
        let start = out.len();
        push_visible(out, name);
        _ = write!(out, "{:1$}", "", 13_usize.saturating_sub(out[start..].chars().count()).max(2));
        push_visible(out, &participant.entity);
        out.push('\n');
    }
}
