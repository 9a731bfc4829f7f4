//! The formats with a row per token. They mark an argument by brackets around its span, or on its head word.

pub mod block;
mod brackets;
pub mod conll;
pub mod conll2009;
pub mod conllu;
mod links;
pub mod props;
pub mod table;

use crate::{Frame, Sentence};

fn is_blank(cell: &str) -> bool {
    cell == "-" || cell == "_"
}

/// The best name for a frame's predicate that is not read as "no predicate".
fn lemma_of<'s>(sentence: &'s Sentence, frame: &'s Frame) -> &'s str {
    let names = [frame.sense_parts().0, &sentence.tokens[frame.predicate].lemma, sentence.word(frame.predicate)];
    names.into_iter().find(|name| !name.is_empty() && !is_blank(name)).unwrap_or("XX")
}

/// The same for its sense.
fn sense_of<'s>(sentence: &'s Sentence, frame: &'s Frame) -> &'s str {
    if frame.sense.is_empty() || is_blank(&frame.sense) { lemma_of(sentence, frame) } else { &frame.sense }
}
