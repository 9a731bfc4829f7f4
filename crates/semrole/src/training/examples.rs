//! The examples that each SVM learns from.

use std::ops::Range;

use super::labelled::Labelled;
use crate::candidates::Spans;
use crate::features::{Context, Predicate, Scratch};
use crate::lexicon::Lexicon;
use crate::recipe::Step;
use crate::roles::Role;
use crate::scoring::id::Id;
use crate::sentence::role::PARTICLE;
use crate::syntax::Syntax;
use crate::{Frame, Recipe, predicates, senses};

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

pub fn predicates<'a>(recipe: &'a Recipe, lexicon: &'a Lexicon) -> impl Fn(&Syntax, &mut Labelled) + Sync + 'a {
    |syntax, examples| {
        // Among masked words, any that shows is a predicate.
        let words = if syntax.sentence.is_masked() { 0 } else { syntax.words.len() };
        for word in (0..words).filter(|&word| predicates::is_possible(syntax, lexicon, word)) {
            let features = predicates::features(syntax, predicates::sense_count(syntax, lexicon, word), word);
            let block = syntax.block(Id::NONE, word).filter(|_| recipe.vectors);
            examples.push(&features, block.as_slice(), is_predicate(syntax, word).then_some(0));
        }
    }
}

pub fn senses<'a>(recipe: &'a Recipe, lexicon: &'a Lexicon) -> impl Fn(&Syntax, &mut Labelled) + Sync + 'a {
    |syntax, examples| {
        for frame in &syntax.sentence.frames {
            let Some((possible, right)) = sense_choice(syntax, lexicon, frame) else { continue };
            for (index, sense) in possible.iter().enumerate() {
                let block = senses::block(syntax, frame.predicate, sense).filter(|_| recipe.vectors);
                examples.push(
                    &senses::features(syntax, frame.predicate, sense),
                    block.as_slice(),
                    (index == right).then_some(0),
                );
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

pub fn identification<'a>(
    recipe: &'a Recipe,
    spans: Spans,
    step: &'a Step,
) -> impl Fn(&Syntax, &mut Labelled) + Sync + 'a {
    move |syntax, examples| candidates(recipe, spans, step, syntax, examples, argument_label)
}

pub fn classification<'a>(
    recipe: &'a Recipe,
    spans: Spans,
    roles: &'a [Role],
) -> impl Fn(&Syntax, &mut Labelled) + Sync + 'a {
    let label = role_label(recipe, roles);
    move |syntax, examples| candidates(recipe, spans, &recipe.classify, syntax, examples, label)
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
    spans: Spans,
    step: &Step,
    syntax: &Syntax,
    examples: &mut Labelled,
    label: impl Fn(Option<&str>) -> Option<Option<u32>>,
) {
    let mut scratch = Scratch::default();
    for frame in &syntax.sentence.frames {
        let predicate = Predicate::new(syntax, frame);
        let (all, sense) = (recipe.candidates(spans, syntax, frame.predicate), Id::of(&frame.sense));
        let has_trees = !step.structures.is_empty();
        let arguments = all.iter().filter(|(span, _)| has_trees && role_of(frame, span).is_some());
        let arguments: Vec<_> = arguments.map(|&(_, node)| node).collect();
        for (span, node) in all {
            if let Some(label) = label(role_of(frame, &span)) {
                let context = Context::with_span(&predicate, node, span);
                examples.push(step.features.extract(&context, &mut scratch), &recipe.blocks(&context), label);
                examples.senses.push(sense);
                examples.forests.extend(has_trees.then(|| step.forest(&context, &arguments)));
            }
        }
    }
}
