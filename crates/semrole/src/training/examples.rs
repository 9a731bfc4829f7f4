//! The examples that each SVM learns from.

use std::ops::Range;

use semrole_svm::kernel::{Example, SparseVector};
use semrole_tree::Tree;

use crate::lexicon::Lexicon;
use crate::recipe::Step;
use crate::roles::Role;
use crate::scoring::id::Id;
use crate::sentence::role::PARTICLE;
use crate::syntax::Syntax;
use crate::views::features::{Context, Predicate, Scratch};
use crate::{Frame, Recipe, predicates, senses};

/// Examples with their classes.
#[derive(Default)]
pub struct Labelled {
    features: Vec<u32>,
    lengths: Vec<usize>,
    pub labels: Vec<Option<u32>>,
    /// For examples of candidates, the sense of each one's predicate.
    pub senses: Vec<Id>,
    /// Each one's structures, if the step has any.
    forests: Vec<Vec<Tree>>,
}

impl Labelled {
    pub fn push(&mut self, features: &[u32], label: Option<u32>) {
        self.features.extend(features);
        self.lengths.push(features.len());
        self.labels.push(label);
    }

    pub fn append(&mut self, other: Labelled) {
        other.rows().zip(&other.labels).for_each(|(row, &label)| self.push(row, label));
        self.senses.extend(other.senses);
        self.forests.extend(other.forests);
    }

    /// The examples as a kernel compares them. Their trees move out.
    pub fn take_examples(&mut self) -> Vec<Example> {
        let mut forests = std::mem::take(&mut self.forests).into_iter();
        let example =
            |row: &[u32]| Example::new(forests.next().unwrap_or_default(), [SparseVector::ones(row.to_vec())]);
        self.rows().map(example).collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.lengths.iter().scan(&self.features[..], |rest, &length| rest.split_off(..length))
    }
}

/// A frame's arguments as the SVMs learn them: the predicate's other words count as particles.
pub fn arguments(frame: &Frame) -> impl Iterator<Item = (Range<usize>, &str)> + Clone {
    let beside = [frame.span.start..frame.predicate, frame.predicate + 1..frame.span.end];
    let particles = beside.into_iter().filter(|span| !span.is_empty()).map(|span| (span, PARTICLE));
    // An element that is the whole target is learnt on the predicate's own word.
    let span =
        |span: &Range<usize>| if *span == frame.span { frame.predicate..frame.predicate + 1 } else { span.clone() };
    frame.arguments.iter().map(move |argument| (span(&argument.span), argument.role.as_str())).chain(particles)
}

pub fn role_of<'f>(frame: &'f Frame, span: &Range<usize>) -> Option<&'f str> {
    arguments(frame).find(|argument| argument.0 == *span).map(|(_, role)| role)
}

pub fn is_predicate(syntax: &Syntax, word: usize) -> bool {
    syntax.sentence.frames.binary_search_by_key(&word, |frame| frame.predicate).is_ok()
}

pub fn predicates(lexicon: &Lexicon) -> impl Fn(&Syntax, &mut Labelled) + Sync {
    |syntax, examples| {
        // Among masked words, any that shows is a predicate.
        if !syntax.sentence.is_masked() {
            for word in predicates::possible(syntax) {
                examples.push(&predicates::features(syntax, lexicon, word), is_predicate(syntax, word).then_some(0));
            }
        }
    }
}

pub fn senses(lexicon: &Lexicon) -> impl Fn(&Syntax, &mut Labelled) + Sync {
    |syntax, examples| {
        for frame in &syntax.sentence.frames {
            let Some((possible, right)) = sense_choice(syntax, lexicon, frame) else { continue };
            for (index, sense) in possible.iter().enumerate() {
                examples.push(&senses::features(syntax, frame.predicate, sense), (index == right).then_some(0));
            }
        }
    }
}

/// The senses to choose from and the place of the right one, if there is a choice and it is among them.
pub fn sense_choice<'l>(
    syntax: &Syntax,
    lexicon: &'l Lexicon,
    frame: &Frame,
) -> Option<(Vec<senses::Sense<'l>>, usize)> {
    let possible = senses::possible(syntax, lexicon, frame.predicate);
    let right = possible.iter().position(|sense| sense.alias.sense == frame.sense)?;
    (possible.len() > 1).then_some((possible, right))
}

pub fn identification<'a>(recipe: &'a Recipe, step: &'a Step) -> impl Fn(&Syntax, &mut Labelled) + Sync + 'a {
    |syntax, examples| candidates(recipe, step, syntax, examples, argument_label)
}

pub fn classification<'a>(recipe: &'a Recipe, roles: &'a [Role]) -> impl Fn(&Syntax, &mut Labelled) + Sync + 'a {
    let label = role_label(recipe, roles);
    move |syntax, examples| candidates(recipe, &recipe.classify, syntax, examples, label)
}

pub fn argument_label(role: Option<&str>) -> Option<Option<u32>> {
    Some(role.map(|_| 0))
}

/// After a step of identification, only arguments are examples.
pub fn role_label(recipe: &Recipe, roles: &[Role]) -> impl Fn(Option<&str>) -> Option<Option<u32>> + Sync + Copy {
    move |role| match role {
        Some(name) => Some(Some(class_of(roles, name)?)),
        None => recipe.identify.is_none().then_some(None),
    }
}

pub fn class_of(roles: &[Role], name: &str) -> Option<u32> {
    Role::place(roles, name).map(|class| class as u32)
}

/// Lists the candidates that `label` makes an example of, given their role.
fn candidates(
    recipe: &Recipe,
    step: &Step,
    syntax: &Syntax,
    examples: &mut Labelled,
    label: impl Fn(Option<&str>) -> Option<Option<u32>>,
) {
    let mut scratch = Scratch::default();
    for frame in &syntax.sentence.frames {
        let predicate = Predicate::new(syntax, frame);
        let (nodes, sense) = (recipe.candidates.nodes(syntax, frame.predicate), Id::of(&frame.sense));
        let has_trees = !step.structures.is_empty();
        let arguments: Vec<_> =
            nodes.iter().copied().filter(|node| has_trees && role_of(frame, &node.span()).is_some()).collect();
        for node in nodes {
            if let Some(label) = label(role_of(frame, &node.span())) {
                let context = Context::new(&predicate, node);
                examples.push(step.features.extract(&context, &mut scratch), label);
                examples.senses.push(sense);
                examples.forests.extend(has_trees.then(|| step.forest(&context, &arguments)));
            }
        }
    }
}
