//! Adding the new words and senses of corrections to a lexicon.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::CompactString;

use super::is_denial;
use crate::lexicon::{Lexicon, WordClass};
use crate::syntax::Syntax;
use crate::{Frame, Language, Sentence, senses};

/// Lists each frame's sense under its word. The sentences must have trees.
pub fn learn(lexicon: &mut Lexicon, corpus: &[Sentence], language: Language) {
    for syntax in corpus.iter().filter_map(|sentence| Syntax::new(language, sentence, true, None)) {
        for frame in syntax.sentence.frames.iter().filter(|frame| frame.has_sense() && !is_denial(frame)) {
            if senses::listed(&syntax, lexicon, frame.predicate).iter().any(|sense| sense.alias.sense == frame.sense) {
                continue;
            }
            let (word, tag) = (syntax.words[frame.predicate], &syntax.sentence.tokens[frame.predicate].tag);
            let class = language.word_class(tag).unwrap_or(WordClass::Verb);
            let others = frame.span.clone().filter(|&word| word != frame.predicate).map(|word| syntax.words[word]);
            let particle = others.collect::<Vec<_>>().join(" ");
            // Rules cannot tell that "pipetted" comes from "pipette", but they find it once `pipette.01` is listed.
            let mut with_stem = Lexicon::default();
            with_stem.learn(frame.sense_parts().0, class, "", &frame.sense, "");
            let stem = language.lemma(word, tag, &with_stem);
            let lemma = if with_stem.aliases(&stem).is_empty() { language.lemma(word, tag, lexicon) } else { stem };
            lexicon.learn(&lemma, class, &particle, &frame.sense, &frame.file);
        }
    }
}

/// Names the words whose every correction changes the sense to the same one, since all their uses may then get it.
///
/// Each item is a lemma, the corrected frame, and the sense that the model gave.
pub fn one_sided(senses: &[(CompactString, Frame, CompactString)], known: &Lexicon) -> Option<String> {
    let mut by_lemma = BTreeMap::<_, (BTreeSet<_>, bool)>::new();
    for (lemma, corrected, given) in senses.iter().filter(|(lemma, ..)| !known.aliases(lemma).is_empty()) {
        let (wanted, is_confirmed) = by_lemma.entry(lemma.as_str()).or_default();
        wanted.insert(&corrected.sense);
        *is_confirmed |= corrected.sense == given;
    }
    by_lemma.retain(|_, (wanted, is_confirmed)| wanted.len() == 1 && !*is_confirmed);
    let words = by_lemma.into_keys().take(10).collect::<Vec<_>>().join(", ");
    (!words.is_empty()).then(|| {
        format!(
            "the corrections show only one sense of some words ({words}); if they have others, add sentences with those"
        )
    })
}
