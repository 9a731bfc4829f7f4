//! The experiments of Li et al. (2010), section 5, on any corpus.
//!
//! The SVMs decide alone, as in the paper: a candidate with a positive margin is an argument, and takes the role with
//! the largest margin. The labeler's probabilities and its checks on a frame play no part.

mod bench;
mod raw;
mod report;

use super::examples::class_of;
use super::select::commonest;
use super::{Trainer, inventory};
use crate::lexicon::{Lexicon, WordClass};
use crate::roles::Role;
use crate::selection::{Criterion, Settings};
use crate::{Error, Recipe, Result, Sentence};
use bench::Bench;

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

impl Trainer {
    /// Trains and tests the six systems of Li et al. (2010), and gives the paper's tables 1 to 7 in Markdown.
    pub fn li_tables(&self, experiment: LiExperiment) -> Result<String> {
        let LiExperiment { train, test, automatic, raw, roles: names, verbs_only, criterion, brief } = experiment;
        if test.iter().all(|sentence| sentence.frames.is_empty()) {
            return Err(Error::Data("the test corpus has no predicates".into()));
        }
        let (mut train, lexicon) = self.prepare(train)?;
        let lexicon = inventory::with_senses(&lexicon, &train, self.language, 1);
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
