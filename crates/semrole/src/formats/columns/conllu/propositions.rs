//! A frame in three cells, as in Universal Propositions 2.0: `sell.01`, `A0:2|A1:5` and `A0:1-2|A1:4-5`.

use std::fmt::Write;
use std::ops::Range;

use crate::formats::columns::links::{Link, head_of, on_head, widen};
use crate::formats::columns::{is_blank, sense_of};
use crate::formats::render::push_cell;
use crate::sentence::{DependencyRow, role};
use crate::{Argument, Frame, Sentence};

/// The names of the three cells as columns of CoNLL-U Plus.
pub const COLUMNS: [&str; 3] = ["UP:PRED", "UP:ARGHEADS", "UP:ARGSPANS"];
/// Their names as items of `MISC`, where commas part the arguments.
pub const KEYS: [&str; 3] = ["Frame=", "ArgHeads=", "ArgSpans="];

/// The frame of the word at `predicate`, if its cells hold one.
pub fn read(
    predicate: usize,
    [sense, heads, spans]: [&str; 3],
    rows: &[DependencyRow],
) -> Result<Option<Frame>, String> {
    let (heads, spans) = (items(heads, rows.len())?, items(spans, rows.len())?);
    if is_blank(sense) && heads.is_empty() && spans.is_empty() {
        return Ok(None);
    }
    let mut frame = Frame { sense: if is_blank(sense) { "" } else { sense }.into(), ..Frame::new(predicate) };
    let mut heads: Vec<_> = heads
        .into_iter()
        .filter(|(role, _)| *role != role::PREDICATE)
        .map(|(role, head)| on_head(role, head.start))
        .collect();
    let mut spanned = Vec::new();
    for (role, span) in spans {
        if role == role::PREDICATE && span.contains(&predicate) {
            frame.span = span;
            continue;
        }
        let role = role::long(role);
        let own = heads.iter().position(|head| head.role == role && span.contains(&head.span.start));
        spanned.push(Argument { head: own.and_then(|own| heads.remove(own).head), ..Argument::new(role, span) });
    }
    // The published files give some spans a second head.
    heads.retain(|head| !spanned.iter().any(|argument| argument.span.contains(&head.span.start)));
    if !heads.is_empty() {
        frame.arguments = heads;
        widen(&mut frame, rows);
    }
    frame.arguments.append(&mut spanned);
    frame.arguments.sort_by_key(|argument| argument.span.start);
    Ok(Some(frame))
}

/// Each `ROLE:WORD` or `ROLE:FIRST-LAST` of a cell.
fn items(cell: &str, words: usize) -> Result<Vec<(&str, Range<usize>)>, String> {
    let item = |text| {
        let (role, place) = str::rsplit_once(text, ':').filter(|(role, _)| !role.is_empty())?;
        let (first, last) = place.split_once('-').unwrap_or((place, place));
        let span = first.parse::<usize>().ok()?.checked_sub(1)?..last.parse().ok()?;
        (!span.is_empty() && span.end <= words).then_some((role, span))
    };
    let fault = |text| format!("`{text}` is not like A0:2 or A0:1-2, with words numbered from 1 to {words}");
    let texts = cell.split(['|', ',']).map(str::trim).filter(|text| !is_blank(text));
    texts.map(|text| item(text).ok_or_else(|| fault(text))).collect()
}

/// The three cells of a frame, with `separator` between arguments. An empty list is an empty string.
pub fn cells(sentence: &Sentence, frame: &Frame, links: &[Link], separator: char) -> [String; 3] {
    let [mut sense, mut heads, mut spans] = [const { String::new() }; 3];
    push_name(&mut sense, sense_of(sentence, frame));
    let push = |cell: &mut String, role: &str, place: std::fmt::Arguments| {
        cell.extend((!cell.is_empty()).then_some(separator));
        push_name(cell, &role::short(role));
        _ = write!(cell, ":{place}");
    };
    for argument in &frame.arguments {
        if let Some(head) = head_of(argument, links) {
            push(&mut heads, &argument.role, format_args!("{}", head + 1));
        }
        push(&mut spans, &argument.role, format_args!("{}-{}", argument.span.start + 1, argument.span.end));
    }
    if frame.span.len() > 1 {
        push(&mut spans, role::PREDICATE, format_args!("{}-{}", frame.span.start + 1, frame.span.end));
    }
    [sense, heads, spans]
}

fn push_name(cell: &mut String, name: &str) {
    if name.contains(['|', ',']) { push_cell(cell, &name.replace(['|', ','], "_")) } else { push_cell(cell, name) }
}
