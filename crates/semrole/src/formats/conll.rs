//! The two column layouts that hold words, trees and roles together.
//!
//! ```text
//! PropBank release  document sentence token word tag parse file  roleset                          roles...
//! CoNLL-2012        document part     token word tag parse lemma frameset sense speaker entities  roles... coreference
//! ```

use std::fmt::Write;

use compact_str::{CompactString, format_compact};
use semrole_tree::{Builder, Tree};

use super::brackets::{RoleColumns, Table, is_blank, push_label, split_cell};
use super::input::{Block, Fault, Input};
use super::penn::{self, MAX_DEPTH, ROOT};
use super::reader::{Documents, Parse};
use super::writer::{Render, Style, lemma_of, push_cell};
use crate::sentence::{MASK, OntoNotes};
use crate::{DocumentId, Frame, Result, Sentence};

const DOCUMENT: usize = 0;
const SENTENCE_OR_PART: usize = 1;
const TOKEN: usize = 2;
const WORD: usize = 3;
const TAG: usize = 4;
const PARSE: usize = 5;
const FILE_OR_LEMMA: usize = 6;
const SENSE: usize = 7;
const RELEASE_ROLES: usize = 8;
const CONLL2012_ROLES: usize = 11;

/// Stands for a tag or a sense number that is not known.
const UNKNOWN: &str = "XX";

/// Reads `conll`, in either layout.
#[derive(Default)]
pub(super) struct Columns {
    block: Block,
}

impl Parse for Columns {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        if !input.read_block(&mut self.block, |_| ())? {
            return Ok(None);
        }
        let sentence = Table::new(&self.block).and_then(|table| sentence_of(&table, documents));
        sentence.map(Some).map_err(|fault| input.error_in(&self.block, fault))
    }
}

fn sentence_of(table: &Table, documents: &mut Documents) -> Result<Sentence, Fault> {
    let is_release =
        table.width == RELEASE_ROLES || (table.width > RELEASE_ROLES && table.cell(0, 8).contains(['*', '(']));
    if !is_release && table.width <= CONLL2012_ROLES {
        let layouts =
            "these columns are neither the PropBank release's (8, then roles) nor CoNLL-2012's (12 and roles)";
        return Err((
            0,
            format!("{layouts}; for ten columns of dependencies, use --from conllu, and for 14 or more, conll2009"),
        ));
    }
    let number = |row, column| {
        let cell = table.cell(row, column);
        cell.parse::<usize>().map_err(|_| (row, format!("column {} must be a number, not `{cell}`", column + 1)))
    };
    let first_token = number(0, TOKEN)?.min(1);
    for row in 0..table.height {
        if number(row, TOKEN)? != first_token + row {
            let found = format!("token {} stands where token {} should", table.cell(row, TOKEN), first_token + row);
            return Err((row, format!("{found}; put a blank line after each sentence and nowhere else")));
        }
    }
    let sentence_or_part = number(0, SENTENCE_OR_PART)?;

    let mut sentence = Sentence::from_words(table.column(WORD).map(penn::literal));
    sentence.tree = tree_of(table)?;
    if sentence.tree.is_some() || table.column(TAG).any(|tag| !is_placeholder(tag)) {
        for (token, tag) in sentence.tokens.iter_mut().zip(table.column(TAG)) {
            token.tag = tag.into();
        }
    }
    let roles = if is_release { RELEASE_ROLES..table.width } else { CONLL2012_ROLES..table.width - 1 };
    sentence.frames = table.frames(SENSE, roles)?;
    for frame in &mut sentence.frames {
        let [name, sense] = [FILE_OR_LEMMA, SENSE].map(|column| table.cell(frame.predicate, column));
        let name = if is_blank(name) { "" } else { name };
        (frame.file, frame.sense) = match is_release {
            true => (name.into(), sense.into()),
            false => (CompactString::default(), format_compact!("{name}.{sense}")),
        };
        // The lemma is all that a masked file shows of a predicate's word.
        if !is_release && table.cell(frame.predicate, WORD) == MASK {
            sentence.tokens[frame.predicate].lemma = name.into();
        }
    }

    documents.enter(table.cell(0, DOCUMENT));
    let mut sentence = documents.append(sentence);
    if is_release {
        sentence.number = sentence_or_part;
    } else {
        let kept = |row| [FILE_OR_LEMMA, 8, 9, 10, table.width - 1].map(|column| table.cell(row, column).into());
        let rows = (0..table.height).map(kept).collect();
        sentence.ontonotes = Some(Box::new(OntoNotes { part: sentence_or_part, rows }));
    }
    Ok(sentence)
}

/// Whether a tag says only that the sentence was not tagged.
fn is_placeholder(tag: &str) -> bool {
    is_blank(tag) || tag == UNKNOWN
}

/// The tree in the parse column, unless that is blank or the flat stand-in of an unparsed sentence.
fn tree_of(table: &Table) -> Result<Option<Tree>, Fault> {
    if table.column(PARSE).all(|cell| is_blank(cell) || cell == "*") {
        return Ok(None);
    }
    let mut builder = Builder::default();
    builder.open(ROOT);
    // The file's own root, if it has one, is not opened again.
    let has_root =
        split_cell(table.cell(0, PARSE)).and_then(|(mut labels, _)| labels.next()).is_some_and(penn::is_root);
    let mut depth = 0;
    for (row, (cell, tag)) in table.column(PARSE).zip(table.column(TAG)).enumerate() {
        let fault = |problem: &str| (row, format!("`{cell}` in the parse column {problem}"));
        let (labels, closing) = split_cell(cell).ok_or_else(|| fault("is not like (NP*, * or *)"))?;
        for label in labels {
            if depth > 0 || !has_root || !penn::is_root(label) {
                builder.open(penn::category(label));
            }
            depth += 1;
            if depth > MAX_DEPTH {
                return Err((row, penn::too_deep()));
            }
        }
        builder.leaf(tag);
        depth = depth.checked_sub(closing).ok_or_else(|| fault("has a `)` too many"))?;
        if has_root && depth == 0 && row + 1 < table.height {
            return Err(fault("closes the tree before the sentence ends"));
        }
        (0..closing).for_each(|_| _ = builder.close());
    }
    if depth > 0 {
        return Err((table.height - 1, "the parse column is not closed; add the missing `)`".into()));
    }
    builder.close();
    // In an unparsed sentence, OntoNotes tags predicates `VERB`.
    let is_stand_in = |tree: &Tree| {
        tree.nodes().len() == table.height + 1 && table.column(TAG).all(|tag| is_placeholder(tag) || tag == "VERB")
    };
    Ok(builder.finish().filter(|tree| !is_stand_in(tree)))
}

/// Writes a sentence's rows. `middle` adds the cells between parse and roles, and `last` those after the roles.
fn push_rows(
    sentence: &Sentence,
    sentence_or_part: usize,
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
        push_cells(out, [sentence.word(row), if token.tag.is_empty() { UNKNOWN } else { &token.tag }]);
        out.push(' ');
        let closing = match brackets.as_mut().and_then(Iterator::next) {
            Some((opening, _, closing)) => {
                for node in opening {
                    out.push('(');
                    push_label(out, node.label());
                }
                closing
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
pub(super) struct Release {
    roles: RoleColumns,
}

impl Render for Release {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        self.roles.prepare(sentence)?;
        let middle = |_, frame: Option<&Frame>, out: &mut String| match frame {
            Some(frame) => {
                let lemma = lemma_of(sentence, frame);
                let file = if frame.file.is_empty() { lemma } else { &frame.file };
                push_cells(
                    out,
                    [file, if frame.sense.is_empty() || is_blank(&frame.sense) { lemma } else { &frame.sense }],
                );
            }
            None => out.push_str(" - -"),
        };
        push_rows(sentence, sentence.number, &mut self.roles, out, middle, |_, _| ());
        Ok(())
    }
}

/// Writes `conll2012`.
#[derive(Default)]
pub(super) struct Conll2012 {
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
        push_rows(sentence, part, &mut self.roles, out, middle, |row, out| push_cells(out, [kept(row)[4]]));
        Ok(())
    }

    fn end(&mut self, out: &mut String) {
        if self.open.take().is_some() {
            out.push_str("#end document\n");
        }
    }
}
