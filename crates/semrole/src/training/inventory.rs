//! What a corpus shows about its own labels.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::examples::arguments;
use crate::lexicon::{Lexicon, WordClass};
use crate::parser::Head;
use crate::roles::Role;
use crate::scoring::weights::MOST_CLASSES;
use crate::senses::ANY_WORD;
use crate::sentence::{MASK, role};
use crate::{Error, Frame, Inventory, Language, Recipe, Result, Sentence, Setting, Token};

const LEMMAS_OF_A_TYPE: usize = 3;
/// Every predicate is tried as each of them.
const MOST_TYPES: usize = 64;

fn frames(corpus: &[Sentence]) -> impl Iterator<Item = (&Frame, &Token)> {
    corpus.iter().flat_map(|sentence| sentence.frames.iter().map(|frame| (frame, &sentence.tokens[frame.predicate])))
}

/// For each role, how often it occurs, and how often as a repeat within a frame.
pub fn role_counts(corpus: &[Sentence]) -> BTreeMap<&str, (usize, usize)> {
    let mut counts: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for (frame, _) in frames(corpus) {
        for (index, (_, role)) in arguments(frame).enumerate() {
            let (uses, repeats) = counts.entry(role).or_default();
            *uses += 1;
            *repeats += usize::from(arguments(frame).take(index).any(|earlier| earlier.1 == role));
        }
    }
    counts
}

/// The roles in alphabetical order. Modifiers may repeat in a frame, and others only if the corpus repeats them.
///
/// In Chinese PropBank a partner repeats the subject's role, while a few repeated numbers in any corpus are slips.
pub fn roles(corpus: &[Sentence]) -> Result<Vec<Role>> {
    let counts = role_counts(corpus);
    if counts.is_empty() {
        return Err(Error::Data(format!(
            "the corpus has no arguments to learn from; it needs roles, and {} if its name does not tell its format",
            Setting::Format
        )));
    } else if counts.len() > MOST_CLASSES {
        return Err(Error::Data(format!("the corpus has {} roles; the limit is {MOST_CLASSES}", counts.len())));
    }
    let roles = counts.into_iter().map(|(name, (uses, repeats))| {
        let is_single = match role::is_numbered(name) {
            true => repeats * 100 < uses || repeats < 10,
            false => !name.contains("ARGM") && repeats * 50 < uses,
        };
        Role { name: name.into(), once: is_single && role::continued(name).is_none() }
    });
    Ok(roles.collect())
}

/// Adds the elements that heads for FrameNet can find although the corpus lacks them.
pub fn add_learnt_elements(roles: &mut Vec<Role>, head: Option<&Head>) {
    let learnt = head.filter(|head| head.knows(Inventory::FrameNet)).into_iter().flat_map(|head| &head.roles);
    roles.extend(learnt.map(|name| Role { name: name.clone(), once: role::continued(name).is_none() }));
    roles.sort_by(|a, b| a.name.cmp(&b.name));
    roles.dedup_by(|a, b| a.name == b.name);
}

/// The share of the arguments whose role is none of these. It is never 0.
pub fn new_roles<'a>(corpus: &[Sentence], known: impl Iterator<Item = &'a str>) -> f32 {
    let known: BTreeSet<_> = known.collect();
    let all = || frames(corpus).flat_map(|(frame, _)| arguments(frame));
    let new = all().filter(|(_, role)| !known.contains(role)).count();
    (new + 1) as f32 / (all().count() + 1) as f32
}

/// Refuses a corpus in whose tags most predicates are no verb, noun or adjective: its model would find none.
pub fn check_tags(corpus: &[Sentence], language: Language) -> Result<()> {
    let mut strange = frames(corpus).map(|(_, token)| &token.tag).filter(|tag| language.word_class(tag).is_none());
    match strange.nth(frames(corpus).count() / 2) {
        Some(tag) => Err(Error::Data(format!(
            "most predicates have a tag, such as `{tag}`, that is no verb, noun or adjective in {language}; \
             check {}, or train on the parser's tags with {}",
            Setting::Language,
            Setting::OwnTrees
        ))),
        None => Ok(()),
    }
}

/// Counts the predicates that no model can find, since their tag is not that of a verb, noun or adjective.
pub fn strange_tags(corpus: &[Sentence], language: Language) -> Option<String> {
    let mut strange = frames(corpus).map(|(_, token)| token).filter(|token| language.word_class(&token.tag).is_none());
    let (lemma, count, all) = (&strange.next()?.lemma, strange.count() + 1, frames(corpus).count());
    (count * 20 > all).then(|| format!(
        "{count} of {all} predicates, such as \"{lemma}\", are not tagged as a verb, noun or adjective, and will be found only if they are given"
    ))
}

/// Refuses dev sentences from which calibration would learn that nothing is ever right.
pub fn check_dev(dev: &[Sentence], roles: &[Role], has_parser: bool) -> Result<()> {
    let used = || frames(dev).flat_map(|(frame, _)| &frame.arguments).map(|argument| &argument.role);
    let mut unknown = used().filter(|name| Role::place(roles, name).is_none());
    let problem = if dev.is_empty() {
        return Ok(());
    } else if used().next().is_none() {
        "has no arguments".into()
    } else if let Some(role) = unknown.nth(used().count() / 2) {
        format!("mostly has roles, such as `{role}`, that the training corpus lacks")
    } else if !has_parser && dev.iter().all(|sentence| sentence.tree.is_none()) {
        "has no trees, and there is no parser".into()
    } else {
        return Ok(());
    };
    Err(Error::Data(format!("the dev corpus {problem}; give one annotated like the training corpus, or none")))
}

/// The senses of verbs that all but never have arguments.
pub fn auxiliaries(corpus: &[Sentence], language: Language) -> BTreeSet<CompactString> {
    let mut counts: BTreeMap<&CompactString, (usize, usize)> = BTreeMap::new();
    for (frame, token) in frames(corpus) {
        if frame.sense_parts().1.is_some() && language.word_class(&token.tag) == Some(WordClass::Verb) {
            let (uses, bare) = counts.entry(&frame.sense).or_default();
            *uses += 1;
            *bare += usize::from(frame.arguments.is_empty());
        }
    }
    let bare = counts.into_iter().filter(|&(_, (uses, bare))| uses >= 10 && bare * 10 >= uses * 9);
    bare.map(|(sense, _)| sense.clone()).collect()
}

/// Whether the lexicon defines the senses of most of the corpus's predicates.
pub fn uses_senses_of(corpus: &[Sentence], lexicon: &Lexicon) -> bool {
    let frames = corpus.iter().flat_map(|sentence| &sentence.frames);
    2 * frames.clone().filter(|frame| lexicon.roleset(&frame.sense).is_some()).count() > frames.count()
}

/// The lexicon with the senses that it does not define, for the lemmas that have such senses at least `least_uses` times.
pub fn with_senses(lexicon: &Lexicon, corpus: &[Sentence], language: Language, least_uses: usize) -> Lexicon {
    let is_new = |frame: &Frame| !matches!(frame.sense_parts().0, "" | MASK) && lexicon.roleset(&frame.sense).is_none();
    let new: Vec<_> = frames(corpus).filter(|(frame, _)| is_new(frame)).collect();
    let mut uses = FxHashMap::<_, usize>::default();
    new.iter().for_each(|(_, token)| *uses.entry(&token.lemma).or_default() += 1);
    let mut lexicon = lexicon.clone();
    for (frame, token) in new.iter().filter(|(_, token)| uses[&token.lemma] >= least_uses) {
        let other = (lexicon.inventory() == Inventory::Custom).then_some(WordClass::Other);
        if let Some(class) = language.word_class(&token.tag).or(other) {
            lexicon.learn(&token.lemma, class, "", &frame.sense, &frame.file);
        }
    }
    if lexicon.inventory() == Inventory::Custom {
        types(&new).for_each(|sense| lexicon.learn(ANY_WORD, WordClass::Verb, "", sense, ""));
    }
    lexicon
}

/// The senses that several lemmas share, as types of event do. Words that the corpus lacks will have them too.
fn types<'c>(frames: &[(&'c Frame, &Token)]) -> impl Iterator<Item = &'c str> {
    let mut lemmas = BTreeMap::<&str, BTreeSet<_>>::new();
    frames
        .iter()
        .for_each(|(frame, token)| _ = lemmas.entry(&frame.sense).or_default().insert(token.lemma.to_lowercase()));
    let mut shared: Vec<_> = lemmas.into_iter().filter(|(_, own)| own.len() >= LEMMAS_OF_A_TYPE).collect();
    shared.sort_by_key(|(_, own)| std::cmp::Reverse(own.len()));
    shared.into_iter().take(MOST_TYPES).map(|(sense, _)| sense)
}

/// Whether a corpus is FrameNet's: its reader says so, or the user has chosen FrameNet's recipe or its frame files.
pub fn is_framenet(corpus: &[Sentence], recipe: &Recipe, frame_files: &Lexicon) -> bool {
    let has_framenet_files = frame_files.inventory() == Inventory::FrameNet;
    let is_own = |(frame, _): &(&Frame, _)| {
        frame.inventory == Some(Inventory::FrameNet)
            || has_framenet_files && frame_files.roleset(&frame.sense).is_some()
    };
    recipe.name() == "framenet" || 2 * frames(corpus).filter(is_own).count() > frames(corpus).count()
}
