//! Bringing a corpus into the shape that examples are drawn from.

use super::{STRIDE, Trainer, inventory};
use crate::lexicon::Lexicon;
use crate::pipeline::Pipeline;
use crate::sentence::MASK;
use crate::{Result, Sentence, Setting, Token};

impl Trainer {
    /// The corpus as it is trained on: with its frames as they are, lemmas, and the parser's trees where it had none.
    pub fn parse(&self, corpus: Vec<Sentence>) -> Result<Vec<Sentence>> {
        Ok(self.prepare(corpus)?.0)
    }

    /// Gives every sentence a tree and lemmas, by the lexicon that fits the corpus.
    pub(super) fn prepare(&self, mut corpus: Vec<Sentence>) -> Result<(Vec<Sentence>, Lexicon)> {
        let is_fit = !self.is_lexicon_borrowed || inventory::uses_senses_of(&corpus, &self.lexicon);
        let lexicon = if is_fit { self.lexicon.clone() } else { Lexicon::default() };
        drop_unusable(&mut corpus);
        corpus.iter_mut().step_by(2).for_each(hide_senses);

        let (total, mut prepared) = (corpus.len(), Vec::with_capacity(corpus.len()));
        let mut corpus = corpus.into_iter().peekable();
        let keeps_tree = |sentence: &Sentence| sentence.tree.is_some() && (!self.own_trees || sentence.is_masked());
        while let Some(first) = corpus.peek() {
            let given_trees = keeps_tree(first);
            if !given_trees && self.parser.is_none() {
                return Err(first.fault(&format!(
                    "needs a tree, but there is no parser to make one; name one with {}",
                    Setting::Parser
                )));
            }
            let run = std::iter::from_fn(|| corpus.next_if(|next| keeps_tree(next) == given_trees)).take(STRIDE);
            prepared.extend(self.parsed(run.collect(), &lexicon, given_trees)?);
            (self.progress)("preparing", prepared.len() as f64 / total as f64);
        }
        Ok((prepared, lexicon))
    }

    /// The sentences with lemmas, and with the parser's trees unless theirs are to be kept.
    pub(super) fn parsed(
        &self,
        sentences: Vec<Sentence>,
        lexicon: &Lexicon,
        given_trees: bool,
    ) -> Result<Vec<Sentence>> {
        let (language, parser, threads) = (self.language, self.parser.as_deref(), self.threads);
        let pipeline = Pipeline { language, lexicon, parser, encoder: false, given_trees, threads };
        let sentences: Vec<_> = sentences.into_iter().map(Sentence::checked).collect::<Result<_>>()?;
        // A sentence that is parsed in parts comes back without the arguments that cross a cut.
        let frames: Vec<_> = sentences.iter().filter(|_| !given_trees).map(|one| one.frames.clone()).collect();
        let mut sentences = pipeline.run(sentences, |_, _| Ok(()))?.0;
        sentences.iter_mut().zip(frames).for_each(|(sentence, frames)| sentence.frames = frames);
        Ok(sentences)
    }
}

/// No parser can make up for the trees that a masked corpus lacks here and there.
pub fn drop_unusable(corpus: &mut Vec<Sentence>) {
    if corpus.iter().any(|sentence| sentence.tree.is_some()) {
        corpus.retain(|sentence| sentence.tree.is_some() || !sentence.is_masked());
    }
}

/// Hides the senses of predicates that show neither word nor lemma. The labeler cannot tell those, so the SVMs have to
/// learn to do without them; the sentences that keep theirs teach which roles each sense takes.
fn hide_senses(Sentence { text, tokens, frames, .. }: &mut Sentence) {
    let is_hidden = |token: &Token| token.lemma.is_empty() && text.get(token.bytes.clone()) == Some(MASK);
    for frame in frames.iter_mut().filter(|frame| tokens.get(frame.predicate).is_some_and(is_hidden)) {
        frame.sense = MASK.into();
    }
}
