//! Finds where sentences end among a paragraph's tokens.
//!
//! One linear SVM tells the line breaks that the writer meant from those of wrapping. Rules then settle the gaps that
//! punctuation makes clear, and a second SVM decides the rest, such as a signature or a missing period.

mod features;
mod paragraph;
mod rules;
mod training;
mod weights;

use std::ops::Range;

use super::tokenizer::tokenize;
use crate::language::profile::Emit;
use paragraph::Paragraph;
use rules::{Verdict, abbreviation_of, is_closer};
pub use training::train_splitter;
use weights::Weights;

/// Tokenizes a paragraph of `text` and hands over the tokens of each sentence.
pub fn split(text: &str, paragraph: Range<usize>, emit: Emit) {
    split_with(Weights::new(semrole_models::SPLITTER), text, paragraph, emit);
}

fn split_with(weights: Weights, text: &str, within: Range<usize>, emit: Emit) {
    let paragraph = Paragraph::new(text, within, weights);
    let mut features = Vec::new();
    let mut line_ends = paragraph.line_ends().peekable();
    let mut start = 0;
    for (position, next) in paragraph.gaps() {
        while line_ends.next_if(|(at, _)| *at < next).is_some() {}
        let is_meant = line_ends.next_if(|(at, _)| *at == next).is_some_and(|(_, end)| {
            !features::is_wrapped(&end)
                && !paragraph.is_left_open(&end, next)
                && weights.accepts(paragraph.line_features(&end, next, &mut features))
        });
        let ends = is_meant
            || next == paragraph.tokens.len()
            || match paragraph.verdict(start, position, next) {
                Verdict::Sure(ends) => ends,
                Verdict::Likely(ends) => {
                    paragraph.is_candidate(position, next)
                        && weights.accepts(paragraph.gap_features(start, position, next, ends, &mut features))
                }
            };
        if ends {
            emit(&paragraph.sentence(std::mem::replace(&mut start, next)..next));
        }
    }
}

/// Whether the splitter's training text has this word in lower case.
pub fn is_common_word(word: &str) -> bool {
    Weights::new(semrole_models::SPLITTER).is_common(word)
}

/// Whether it has this word at all, if only as a name.
pub fn is_known_word(word: &str) -> bool {
    Weights::new(semrole_models::SPLITTER).is_known(word)
}

/// The tokens of a text that is one sentence.
pub fn tokenize_sentence(text: &str) -> Vec<Range<usize>> {
    let paragraph = Paragraph::new(text, 0..text.len(), Weights::new(semrole_models::SPLITTER));
    paragraph.sentence(0..paragraph.tokens.len())
}

impl<'t> Paragraph<'t> {
    fn new(text: &'t str, within: Range<usize>, weights: Weights<'t>) -> Self {
        let mut tokens = Vec::new();
        tokenize(text, within.clone(), &mut tokens);
        Paragraph::of_tokens(text, within, tokens, weights)
    }

    /// Each place where a sentence could end: the position of a mark or word, and the one after it and its closers.
    fn gaps(&self) -> impl Iterator<Item = (usize, usize)> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let position = Some(next).filter(|&position| position < self.tokens.len())?;
            next = if self.may_end(position) { self.after_closers(position) } else { position + 1 };
            Some((position, next))
        })
    }

    /// The tokens of a sentence. As in the treebank, an abbreviation has its period unless that ends the sentence.
    fn sentence(&self, span: Range<usize>) -> Vec<Range<usize>> {
        let mut tokens: Vec<Range<usize>> = Vec::with_capacity(span.len() + 1);
        for position in span.clone() {
            let is_inner = self.word(position) == "." && position + 1 < span.end && position > span.start + 1;
            match tokens.last_mut().filter(|_| is_inner && self.ends_abbreviation(span.start, position)) {
                Some(abbreviation) => abbreviation.end += 1,
                None => tokens.push(self.tokens[position].clone()),
            }
        }
        if let Some(last @ 1..) = tokens.iter().rposition(|token| !is_closer(&self.text[token.clone()]))
            && abbreviation_of(&self.text[tokens[last].clone()]).is_some()
        {
            tokens[last].end -= 1;
            tokens.insert(last + 1, tokens[last].end..tokens[last].end + 1);
        }
        tokens
    }
}
