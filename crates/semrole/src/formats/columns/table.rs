//! A sentence's cells, and the frames in its role columns.

use std::ops::Range;

use super::block::{Block, Fault};
use super::brackets::split_cell;
use super::is_blank;
use crate::formats::trees::penn::{MAX_DEPTH, too_deep};
use crate::sentence::role::{self, PARTICLE, PREDICATE};
use crate::{Argument, Frame, Result};

/// The cells of one sentence, a row per token.
pub struct Table<'b> {
    cells: Vec<&'b str>,
    pub width: usize,
    pub height: usize,
}

impl<'b> Table<'b> {
    pub fn new(block: &'b Block) -> Result<Self, Fault> {
        let height = block.rows().len();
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
                spans.push(Argument::new(role::long(label), row..row));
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

/// Takes the predicate's own span out of a column's spans.
fn frame_of(predicate: usize, mut spans: Vec<Argument>) -> Frame {
    let mut frame = Frame::new(predicate);
    let is_own = |span: &Argument| matches!(&*span.role, PREDICATE | PARTICLE) && span.span.contains(&predicate);
    if let Some(own) = spans.iter().position(is_own) {
        frame.span = spans.remove(own).span;
    }
    // Where a predicate comes in pieces, the marked token need not be in the first.
    spans.iter_mut().filter(|span| span.role == PREDICATE).for_each(|span| span.role = PARTICLE.into());
    frame.arguments = spans;
    frame
}
