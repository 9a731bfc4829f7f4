//! The table of cells that the column formats share, and its role columns: `(ARG0*`, `*`, `*)`.

use std::cmp::Reverse;
use std::ops::Range;

use compact_str::{CompactString, format_compact};

use super::input::{Block, Fault};
use super::penn::{MAX_DEPTH, push_escaped, too_deep};
use super::reader::check_length;
use super::writer::unwritable;
use crate::{Argument, Frame, Result, Sentence};

/// The cells of one sentence, a row per token.
pub(super) struct Table<'b> {
    cells: Vec<&'b str>,
    pub width: usize,
    pub height: usize,
}

impl<'b> Table<'b> {
    pub fn new(block: &'b Block) -> Result<Self, Fault> {
        let height = block.rows().len();
        check_length(height).map_err(|problem| (0, format!("{problem} with blank lines")))?;
        let mut table = Table { cells: Vec::new(), width: 0, height };
        for (row, line) in block.rows().enumerate() {
            table.cells.extend(line.split_ascii_whitespace());
            let found = table.cells.len() - row * table.width;
            if row == 0 {
                table.width = found;
            } else if found != table.width {
                let problem = format!("this row has {found} columns, but the sentence's first has {}", table.width);
                return Err((row, format!("{problem}; only spaces and tabs part columns, so no word may hold one")));
            }
        }
        Ok(table)
    }

    pub fn cell(&self, row: usize, column: usize) -> &'b str {
        self.cells[row * self.width + column]
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &'b str> + Clone {
        self.cells[column..].iter().step_by(self.width).copied()
    }

    /// A frame, as yet without a sense, for each row that has something in the column `marker`.
    pub fn frames(&self, marker: usize, roles: Range<usize>) -> Result<Vec<Frame>, Fault> {
        let predicates = self.column(marker).enumerate().filter(|(_, cell)| !is_blank(cell)).map(|(row, _)| row);
        let marked = predicates.clone().count();
        // Some writers give a sentence without predicates one empty role column.
        let padded = marked == 0 && roles.len() == 1 && self.column(roles.start).all(|cell| cell == "*");
        if marked != roles.len() && !padded {
            let counts =
                format!("column {} marks {marked} predicates, but {} role columns follow", marker + 1, roles.len());
            return Err((0, format!("{counts}; give each predicate one")));
        }
        predicates.zip(roles).map(|(predicate, column)| Ok(frame_of(predicate, self.spans(column)?))).collect()
    }

    /// The spans of a role column, in the order in which they open.
    fn spans(&self, column: usize) -> Result<Vec<Argument>, Fault> {
        let mut spans = Vec::new();
        let mut open = Vec::new();
        for (row, cell) in self.column(column).enumerate().filter(|(_, cell)| *cell != "*") {
            let fault = |problem: &str| (row, format!("`{cell}` in column {} {problem}", column + 1));
            let (labels, closing) = split_cell(cell).ok_or_else(|| fault("is not like (ARG0*, * or *)"))?;
            for label in labels {
                open.push(spans.len());
                spans.push(Argument::new(long_role(label), row..row));
                if label.is_empty() {
                    return Err(fault("lacks a role after `(`"));
                } else if open.len() > MAX_DEPTH {
                    return Err((row, too_deep()));
                }
            }
            for _ in 0..closing {
                spans[open.pop().ok_or_else(|| fault("has a `)` too many"))?].span.end = row + 1;
            }
        }
        match open.pop().map(|index| &spans[index]) {
            Some(Argument { role, span, .. }) => {
                Err((span.start, format!("`({role}*` in column {} is never closed; add `*)`", column + 1)))
            }
            None => Ok(spans),
        }
    }
}

pub(super) fn is_blank(cell: &str) -> bool {
    cell == "-" || cell == "_"
}

/// The labels that a cell such as `(S(NP*)` opens, and the number of brackets that it closes.
pub(super) fn split_cell(cell: &str) -> Option<(impl Iterator<Item = &str>, usize)> {
    let opening = cell.trim_end_matches(')');
    let closing = cell.len() - opening.len();
    // OntoNotes leaves out the star where a span opens and closes in one cell.
    let opening = opening.strip_suffix('*').unwrap_or(opening);
    let well_formed = (opening.is_empty() || opening.starts_with('(')) && !opening.contains(['*', ')']);
    well_formed.then(|| (opening.split('(').skip(1), closing))
}

/// Appends a label so that it holds nothing that [`split_cell`] would stop at.
pub(super) fn push_label(out: &mut String, label: &str) {
    if label.contains('*') { push_escaped(out, &label.replace('*', "_")) } else { push_escaped(out, label) }
}

/// Takes the predicate's own span out of a column's spans.
fn frame_of(predicate: usize, mut spans: Vec<Argument>) -> Frame {
    let mut frame = Frame::new(predicate);
    let is_own = |span: &Argument| matches!(&*span.role, "V" | "C-V") && span.span.contains(&predicate);
    if let Some(own) = spans.iter().position(is_own) {
        frame.span = spans.remove(own).span;
    }
    // Where a predicate comes in pieces, the marked token need not be in the first.
    spans.iter_mut().filter(|span| span.role == "V").for_each(|span| span.role = "C-V".into());
    frame.arguments = spans;
    frame
}

/// Cuts `C-` or `R-` off a role, and `stem` off the rest if what remains names a PropBank role.
fn split_role<'r>(role: &'r str, stem: &str) -> Option<(&'r str, &'r str)> {
    let (prefix, base) = role.split_at(if role.starts_with("C-") || role.starts_with("R-") { 2 } else { 0 });
    let rest = base.strip_prefix(stem)?;
    matches!(rest.as_bytes(), [b'0'..=b'9' | b'A' | b'M'] | [b'0'..=b'9' | b'M', b'-', ..]).then_some((prefix, rest))
}

/// `ARG0` for `A0` and `ARGM-TMP` for `AM-TMP`. Other names stay as they are.
pub(crate) fn long_role(role: &str) -> CompactString {
    split_role(role, "A").map_or_else(|| role.into(), |(prefix, rest)| format_compact!("{prefix}ARG{rest}"))
}

/// The reverse of [`long_role`].
pub(super) fn short_role(role: &str) -> CompactString {
    split_role(role, "ARG").map_or_else(|| role.into(), |(prefix, rest)| format_compact!("{prefix}A{rest}"))
}

/// The role columns of one sentence, ready to be written row by row.
#[derive(Default)]
pub(super) struct RoleColumns {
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
                "C-V" => (argument.span.clone(), Piece::Predicate { continues: true }),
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
                    Piece::Predicate { continues: false } => "V",
                    Piece::Predicate { continues: true } => "C-V",
                    Piece::Argument(position) => &frame.arguments[position].role,
                };
                if short { push_label(out, &short_role(role)) } else { push_label(out, role) }
            }
            out.push('*');
            out.extend(marks.by_ref().filter(|mark| mark.opens.is_none()).map(|_| ')'));
        }
    }
}
