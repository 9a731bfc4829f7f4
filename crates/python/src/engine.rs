//! Splitting, labelling and scoring.

use pyo3::prelude::*;
use semrole::evaluation::Scorer;
use semrole::{DocumentId, Given, Labeler, Language};

use crate::error::{OrRaise, exception};
use crate::interrupt::interruptible;
use crate::model::Model;
use crate::sentence::{Id, Sentence, Text};

/// Shorter text is split in less time than it can take to get the interpreter lock back.
const SHORT_BYTES: usize = 16 << 10;

/// The number of threads that the machine runs at once, within any quota.
#[pyfunction]
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

type Outcome = (Option<Sentence>, Option<PyErr>);

#[pyclass(frozen, module = "semrole._semrole")]
pub struct Engine(Labeler);

#[pymethods]
impl Engine {
    #[new]
    fn new(model: Option<&Model>) -> Self {
        Engine(model.map_or_else(Labeler::by_script, |model| Labeler::new(model.0.clone())))
    }

    /// An engine with the same models and these settings.
    fn configured(&self, verbs_only: bool, min_score: f32, threads: usize) -> Self {
        Engine(self.0.clone().verbs_only(verbs_only).min_score(min_score).threads(threads))
    }

    /// A document's sentences, without frames.
    fn split(&self, py: Python<'_>, text: Text, doc: Id) -> Vec<Sentence> {
        let document = DocumentId::from(doc);
        let place = |mut sentence: semrole::Sentence| {
            sentence.document = document.clone();
            Sentence::from(sentence)
        };
        let split = || self.0.split(&text.0).into_iter().map(place).collect();
        if text.0.len() < SHORT_BYTES { split() } else { py.detach(split) }
    }

    /// All of the text as one sentence, unless it is blank.
    fn tokenize(&self, text: Text) -> Option<Sentence> {
        self.0.language().unwrap_or_else(|| Language::of_text(&text.0)).sentence(&text.0).map(Into::into)
    }

    /// Each sentence with its frames, and any fault. One in another script has both.
    fn label(&self, py: Python<'_>, batch: Vec<Sentence>, trees: bool, predicates: bool) -> Vec<Outcome> {
        let labeler = self.0.clone().given(Given { trees, predicates });
        let results: Vec<_> = py.detach(|| labeler.label_sentences(batch.into_iter().map(Into::into)).collect());
        let outcome = |result| match result {
            Ok(sentence) => {
                let fault = labeler.check_script(&sentence).err();
                (Some(sentence.into()), fault.map(exception))
            }
            Err(error) => (None, Some(exception(error))),
        };
        results.into_iter().map(outcome).collect()
    }

    /// The scores as JSON.
    fn evaluate(
        &self,
        py: Python<'_>,
        gold: Vec<Sentence>,
        given: (bool, bool),
        verbs: bool,
        coarse: bool,
    ) -> PyResult<String> {
        let (trees, predicates) = given;
        interruptible(py, |stop| {
            let gold: Vec<_> = gold.into_iter().map(Into::into).collect();
            let scorer = Scorer::default().verbs_only(verbs).end_to_end(!predicates).coarse(coarse);
            let scores = self.0.clone().given(Given { trees, predicates }).evaluate(&gold, scorer, || stop.check());
            Ok(serde_json::to_string(&scores.or_raise()?).expect("scores are plain data"))
        })
    }
}
