//! CoNLL-2005's props: a column of predicates and a column of roles for each, without the words.

use super::brackets::RoleColumns;
use super::lemma_of;
use crate::formats::render::{Render, Style, push_cell};
use crate::{Result, Sentence};

/// Writes `props`.
#[derive(Default)]
pub struct Props {
    roles: RoleColumns,
}

impl Render for Props {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        self.roles.prepare(sentence)?;
        let mut frames = sentence.frames.iter().peekable();
        for row in 0..sentence.tokens.len() {
            let lemma = frames.next_if(|frame| frame.predicate == row).map_or("-", |frame| {
                match sentence.predicate_lemma(frame) {
                    "" => lemma_of(sentence, frame),
                    lemma => lemma,
                }
            });
            // A row must not look like a comment.
            out.push_str(if lemma.starts_with('#') { "_" } else { "" });
            push_cell(out, lemma);
            self.roles.push_row(sentence, row, '\t', true, out);
            out.push('\n');
        }
        out.push('\n');
        Ok(())
    }
}
