//! CoNLL-2009: dependencies, with each role on its argument's head word.
//!
//! ```text
//! ID FORM LEMMA PLEMMA POS PPOS FEAT PFEAT HEAD PHEAD DEPREL PDEPREL FILLPRED PRED roles...
//! ```

use super::block::{Block, Fault};
use super::links::{Link, cells, frames_on_heads, head_of, links, on_head, parse_head, widen};
use super::{is_blank, sense_of};
use crate::formats::documents::Documents;
use crate::formats::io::input::Input;
use crate::formats::parse::Parse;
use crate::formats::render::{Render, Style, push_cell, unwritable};
use crate::formats::trees::penn;
use crate::language::universal_tag;
use crate::sentence::{DependencyColumns, DependencyRow, role};
use crate::{Frame, Result, Sentence, Setting};

const ID: usize = 0;
const FORM: usize = 1;
const LEMMA: usize = 2;
const POS: usize = 4;
const FEAT: usize = 6;
const HEAD: usize = 8;
const DEPREL: usize = 10;
const FILLPRED: usize = 12;
const PRED: usize = 13;

/// Reads and writes `conll2009`.
#[derive(Default)]
pub struct Conll2009 {
    block: Block,
    /// How many arguments were written, and how many of them a reader would give another span.
    arguments: usize,
    changed: usize,
}

impl Parse for Conll2009 {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        if !self.block.read(input, |_| ())? {
            return Ok(None);
        }
        let sentence = sentence_of(&self.block).map_err(|fault| self.block.error(input, fault))?;
        Ok(Some(documents.append(sentence)))
    }
}

fn sentence_of(block: &Block) -> Result<Sentence, Fault> {
    let rows: Vec<_> = block.rows().map(cells).collect();
    let (mut sentence, mut kept) = (Sentence::default(), DependencyColumns::default());
    for (row, cells) in rows.iter().enumerate() {
        if cells.len() <= FILLPRED || cells[FORM].is_empty() {
            return Err((
                row,
                format!(
                    "a row of CoNLL-2009 has 14 filled columns, then roles; for ten, set {} to conllu",
                    Setting::Format
                ),
            ));
        } else if !(is_blank(cells[FILLPRED]) || cells[FILLPRED].eq_ignore_ascii_case("Y")) {
            return Err((
                row,
                format!(
                    "column 13 of CoNLL-2009 holds `Y` or `_`; for CoNLL-U Plus, set {} to conllu",
                    Setting::Format
                ),
            ));
        } else if cells[ID].parse() != Ok(row + 1) {
            let found = format!("`{}` stands where word {} should", cells[ID], row + 1);
            return Err((row, format!("{found}; put a blank line after each sentence and nowhere else")));
        }
        // Each gold column has a predicted one after it.
        let best = |column: usize| cells[column..=column + 1].iter().copied().find(|cell| !matches!(*cell, "_" | ""));
        let [lemma, tag, features, relation] =
            [LEMMA, POS, FEAT, DEPREL].map(|column| best(column).unwrap_or_default());
        sentence.push_word(&penn::literal(cells[FORM]));
        (sentence.tokens[row].lemma, sentence.tokens[row].tag) = (lemma.into(), tag.into());
        kept.rows.push(DependencyRow {
            lemma: lemma.into(),
            tag: tag.into(),
            universal_tag: universal_tag(tag, None).unwrap_or_default().into(),
            features: features.into(),
            head: parse_head(best(HEAD).unwrap_or("_"), rows.len()).map_err(|problem| (row, problem))?,
            relation: relation.into(),
            ..DependencyRow::default()
        });
    }
    let has_sense = |cells: &[&str]| cells.get(PRED).is_some_and(|sense| !is_blank(sense));
    let is_predicate = |cells: &[&str]| cells[FILLPRED].eq_ignore_ascii_case("Y") || has_sense(cells);
    let words: Vec<_> = rows.iter().map(Vec::as_slice).enumerate().collect();
    // The shared task's test files mark the predicates and stop there.
    sentence.frames = match rows.iter().all(|cells| cells.len() <= PRED + 1 && !has_sense(cells)) {
        true => (0..rows.len()).filter(|&row| is_predicate(&rows[row])).map(Frame::new).collect(),
        false => frames_on_heads(&words, PRED, is_predicate, &kept.rows)?,
    };
    sentence.dependency_columns = Some(Box::new(kept));
    Ok(sentence)
}

impl Render for Conll2009 {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        let links = links(sentence, false);
        let mut roles = Vec::new();
        for (column, frame) in sentence.frames.iter().enumerate() {
            for argument in frame.arguments.iter().filter(|argument| argument.role != role::PARTICLE) {
                let no_head =
                    || unwritable(sentence, "without a tree its arguments have no head words; write conllup instead");
                roles.push((head_of(argument, &links).ok_or_else(no_head)?, column, role::short(&argument.role)));
            }
        }
        self.arguments += roles.len();
        self.changed += changed_spans(sentence, &links);
        roles.sort();
        let (mut roles, mut frames) = (roles.into_iter().peekable(), sentence.frames.iter().peekable());
        let push = |out: &mut String, cell: &str| {
            out.push('\t');
            push_cell(out, if cell.is_empty() { "_" } else { cell });
        };
        let mut number = itoa::Buffer::new();
        for (word, link) in links.iter().enumerate() {
            out.push_str(number.format(word + 1));
            push(out, sentence.word(word));
            let (features, head) =
                (link.row.map_or("", |row| &row.features), link.head.map_or("", |head| number.format(head)));
            for cell in [link.lemma, link.tag, features, head, link.relation] {
                push(out, cell);
                push(out, cell);
            }
            let frame = frames.next_if(|frame| frame.predicate == word);
            push(out, frame.map_or("", |_| "Y"));
            push(out, frame.map_or("", |frame| sense_of(sentence, frame)));
            for column in 0..sentence.frames.len() {
                let mut next = || roles.next_if(|role| (role.0, role.1) == (word, column)).map(|role| role.2);
                push(out, &next().unwrap_or_default());
                while let Some(role) = next() {
                    out.push('|');
                    push_cell(out, &role);
                }
            }
            out.push('\n');
        }
        out.push('\n');
        Ok(())
    }

    fn warning(&self) -> Option<String> {
        let Conll2009 { arguments, changed, .. } = self;
        (*changed > 0).then(|| {
            format!(
                "conll2009 holds only head words, so the spans of {changed} of the {arguments} arguments cannot be read \
                 back from it; write conllup to keep them"
            )
        })
    }
}

/// How many arguments have another span than the words that hang under their head.
fn changed_spans(sentence: &Sentence, links: &[Link]) -> usize {
    let row = |link: &Link| DependencyRow { head: link.head, relation: link.relation.into(), ..Default::default() };
    let rows: Vec<_> = links.iter().map(row).collect();
    let changed = |frame: &Frame| {
        let arguments = frame.arguments.iter().filter(|argument| argument.role != role::PARTICLE);
        let mut read = Frame::new(frame.predicate);
        read.arguments.extend(arguments.clone().filter_map(|argument| Some(on_head("", head_of(argument, links)?))));
        widen(&mut read, &rows);
        arguments.zip(read.arguments).filter(|(written, read)| written.span != read.span).count()
    };
    sentence.frames.iter().map(changed).sum()
}
