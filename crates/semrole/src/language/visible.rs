//! The text that a reader sees of a source with markup, and the way back to that source.

use std::ops::Range;

use crate::Token;

/// Text without its markup. The rules for sentences and tokens see only this.
///
/// For `a <b>R&amp;D</b> plan` the text is `a R&D plan`, in five pieces: `a `, `R`, `&` for `&amp;`, `D` and ` plan`.
#[derive(Default)]
pub struct Visible {
    pub text: String,
    pieces: Vec<Piece>,
}

struct Piece {
    /// Where it begins in the visible text.
    start: usize,
    source: Range<usize>,
    /// Whether it is the source's own bytes.
    is_verbatim: bool,
}

impl Visible {
    /// Appends these bytes of the source as they are.
    pub fn keep(&mut self, source: &str, bytes: Range<usize>) {
        self.push(&source[bytes.clone()], bytes, true);
    }

    /// Appends what these bytes of the source stand for.
    pub fn replace(&mut self, bytes: Range<usize>, shown: &str) {
        self.push(shown, bytes, false);
    }

    /// Appends blanks that the source only implies.
    pub fn separate(&mut self, blanks: &str) {
        let end = self.pieces.last().map_or(0, |last| last.source.end);
        self.replace(end..end, blanks);
    }

    fn push(&mut self, shown: &str, source: Range<usize>, is_verbatim: bool) {
        // Tokens must follow the source, whatever order a parser finds its parts in.
        if !shown.is_empty() && self.pieces.last().is_none_or(|last| last.source.end <= source.start) {
            self.pieces.push(Piece { start: self.text.len(), source, is_verbatim });
            self.text.push_str(shown);
        }
    }

    /// Moves tokens of the visible text, which begin at `offset` in it, to their bytes in the source.
    pub fn place(&self, tokens: &mut Vec<Token>, offset: usize, source: &str) {
        let piece_at = |at: usize| &self.pieces[self.pieces.partition_point(|piece| piece.start <= at) - 1];
        for token in tokens.iter_mut() {
            let (start, end) = (offset + token.bytes.start, offset + token.bytes.end);
            let (first, last) = (piece_at(start), piece_at(end - 1));
            token.bytes.start = first.source.start + if first.is_verbatim { start - first.start } else { 0 };
            token.bytes.end = if last.is_verbatim { last.source.start + end - last.start } else { last.source.end };
            let shown = &self.text[start..end];
            token.plain = (shown != &source[token.bytes.clone()]).then(|| shown.into());
        }
        // One entity may stand for two characters.
        tokens.dedup_by(|next, last| next.bytes.start < last.bytes.end);
    }
}
