//! Writing either layout.

use std::fmt::Write;

use compact_str::CompactString;

use super::{UNKNOWN, UNPARSED};
use crate::formats::columns::brackets::{RoleColumns, push_label};
use crate::formats::columns::{lemma_of, sense_of};
use crate::formats::render::{Render, Style, push_cell};
use crate::formats::trees::penn;
use crate::{DocumentId, Frame, Result, Sentence};

/// Writes a sentence's rows. `middle` adds the cells between parse and roles, and `last` those after the roles.
///
/// Readers of OntoNotes' layout join words, tags and parse into a bracketed tree, so there they must make one.
fn push_rows(
    sentence: &Sentence,
    sentence_or_part: usize,
    is_ontonotes: bool,
    roles: &mut RoleColumns,
    out: &mut String,
    mut middle: impl FnMut(usize, Option<&Frame>, &mut String),
    mut last: impl FnMut(usize, &mut String),
) {
    let start = out.len();
    push_document(out, &sentence.document);
    _ = write!(out, " {sentence_or_part} ");
    let prefix = start..out.len();

    let mut brackets = sentence.tree.as_ref().map(penn::brackets);
    let is_tagged = sentence.tokens.iter().any(|token| !token.tag.is_empty());
    let mut frames = sentence.frames.iter().peekable();
    for (row, token) in sentence.tokens.iter().enumerate() {
        if row > 0 {
            out.extend_from_within(prefix.clone());
        }
        out.push_str(itoa::Buffer::new().format(row));
        for cell in [sentence.word(row), if token.tag.is_empty() { UNKNOWN } else { &token.tag }] {
            out.push(' ');
            if is_ontonotes { penn::push_escaped(out, cell) } else { push_cell(out, cell) }
        }
        out.push(' ');
        let closing = match brackets.as_mut().and_then(Iterator::next) {
            Some((opening, _, closing)) => {
                for node in opening {
                    out.push('(');
                    push_label(out, node.label());
                }
                closing
            }
            None if is_tagged && is_ontonotes => {
                out.extend(if row == 0 { ["(TOP(", UNPARSED] } else { ["", ""] });
                2 * usize::from(row + 1 == sentence.tokens.len())
            }
            // With tags, a flat stand-in would be read back as a tree.
            None if is_tagged => 0,
            None => {
                out.push_str(if row == 0 { "(TOP" } else { "" });
                usize::from(row + 1 == sentence.tokens.len())
            }
        };
        out.push('*');
        out.extend(std::iter::repeat_n(')', closing));
        middle(row, frames.next_if(|frame| frame.predicate == row), out);
        roles.push_row(sentence, row, ' ', false, out);
        last(row, out);
        out.push('\n');
    }
    out.push('\n');
}

fn push_cells<'c>(out: &mut String, cells: impl IntoIterator<Item = &'c str>) {
    for cell in cells {
        out.push(' ');
        push_cell(out, if cell.is_empty() { "-" } else { cell });
    }
}

fn push_document(out: &mut String, document: &DocumentId) {
    match document {
        DocumentId::Number(number) => out.push_str(itoa::Buffer::new().format(*number)),
        DocumentId::Name(name) => {
            // A row must have a first cell, and must not look like a comment.
            out.push_str(if name.is_empty() || name.starts_with('#') { "_" } else { "" });
            push_cell(out, name);
        }
    }
}

/// Writes `conll`.
#[derive(Default)]
pub struct Release {
    roles: RoleColumns,
}

impl Render for Release {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        self.roles.prepare(sentence)?;
        let middle = |_, frame: Option<&Frame>, out: &mut String| match frame {
            Some(frame) => {
                let file = if frame.file.is_empty() { lemma_of(sentence, frame) } else { &frame.file };
                push_cells(out, [file, sense_of(sentence, frame)]);
            }
            None => out.push_str(" - -"),
        };
        push_rows(sentence, sentence.number, false, &mut self.roles, out, middle, |_, _| ());
        Ok(())
    }
}

/// Writes `conll2012`.
#[derive(Default)]
pub struct Conll2012 {
    roles: RoleColumns,
    /// The document and part that have begun and not ended.
    open: Option<(DocumentId, usize)>,
}

impl Render for Conll2012 {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        self.roles.prepare(sentence)?;
        let part = sentence.ontonotes.as_ref().map_or(0, |kept| kept.part);
        if !self.open.as_ref().is_some_and(|open| (&open.0, open.1) == (&sentence.document, part)) {
            self.end(out);
            out.push_str("#begin document (");
            push_document(out, &sentence.document);
            _ = writeln!(out, "); part {part:03}");
            self.open = Some((sentence.document.clone(), part));
        }
        let kept = |row: usize| match sentence.ontonotes.as_ref().and_then(|kept| kept.rows.get(row)) {
            Some(cells) => cells.each_ref().map(CompactString::as_str),
            None => ["-", "-", "-", "*", "-"],
        };
        let middle = |row, frame: Option<&Frame>, out: &mut String| {
            let [lemma, word_sense, speaker, entities, _] = kept(row);
            let (lemma, frameset) = match frame.map(|frame| (frame, frame.sense_parts())) {
                Some((_, (lemma, Some(number)))) => (lemma, number),
                Some((frame, _)) => (lemma_of(sentence, frame), UNKNOWN),
                None => (lemma, "-"),
            };
            push_cells(out, [lemma, frameset, word_sense, speaker, entities]);
        };
        push_rows(sentence, part, true, &mut self.roles, out, middle, |row, out| push_cells(out, [kept(row)[4]]));
        Ok(())
    }

    fn end(&mut self, out: &mut String) {
        if self.open.take().is_some() {
            out.push_str("#end document\n");
        }
    }
}
