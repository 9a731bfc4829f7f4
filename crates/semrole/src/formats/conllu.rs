//! CoNLL-U, the format of Universal Dependencies.

use super::input::{Block, Fault, Input};
use super::reader::{Documents, Parse, check_length};
use crate::{DocumentId, Result, Sentence};

const ID: usize = 0;
const FORM: usize = 1;
const LEMMA: usize = 2;
const XPOS: usize = 4;
const MISC: usize = 9;

/// Reads `conllu`: words, lemmas, language-specific tags and spacing.
#[derive(Default)]
pub(super) struct Conllu {
    block: Block,
}

impl Parse for Conllu {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        let comment = |line: &str| {
            if let Some(rest) = line.trim_start_matches(['#', ' ', '\t']).strip_prefix("newdoc") {
                documents.begin(rest.split_once('=').map(|(_, id)| DocumentId::Name(id.trim().into())));
            }
        };
        if !input.read_block(&mut self.block, comment)? {
            return Ok(None);
        }
        let sentence = sentence_of(&self.block).map_err(|fault| input.error_in(&self.block, fault))?;
        Ok(Some(documents.append(sentence)))
    }
}

/// A token of several words, such as "don't".
#[derive(Default)]
struct Multiword<'b> {
    last: usize,
    /// What its words have yet to spell.
    rest: &'b str,
    space_after: bool,
}

impl Multiword<'_> {
    /// Whether a space follows a word, if it is one of this token's. Words that do not spell the token are set apart.
    fn space_after(&mut self, number: usize, word: &str) -> Option<bool> {
        self.rest = self.rest.strip_prefix(word).unwrap_or("");
        (number <= self.last).then_some(if number == self.last { self.space_after } else { self.rest.is_empty() })
    }
}

fn sentence_of(block: &Block) -> Result<Sentence, Fault> {
    check_length(block.rows().len()).map_err(|problem| (0, format!("{problem} with blank lines")))?;
    let mut sentence = Sentence::default();
    let mut cells = Vec::new();
    let mut space_due = false;
    let mut multiword = Multiword::default();
    for (row, line) in block.rows().enumerate() {
        cells.clear();
        // A word may hold a space, so spaces part the columns only in a row without tabs.
        match line.contains('\t') {
            true => cells.extend(line.split('\t').map(str::trim_ascii)),
            false => cells.extend(line.split_ascii_whitespace()),
        }
        if cells.len() <= MISC || cells[FORM].is_empty() {
            return Err((row, "a row of CoNLL-U has ten filled columns; fill the empty ones with `_`".into()));
        }
        let space_after = !cells[MISC].split('|').any(|item| item.eq_ignore_ascii_case("SpaceAfter=No"));
        let due = sentence.tokens.len() + 1;
        let number = |text: &str| text.parse::<usize>().ok();
        if let Some((first, last)) = cells[ID].split_once('-')
            && let (true, Some(last)) = (number(first) == Some(due), number(last))
        {
            multiword = Multiword { last, rest: cells[FORM], space_after };
            continue;
        } else if cells[ID].split_once('.').is_some_and(|(word, _)| number(word) == Some(due - 1)) {
            // An empty node is not a word.
            continue;
        } else if number(cells[ID]) == Some(due - 1) && sentence.words().next_back() == Some(cells[FORM]) {
            // Dependency graphs in CoNLL-X repeat a word's row for each further head.
            continue;
        } else if number(cells[ID]) != Some(due) {
            let found = format!("`{}` stands where word {due} should", cells[ID]);
            return Err((row, format!("{found}; put a blank line after each sentence and nowhere else")));
        }
        match space_due {
            true => sentence.push_word(cells[FORM]),
            false => sentence.attach_word(cells[FORM]),
        }
        space_due = multiword.space_after(due, cells[FORM]).unwrap_or(space_after);
        let token = &mut sentence.tokens[due - 1];
        if cells[LEMMA] != "_" || cells[FORM] == "_" {
            token.lemma = cells[LEMMA].into();
        }
        if cells[XPOS] != "_" {
            token.tag = cells[XPOS].into();
        }
    }
    if sentence.tokens.is_empty() {
        return Err((0, "this sentence has no words; remove it".into()));
    }
    Ok(sentence)
}
