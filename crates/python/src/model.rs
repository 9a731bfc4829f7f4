//! Loading, saving and training models.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use semrole::lexicon::Lexicon;
use semrole::{Language, Recipe, Report, Trainer};

use crate::error::OrRaise;
use crate::interrupt::interruptible;
use crate::sentence::Sentence;

#[pyclass(frozen, module = "semrole._semrole")]
pub struct Model(pub Arc<semrole::Model>);

#[pymethods]
impl Model {
    #[staticmethod]
    fn load(py: Python<'_>, name: PathBuf) -> PyResult<Self> {
        Ok(Model(py.detach(|| semrole::Model::load(name)).or_raise()?.into()))
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        Ok(Model(py.detach(|| semrole::Model::from_bytes(data.to_vec())).or_raise()?.into()))
    }

    fn to_bytes(&self, py: Python<'_>) -> Vec<u8> {
        py.detach(|| self.0.to_bytes())
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.save(path)).or_raise()
    }

    #[getter]
    fn language(&self) -> String {
        self.0.language().to_string()
    }

    /// The senses of a word in each of its lexicons, as JSON.
    fn look_up(&self, word: &str) -> PyResult<String> {
        let mut senses = Vec::new();
        for inventory in self.0.inventories() {
            senses.extend(self.0.lexicon_of(inventory).or_raise()?.look_up(word, self.0.language()));
        }
        Ok(serde_json::to_string(&senses).expect("senses are plain data"))
    }

    /// The card as JSON.
    #[getter]
    fn card(&self) -> String {
        serde_json::to_string(self.0.card()).expect("a card is plain data")
    }
}

#[pyfunction]
pub fn built_in_models() -> Vec<&'static str> {
    semrole::Model::built_in().collect()
}

#[pyfunction]
pub fn language_of(corpus: Vec<Sentence>) -> String {
    Language::of_corpus(corpus.iter().map(|sentence| &*sentence.0)).to_string()
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    name: String,
    recipe: Option<PathBuf>,
    frames: Option<PathBuf>,
    /// The corpus's first file or folder, if it came as those.
    path: Option<PathBuf>,
    own_trees: bool,
    seed: u64,
    threads: usize,
}

#[pyfunction]
pub fn train(
    py: Python<'_>,
    base: &Model,
    corpus: Vec<Sentence>,
    dev: Vec<Sentence>,
    settings: Settings,
) -> PyResult<Trained> {
    let Settings { name, recipe, frames, path, own_trees, seed, threads } = settings;
    interruptible(py, |stop| {
        let mut trainer = Trainer::from_model(&base.0);
        if let Some(name) = recipe {
            trainer = trainer.recipe(Recipe::load(name).or_raise()?);
        }
        if let Some(lexicon) = Lexicon::for_corpus(path.as_deref(), frames.as_slice()).or_raise()? {
            trainer = trainer.lexicon(lexicon);
        }
        let trainer = trainer.own_trees(own_trees).seed(seed).threads(threads).progress(move |_, _| stop.check());
        Ok(trained(trainer.train_with_report(natives(corpus), natives(dev)).or_raise()?, name))
    })
}

#[pyfunction]
pub fn adapt(
    py: Python<'_>,
    base: &Model,
    corpus: Vec<Sentence>,
    dev: Vec<Sentence>,
    settings: (Option<String>, String, u64, usize),
) -> PyResult<Trained> {
    let (inventory, name, seed, threads) = settings;
    let inventory = inventory.map(|name| name.parse()).transpose().or_raise()?;
    interruptible(py, |stop| {
        let trainer = Trainer::new(base.0.language()).seed(seed).threads(threads).progress(move |_, _| stop.check());
        Ok(trained(trainer.adapt(&base.0, inventory, natives(corpus), natives(dev)).or_raise()?, name))
    })
}

/// A new model, and its report as JSON and as a table.
type Trained = (Model, String, String);

fn trained((mut model, report): (semrole::Model, Report), name: String) -> Trained {
    model.card_mut().name = name;
    (Model(model.into()), serde_json::to_string(&report).expect("a report is plain data"), report.to_string())
}

fn natives(sentences: Vec<Sentence>) -> Vec<semrole::Sentence> {
    sentences.into_iter().map(Into::into).collect()
}
