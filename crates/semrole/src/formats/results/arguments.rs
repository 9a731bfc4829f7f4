//! A table with a row per argument, for spreadsheets and data frames.

use std::io::{self, Write};
use std::ops::Range;

use super::cells::{context, document, integer, probability, text};
use crate::formats::render::{Render, Style};
use crate::formats::tables::{Column, Table};
use crate::{Argument, Inventory, Result, Sentence, Value};

/// Writes `csv`, `tsv` and `parquet`.
pub struct Arguments<T>(pub T);

pub fn columns() -> Vec<Column> {
    let (text, integer) = (|name| (name, Value::Text(String::new())), |name| (name, Value::Integer(0)));
    vec![
        integer("doc"),
        integer("sentence"),
        text("predicate"),
        integer("predicate_start"),
        integer("predicate_end"),
        text("sense"),
        text("role"),
        text("description"),
        text("text"),
        integer("start"),
        integer("end"),
        text("head"),
        ("score", Value::Float(0.0)),
        text("context"),
        ("negated", Value::Bool(false)),
        text("inventory"),
        text("gloss"),
        ("sense_score", Value::Float(0.0)),
        text("verbnet"),
        text("function"),
    ]
}

impl<T: Table> Render for Arguments<T> {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        let chars: Vec<_> = sentence.token_chars().collect();
        let span = |span: &Range<usize>| {
            [text(sentence.text_of(span)), integer(chars[span.start].start), integer(chars[span.end - 1].end)]
        };
        let argument_cells = |argument: &Argument| {
            let [own, start, end] = span(&argument.span);
            let head = text(argument.head.map_or("", |head| sentence.word(head)));
            let score = probability(argument.score);
            [text(&argument.role), text(argument.description.as_deref().unwrap_or("")), own, start, end, head, score]
        };
        for frame in &sentence.frames {
            let is_negated = frame.is_negated(sentence);
            // A frame without arguments has one row, in which their cells are empty.
            for argument in frame.arguments.iter().map(Some).chain(frame.arguments.is_empty().then_some(None)) {
                let own = argument.map(argument_cells).unwrap_or_default();
                let mut cells = vec![document(sentence), integer(sentence.number)];
                cells.extend(span(&frame.span).into_iter().chain([text(&frame.sense)]).chain(own));
                cells.extend([
                    context(sentence),
                    Value::Bool(is_negated),
                    text(frame.inventory.map_or("", Inventory::name)),
                ]);
                cells.extend([text(frame.gloss.as_deref().unwrap_or("")), probability(frame.sense_score)]);
                cells.extend(argument.map(|one| [text(&one.verbnet), text(&one.function)]).unwrap_or_default());
                self.0.push(cells, &sentence.origin, out)?;
            }
        }
        Ok(())
    }

    fn flush(&mut self, out: &mut String) {
        self.0.flush(out);
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.0.finish(out)
    }

    fn warning(&self) -> Option<String> {
        self.0.warning()
    }
}
