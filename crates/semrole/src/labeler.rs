//! The labeler: a model, and the choices of one use of it.

mod choice;
mod plain;

use std::path::Path;
use std::sync::Arc;

use crate::evaluation::{Scorer, Scores};
use crate::lexicon::WordClass;
use crate::pipeline::Group;
use crate::roles::decoding::{Limits, decode};
use crate::sentence::MASK;
use crate::syntax::Syntax;
use crate::{Frame, Given, Language, Model, Result, Sentence, language, predicates, threads};
use choice::Choice;
use plain::Original;

/// Among so many words, most sentences find others of their length.
const LEAST_BATCH_WORDS: usize = 50_000;
/// With fewer words each, threads would often wait for the last of them to finish a batch.
const WORDS_PER_THREAD: usize = 8_000;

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
    choice: Choice,
    given: Given,
    verbs_only: bool,
    min_score: f32,
    threads: usize,
}

impl Labeler {
    /// A labeler that uses this model and all cores.
    pub fn new(model: impl Into<Arc<Model>>) -> Self {
        Labeler { choice: Choice::Fixed(model.into()), ..Self::by_script() }
    }

    /// A labeler that gives each sentence to the built-in `en` or `zh`, by its script.
    ///
    /// A sentence in any other script gets no frames; [`Self::check_script`] tells which.
    pub fn by_script() -> Self {
        let (choice, threads) = (Choice::ByScript(Arc::default()), threads::available());
        Labeler { choice, given: Given::default(), verbs_only: false, min_score: 0.0, threads }
    }

    /// A labeler for the built-in model with this name, or else for the model file at this path.
    pub fn load(name: impl AsRef<Path>) -> Result<Self> {
        Model::load(name).map(Self::new)
    }

    /// The model; `en` where the script decides.
    pub fn model(&self) -> &Arc<Model> {
        self.choice.model(Language::English)
    }

    /// The model's language, or `None` where the script decides.
    pub fn language(&self) -> Option<Language> {
        matches!(self.choice, Choice::Fixed(_)).then(|| self.model().language())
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

    /// Splits a document into tokenized sentences, by the rules of the model that will label them.
    pub fn split(&self, text: &str) -> Vec<Sentence> {
        language::sentences(self.language(), text)
    }

    /// Fails for a sentence that gets no frames because it brings only tokens, in a script that no model reads.
    pub fn check_script(&self, sentence: &Sentence) -> Result<()> {
        match self.given != Given::default() || self.choice.covers(sentence) {
            true => Ok(()),
            false => Err(sentence.fault("is in a script that no built-in model covers; they read English and Chinese")),
        }
    }

    /// Splits a document into sentences and labels them. Fails if most of them fail [`Self::check_script`].
    pub fn label(&self, text: &str) -> Result<Vec<Sentence>> {
        let sentences = self.split(text);
        let faults: Vec<_> = sentences.iter().filter_map(|sentence| self.check_script(sentence).err()).collect();
        if 2 * faults.len() > sentences.len() {
            return Err(faults.into_iter().next().expect("there is a fault"));
        }
        let sentences = sentences.into_iter().map(|sentence| language::check_segmented(self.language(), sentence));
        self.label_sentences(sentences.collect::<Result<Vec<_>>>()?).collect()
    }

    /// How many words are best labelled in one call.
    pub fn batch_words(&self) -> usize {
        LEAST_BATCH_WORDS.max(WORDS_PER_THREAD * self.threads.min(threads::available()))
    }

    /// Labels sentences in their order, reading ahead by [`Self::batch_words`].
    ///
    /// A sentence that lacks a layer named in [`Self::given`] gives an error in its place, and the rest go on.
    pub fn label_sentences(
        &self,
        sentences: impl IntoIterator<Item = Sentence>,
    ) -> impl Iterator<Item = Result<Sentence>> {
        let (mut sentences, batch_words) = (sentences.into_iter().fuse(), self.batch_words());
        let batches = std::iter::from_fn(move || {
            let (mut batch, mut words) = (Vec::new(), 0);
            while words < batch_words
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
        let mut shares = [Language::English, Language::Chinese].map(|language| (language, Vec::new()));
        let mut deal = |sentence: Sentence| {
            let share = usize::from(self.choice.language(&sentence, self.given.trees)? == Language::Chinese);
            shares[share].1.push(sentence);
            Ok(share)
        };
        let places: Vec<Result<usize>> = batch.into_iter().map(|item| item.and_then(&mut deal)).collect();
        let mut labelled = match shares.map(|(language, sentences)| self.label_share(language, sentences)) {
            [Ok(english), Ok(chinese)] => [english.into_iter(), chinese.into_iter()],
            [Err(error), _] | [_, Err(error)] => return vec![Err(error)],
        };
        places.into_iter().filter_map(|place| place.map(|share| labelled[share].next()).transpose()).collect()
    }

    fn label_share(&self, language: Language, sentences: Vec<Sentence>) -> Result<Vec<Sentence>> {
        if sentences.is_empty() {
            return Ok(sentences);
        }
        let model = self.choice.model(language);
        let pipeline = model.pipeline(self.given.trees, self.threads);
        let plain = sentences.into_iter().map(|sentence| plain::simplify(sentence, model, self.given));
        let (sentences, originals): (Vec<_>, Vec<_>) = plain.unzip();
        let labelled = pipeline.run(sentences, |group, sentences| self.label_group(model, group, sentences))?.0;
        let restore = |(labelled, original): (_, Option<Box<Original>>)| match original {
            Some(original) => original.with_layers_of(labelled, model.language),
            None => labelled,
        };
        Ok(labelled.into_iter().zip(originals).map(restore).collect())
    }

    fn label_group(&self, model: &Model, group: &Group, sentences: &mut [Sentence]) -> Result<()> {
        let Model { recipe, lexicon, roles, .. } = model;
        let syntax = group.syntax(sentences);
        let mut frames: Vec<_> = syntax.iter().map(|syntax| self.frames(model, syntax)).collect();

        let all =
            syntax.iter().zip(&frames).flat_map(|(syntax, frames)| frames.iter().map(move |frame| (syntax, frame)));
        let mut weighed = roles.weigh(recipe, lexicon, group, &all.collect::<Vec<_>>()).into_iter();
        let limits = Limits { threshold: recipe.threshold(), min_score: self.min_score };
        for (syntax, frames) in syntax.iter().zip(&mut frames) {
            for (frame, candidates) in frames.iter_mut().zip(&mut weighed) {
                decode(frame, &candidates, &roles.list, roles.calibration.weights(syntax.condition), limits);
            }
            // Masked trees come from the corpus that leaves these arguments out.
            if recipe.controlled_subjects && !syntax.sentence.is_masked() {
                language::add_unmarked_arguments(syntax.tree, &syntax.words, frames);
            }
            for Frame { sense, arguments, .. } in frames.iter_mut() {
                arguments.retain(|argument| argument.score >= Some(self.min_score));
                for argument in arguments {
                    argument.head = Some(syntax.head_of(&argument.span));
                    argument.description = lexicon.description(sense, &argument.role).cloned();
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
    fn frames(&self, model: &Model, syntax: &Syntax) -> Vec<Frame> {
        let Model { lexicon, finder, senses, .. } = model;
        let class = |word: usize| syntax.language.word_class(&syntax.sentence.tokens[word].tag);
        let is_wanted = |&word: &usize| !self.verbs_only || class(word) == Some(WordClass::Verb);
        let frame = |word| senses.frame(syntax, lexicon, word);
        if self.given.predicates {
            syntax.sentence.frames.iter().map(|frame| frame.predicate).filter(is_wanted).map(frame).collect()
        } else if self.check_script(syntax.sentence).is_err() {
            Vec::new()
        } else if model.is_framenet() {
            predicates::framenet_targets(syntax, lexicon).map(frame).collect()
        } else {
            let frames = finder.find(syntax, lexicon).filter(is_wanted).map(frame);
            frames.filter(|frame| !senses.auxiliaries.contains(&frame.sense)).collect()
        }
    }
}
