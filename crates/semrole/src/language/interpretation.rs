//! What a frame says beyond its list of roles: negation, modality, and what a relative pronoun stands for.

use crate::lexicon::Lexicon;
use crate::sentence::role;
use crate::{Argument, Frame, Language, Sentence};

impl Argument {
    /// Whether it is a modifier that negates its predicate.
    pub(crate) fn negates(&self, sentence: &Sentence) -> bool {
        let is_negator = |language: Language| (language.profile().is_negator)(sentence, self.span.clone());
        self.role == "ARGM-NEG" || self.role.starts_with("ARGM-") && Language::all().any(is_negator)
    }
}

impl Frame {
    /// Whether the predicate is negated: by "not", "never", "no longer", "neither" or 没有. A negative argument
    /// ("nobody") does not count. A light verb is negated with its noun.
    ///
    /// `sentence` is the one that holds the frame.
    pub fn is_negated(&self, sentence: &Sentence) -> bool {
        let nouns = self.true_predicates(&sentence.frames).map(|noun| &sentence.frames[noun]);
        [self].into_iter().chain(nouns).any(|frame| frame.has_negator(sentence))
    }

    fn has_negator(&self, sentence: &Sentence) -> bool {
        self.arguments.iter().any(|argument| argument.negates(sentence))
            || Language::all().any(|language| (language.profile().has_unmarked_negation)(sentence, self))
    }

    /// The modal that qualifies the predicate, in full and in lower case: "may", and "will" for "'ll" or "won't".
    ///
    /// In Chinese, modals are predicates instead.
    pub fn modal(&self, sentence: &Sentence) -> Option<String> {
        let modal = self.arguments.iter().find(|argument| argument.role == "ARGM-MOD")?;
        // The role is surer than the token's tag, which may be missing. A modal's lemma needs no lexicon.
        let lexicon = Lexicon::default();
        let words = modal.span.clone().map(|word| Language::English.lemma(sentence.plain_word(word), "MD", &lexicon));
        Some(words.collect::<Vec<_>>().join(" "))
    }

    /// The argument that an `R-` argument of this frame stands for: "the baker" for "who" in "the baker who left".
    pub fn antecedent(&self, pronoun: &Argument) -> Option<&Argument> {
        let role = role::referred_to(&pronoun.role)?;
        let start = pronoun.span.start;
        // A modifier can occur several times. The pronoun then follows the one that it stands for.
        let remoteness = |other: &&Argument| (other.span.start > start, other.span.start.abs_diff(start));
        self.arguments.iter().filter(|other| other.role == role).min_by_key(remoteness)
    }
}
