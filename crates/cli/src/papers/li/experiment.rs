//! The experiments of Li et al. (2010), section 5, on any corpus.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use semrole::lexicon::WordClass;
use semrole::selection::Settings;
use semrole::steps::Steps;
use semrole::{Error, Language, Recipe, Sentence};

use super::bench::Bench;
use super::report::{Report, TOPS};
use super::{Args, raw};

/// The paper's number of roles.
const ROLES: usize = 6;

pub struct Experiment<'a> {
    pub args: &'a Args,
    pub steps: Steps<'a>,
}

impl Experiment<'_> {
    /// Trains and tests the six systems, and gives the paper's tables 1 to 7 in Markdown.
    pub fn tables(mut self, test: Vec<Sentence>, automatic: Vec<Sentence>) -> Result<String> {
        ensure!(test.iter().any(|sentence| !sentence.frames.is_empty()), "the test corpus has no predicates");
        let has_trees = test.iter().all(|sentence| sentence.tree.is_some());
        let gold = has_trees.then(|| self.steps.prepare(test.clone(), true)).transpose()?;
        let mut tests = [gold, self.automatic(test, automatic)?];
        if tests.iter().all(Option::is_none) {
            bail!(Error::Setting("the test corpus has no trees; name a parser with --parser".into()));
        }
        let (language, train) = (self.steps.language(), &mut self.steps.corpus);
        if self.args.verbs {
            train.iter_mut().chain(tests[0].iter_mut().flatten()).for_each(|sentence| keep_verbs(sentence, language));
        }
        let (roles, predicates) =
            (chosen_roles(train, &self.args.roles)?, train.iter().map(|one| one.frames.len()).sum());
        for frame in train.iter_mut().chain(tests.iter_mut().flatten().flatten()).flat_map(|one| &mut one.frames) {
            frame.span = frame.predicate..frame.predicate + 1;
            frame.arguments.retain(|argument| roles.iter().any(|role| argument.role == role));
        }

        let (bench, basic, mut settings) = (Bench(&self.steps), Recipe::load("CD")?, Settings::default());
        (settings.top, settings.roles, settings.criterion) = (TOPS[2], roles.len(), self.args.shared.criterion);
        let selection = self.steps.select(&basic, settings)?;
        let mut recipes = vec![Recipe::load("CO")?, Recipe::load("DO")?, basic.clone()];
        for top in TOPS {
            let [identify, classify] = selection.pairs(top);
            recipes.push(basic.with_features(&format!("CD+Top{top}"), &identify, &classify)?);
        }
        let systems = recipes.into_iter().map(|recipe| bench.train(recipe, None, None)).collect::<Result<Vec<_>>>()?;
        let test_all = |test: &Vec<_>| {
            systems.iter().map(|one| Ok((one.recipe.name(), bench.test(one, test)?))).collect::<Result<Vec<_>>>()
        };
        let [gold, automatic] = tests.each_ref().map(|test| test.as_ref().map(test_all).transpose());

        let test = tests.iter().flatten().next().filter(|_| !self.args.brief);
        let gains = test.map(|test| bench.gains(&systems[2], selection.pairs(TOPS[1]), test)).transpose()?;
        Ok(Report { predicates, roles: &roles, selection, outcomes: [gold?, automatic?], gains }.to_string())
    }

    /// The test sentences with automatic trees, if any can be had. Their verbs are those of the gold tags.
    fn automatic(&self, mut test: Vec<Sentence>, given: Vec<Sentence>) -> Result<Option<Vec<Sentence>>> {
        let Experiment { args, steps } = self;
        let is_tagged =
            |sentence: &&mut Sentence| args.verbs && sentence.tokens.iter().all(|token| !token.tag.is_empty());
        test.iter_mut().filter(is_tagged).for_each(|sentence| keep_verbs(sentence, steps.language()));
        if !given.is_empty() {
            ensure!(
                given.len() == test.len(),
                "there are {} automatic trees for {} test sentences",
                given.len(),
                test.len()
            );
            for (gold, automatic) in test.iter_mut().zip(given) {
                ensure!(
                    automatic.tree.is_some() && automatic.tokens.len() == gold.tokens.len(),
                    "sentence {} of document {} has no automatic tree over its tokens; give them in the same order",
                    gold.number,
                    gold.document
                );
                gold.tokens.iter_mut().zip(automatic.tokens).for_each(|(token, other)| token.tag = other.tag);
                gold.tree = automatic.tree;
            }
            return Ok(Some(steps.prepare(test, true)?));
        } else if !steps.has_parser() || test.iter().any(Sentence::is_masked) {
            ensure!(!args.raw, Error::Setting("--raw needs a parser, and test sentences that show their words".into()));
            return Ok(None);
        } else if !args.raw {
            return Ok(Some(steps.prepare(test, false)?));
        }
        let (bare, frames): (Vec<_>, Vec<_>) = test.iter().map(|gold| raw::retokenize(gold, steps.language())).unzip();
        let mut parsed = steps.prepare(bare, false)?;
        parsed.iter_mut().zip(frames).for_each(|(sentence, frames)| sentence.frames = frames);
        Ok(Some(parsed))
    }
}

fn keep_verbs(Sentence { tokens, frames, .. }: &mut Sentence, language: Language) {
    frames.retain(|frame| language.word_class(&tokens[frame.predicate].tag) == Some(WordClass::Verb));
}

/// The roles with these names, or the commonest, in alphabetical order.
fn chosen_roles(corpus: &[Sentence], names: &[String]) -> Result<Vec<String>> {
    let mut counts = BTreeMap::<&str, usize>::new();
    let arguments = corpus.iter().flat_map(|sentence| &sentence.frames).flat_map(|frame| &frame.arguments);
    arguments.for_each(|argument| *counts.entry(&argument.role).or_default() += 1);
    let mut all: Vec<_> = counts.keys().copied().collect();
    let is_named = |role: &str, name: &String| role.eq_ignore_ascii_case(name.trim());
    if let Some(name) = names.iter().find(|name| !all.iter().any(|role| is_named(role, name))) {
        bail!(Error::Setting(format!("the training corpus has no role `{name}`; it has {}", all.join(", "))));
    } else if names.is_empty() {
        all.sort_by_key(|role| std::cmp::Reverse(counts[role]));
        all.truncate(ROLES);
        all.sort_unstable();
    } else {
        all.retain(|role| names.iter().any(|name| is_named(role, name)));
    }
    Ok(all.into_iter().map(String::from).collect())
}
