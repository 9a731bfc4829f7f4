//! The experiments of Li et al. (2010), section 5, on any corpus.
//!
//! The SVMs decide alone, as in the paper: a candidate with a positive margin is an argument, and takes the role with
//! the largest margin. The labeler's probabilities and its checks on a frame play no part.

mod raw;
mod report;

use std::collections::BTreeMap;

use super::examples::{self, arguments, class_of, role_of};
use super::select::commonest;
use super::{Trainer, inventory};
use crate::evaluation::{Accuracy, Counts};
use crate::features::{Context, Predicate, Scratch};
use crate::lexicon::{Lexicon, WordClass};
use crate::roles::Role;
use crate::selection::{Criterion, Settings};
use crate::syntax::Syntax;
use crate::weights::Weights;
use crate::{Error, Recipe, Result, Sentence, threads};

/// The paper's number of roles.
const ROLES: usize = 6;
const TOPS: [usize; 3] = [5, 10, 20];

/// The data and the choices for [`Trainer::li_tables`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LiExperiment {
    /// The sentences to train on.
    pub train: Vec<Sentence>,
    /// The sentences to test on, with their gold trees if there are any.
    pub test: Vec<Sentence>,
    /// The test sentences with automatic trees. Without them, the trainer's parser makes some, if it has one.
    pub automatic: Vec<Sentence>,
    /// Whether the parser starts from the test sentences' text instead of their tokens.
    pub raw: bool,
    /// The roles that count as arguments. Without any, the six commonest do.
    pub roles: Vec<String>,
    /// Whether only verbs count as predicates.
    pub verbs_only: bool,
    /// How pairs are ranked.
    pub criterion: Criterion,
    /// Whether to leave out table 7, which trains once for each of its pairs.
    pub brief: bool,
}

/// What one system made of one test set.
#[derive(Clone, Default)]
struct Outcome {
    /// The candidates that were rightly taken or left.
    candidates: Accuracy,
    /// The arguments that pruning kept.
    kept: Accuracy,
    identified: Counts,
    /// The roles of the arguments that were identified.
    classified: BTreeMap<u32, Counts>,
}

impl Outcome {
    fn classification(&self) -> Counts {
        let right = self.classified.values().map(|counts| counts.right).sum();
        Counts { right, gold: self.identified.right, predicted: self.identified.right }
    }

    fn overall(&self) -> Counts {
        Counts { right: self.classification().right, ..self.identified }
    }
}

/// A recipe with the weights of its two steps.
#[derive(Clone)]
struct System {
    recipe: Recipe,
    identify: Weights,
    classify: Weights,
}

/// What all systems are trained on.
struct Bench<'a> {
    trainer: &'a Trainer,
    train: &'a [Sentence],
    roles: &'a [Role],
}

impl Trainer {
    /// Trains and tests the six systems of Li et al. (2010), and gives the paper's tables 1 to 7 in Markdown.
    pub fn li_tables(&self, experiment: LiExperiment) -> Result<String> {
        let LiExperiment { train, test, automatic, raw, roles: names, verbs_only, criterion, brief } = experiment;
        if test.iter().all(|sentence| sentence.frames.is_empty()) {
            return Err(Error::Data("the test corpus has no predicates".into()));
        }
        let (mut train, lexicon) = self.prepare(train)?;
        let has_trees = test.iter().all(|sentence| sentence.tree.is_some());
        let gold = has_trees.then(|| self.parsed(test.clone(), &lexicon, true)).transpose()?;
        let mut tests = [gold, self.automatic(test, automatic, raw, verbs_only, &lexicon)?];
        if tests.iter().all(Option::is_none) {
            return Err(Error::Setting("the test corpus has no trees; name a parser with --parser".into()));
        }
        if verbs_only {
            train.iter_mut().chain(tests[0].iter_mut().flatten()).for_each(|sentence| self.keep_verbs(sentence));
        }
        let roles = chosen_roles(&train, &names)?;
        for frame in train.iter_mut().chain(tests.iter_mut().flatten().flatten()).flat_map(|one| &mut one.frames) {
            frame.span = frame.predicate..frame.predicate + 1;
            frame.arguments.retain(|argument| class_of(&roles, &argument.role).is_some());
        }

        let bench = Bench { trainer: self, train: &train, roles: &roles };
        let basic = Recipe::load("CD")?;
        let settings = Settings { top: TOPS[2], roles: roles.len(), criterion };
        let selection = self.select(&basic, &train, &roles, settings)?;
        let mut recipes = vec![Recipe::load("CO")?, Recipe::load("DO")?, basic.clone()];
        for top in TOPS {
            let [identify, classify] = selection.pairs(top);
            recipes.push(basic.with_features(&format!("CD+Top{top}"), &identify, &classify)?);
        }
        let systems = recipes.into_iter().map(|recipe| bench.train(recipe, None, None)).collect::<Result<Vec<_>>>()?;
        let test_all = |test: &Vec<_>| systems.iter().map(|one| (one.recipe.name(), bench.test(one, test))).collect();
        let outcomes = tests.each_ref().map(|test| test.as_ref().map(test_all));

        let test = tests.iter().flatten().next().filter(|_| !brief);
        let gains = test.map(|test| bench.gains(&systems[2], selection.pairs(TOPS[1]), test)).transpose()?;
        let predicates = train.iter().map(|sentence| sentence.frames.len()).sum();
        Ok(report::Report { predicates, roles: &roles, selection, outcomes, gains }.to_string())
    }

    fn keep_verbs(&self, Sentence { tokens, frames, .. }: &mut Sentence) {
        frames.retain(|frame| self.language.word_class(&tokens[frame.predicate].tag) == Some(WordClass::Verb));
    }

    /// The test sentences with automatic trees, if any can be had. Their verbs are those of the gold tags.
    fn automatic(
        &self,
        mut test: Vec<Sentence>,
        given: Vec<Sentence>,
        raw: bool,
        verbs_only: bool,
        lexicon: &Lexicon,
    ) -> Result<Option<Vec<Sentence>>> {
        let is_tagged = |sentence: &&mut Sentence| sentence.tokens.iter().all(|token| !token.tag.is_empty());
        if verbs_only {
            test.iter_mut().filter(is_tagged).for_each(|sentence| self.keep_verbs(sentence));
        }
        if !given.is_empty() {
            if given.len() != test.len() {
                let (automatic, gold) = (given.len(), test.len());
                return Err(Error::Data(format!("there are {automatic} automatic trees for {gold} test sentences")));
            }
            for (gold, automatic) in test.iter_mut().zip(given) {
                if automatic.tree.is_none() || automatic.tokens.len() != gold.tokens.len() {
                    return Err(gold.fault("has no automatic tree over its tokens; give them in the same order"));
                }
                gold.tokens.iter_mut().zip(automatic.tokens).for_each(|(token, other)| token.tag = other.tag);
                gold.tree = automatic.tree;
            }
            return self.parsed(test, lexicon, true).map(Some);
        } else if self.parser.is_none() || test.iter().any(Sentence::is_masked) {
            let refusal = || Error::Setting("--raw needs a parser, and test sentences that show their words".into());
            return if raw { Err(refusal()) } else { Ok(None) };
        } else if !raw {
            return self.parsed(test, lexicon, false).map(Some);
        }
        let (bare, frames): (Vec<_>, Vec<_>) = test.iter().map(|gold| raw::retokenize(gold, self.language)).unzip();
        let mut parsed = self.parsed(bare, lexicon, false)?;
        parsed.iter_mut().zip(frames).for_each(|(sentence, frames)| sentence.frames = frames);
        Ok(Some(parsed))
    }
}

/// The roles with these names, or the commonest.
fn chosen_roles(corpus: &[Sentence], names: &[String]) -> Result<Vec<Role>> {
    let all = inventory::roles(corpus)?;
    let find = |name: &String| {
        let found = (0..).zip(&all).find(|(_, role)| role.name.eq_ignore_ascii_case(name.trim()));
        found.map(|(class, _)| class).ok_or_else(|| {
            let known = all.iter().map(|role| role.name.as_str()).collect::<Vec<_>>().join(", ");
            Error::Setting(format!("the training corpus has no role `{name}`; it has {known}"))
        })
    };
    let classes = if names.is_empty() {
        commonest(corpus, &all, ROLES)
    } else {
        names.iter().map(find).collect::<Result<_>>()?
    };
    Ok((0..).zip(&all).filter(|(class, _)| classes.contains(class)).map(|(_, role)| role.clone()).collect())
}

impl Bench<'_> {
    /// Trains the steps whose weights are not at hand.
    fn train(&self, recipe: Recipe, identify: Option<&Weights>, classify: Option<&Weights>) -> Result<System> {
        let Bench { trainer, train, roles } = *self;
        let step = recipe.identify.as_ref().expect("the paper's recipes have two steps");
        let solve = || trainer.solve("arguments", train, examples::identification(&recipe, step), 1, step);
        let identify = identify.cloned().map_or_else(solve, Ok)?;
        let list = examples::classification(&recipe, roles);
        let solve = || trainer.solve("roles", train, list, roles.len(), &recipe.classify);
        let classify = classify.cloned().map_or_else(solve, Ok)?;
        Ok(System { recipe, identify, classify })
    }

    fn test(&self, System { recipe, identify, classify }: &System, test: &[Sentence]) -> Outcome {
        let step = recipe.identify.as_ref().expect("the paper's recipes have two steps");
        // For each candidate, the right class and the one found.
        let decide = |_: &_, sentence: &Sentence| {
            let (mut scratch, mut margins, mut decisions) = (Scratch::default(), Vec::new(), Vec::new());
            let syntax = Syntax::new(self.trainer.language, sentence, true, None).expect("the sentences have trees");
            for frame in &sentence.frames {
                let predicate = Predicate::new(&syntax, frame);
                for node in recipe.candidates.nodes(&syntax, frame.predicate) {
                    let context = Context::new(&predicate, node);
                    let found = (identify.margin(step.features.extract(&context, &mut scratch)) > 0.0).then(|| {
                        classify.score(recipe.classify.features.extract(&context, &mut scratch), &mut margins);
                        (0..).zip(&margins).max_by(|a, b| a.1.total_cmp(b.1)).map_or(0, |(class, _)| class)
                    });
                    decisions.push((role_of(frame, &node.span()).and_then(|role| class_of(self.roles, role)), found));
                }
            }
            decisions
        };
        let mut outcome = Outcome::default();
        for (wanted, found) in threads::map(test.iter().collect(), self.trainer.threads, decide).into_iter().flatten() {
            outcome.candidates.total += 1;
            outcome.candidates.right += usize::from(wanted.is_some() == found.is_some());
            outcome.kept.right += usize::from(wanted.is_some());
            outcome.identified.predicted += usize::from(found.is_some());
            if let Some((wanted, found)) = wanted.zip(found) {
                outcome.identified.right += 1;
                outcome.classified.entry(found).or_default().predicted += 1;
                *outcome.classified.entry(wanted).or_default() +=
                    Counts { right: usize::from(wanted == found), gold: 1, predicted: 0 };
            }
        }
        let gold = test.iter().flat_map(|sentence| &sentence.frames).flat_map(arguments).count();
        (outcome.kept.total, outcome.identified.gold) = (gold, gold);
        outcome
    }

    /// What each pair adds to the overall F1 of `base`, alone and in the steps that selected it. Best first.
    fn gains(
        &self,
        base: &System,
        [identify, classify]: [Vec<&str>; 2],
        test: &[Sentence],
    ) -> Result<Vec<(String, f64)>> {
        let before = self.test(base, test).overall().f1();
        let gain = |&pair: &&str| {
            let [first, second] = [&identify, &classify].map(|pairs| pairs.contains(&pair).then_some(pair));
            let recipe = base.recipe.with_features(pair, first.as_slice(), second.as_slice())?;
            let kept = [first.is_none().then_some(&base.identify), second.is_none().then_some(&base.classify)];
            Ok((pair.to_owned(), self.test(&self.train(recipe, kept[0], kept[1])?, test).overall().f1() - before))
        };
        let pairs = identify.iter().chain(classify.iter().filter(|pair| !identify.contains(pair)));
        let mut gains = pairs.map(gain).collect::<Result<Vec<_>>>()?;
        gains.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(gains)
    }
}
