//! CoNLL-U, the format of Universal Dependencies, and CoNLL-U Plus, in which a header names the columns.

mod propositions;
mod writer;

use compact_str::CompactString;
pub use writer::Rows;

use super::block::{Block, Fault};
use super::is_blank;
use super::links::{cells, frames_on_heads, parse_head};
use crate::formats::documents::Documents;
use crate::formats::io::input::{Input, MAX_SENTENCE_BYTES};
use crate::formats::parse::Parse;
use crate::sentence::{DependencyColumns, DependencyRow};
use crate::{DocumentId, Frame, Result, Sentence, Setting};

const COLUMNS: [&str; 10] = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];
const ID: usize = 0;
const FORM: usize = 1;
const LEMMA: usize = 2;
const UPOS: usize = 3;
const XPOS: usize = 4;
const FEATS: usize = 5;
const HEAD: usize = 6;
const DEPREL: usize = 7;
const DEPS: usize = 8;
const MISC: usize = 9;
/// The first of the columns of Universal Propositions.
const SENSE: usize = 10;

/// Reads `conllu`.
#[derive(Default)]
pub struct Conllu {
    block: Block,
    header: Option<Header>,
    has_refused: bool,
}

struct Header {
    width: usize,
    /// Where the file has the ten columns of CoNLL-U and the three of Universal Propositions.
    places: Vec<Option<usize>>,
    /// The other columns, with their names.
    extra: Vec<(usize, String)>,
}

impl Header {
    fn new(line: &str) -> Self {
        let names: Vec<_> =
            line.split_whitespace().map(|name| name.to_ascii_uppercase().replace(":PREDS", ":PRED")).collect();
        // A column may be prefixed by the tool that made it, as in `STANZA:ID`.
        let stem = |name: &str| name.rsplit(':').next().unwrap_or_default().to_owned();
        let place = |known: &&str| {
            names
                .iter()
                .position(|name| name == known)
                .or_else(|| names.iter().position(|name| stem(name) == stem(known)))
        };
        let places: Vec<_> = COLUMNS.iter().chain(&propositions::COLUMNS).map(place).collect();
        let extra =
            line.split_whitespace().map(str::to_owned).enumerate().filter(|(at, _)| !places.contains(&Some(*at)));
        Header { width: names.len(), extra: extra.collect(), places }
    }
}

impl Parse for Conllu {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        let mut comments = String::new();
        let comment = |line: &str| {
            let (key, value) = line.split_once('=').map_or((line, None), |(key, value)| (key, Some(value.trim())));
            match key.trim_start_matches('#').trim() {
                key if key.starts_with("newdoc") => documents.begin(value.map(|id| DocumentId::Name(id.into()))),
                key if key.eq_ignore_ascii_case("global.columns") => self.header = value.map(Header::new),
                _ if comments.len() < MAX_SENTENCE_BYTES => comments.extend([line, "\n"]),
                _ => {}
            }
        };
        if self.has_refused || !self.block.read(input, comment)? {
            return Ok(None);
        }
        if self.header.as_ref().is_some_and(|header| header.places[ID].and(header.places[FORM]).is_none()) {
            self.has_refused = true;
            let problem = "the header names no ID or no FORM column; merge stand-off roles with their treebank first";
            return Err(self.block.error(input, (0, problem.into())));
        }
        let sentence = sentence_of(&self.block, self.header.as_ref(), comments);
        Ok(Some(documents.append(sentence.map_err(|fault| self.block.error(input, fault))?)))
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

/// The cells of a row, in the standard order, and then the extra ones.
fn cells_of<'b>(line: &'b str, header: Option<&Header>) -> Result<Vec<&'b str>, String> {
    let mut cells = cells(line);
    if let Some(Header { width, places, extra }) = header {
        if cells.len() != *width {
            return Err(format!(
                "this row has {} columns, but the header names {width}; fill the empty ones with `_`",
                cells.len()
            ));
        }
        let places = places.iter().copied().chain(extra.iter().map(|(place, _)| Some(*place)));
        cells = places.map(|place| place.map_or("_", |place| cells[place])).collect();
    }
    if cells.len() <= MISC || cells[FORM].is_empty() {
        return Err("a row of CoNLL-U has ten filled columns; fill the empty ones with `_`".into());
    }
    if header.is_none()
        && cells.len() > SENSE + 2
        && cells[DEPS..=MISC].iter().any(|cell| cell.parse::<usize>().is_ok())
    {
        return Err(format!(
            "this row has a head in column 9 or 10, as in CoNLL-2009; set {} to conll2009",
            Setting::Format
        ));
    }
    cells.iter_mut().filter(|cell| cell.is_empty()).for_each(|cell| *cell = "_");
    Ok(cells)
}

fn sentence_of(block: &Block, header: Option<&Header>, comments: String) -> Result<Sentence, Fault> {
    let rows = block.rows().enumerate().map(|(row, line)| cells_of(line, header).map_err(|problem| (row, problem)));
    let rows = rows.collect::<Result<Vec<_>, _>>()?;
    let mut sentence = Sentence::default();
    let extra_names: Vec<_> = header.iter().flat_map(|header| &header.extra).map(|(_, name)| name.clone()).collect();
    let extras = extra_names.len();
    let other_row = |cells: &[&str]| [&cells[..=MISC], &cells[cells.len() - extras..]].concat().join("\t");
    let mut kept = DependencyColumns { comments, extra_names, ..DependencyColumns::default() };
    let mut words = Vec::with_capacity(rows.len());
    let mut space_due = false;
    let mut multiword = Multiword::default();
    for (row, cells) in rows.iter().enumerate() {
        let space_after = !cells[MISC].split('|').any(|item| item.eq_ignore_ascii_case("SpaceAfter=No"));
        let due = sentence.tokens.len() + 1;
        let number = |text: &str| text.parse::<usize>().ok();
        if let Some((first, last)) = cells[ID].split_once('-')
            && let (true, Some(last)) = (number(first) == Some(due), number(last))
        {
            multiword = Multiword { last, rest: cells[FORM], space_after };
            kept.other_rows.push((due - 1, other_row(cells)));
        } else if cells[ID].split_once('.').is_some_and(|(word, _)| number(word) == Some(due - 1)) {
            // An empty node is not a word.
            kept.other_rows.push((due - 1, other_row(cells)));
        } else if number(cells[ID]) == Some(due - 1) && sentence.words().next_back() == Some(cells[FORM]) {
            // Dependency graphs in CoNLL-X repeat a word's row for each further head.
        } else if number(cells[ID]) != Some(due) {
            let found = format!("`{}` stands where word {due} should", cells[ID]);
            return Err((row, format!("{found}; put a blank line after each sentence and nowhere else")));
        } else {
            match space_due {
                true => sentence.push_word(cells[FORM]),
                false => sentence.attach_word(cells[FORM]),
            }
            space_due = multiword.space_after(due, cells[FORM]).unwrap_or(space_after);
            let token = &mut sentence.tokens[due - 1];
            token.lemma = if cells[FORM] == "_" { cells[LEMMA].into() } else { filled(cells[LEMMA]) };
            token.tag = filled(cells[XPOS]);
            words.push((row, &cells[..cells.len() - extras]));
        }
    }
    if words.is_empty() {
        return Err((0, "this sentence has no words; remove it".into()));
    }
    let kept_row = |&(row, cells): &(usize, &[&str])| kept_row(cells, words.len()).map_err(|problem| (row, problem));
    kept.rows = words.iter().map(kept_row).collect::<Result<_, _>>()?;
    for ((kept, token), (row, cells)) in kept.rows.iter_mut().zip(&sentence.tokens).zip(&words) {
        (kept.lemma, kept.tag) = (token.lemma.clone(), token.tag.clone());
        kept.extra = rows[*row][cells.len()..].iter().map(|cell| filled(cell)).collect();
    }
    sentence.frames = frames_of(&words, header.is_some(), &kept.rows)?;
    sentence.dependency_columns = Some(Box::new(kept));
    Ok(sentence)
}

/// What follows a key in an item of `MISC`, in any letter case.
fn value_of<'i>(item: &'i str, key: &str) -> Option<&'i str> {
    item.split_at_checked(key.len()).filter(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, value)| value)
}

fn filled(cell: &str) -> CompactString {
    if cell == "_" { "" } else { cell }.into()
}

fn kept_row(cells: &[&str], words: usize) -> Result<DependencyRow, String> {
    let [universal_tag, features, relation] = [UPOS, FEATS, DEPREL].map(|column| filled(cells[column]));
    let mut row = DependencyRow {
        universal_tag,
        features,
        relation,
        head: parse_head(cells[HEAD], words)?,
        ..Default::default()
    };
    if !is_flagged(cells) {
        row.graph = filled(cells[DEPS]);
        for item in cells[MISC]
            .split('|')
            .filter(|&item| item != "_" && propositions::KEYS.iter().all(|key| value_of(item, key).is_none()))
        {
            row.misc.extend([if row.misc.is_empty() { "" } else { "|" }, item]);
        }
    }
    Ok(row)
}

/// Most languages of Universal Propositions 1.0 have a flag and a sense in place of the last two columns.
fn is_flagged(cells: &[&str]) -> bool {
    cells[DEPS] == "Y"
}

fn frames_of(words: &[(usize, &[&str])], has_header: bool, rows: &[DependencyRow]) -> Result<Vec<Frame>, Fault> {
    let has_lists =
        |cells: &[&str]| matches!(cells[SENSE..], [_, heads, spans] if heads.contains(':') || spans.contains(':'));
    let is_plus = has_header || words.iter().any(|(_, cells)| has_lists(cells));
    let has_roleset = |cells: &[&str]| cells.get(SENSE).is_some_and(|sense| sense.contains('.'));
    if !is_plus && words.iter().any(|(_, cells)| is_flagged(cells)) {
        return frames_on_heads(words, MISC, is_flagged, rows);
    } else if !is_plus && words.iter().any(|(_, cells)| cells.len() > SENSE + 1 && has_roleset(cells)) {
        return frames_on_heads(words, SENSE, |cells| cells.get(SENSE).is_some_and(|sense| !is_blank(sense)), rows);
    }
    let frame = |(predicate, &(row, cells)): (usize, &(usize, &[&str]))| {
        let frame = match cells[SENSE..] {
            [sense, heads, spans] if is_plus && [sense, heads, spans] != ["_"; 3] => [sense, heads, spans],
            _ if !cells[MISC].contains('=') => return None,
            _ => {
                propositions::KEYS.map(|key| cells[MISC].split('|').find_map(|item| value_of(item, key)).unwrap_or("_"))
            }
        };
        propositions::read(predicate, frame, rows).map_err(|problem| (row, problem)).transpose()
    };
    words.iter().enumerate().filter_map(frame).collect()
}
