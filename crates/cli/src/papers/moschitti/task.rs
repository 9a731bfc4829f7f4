//! The paper's task, section 4.1: to give each known argument of a verb its role.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::ensure;
use semrole::{Frame, Recipe, Sentence, Trainer};
use semrole_svm::kernel::Example;
use xxhash_rust::xxh3::xxh3_64;

use super::paper::{FRAMENET, PROPBANK, Published};
use crate::papers::run::Run;

const FRAMES: usize = 40;
const ROLES: usize = 18;

#[derive(Clone, Copy)]
pub enum Part {
    Train,
    Dev,
    Test,
}

pub struct Task {
    pub paper: &'static Published,
    pub roles: Vec<String>,
    /// The parts that the final SVMs learn from.
    pub training: &'static [Part],
    parts: [Vec<Sentence>; 3],
    trainer: Trainer,
}

/// Arguments, and the place of each one's role in [`Task::roles`].
pub struct Arguments {
    pub examples: Vec<Example>,
    pub labels: Vec<u32>,
}

impl Task {
    pub fn propbank(parts: [Vec<Sentence>; 3], trainer: Trainer) -> anyhow::Result<Self> {
        let roles: Vec<_> = PROPBANK.roles.iter().map(|(role, _)| role.to_string()).collect();
        let [train, dev, test] = parts.map(|part| trainer.parse(part));
        let mut parts = [train?, dev?, test?].map(verbs);
        for frame in parts.iter_mut().flatten().flat_map(|sentence| &mut sentence.frames) {
            let modifiers = frame.arguments.iter_mut().filter(|argument| argument.role.starts_with("ARGM"));
            modifiers.for_each(|modifier| modifier.role = "ARGM".into());
            frame.arguments.retain(|argument| roles.iter().any(|role| argument.role == role));
        }
        Ok(Task { paper: &PROPBANK, roles, training: &[Part::Train], parts, trainer })
    }

    /// Of the training part, which is 70%, 30% is also the dev part.
    pub fn framenet(corpus: Vec<Sentence>, run: &Run, trainer: Trainer) -> Self {
        let mut corpus = verbs(corpus);
        let chosen = commonest(frames(&corpus).map(|frame| frame.sense.as_str()), FRAMES);
        corpus.retain_mut(|sentence| {
            sentence.frames.retain(|frame| chosen.iter().any(|name| frame.sense == name));
            !sentence.frames.is_empty()
        });
        let mut roles = commonest(frames(&corpus).flat_map(|frame| &frame.arguments).map(|a| a.role.as_str()), ROLES);
        roles.sort();
        Task { paper: &FRAMENET, roles, training: &[Part::Train, Part::Dev], parts: run.split(corpus, 21, 30), trainer }
    }

    /// The number of arguments with one of the roles, whether or not they are nodes of their trees.
    pub fn annotated(&self, part: Part) -> usize {
        let arguments = frames(&self.parts[part as usize]).flat_map(|frame| &frame.arguments);
        arguments.filter(|argument| self.roles.iter().any(|role| argument.role == role)).count()
    }

    /// Up to `limit` arguments as the recipe sees them. Every recipe with the same candidates gets the same ones.
    pub fn arguments(&self, recipe: &Recipe, parts: &[Part], limit: usize) -> anyhow::Result<Arguments> {
        let corpus = parts.iter().flat_map(|&part| self.parts[part as usize].clone()).collect();
        let examples = self.trainer.clone().recipe(recipe.clone()).examples(corpus)?.into_iter();
        let label = |role: Option<String>| self.roles.iter().position(|known| Some(known) == role.as_ref());
        let labelled = examples.filter_map(|(example, role)| Some((example, label(role)? as u32)));
        let mut numbered: Vec<_> = (0u64..).zip(labelled).collect();
        ensure!(!numbered.is_empty(), "a part of {} has no arguments of verbs; give more sentences", self.paper.corpus);
        numbered.sort_by_cached_key(|(number, _)| xxh3_64(&number.to_le_bytes()));
        let (examples, labels) = numbered.into_iter().take(limit).map(|(_, labelled)| labelled).unzip();
        Ok(Arguments { examples, labels })
    }
}

fn frames(corpus: &[Sentence]) -> impl Iterator<Item = &Frame> {
    corpus.iter().flat_map(|sentence| &sentence.frames)
}

/// Keeps the verbs, without their particles and the later pieces of their arguments, which the paper does not have.
fn verbs(mut corpus: Vec<Sentence>) -> Vec<Sentence> {
    for Sentence { frames, tokens, .. } in &mut corpus {
        frames.retain(|frame| tokens[frame.predicate].tag.starts_with('V'));
        for frame in frames {
            frame.span = frame.predicate..frame.predicate + 1;
            frame.arguments.retain(|argument| !argument.role.starts_with("C-"));
        }
    }
    corpus
}

fn commonest<'a>(names: impl Iterator<Item = &'a str>, most: usize) -> Vec<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().take(most).map(|(name, _)| name.into()).collect()
}
