//! The labeler: a model, and the choices of one use of it.

use std::path::Path;
use std::sync::Arc;

use crate::decoding::{Limits, decode};
use crate::evaluation::{Scorer, Scores};
use crate::lexicon::WordClass;
use crate::pipeline::Group;
use crate::sentence::MASK;
use crate::syntax::Syntax;
use crate::{Error, Frame, Model, Result, Sentence, threads};

/// The words that are read ahead. Among so many, most sentences find others of their length.
const BATCH_WORDS: usize = 50_000;

/// The layers of the input that the labeler takes as they are. It computes the rest from the tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Given {
    /// The trees, with their tags.
    pub trees: bool,
    /// The positions of the predicates, without their senses.
    pub predicates: bool,
}

/// Finds the predicates of sentences, their senses and their arguments.
///
/// It is cheap to clone and can be shared between threads. Its results do not depend on the number of threads, nor
/// on which sentences are labelled together.
///
/// ```
/// let labeler = semrole::Labeler::load("en")?.verbs_only(true).min_score(0.5);
/// let sentences = labeler.label("The baker sold Maria a loaf.")?;
/// assert_eq!(sentences[0].frames[0].sense, "sell.01");
/// # Ok::<(), semrole::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Labeler {
    model: Arc<Model>,
    given: Given,
    verbs_only: bool,
    min_score: f32,
    threads: usize,
}

impl Labeler {
    /// A labeler that uses this model and all cores.
    pub fn new(model: impl Into<Arc<Model>>) -> Self {
        let threads = threads::available();
        Labeler { model: model.into(), given: Given::default(), verbs_only: false, min_score: 0.0, threads }
    }

    /// A labeler for the built-in model with this name, or else for the model file at this path.
    pub fn load(name: impl AsRef<Path>) -> Result<Self> {
        Model::load(name).map(Self::new)
    }

    /// The model.
    pub fn model(&self) -> &Arc<Model> {
        &self.model
    }

    /// Sets the layers that sentences bring along.
    #[must_use]
    pub fn given(self, given: Given) -> Self {
        Labeler { given, ..self }
    }

    /// Sets whether nouns and adjectives go without frames.
    #[must_use]
    pub fn verbs_only(self, verbs_only: bool) -> Self {
        Labeler { verbs_only, ..self }
    }

    /// Leaves out the arguments whose probability is below this.
    #[must_use]
    pub fn min_score(self, min_score: f32) -> Self {
        Labeler { min_score, ..self }
    }

    /// Sets the number of threads; 0 stands for all cores.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Labeler { threads: threads::or_all(threads), ..self }
    }

    /// Splits a document into sentences and labels them.
    pub fn label(&self, text: &str) -> Result<Vec<Sentence>> {
        self.label_sentences(self.model.language().sentences(text)).collect()
    }

    /// Labels sentences in their order, reading ahead by a bounded number of words.
    ///
    /// A sentence that lacks a layer named in [`Self::given`] gives an error in its place, and the rest go on.
    pub fn label_sentences(
        &self,
        sentences: impl IntoIterator<Item = Sentence>,
    ) -> impl Iterator<Item = Result<Sentence>> {
        let mut sentences = sentences.into_iter().fuse();
        let batches = std::iter::from_fn(move || {
            let (mut batch, mut words) = (Vec::new(), 0);
            while words < BATCH_WORDS
                && let Some(sentence) = sentences.next()
            {
                words += sentence.tokens.len().max(1);
                batch.push(self.strip(sentence));
            }
            (!batch.is_empty()).then_some(batch)
        });
        batches.flat_map(|batch| self.label_batch(batch))
    }

    /// Labels the sentences of a corpus and scores the result against them. `step` is called after each.
    pub fn evaluate(&self, gold: &[Sentence], mut scorer: Scorer, mut step: impl FnMut()) -> Result<Scores> {
        for (labelled, gold) in self.label_sentences(gold.iter().cloned()).zip(gold) {
            scorer.add(gold, &labelled?)?;
            step();
        }
        let mut scores = scorer.scores();
        if self.given.trees {
            (scores.tags, scores.brackets) = (None, None);
        }
        Ok(scores)
    }

    /// Checks the layers that are given and removes the others.
    fn strip(&self, mut sentence: Sentence) -> Result<Sentence> {
        let given = sentence.frames.iter().filter(|_| self.given.predicates);
        sentence.frames = given.map(|frame| Frame::new(frame.predicate)).collect();
        sentence.frames.sort_by_key(|frame| frame.predicate);
        sentence.frames.dedup();
        if self.given.trees && sentence.tree.is_none() {
            return Err(sentence.fault("has no tree; leave `trees` out of --given to have it parsed"));
        } else if !self.given.trees && sentence.words().filter(|&word| word == MASK).count() > sentence.tokens.len() / 2
        {
            return Err(sentence.fault("has masked words, which cannot be parsed; use its tree with --given trees"));
        }
        sentence.checked()
    }

    fn label_batch(&self, batch: Vec<Result<Sentence>>) -> Vec<Result<Sentence>> {
        let mut good = Vec::with_capacity(batch.len());
        let faults: Vec<Option<Error>> = batch.into_iter().map(|item| item.map(|one| good.push(one)).err()).collect();
        let pipeline = self.model.pipeline(self.given.trees, self.threads);
        let mut labelled = match pipeline.run(good, |group, sentences| self.label_group(group, sentences)) {
            Ok((labelled, _)) => labelled.into_iter(),
            Err(error) => return vec![Err(error)],
        };
        faults.into_iter().filter_map(|fault| fault.map(Err).or_else(|| labelled.next().map(Ok))).collect()
    }

    fn label_group(&self, group: &Group, sentences: &mut [Sentence]) -> Result<()> {
        let Model { recipe, lexicon, roles, .. } = &*self.model;
        let syntax = group.syntax(sentences);
        let mut frames: Vec<_> = syntax.iter().map(|syntax| self.frames(syntax)).collect();

        let all =
            syntax.iter().zip(&frames).flat_map(|(syntax, frames)| frames.iter().map(move |frame| (syntax, frame)));
        let mut weighed = roles.weigh(recipe, lexicon, group, &all.collect::<Vec<_>>())?.into_iter();
        let limits = Limits { threshold: recipe.threshold(), min_score: self.min_score };
        for (syntax, frames) in syntax.iter().zip(&mut frames) {
            for (frame, candidates) in frames.iter_mut().zip(&mut weighed) {
                decode(frame, &candidates, &roles.list, roles.calibration.weights(syntax.condition), limits);
                for argument in &mut frame.arguments {
                    argument.head = Some(syntax.head_of(&argument.span));
                    argument.description = lexicon.description(&frame.sense, &argument.role).cloned();
                }
            }
            if !self.given.predicates {
                frames.retain(|frame| !(frame.arguments.is_empty() && syntax.is_auxiliary(frame.predicate)));
            }
        }
        drop(syntax);
        sentences.iter_mut().zip(frames).for_each(|(sentence, frames)| sentence.frames = frames);
        Ok(())
    }

    /// The sentence's predicates with their senses.
    fn frames(&self, syntax: &Syntax) -> Vec<Frame> {
        let Model { lexicon, finder, senses, .. } = &*self.model;
        let class = |word: usize| syntax.language.word_class(&syntax.sentence.tokens[word].tag);
        let is_wanted = |&word: &usize| !self.verbs_only || class(word) == Some(WordClass::Verb);
        let frame = |word| senses.frame(syntax, lexicon, word);
        if self.given.predicates {
            syntax.sentence.frames.iter().map(|frame| frame.predicate).filter(is_wanted).map(frame).collect()
        } else if self.model.is_framenet() {
            crate::framenet::targets(syntax, lexicon).map(frame).collect()
        } else {
            let frames = finder.find(syntax, lexicon).filter(is_wanted).map(frame);
            frames.filter(|frame| !senses.auxiliaries.contains(&frame.sense)).collect()
        }
    }
}
