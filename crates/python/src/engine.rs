//! Splitting, labelling and scoring.

use std::num::NonZero;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyIterator;
use semrole::evaluation::Scorer;
use semrole::{Dictionary, Document, Given, Labeler, LeastCertain};

use crate::document::Item;
use crate::error::{OrRaise, exception};
use crate::interrupt::interruptible;
use crate::model::Model;
use crate::sentence::{Sentence, Text};

/// Shorter text is split in less time than it can take to get the interpreter lock back.
const SHORT_BYTES: usize = 16 << 10;

/// The number of threads that the machine runs at once, within any quota.
#[pyfunction]
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The words of a dictionary's file.
#[pyfunction]
pub fn read_dictionary(path: PathBuf) -> PyResult<Vec<String>> {
    Ok(Dictionary::read(path).or_raise()?.words().to_vec())
}

/// The least certain of the sentences, which an engine has just labelled.
#[pyfunction]
pub fn least_certain(sentences: Bound<'_, PyIterator>, count: NonZero<usize>) -> PyResult<Vec<Sentence>> {
    let mut chosen = LeastCertain::new(count);
    for sentence in sentences {
        chosen.add(sentence?.extract::<Sentence>()?.into());
    }
    Ok(chosen.into_sentences().into_iter().map(Into::into).collect())
}

/// A document's sentences, and each of its errors with whether that is only a warning.
type Outcome = (Vec<Sentence>, Vec<(PyErr, bool)>);

#[pyclass(frozen, module = "semrole._semrole")]
pub struct Engine(Labeler);

#[pymethods]
impl Engine {
    #[new]
    fn new(model: Option<&Model>) -> Self {
        Engine(model.map_or_else(Labeler::by_script, |model| Labeler::new(model.0.clone())))
    }

    /// An engine with the same models and these settings.
    fn configured(
        &self,
        language: Option<&str>,
        verbs_only: bool,
        min_score: f32,
        threads: usize,
        batch_words: usize,
    ) -> PyResult<Self> {
        let labeler =
            self.0.clone().verbs_only(verbs_only).min_score(min_score).threads(threads).read_ahead(batch_words);
        language
            .into_iter()
            .try_fold(labeler, |labeler, name| labeler.assume_language(name.parse()?))
            .map(Engine)
            .or_raise()
    }

    /// The same engine, which keeps these words whole.
    fn with_dictionary(&self, words: Vec<String>) -> PyResult<Self> {
        Ok(Engine(self.0.clone().dictionary(Dictionary::new(words).or_raise()?)))
    }

    /// An engine with the same settings, which labels with these inventories.
    fn with_inventories(&self, names: Vec<String>) -> PyResult<Self> {
        let inventories = names.iter().map(|name| name.parse()).collect::<Result<Vec<_>, _>>();
        inventories.and_then(|inventories| self.0.clone().inventories(inventories)).map(Engine).or_raise()
    }

    /// An engine with the same settings, through which documents that have roles pass as they are.
    fn keeping_labelled(&self) -> Self {
        Engine(self.0.clone().keep_labelled(true))
    }

    /// All of the text as one sentence, unless it is blank.
    fn tokenize(&self, text: Text) -> Option<Sentence> {
        self.0.tokenize(&text.0).map(Into::into)
    }

    /// Labels the next batch of `items`. If they raise, what came before is labelled and the exception comes with it.
    fn label_next(
        &self,
        mut items: Bound<'_, PyIterator>,
        trees: bool,
        predicates: bool,
    ) -> (Vec<Outcome>, Option<PyErr>) {
        let (py, labeler, mut raised) = (items.py(), self.0.clone().given(Given { trees, predicates }), None);
        let mut document = || {
            py.check_signals()?;
            let Some(item) = items.next().transpose()? else { return Ok(None) };
            Ok(Some(match item.extract()? {
                Item::Sentence(sentence) => Document::from(semrole::Sentence::from(sentence)),
                Item::Document(sentences) => {
                    let mut document = Document::default();
                    document.sentences = sentences.into_iter().map(Into::into).collect();
                    document
                }
                Item::Sentences(record, sentences) => record.with(sentences.into_iter().map(Into::into).collect()),
                Item::Text(record, Text(text)) if text.len() < SHORT_BYTES => record.with(labeler.split(&text)),
                Item::Text(record, Text(text)) => record.with(py.detach(|| labeler.split(&text))),
            }))
        };
        let batch =
            labeler.next_batch(&mut std::iter::from_fn(|| document().map_err(|error| raised = Some(error)).ok()?));
        let outcome = |document: Document| {
            let errors = document.errors.into_iter().map(|error| (error.is_warning(), error));
            (
                document.sentences.into_iter().map(Into::into).collect(),
                errors.map(|(mild, error)| (exception(error), mild)).collect(),
            )
        };
        let (labelled, signal) = label_in_parts(py, &labeler, batch);
        (labelled.into_iter().map(outcome).collect(), signal.or(raised))
    }

    /// The scores as JSON.
    fn evaluate(
        &self,
        py: Python<'_>,
        gold: Vec<Sentence>,
        given: (bool, bool),
        verbs: bool,
        coarse: bool,
        matching: &str,
    ) -> PyResult<String> {
        let (trees, predicates) = given;
        interruptible(py, |stop| {
            let gold: Vec<_> = gold.into_iter().map(Into::into).collect();
            let scorer = Scorer::default()
                .verbs_only(verbs)
                .end_to_end(!predicates)
                .coarse(coarse)
                .matching(matching.parse().or_raise()?);
            let scores = self.0.clone().given(Given { trees, predicates }).evaluate(&gold, scorer, || stop.check());
            Ok(serde_json::to_string(&scores.or_raise()?).expect("scores are plain data"))
        })
    }
}

/// Labels whole documents, and heeds Ctrl-C between the parts of a long one. After it, only finished ones come back.
fn label_in_parts(py: Python<'_>, labeler: &Labeler, batch: Vec<Document>) -> (Vec<Document>, Option<PyErr>) {
    let words = labeler.batch_words();
    let mut parts = labeler.label_documents(batch.into_iter().flat_map(|document| document.into_parts(words)));
    let mut done = Vec::<Document>::new();
    let mut is_in_long_document = || {
        parts.any(|mut part| {
            let continues = part.continues;
            match done.last_mut().filter(|last| last.continues) {
                Some(whole) => {
                    whole.sentences.append(&mut part.sentences);
                    whole.errors.append(&mut part.errors);
                    whole.continues = continues;
                }
                None => done.push(part),
            }
            continues
        })
    };
    while py.detach(&mut is_in_long_document) {
        if let Err(signal) = py.check_signals() {
            done.pop();
            return (done, Some(signal));
        }
    }
    (done, None)
}
