//! The labeler: a model, and the choices of one use of it.

mod arrival;
mod choice;
mod least_certain;
mod plain;
mod stages;

use std::path::Path;
use std::sync::Arc;

use crate::evaluation::{Scorer, Scores};
use crate::language::Rules;
use crate::{Dictionary, Document, Error, Given, Inventory, Language, Model, Result, Sentence, language, threads};
use choice::{Choice, Tally};
pub use least_certain::LeastCertain;
pub(crate) use plain::respelt;

/// A batch starts its threads anew, which costs little beside this many words.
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
    /// Whether all input is taken to be in a language that the models read.
    is_language_known: bool,
    /// Empty for each model's first.
    inventories: Vec<Inventory>,
    dictionary: Dictionary,
    given: Given,
    keeps_labelled: bool,
    verbs_only: bool,
    min_score: f32,
    threads: usize,
    batch_words: Option<usize>,
}

impl Labeler {
    /// A labeler that uses this model and all cores.
    pub fn new(model: impl Into<Arc<Model>>) -> Self {
        Labeler { choice: Choice::Fixed(model.into()), ..Self::by_script() }
    }

    /// A labeler that gives each sentence to the built-in model of its language, `en` or `zh`.
    pub fn by_script() -> Self {
        Labeler {
            choice: Choice::built_in(),
            is_language_known: false,
            inventories: Vec::new(),
            dictionary: Dictionary::default(),
            given: Given::default(),
            keeps_labelled: false,
            verbs_only: false,
            min_score: 0.0,
            threads: threads::available(),
            batch_words: None,
        }
    }

    /// A labeler for the built-in model with this name, or else for the model file at this path.
    pub fn load(name: impl AsRef<Path>) -> Result<Self> {
        Model::load(name).map(Self::new)
    }

    /// The model; `en` where the script decides.
    pub fn model(&self) -> &Arc<Model> {
        self.choice.model(Language::default())
    }

    /// The model's language, or `None` where the script decides.
    pub fn language(&self) -> Option<Language> {
        self.choice.language()
    }

    /// Takes all input for this language, whatever it looks like. Otherwise text that no model reads gets no frames.
    pub fn assume_language(self, language: Language) -> Result<Self> {
        let choice = match self.language() {
            Some(own) if own != language => {
                return Err(Error::Setting(format!("the model is for {own}, not {language}")));
            }
            Some(_) => self.choice,
            None => Choice::Fixed(Model::load(language.to_string())?.into()),
        };
        Ok(Labeler { choice, is_language_known: true, ..self })
    }

    /// Sets the inventories to label with, in place of the model's first. A word then has a frame in each that lists it.
    ///
    /// Fails if [`Self::model`] lacks one. Where the script decides, the other model uses those that it has.
    pub fn inventories(self, inventories: impl IntoIterator<Item = Inventory>) -> Result<Self> {
        let mut inventories: Vec<_> = inventories.into_iter().collect();
        inventories.sort();
        inventories.dedup();
        inventories.iter().try_for_each(|&inventory| self.model().part(inventory).map(drop))?;
        Ok(Labeler { inventories, ..self })
    }

    /// Sets the words that stay whole when this labeler cuts Chinese text into tokens.
    ///
    /// A [`Reader`](crate::formats::Reader) cuts text itself, so it needs them in its options.
    #[must_use]
    pub fn dictionary(self, dictionary: Dictionary) -> Self {
        Labeler { dictionary, ..self }
    }

    /// Sets the layers that sentences bring along.
    #[must_use]
    pub fn given(self, given: Given) -> Self {
        Labeler { given, ..self }
    }

    /// Sets whether documents that already have roles pass through as they are.
    #[must_use]
    pub fn keep_labelled(self, keeps_labelled: bool) -> Self {
        Labeler { keeps_labelled, ..self }
    }

    /// Sets whether nouns and adjectives go without frames. A light verb then carries the arguments of its noun.
    #[must_use]
    pub fn verbs_only(self, verbs_only: bool) -> Self {
        Labeler { verbs_only, ..self }
    }

    /// Leaves out the arguments whose probability is below this, except those that negate.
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
        language::sentences(self.rules(), text)
    }

    /// Tokenizes all of `text` as one sentence, by the same rules. Text with nothing visible gives `None`.
    pub fn tokenize(&self, text: &str) -> Option<Sentence> {
        language::sentence(&self.rules(), text)
    }

    fn rules(&self) -> Rules {
        Rules { language: self.language(), dictionary: self.dictionary.clone() }
    }

    /// Fails for a sentence that, on its own, gets no frames because no model reads its language.
    pub fn check_script(&self, sentence: &Sentence) -> Result<()> {
        let mut document = Document::from(sentence.clone());
        self.routes(&mut document, &mut Tally::default());
        document.errors.pop().map_or(Ok(()), Err)
    }

    /// Splits a document into sentences and labels them. Fails if most are in a language that no model reads.
    pub fn label(&self, text: &str) -> Result<Vec<Sentence>> {
        let document = Document { sentences: self.split(text), ..Document::default() };
        document.sentences.iter().try_for_each(|sentence| language::check_built_in(self.language(), sentence))?;
        let Document { sentences, errors, .. } = self.label_batch(vec![document]).remove(0);
        errors.into_iter().find(|error| !error.is_warning()).map_or(Ok(sentences), Err)
    }

    /// How many words are labelled together.
    pub fn batch_words(&self) -> usize {
        let threads = self.threads.min(threads::available());
        self.batch_words.unwrap_or(LEAST_BATCH_WORDS.max(WORDS_PER_THREAD * threads))
    }

    /// Sets [`Self::batch_words`]. With fewer, results come sooner and a little more slowly.
    #[must_use]
    pub fn read_ahead(self, words: usize) -> Self {
        Labeler { batch_words: Some(words.max(1)), ..self }
    }

    /// Takes documents until they have [`Self::batch_words`]. At their end, the batch is empty.
    pub fn next_batch(&self, documents: &mut impl Iterator<Item = Document>) -> Vec<Document> {
        let (mut batch, mut words) = (Vec::new(), 0);
        while words < self.batch_words()
            && let Some(document) = documents.next()
        {
            words += document.words();
            batch.push(document);
        }
        batch
    }

    /// Labels whole documents together. A sentence that cannot be labelled gives way to an error in its document.
    pub fn label_batch(&self, documents: Vec<Document>) -> Vec<Document> {
        self.label_parts(documents, &mut Tally::default())
    }

    /// Labels documents, or their parts, in their order, reading ahead by [`Self::batch_words`].
    pub fn label_documents(&self, documents: impl IntoIterator<Item = Document>) -> impl Iterator<Item = Document> {
        let (mut documents, mut tally) = (documents.into_iter().fuse(), Tally::default());
        let batches =
            std::iter::from_fn(move || Some(self.next_batch(&mut documents)).filter(|batch| !batch.is_empty()));
        batches.flat_map(move |batch| self.label_parts(batch, &mut tally))
    }

    /// The same for sentences, each of which stands alone.
    ///
    /// A sentence that lacks a layer named in [`Self::given`] gives an error in its place, and the rest go on. One
    /// that fails [`Self::check_script`] has no frames.
    pub fn label_sentences(
        &self,
        sentences: impl IntoIterator<Item = Sentence>,
    ) -> impl Iterator<Item = Result<Sentence>> {
        let documents = self.label_documents(sentences.into_iter().map(Document::from));
        documents.map(|mut one| one.sentences.pop().ok_or_else(|| one.errors.pop().expect("it says why it is gone")))
    }

    /// Labels the sentences of a corpus and scores the result against them. `step` is called after each.
    pub fn evaluate(&self, gold: &[Sentence], mut scorer: Scorer, step: impl FnMut()) -> Result<Scores> {
        self.add_scores(gold, &mut scorer, step)?;
        let mut scores = scorer.scores();
        if self.given.trees {
            (scores.tags, scores.brackets) = (None, None);
        }
        Ok(scores)
    }

    pub(crate) fn add_scores(&self, gold: &[Sentence], scorer: &mut Scorer, mut step: impl FnMut()) -> Result<()> {
        // Whoever scores a named model on a corpus says that it is for that model.
        let mut labeler = Labeler { is_language_known: self.language().is_some(), ..self.clone() };
        let own = gold.iter().flat_map(|sentence| &sentence.frames).find_map(|frame| frame.inventory);
        if self.inventories.len() > 1 {
            return Err(Error::Setting("a corpus is scored with one inventory at a time; name one".into()));
        } else if self.inventories.is_empty() && own == Some(Inventory::FrameNet) {
            labeler = labeler.inventories(own)?;
        }
        for (labelled, gold) in labeler.label_sentences(gold.iter().cloned()).zip(gold) {
            scorer.add(gold, &labelled?)?;
            step();
        }
        Ok(())
    }
}
