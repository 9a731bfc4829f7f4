//! Spans as brackets down a column: `(ARG0*`, `*`, `*)`.

use std::cmp::Reverse;
use std::ops::Range;

use crate::formats::render::unwritable;
use crate::formats::trees::penn::push_escaped;
use crate::sentence::role::{self, PARTICLE, PREDICATE};
use crate::{Argument, Result, Sentence};

/// The labels that a cell such as `(S(NP*)` opens, and the number of brackets that it closes.
pub fn split_cell(cell: &str) -> Option<(impl Iterator<Item = &str>, usize)> {
    let opening = cell.trim_end_matches(')');
    let closing = cell.len() - opening.len();
    // OntoNotes leaves out the star where a span opens and closes in one cell.
    let opening = opening.strip_suffix('*').unwrap_or(opening);
    let well_formed = (opening.is_empty() || opening.starts_with('(')) && !opening.contains(['*', ')']);
    well_formed.then(|| (opening.split('(').skip(1), closing))
}

/// Appends a label so that it holds nothing that [`split_cell`] would stop at.
pub fn push_label(out: &mut String, label: &str) {
    if label.contains('*') { push_escaped(out, &label.replace('*', "_")) } else { push_escaped(out, label) }
}

/// The role columns of one sentence, ready to be written row by row.
#[derive(Default)]
pub struct RoleColumns {
    /// The brackets of all columns, in the order of writing.
    marks: Vec<Mark>,
    written: usize,
    /// Scratch space for one frame: its spans, and the ends of those that are open.
    spans: Vec<(Range<usize>, Piece)>,
    open: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Mark {
    row: usize,
    frame: usize,
    /// `None` for a closing bracket.
    opens: Option<Piece>,
}

#[derive(Clone, Copy)]
enum Piece {
    Predicate { continues: bool },
    Argument(usize),
}

impl RoleColumns {
    /// Lays out the frames of `sentence`. Spans may nest, but brackets cannot show two that cross.
    pub fn prepare(&mut self, sentence: &Sentence) -> Result<()> {
        self.marks.clear();
        self.written = 0;
        for (index, frame) in sentence.frames.iter().enumerate() {
            let piece = |(position, argument): (usize, &Argument)| match &*argument.role {
                PARTICLE => (argument.span.clone(), Piece::Predicate { continues: true }),
                _ => (argument.span.clone(), Piece::Argument(position)),
            };
            self.spans.clear();
            self.spans.extend(frame.arguments.iter().enumerate().map(piece));
            self.spans.push((frame.span.clone(), Piece::Predicate { continues: true }));
            self.spans.sort_by_key(|(span, _)| (span.start, Reverse(span.end)));
            if let Some((_, first)) = self.spans.iter_mut().find(|(_, piece)| matches!(piece, Piece::Predicate { .. }))
            {
                *first = Piece::Predicate { continues: false };
            }
            self.open.clear();
            for (span, piece) in &self.spans {
                while self.open.pop_if(|end| *end <= span.start).is_some() {}
                if span.is_empty() || span.end > self.open.last().copied().unwrap_or(sentence.tokens.len()) {
                    return Err(unwritable(sentence, "brackets cannot show spans that cross; write json instead"));
                }
                self.open.push(span.end);
                self.marks.push(Mark { row: span.start, frame: index, opens: Some(*piece) });
                self.marks.push(Mark { row: span.end - 1, frame: index, opens: None });
            }
        }
        self.marks.sort_by_key(|mark| (mark.row, mark.frame, mark.opens.is_none()));
        Ok(())
    }

    /// Appends the cells of the next row, each after `separator`. `short` asks for `A0` in place of `ARG0`.
    pub fn push_row(&mut self, sentence: &Sentence, row: usize, separator: char, short: bool, out: &mut String) {
        for (index, frame) in sentence.frames.iter().enumerate() {
            let mut marks = self.marks[self.written..].iter().take_while(|mark| (mark.row, mark.frame) == (row, index));
            self.written += marks.clone().count();
            out.push(separator);
            for piece in marks.clone().map_while(|mark| mark.opens) {
                out.push('(');
                let role = match piece {
                    Piece::Predicate { continues: false } => PREDICATE,
                    Piece::Predicate { continues: true } => PARTICLE,
                    Piece::Argument(position) => &frame.arguments[position].role,
                };
                if short { push_label(out, &role::short(role)) } else { push_label(out, role) }
            }
            out.push('*');
            out.extend(marks.by_ref().filter(|mark| mark.opens.is_none()).map(|_| ')'));
        }
    }
}
