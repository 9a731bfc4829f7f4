//! Training a labeler on a corpus.

mod calibrate;
mod classify;
mod examples;
mod inventory;
mod li;
mod select;
mod tree_vectors;

use std::io::Write;
use std::sync::Arc;

use semrole_svm::kernel::Example;
use semrole_svm::linear::{Classifier, Parameters, Problem};

use crate::framenet::{self, Elements};
use crate::lexicon::Lexicon;
use crate::parser::Parser;
use crate::pipeline::Pipeline;
use crate::predicates::Finder;
use crate::recipe::Step;
use crate::roles::{Role, Roles};
use crate::senses::Senses;
use crate::sentence::MASK;
use crate::syntax::Syntax;
use crate::weights::Weights;
use crate::{Card, Error, Language, Model, Recipe, Result, Sentence, Token, threads};
use examples::Labelled;
pub use li::LiExperiment;

/// Without a dev corpus, one sentence in this many is set aside to fit the probabilities.
const HOLD_OUT: usize = 10;

/// The sentences between two reports of progress.
const STRIDE: usize = 2000;

/// Trains a [`Model`]. The same corpus, settings and seed give the same model on any number of threads.
///
/// ```no_run
/// use semrole::formats::{ReadOptions, Reader};
/// use semrole::{Model, Trainer};
///
/// let corpus = Reader::from_paths(["mine.conll"], &ReadOptions::default()).collect::<Result<_, _>>()?;
/// let model = Trainer::from_model(&Model::load("en")?).train(corpus, Vec::new())?;
/// model.save("mine.semrole")?;
/// # Ok::<(), semrole::Error>(())
/// ```
#[derive(Clone)]
pub struct Trainer {
    language: Language,
    recipe: Recipe,
    is_recipe_chosen: bool,
    parser: Option<Arc<Parser>>,
    lexicon: Lexicon,
    /// Whether the lexicon only came along with the parser, and so may not fit the corpus.
    is_lexicon_borrowed: bool,
    card: Card,
    own_trees: bool,
    seed: u64,
    threads: usize,
    progress: Arc<Progress>,
}

type Progress = dyn Fn(&'static str, f64) + Send + Sync;

impl Trainer {
    /// A trainer with the default recipe, no parser and an empty lexicon.
    pub fn new(language: Language) -> Self {
        Trainer {
            language,
            recipe: Recipe::default_for(language),
            is_recipe_chosen: false,
            parser: None,
            lexicon: Lexicon::default(),
            is_lexicon_borrowed: false,
            card: Card::default(),
            own_trees: false,
            seed: 0,
            threads: threads::available(),
            progress: Arc::new(|_, _| {}),
        }
    }

    /// A trainer with this model's language and parser, and its lexicon if the corpus uses those senses.
    pub fn from_model(base: &Model) -> Self {
        let Card { name, terms, .. } = base.card();
        let card = Card { data: vec![format!("the parser of the model `{name}` ({terms})")], ..Card::default() };
        let (parser, lexicon) = (base.parser.clone(), base.lexicon.clone());
        Trainer { parser, lexicon, is_lexicon_borrowed: true, card, ..Self::new(base.language) }
    }

    /// Sets the recipe. Without one, a corpus of FrameNet gets `framenet` and any other its language's default.
    #[must_use]
    pub fn recipe(self, recipe: Recipe) -> Self {
        Trainer { recipe, is_recipe_chosen: true, ..self }
    }

    /// Sets the parser that the model will hold.
    #[must_use]
    pub fn parser(self, parser: impl Into<Arc<Parser>>) -> Self {
        Trainer { parser: Some(parser.into()), ..self }
    }

    /// Sets the lexicon. Senses that it lacks are learnt from the corpus.
    #[must_use]
    pub fn lexicon(self, lexicon: Lexicon) -> Self {
        Trainer { lexicon, is_lexicon_borrowed: false, ..self }
    }

    /// Sets whether to train on the parser's trees even where the corpus has its own.
    #[must_use]
    pub fn own_trees(self, own_trees: bool) -> Self {
        Trainer { own_trees, ..self }
    }

    /// Sets the seed of the order in which the solver visits examples.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Trainer { seed, ..self }
    }

    /// Sets the number of threads; 0 stands for all cores.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Trainer { threads: threads::or_all(threads), ..self }
    }

    /// Has `report` called with the name of the stage under way and the share of it that is done.
    #[must_use]
    pub fn progress(self, report: impl Fn(&'static str, f64) + Send + Sync + 'static) -> Self {
        Trainer { progress: Arc::new(report), ..self }
    }

    /// Trains on `corpus`, and fits the probabilities on `dev`.
    ///
    /// If `dev` is empty, they are fitted on a tenth of the corpus with a model trained on the rest.
    pub fn train(&self, corpus: Vec<Sentence>, dev: Vec<Sentence>) -> Result<Model> {
        if let Some(trainer) = self.for_framenet(&corpus)? {
            return trainer.train(corpus, dev);
        }
        let dev = dev.into_iter().map(Sentence::checked).collect::<Result<Vec<_>>>()?;
        let is_held_out = |index: usize| dev.is_empty() && index % HOLD_OUT == HOLD_OUT - 1;
        let held_out: Vec<_> = (0..corpus.len()).filter(|&i| is_held_out(i)).map(|i| corpus[i].clone()).collect();
        let (mut corpus, lexicon) = self.prepare(corpus)?;
        let roles = inventory::roles(&corpus)?;
        inventory::check_tags(&corpus, self.language)?;
        inventory::check_dev(&dev, &roles, self.parser.is_some())?;

        let trainer = self.with_pairs(&corpus, &roles)?;
        let mut model = trainer.fit(&corpus, &lexicon, &roles)?;
        if dev.is_empty() {
            let mut indices = 0..;
            corpus.retain(|_| !indices.next().is_some_and(is_held_out));
            calibrate::calibrate(&trainer.fit(&corpus, &lexicon, &roles)?, &held_out, self)?.apply(&mut model);
        } else {
            calibrate::calibrate(&model, &dev, self)?.apply(&mut model);
        }
        Ok(model)
    }

    /// Writes the examples of the recipe's `classify` step in LIBSVM's format, for use with other solvers.
    ///
    /// Roles are numbered from 1 in alphabetical order, and 0 stands for no role. A recipe with a kernel gives
    /// SVM-light-TK's syntax instead, with the roles' names as labels.
    pub fn write_vectors(&self, corpus: Vec<Sentence>, out: impl Write) -> Result<()> {
        if let Some(trainer) = self.for_framenet(&corpus)? {
            return trainer.write_vectors(corpus, out);
        }
        let (all, roles) = self.role_examples(corpus)?;
        let has_kernel = self.recipe.classify.kernel.is_some();
        let written = if has_kernel { tree_vectors::write(all, &roles, out) } else { all.write_libsvm(out) };
        written.map_err(Error::io("the vectors"))
    }

    /// The examples of the recipe's `classify` step, each with its role if it has one.
    pub fn examples(&self, corpus: Vec<Sentence>) -> Result<Vec<(Example, Option<String>)>> {
        let (mut all, roles) = self.role_examples(corpus)?;
        let name = |label: Option<u32>| Some(roles[label? as usize].name.to_string());
        Ok(all.take_examples().into_iter().zip(all.labels.into_iter().map(name)).collect())
    }

    fn role_examples(&self, corpus: Vec<Sentence>) -> Result<(Labelled, Vec<Role>)> {
        let (corpus, _) = self.prepare(corpus)?;
        let roles = inventory::roles(&corpus)?;
        let (mut all, recipe) = (Labelled::default(), self.with_pairs(&corpus, &roles)?.recipe);
        self.gather("roles", &corpus, examples::classification(&recipe, &roles), |part| all.append(part));
        Ok((all, roles))
    }

    /// The corpus as it is trained on: with its frames as they are, lemmas, and the parser's trees where it had none.
    pub fn parse(&self, corpus: Vec<Sentence>) -> Result<Vec<Sentence>> {
        Ok(self.prepare(corpus)?.0)
    }

    /// This trainer with FrameNet's recipe, if that suits the corpus and no other was chosen.
    fn for_framenet(&self, corpus: &[Sentence]) -> Result<Option<Self>> {
        let suits = !self.is_recipe_chosen && framenet::is_corpus(corpus, &self.lexicon);
        suits.then(|| Ok(self.clone().recipe(Recipe::load("framenet")?))).transpose()
    }

    /// Gives every sentence a tree and lemmas, and the lexicon the corpus's senses.
    fn prepare(&self, mut corpus: Vec<Sentence>) -> Result<(Vec<Sentence>, Lexicon)> {
        let is_fit = !self.is_lexicon_borrowed || inventory::uses_senses_of(&corpus, &self.lexicon);
        let mut lexicon = if is_fit { self.lexicon.clone() } else { Lexicon::default() };
        // No parser can make up for the trees that a masked corpus lacks here and there.
        if corpus.iter().any(|sentence| sentence.tree.is_some()) {
            corpus.retain(|sentence| sentence.tree.is_some() || !sentence.is_masked());
        }
        corpus.iter_mut().step_by(2).for_each(hide_senses);

        let (total, mut prepared) = (corpus.len(), Vec::with_capacity(corpus.len()));
        let mut corpus = corpus.into_iter().peekable();
        let keeps_tree = |sentence: &Sentence| sentence.tree.is_some() && (!self.own_trees || sentence.is_masked());
        while let Some(first) = corpus.peek() {
            let given_trees = keeps_tree(first);
            if !given_trees && self.parser.is_none() {
                return Err(first.fault("needs a tree, but there is no parser to make one; name one with --parser"));
            }
            let run = std::iter::from_fn(|| corpus.next_if(|next| keeps_tree(next) == given_trees)).take(STRIDE);
            prepared.extend(self.parsed(run.collect(), &lexicon, given_trees)?);
            (self.progress)("preparing", prepared.len() as f64 / total as f64);
        }
        inventory::learn_senses(&mut lexicon, &prepared, self.language);
        Ok((prepared, lexicon))
    }

    /// The sentences with lemmas, and with the parser's trees unless theirs are to be kept.
    fn parsed(&self, sentences: Vec<Sentence>, lexicon: &Lexicon, given_trees: bool) -> Result<Vec<Sentence>> {
        let (language, parser, threads) = (self.language, self.parser.as_deref(), self.threads);
        let pipeline = Pipeline { language, lexicon, parser, encoder: false, given_trees, threads };
        let sentences: Vec<_> = sentences.into_iter().map(Sentence::checked).collect::<Result<_>>()?;
        // A sentence that is parsed in parts comes back without the arguments that cross a cut.
        let frames: Vec<_> = sentences.iter().filter(|_| !given_trees).map(|one| one.frames.clone()).collect();
        let mut sentences = pipeline.run(sentences, |_, _| Ok(()))?.0;
        sentences.iter_mut().zip(frames).for_each(|(sentence, frames)| sentence.frames = frames);
        Ok(sentences)
    }

    /// Trains the SVMs. The model is not calibrated yet.
    fn fit(&self, corpus: &[Sentence], lexicon: &Lexicon, roles: &[Role]) -> Result<Model> {
        let recipe = &self.recipe;
        let elements = framenet::is_corpus(corpus, &self.lexicon).then(|| Elements::new(corpus, lexicon, roles));
        let marked = if elements.is_some() { &[] } else { corpus };
        let finder = self.solve("predicates", marked, examples::predicates(lexicon), 1, &Step::fixed(0.1, 0.01))?;
        let senses = self.solve("senses", corpus, examples::senses(lexicon), 1, &Step::fixed(0.05, 0.015))?;
        let identify = |step| self.solve("arguments", corpus, examples::identification(recipe, step), 1, step);
        let identify = recipe.identify.as_ref().map(identify).transpose()?;
        let classify = self.classifier(corpus, roles, elements.as_ref())?;
        let mut roles = Roles::new(roles.to_vec(), identify, classify, self.parser.as_deref());
        roles.elements = elements;
        let auxiliaries = inventory::auxiliaries(corpus, self.language);
        Ok(Model {
            language: self.language,
            card: self.card.clone(),
            recipe: recipe.clone(),
            parser: self.parser.clone(),
            lexicon: lexicon.clone(),
            finder: Finder { weights: finder, calibration: Default::default() },
            senses: Senses { weights: senses, calibration: Default::default(), auxiliaries },
            roles,
        })
    }

    /// Hands over the examples of the whole corpus, in order.
    fn gather(
        &self,
        stage: &'static str,
        corpus: &[Sentence],
        list: impl Fn(&Syntax, &mut Labelled) + Sync,
        mut take: impl FnMut(Labelled),
    ) {
        for (index, run) in corpus.chunks(STRIDE).enumerate() {
            let parts = threads::map(run.chunks(50).collect(), self.threads, |_, sentences| {
                let mut part = Labelled::default();
                let parsed = sentences.iter().filter_map(|sentence| Syntax::new(self.language, sentence, true, None));
                parsed.for_each(|syntax| list(&syntax, &mut part));
                part
            });
            parts.into_iter().for_each(&mut take);
            (self.progress)(stage, GATHERING * (index * STRIDE + run.len()) as f64 / corpus.len() as f64);
        }
    }

    fn solve(
        &self,
        stage: &'static str,
        corpus: &[Sentence],
        list: impl Fn(&Syntax, &mut Labelled) + Sync,
        classes: usize,
        step: &Step,
    ) -> Result<Weights> {
        let (mut examples, mut labels) = (semrole_svm::linear::Examples::new(), Vec::new());
        self.gather(stage, corpus, list, |part| {
            examples.extend(part.rows().map(|row| row.iter().copied()));
            labels.extend(part.labels);
        });
        if examples.is_empty() {
            let blank = Classifier { weights: Vec::new(), bias: 0.0, report: Default::default() };
            return Ok(Weights::new(&vec![blank; classes], 0.0));
        }
        let classifiers = self.pool()?.install(|| {
            let problem = Problem::new(examples);
            let parameters = self.linear_parameters(step, &problem);
            let progress = |share| (self.progress)(stage, GATHERING + (1.0 - GATHERING) * share);
            problem.train_one_against_all(&labels, classes, &parameters, progress)
        });
        Ok(Weights::new(&classifiers.map_err(failure)?, step.least_weight))
    }

    fn pool(&self) -> Result<rayon::ThreadPool> {
        rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().map_err(failure)
    }

    fn linear_parameters(&self, step: &Step, problem: &Problem) -> Parameters {
        Parameters { c: step.c.unwrap_or_else(|| problem.default_c()), seed: self.seed, ..step.parameters() }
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

fn failure(error: impl std::fmt::Display) -> Error {
    Error::Data(format!("training failed: {error}"))
}

/// About how much of a stage goes to listing its examples.
const GATHERING: f64 = 0.2;
