//! The two column layouts that hold words, trees and roles together.
//!
//! ```text
//! PropBank release  document sentence token word tag parse file  roleset                          roles...
//! CoNLL-2012        document part     token word tag parse lemma frameset sense speaker entities  roles... coreference
//! ```

mod writer;

use compact_str::{CompactString, format_compact};
use semrole_tree::{Builder, Tree};
pub use writer::{Conll2012, Release};

use super::block::{Block, Fault};
use super::brackets::split_cell;
use super::is_blank;
use super::table::Table;
use crate::formats::documents::Documents;
use crate::formats::io::input::Input;
use crate::formats::parse::Parse;
use crate::formats::trees::penn::{self, MAX_DEPTH};
use crate::sentence::{MASK, OntoNotes, ROOT};
use crate::{DocumentId, Result, Sentence, Setting};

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
/// The one phrase of a sentence that has tags and no tree, where a format needs one.
const UNPARSED: &str = "NOPARSE";

/// Reads `conll`, in either layout.
#[derive(Default)]
pub struct Columns {
    block: Block,
}

impl Parse for Columns {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        if !self.block.read(input, |_| ())? {
            return Ok(None);
        }
        let sentence = Table::new(&self.block).and_then(|table| sentence_of(&table, documents));
        sentence.map(Some).map_err(|fault| self.block.error(input, fault))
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
            format!(
                "{layouts}; for ten columns of dependencies, set {} to conllu, and for 14 or more, to conll2009",
                Setting::Format
            ),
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
            token.tag = if sentence.tree.is_some() { penn::capitals(tag) } else { tag.into() };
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

    documents.enter(Some(DocumentId::Name(table.cell(0, DOCUMENT).into())));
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
    if table.column(PARSE).all(|cell| is_blank(cell) || cell == "*") || table.cell(0, PARSE).contains(UNPARSED) {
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
        builder.leaf(penn::capitals(tag));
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
