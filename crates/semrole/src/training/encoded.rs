//! The encoder's vectors for a corpus, which each SVM of each fold would otherwise compute again.

use rustc_hash::FxHashMap;

use super::Trainer;
use crate::lexicon::Lexicon;
use crate::pipeline::Pipeline;
use crate::scoring::id::Id;
use crate::syntax::Syntax;
use crate::{Inventory, Result, Sentence};

#[derive(Default)]
pub struct Encoded {
    /// The place of the network's heads that serve the corpus.
    head: usize,
    /// The vectors of each sentence's words, end to end.
    vectors: FxHashMap<Id, Vec<f32>>,
}

/// The same for sentences with the same words and tags.
pub fn key(sentence: &Sentence) -> Id {
    Id::sequence(sentence.words().zip(&sentence.tokens).map(|(word, token)| Id::of(word).then(Id::of(&token.tag))))
}

impl Trainer {
    /// This trainer with the encoder's output for these prepared sentences, if its recipe uses the encoder.
    pub(super) fn with_encoded(&self, corpus: &[Sentence], inventory: Inventory) -> Result<Self> {
        let Some(parser) = self.parser.as_deref().filter(|_| self.recipe.encoder) else { return Ok(self.clone()) };
        let (language, lexicon, head) = (self.language, &Lexicon::default(), parser.head_for(inventory));
        let pipeline = Pipeline {
            language,
            lexicon,
            parser: Some(parser),
            encoder: true,
            given_trees: true,
            threads: self.threads,
        };
        let vectors = |syntax: Syntax| {
            let encoded = syntax.encoded?;
            Some((
                key(syntax.sentence),
                (0..syntax.words.len()).flat_map(|word| encoded.vector(word)).copied().collect(),
            ))
        };
        let (_, groups) = pipeline.run(corpus.to_vec(), |group, sentences| {
            Ok(group.syntax(sentences, Some(head)).into_iter().filter_map(vectors).collect::<Vec<_>>())
        })?;
        let encoded = Encoded { head, vectors: groups.into_iter().flatten().collect() };
        Ok(Trainer { encoded: encoded.into(), ..self.clone() })
    }

    /// Shows `visit` each prepared sentence, with the encoder's output where that is at hand.
    pub(super) fn each_syntax(&self, sentences: &[Sentence], mut visit: impl FnMut(&Syntax)) {
        let Encoded { head, vectors } = &*self.encoded;
        let batch = self.parser.as_ref().filter(|_| !vectors.is_empty()).map(|parser| {
            let known = sentences.iter().map(|sentence| vectors.get(&key(sentence)).map(Vec::as_slice));
            parser.restore(&known.collect::<Vec<_>>())
        });
        for (index, sentence) in sentences.iter().enumerate() {
            let encoded = batch.as_ref().and_then(|batch| batch.get(index, *head));
            Syntax::new(self.language, sentence, true, encoded).iter().for_each(&mut visit);
        }
    }
}
