//! Which of a corpus's arguments are candidates. No model can find the others.

use super::Trainer;
use super::examples::arguments;
use crate::Sentence;
use crate::candidates::{Candidates, Missed, Spans};
use crate::syntax::Syntax;

/// Of a larger corpus, about this many sentences are looked at.
const SAMPLE: usize = 1000;

#[derive(Default)]
pub struct Coverage {
    pub arguments: usize,
    pub missed: Vec<Missed>,
    /// Names the first that is missed.
    example: Option<String>,
}

pub fn sample(corpus: &[Sentence]) -> Vec<Sentence> {
    corpus.iter().step_by(corpus.len().div_ceil(SAMPLE).max(1)).cloned().collect()
}

impl Coverage {
    pub fn add(&mut self, syntax: &Syntax, nodes: Candidates, spans: Spans) {
        for frame in &syntax.sentence.frames {
            let candidates = spans.around(nodes, syntax, frame.predicate);
            for (span, _) in arguments(frame) {
                self.arguments += 1;
                if !candidates.contains(&span) {
                    self.missed.push(Missed::new(frame.predicate, &span));
                    let words = syntax.sentence.text_of(&span).chars().take(60);
                    let predicate = syntax.words[frame.predicate];
                    self.example.get_or_insert_with(|| format!("\"{}\" for \"{predicate}\"", String::from_iter(words)));
                }
            }
        }
    }

    pub fn append(&mut self, other: Coverage) {
        self.arguments += other.arguments;
        self.missed.extend(other.missed);
        self.example = self.example.take().or(other.example);
    }

    /// The share of the arguments that are missed.
    pub fn loss(&self) -> f64 {
        self.missed.len() as f64 / self.arguments.max(1) as f64
    }

    pub fn warning(&self) -> Option<String> {
        let (missed, all, example) = (self.missed.len(), self.arguments, self.example.as_ref()?);
        Some(format!(
            "{missed} of {all} arguments are no candidate and cannot be found, such as {example}; \
             check that such spans are meant, or mark a shorter one"
        ))
    }
}

impl Trainer {
    pub(super) fn coverage(&self, prepared: &[Sentence], spans: Spans) -> Coverage {
        let mut coverage = Coverage::default();
        for sentences in prepared.chunks(super::GROUP) {
            self.each_syntax(sentences, |syntax| coverage.add(syntax, self.recipe.candidates, spans));
        }
        coverage
    }
}
