//! The words and senses of corrections, and what a lexicon must learn of them.

use crate::corrections::cue;
use crate::lexicon::{Lexicon, WordClass};
use crate::sentence::role::PARTICLE;
use crate::syntax::Syntax;
use crate::training::examples::arguments;
use crate::{Frame, Language, Sentence, senses};

/// Spells a sense as the lexicon does, if that has it in another script or letter case.
pub fn respell(frame: &mut Frame, lexicon: &Lexicon, language: Language) {
    let (stem, _) = frame.sense_parts();
    let plain = String::from(language.lemma(stem, language.predicate_tags()[0], lexicon).to_lowercase());
    let known = lexicon.roleset(&frame.sense).or_else(|| lexicon.roleset(&(plain + &frame.sense[stem.len()..])));
    if let Some(roleset) = known {
        frame.sense = roleset.id.clone();
    }
}

/// Whether the frame names a sense that the lexicon does not offer its word.
pub fn is_unlisted(frame: &Frame, syntax: &Syntax, lexicon: &Lexicon) -> bool {
    let listed = senses::listed(syntax, lexicon, frame.predicate);
    frame.has_sense() && !frame.is_denial() && listed.iter().all(|sense| sense.alias.sense != frame.sense)
}

/// The words that mark a frame's sense: the head words of its arguments, but for pronouns and modifiers, and the words
/// that open those that are prepositional phrases or particles.
pub fn cues<'a>(syntax: &'a Syntax, frame: &'a Frame) -> impl Iterator<Item = u32> + 'a {
    let core = arguments(frame).filter(|(_, role)| !role.contains("ARGM")).flat_map(|(span, role)| {
        let node = syntax.node_for(&span);
        let head = Some(syntax.head_position(node));
        let head = head.filter(|&word| {
            role == PARTICLE || syntax.language.word_class(&syntax.sentence.tokens[word].tag).is_some()
        });
        head.into_iter().chain((node.label() == "PP").then_some(span.start))
    });
    core.filter_map(|word| cue(syntax, frame.predicate, word))
}

/// Lists each frame's sense under its word. The sentences must have trees.
pub fn learn(lexicon: &mut Lexicon, corpus: &[Sentence], language: Language) {
    for syntax in corpus.iter().filter_map(|sentence| Syntax::new(language, sentence, true, None)) {
        for frame in &syntax.sentence.frames {
            if !is_unlisted(frame, &syntax, lexicon) {
                continue;
            }
            let (word, tag) = (syntax.words[frame.predicate], syntax.sentence.tokens[frame.predicate].tag.as_str());
            let particles = arguments(frame).filter(|&(_, role)| role == PARTICLE).flat_map(|(span, _)| span);
            let particle = particles.map(|word| syntax.words[word]).collect::<Vec<_>>().join(" ");
            let mut learn = |lemma: &str, tag| {
                lexicon.learn(
                    lemma,
                    language.word_class(tag).unwrap_or(WordClass::Verb),
                    &particle,
                    &frame.sense,
                    &frame.file,
                );
            };
            learn(&syntax.sentence.tokens[frame.predicate].lemma, tag);
            // Rules cannot tell that "pipetted" comes from "pipette", but they find it once `pipette.01` is listed.
            let stem = frame.sense_parts().0.split('_').next().unwrap_or_default();
            let leads_to_stem = |tag: &&str| {
                let mut with_stem = Lexicon::default();
                with_stem.learn(stem, language.word_class(tag).unwrap_or(WordClass::Verb), "", &frame.sense, "");
                language.lemma(word, tag, &with_stem).eq_ignore_ascii_case(stem)
            };
            if let Some(tag) = [tag].into_iter().chain(language.predicate_tags().iter().copied()).find(leads_to_stem) {
                learn(stem, tag);
            }
        }
    }
}
