//! The paper's runs on one corpus, sections 4.2 and 4.3.

use std::hash::Hash;

use rayon::prelude::*;
use semrole::Recipe;
use semrole::evaluation::Counts;
use semrole_svm::kernel::{Kernel, Parameters, Problem};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::Args;
use super::paper::KERNELS;
use super::task::{Arguments, Part, Task};
use crate::papers::checkpoints::Checkpoints;
use crate::report::Report;

const COST_FACTORS: [f64; 6] = [0.1, 1.0, 2.0, 3.0, 4.0, 5.0];
const LAMBDAS: [f64; 5] = [0.1, 0.2, 0.4, 0.6, 0.8];
const GAMMAS: [f64; 5] = [0.03, 0.1, 0.3, 1.0, 3.0];
pub const DEGREES: [u32; 5] = [1, 2, 3, 4, 5];

pub struct Study<'a> {
    pub task: &'a Task,
    pub args: &'a Args,
    pub checkpoints: &'a Checkpoints,
    pub pool: &'a rayon::ThreadPool,
    pub report: &'a Report,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub cost_factor: f64,
    pub lambda: f64,
    pub gamma: f64,
    degree: u32,
}

/// How one kernel did.
#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub trained_on: usize,
    /// The right role and the one given, for each argument that was scored.
    pub answers: Vec<(u32, u32)>,
}

pub struct Results<'a> {
    pub task: &'a Task,
    pub settings: Settings,
    /// The paper's kernels, and then any others.
    pub columns: Vec<(String, Outcome)>,
    /// For FrameNet, the cubic kernel's accuracy with the frame among its features.
    pub with_frame: Option<f64>,
    pub by_degree: Vec<f64>,
}

impl Outcome {
    pub fn accuracy(&self) -> f64 {
        100.0 * self.answers.iter().filter(|(right, given)| right == given).count() as f64 / self.answers.len() as f64
    }

    pub fn counts(&self, role: u32) -> Counts {
        let count = |is: &dyn Fn(&&(u32, u32)) -> bool| self.answers.iter().filter(is).count();
        Counts {
            right: count(&|a| **a == (role, role)),
            gold: count(&|a| a.0 == role),
            predicted: count(&|a| a.1 == role),
        }
    }
}

impl Settings {
    fn apply(self, recipe: &Recipe) -> (Kernel, Parameters) {
        let (mut kernel, parameters) = recipe.kernel().expect("the paper's recipes have kernels");
        (kernel.trees.lambda, kernel.tree_weight, kernel.vectors.degree) = (self.lambda, self.gamma, self.degree);
        (kernel, Parameters { cost_factor: self.cost_factor, ..parameters })
    }
}

impl<'a> Study<'a> {
    pub fn run(&self, others: &[Recipe]) -> anyhow::Result<Results<'a>> {
        let recipes = KERNELS.iter().map(|(_, name)| Recipe::load(name)).collect::<Result<Vec<_>, _>>()?;
        let [poly, paf, _, _, scf_plus_poly, _] = &recipes[..] else { unreachable!("the paper has six kernels") };
        let mut settings = Settings { cost_factor: 1.0, lambda: 0.4, gamma: 0.3, degree: 3 };
        settings = self.best(poly, &COST_FACTORS.map(|cost_factor| Settings { cost_factor, ..settings }))?;
        settings = self.best(paf, &LAMBDAS.map(|lambda| Settings { lambda, ..settings }))?;
        settings = self.best(scf_plus_poly, &GAMMAS.map(|gamma| Settings { gamma, ..settings }))?;

        let (task, limit) = (self.task, self.args.limit.map_or(usize::MAX, usize::from));
        let test = |recipe: &Recipe, svm| {
            let train = task.arguments(recipe, task.training, limit)?;
            self.score(recipe, svm, &train, &task.arguments(recipe, &[Part::Test], usize::MAX)?, "test")
        };
        let mut results = Results { task, settings, columns: Vec::new(), with_frame: None, by_degree: Vec::new() };
        for ((name, _), recipe) in KERNELS.iter().zip(&recipes) {
            results.columns.push((name.to_string(), test(recipe, settings.apply(recipe))?));
        }
        for (recipe, svm) in others.iter().filter_map(|recipe| Some((recipe, recipe.kernel()?))) {
            results.columns.push((recipe.name().into(), test(recipe, svm)?));
        }
        for degree in DEGREES {
            results.by_degree.push(test(poly, Settings { degree, ..settings }.apply(poly))?.accuracy());
        }
        if task.paper.with_frame.is_some() {
            results.with_frame = Some(test(&with_frame(poly)?, settings.apply(poly))?.accuracy());
        }
        Ok(results)
    }

    /// The first of the settings that are most accurate on the dev part.
    fn best(&self, recipe: &Recipe, grid: &[Settings]) -> anyhow::Result<Settings> {
        let train = self.task.arguments(recipe, &[Part::Train], self.args.tuning_limit.get())?;
        let dev = self.task.arguments(recipe, &[Part::Dev], usize::MAX)?;
        let mut best = (f64::MIN, grid[0]);
        for &settings in grid {
            let accuracy = self.score(recipe, settings.apply(recipe), &train, &dev, "dev")?.accuracy();
            if accuracy > best.0 {
                best = (accuracy, settings);
            }
        }
        Ok(best.1)
    }

    fn score(
        &self,
        recipe: &Recipe,
        (kernel, parameters): (Kernel, Parameters),
        train: &Arguments,
        test: &Arguments,
        part: &str,
    ) -> anyhow::Result<Outcome> {
        let Parameters { c, cost_factor, .. } = parameters;
        let (roles, kernel_key) = (self.task.roles.len(), serde_json::to_string(&kernel)?);
        let key = format!("{kernel_key} {c} {cost_factor} {roles} {} {}", fingerprint(train), fingerprint(test));
        let stage = self.report.stages();
        let run = || {
            let parameters = Parameters { cache_mb: self.args.cache, ..parameters };
            let problem = Problem::new(&train.examples, &kernel)?;
            let trained =
                problem.train_one_against_all(&train.labels, roles, &parameters, |done| stage("training", done));
            let predictor = trained?.model.compile();
            let given = test.examples.par_iter().map(|example| {
                (0..).zip(predictor.scores(example)).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(role, _)| role)
            });
            Ok(Outcome {
                trained_on: train.labels.len(),
                answers: test.labels.par_iter().copied().zip(given).collect(),
            })
        };
        let outcome: Outcome = self.checkpoints.once(&key, || self.pool.install(run))?;
        let (corpus, name, accuracy) = (self.task.paper.corpus, recipe.name(), outcome.accuracy());
        let (lambda, gamma, degree) = (kernel.trees.lambda, kernel.tree_weight, kernel.vectors.degree);
        self.report.note(format_args!(
            "{corpus} {part}, {name}, j {cost_factor}, lambda {lambda}, gamma {gamma}, degree {degree}: {accuracy:.2}"
        ));
        Ok(outcome)
    }
}

/// One of the paper's recipes, whose first list of features is the kernel's, with the frame added to it.
fn with_frame(recipe: &Recipe) -> semrole::Result<Recipe> {
    let text = recipe.text().replacen("features = [", "features = [\"sense\",", 1);
    Recipe::parse(&text.replacen(recipe.name(), &format!("{} with the frame", recipe.name()), 1), recipe.name())
}

fn fingerprint(Arguments { examples, labels }: &Arguments) -> u64 {
    let mut hasher = Xxh3::new();
    labels.hash(&mut hasher);
    for example in examples {
        let nodes = example.trees.iter().flatten().flat_map(|tree| tree.nodes());
        nodes.for_each(|node| (node.label(), node.subtree().len()).hash(&mut hasher));
        example.vectors.iter().flat_map(|vector| vector.entries()).for_each(|(id, _)| id.hash(&mut hasher));
    }
    hasher.digest()
}
