//! From a corpus to the weights of linear SVMs.

use semrole_svm::linear::{Examples, Parameters, Problem};

use super::labelled::Labelled;
use super::{GROUP, STRIDE, Trainer};
use crate::recipe::Step;
use crate::scoring::weights::Weights;
use crate::syntax::Syntax;
use crate::{Error, Result, Sentence, threads};

/// About how much of a stage goes to listing its examples.
const GATHERING: f64 = 0.2;

impl Trainer {
    /// Hands over the examples of the whole corpus, in order.
    pub(super) fn gather(
        &self,
        stage: &'static str,
        corpus: &[Sentence],
        list: impl Fn(&Syntax, &mut Labelled) + Sync,
        mut take: impl FnMut(Labelled),
    ) {
        for (index, run) in corpus.chunks(STRIDE).enumerate() {
            let parts = threads::map(run.chunks(GROUP).collect(), self.threads, |sentences| {
                let mut part = Labelled::default();
                self.each_syntax(sentences, |syntax| list(syntax, &mut part));
                part
            });
            parts.into_iter().for_each(&mut take);
            (self.progress)(stage, GATHERING * (index * STRIDE + run.len()) as f64 / corpus.len() as f64);
        }
    }

    pub(super) fn solve(
        &self,
        stage: &'static str,
        corpus: &[Sentence],
        list: impl Fn(&Syntax, &mut Labelled) + Sync,
        classes: usize,
        step: &Step,
    ) -> Result<Weights> {
        let (mut examples, mut labels) = (Examples::new(), Vec::new());
        self.gather(stage, corpus, list, |part| {
            part.add_to(&mut examples, 0..part.labels.len());
            labels.extend(part.labels);
        });
        if examples.is_empty() {
            return Ok(Weights::blank(classes));
        }
        let classifiers = self.pool()?.install(|| {
            let problem = Problem::new(examples);
            let parameters = self.linear_parameters(step, &problem);
            problem.train_one_against_all(&labels, classes, &parameters, |share| self.solved(stage, share))
        });
        Ok(Weights::new(&classifiers.map_err(failure)?, step.least_weight))
    }

    /// Reports the solver's share of a stage.
    pub(super) fn solved(&self, stage: &'static str, share: f64) {
        (self.progress)(stage, GATHERING + (1.0 - GATHERING) * share);
    }

    pub(super) fn pool(&self) -> Result<rayon::ThreadPool> {
        rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().map_err(failure)
    }

    pub(super) fn linear_parameters(&self, step: &Step, problem: &Problem) -> Parameters {
        Parameters { c: step.c.unwrap_or_else(|| problem.default_c()), seed: self.seed, ..step.parameters() }
    }
}

pub fn failure(error: impl std::fmt::Display) -> Error {
    Error::Data(format!("training failed: {error}"))
}
