//! The annotation of one text, before it is laid on tokens.

use std::ops::Range;

use crate::{Argument, Frame};

/// Spans and the frames that are made of them.
#[derive(Default)]
pub struct Marks {
    pub spans: Vec<Span>,
    pub frames: Vec<Marked>,
}

pub struct Span {
    /// Its code points in the text. A broken span has several pieces.
    pub pieces: Vec<Range<usize>>,
    /// What the file says stands there.
    pub quote: Option<String>,
    pub line: usize,
}

/// A frame whose spans are positions in [`Marks::spans`].
pub struct Marked {
    /// All that is known of the frame but its tokens and arguments.
    pub frame: Frame,
    pub predicate: usize,
    /// The predicate's own word, where the file says which that is.
    pub head: Option<usize>,
    pub arguments: Vec<(Argument, usize)>,
}

impl Marks {
    /// Adds a span and returns its position.
    pub fn add(&mut self, span: Span) -> usize {
        self.spans.push(span);
        self.spans.len() - 1
    }
}

impl Marked {
    pub fn new(predicate: usize, sense: &str) -> Self {
        let frame = Frame { sense: sense.trim().into(), ..Frame::default() };
        Marked { frame, predicate, head: None, arguments: Vec::new() }
    }

    pub fn add(&mut self, role: &str, span: usize) {
        self.arguments.push((Argument::new(crate::sentence::role::long(role.trim()), 0..0), span));
    }

    pub fn spans(&self) -> impl Iterator<Item = usize> {
        self.arguments.iter().map(|(_, span)| *span).chain([self.predicate]).chain(self.head)
    }
}
