//! A table with a row per argument, for spreadsheets and data frames.

use std::fmt::Write;

use crate::formats::writer::{Render, Style};
use crate::{DocumentId, Result, Sentence};

/// Excel takes a file for UTF-8 only if it has a byte-order mark.
const HEADER: &str = "\u{feff}doc,sentence,predicate,predicate_start,predicate_end,sense,role,description,text,start,end,head,score,context\r\n";
/// A longer sentence is not repeated on each of its rows.
const MAX_CONTEXT_BYTES: usize = 4 << 10;

/// Writes `csv`.
#[derive(Default)]
pub struct Csv {
    has_header: bool,
}

impl Csv {
    fn push_header(&mut self, out: &mut String) {
        if !std::mem::replace(&mut self.has_header, true) {
            out.push_str(HEADER);
        }
    }
}

impl Render for Csv {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        self.push_header(out);
        let chars: Vec<_> = sentence.token_chars().collect();
        let push_span = |out: &mut String, span: &std::ops::Range<usize>| {
            push_text(out, sentence.text_of(span), ',');
            _ = write!(out, "{},{},", chars[span.start].start, chars[span.end - 1].end);
        };
        let context = if sentence.text.len() > MAX_CONTEXT_BYTES { "" } else { &sentence.text };
        for frame in &sentence.frames {
            for argument in &frame.arguments {
                match &sentence.document {
                    DocumentId::Number(number) => _ = write!(out, "{number},"),
                    DocumentId::Name(name) => push_text(out, name, ','),
                }
                _ = write!(out, "{},", sentence.number);
                push_span(out, &frame.span);
                for text in [&frame.sense, &argument.role, argument.description.as_deref().unwrap_or_default()] {
                    push_text(out, text, ',');
                }
                push_span(out, &argument.span);
                push_text(out, argument.head.map_or("", |head| sentence.word(head)), ',');
                argument.score.inspect(|score| _ = write!(out, "{score:.4}"));
                out.push(',');
                push_text(out, context, '\r');
                out.push('\n');
            }
        }
        Ok(())
    }

    fn end(&mut self, out: &mut String) {
        self.push_header(out);
    }
}

/// Appends a quoted cell. An apostrophe goes before text that a spreadsheet would run as a formula.
fn push_text(out: &mut String, text: &str, end: char) {
    if !text.is_empty() {
        let is_formula = text.starts_with(['\t', '\r', '\n'])
            || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        out.push_str(if is_formula { "\"'" } else { "\"" });
        for part in text.split_inclusive('"') {
            out.extend([part, if part.ends_with('"') { "\"" } else { "" }]);
        }
        out.push('"');
    }
    out.push(end);
}
