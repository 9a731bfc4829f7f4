//! What a language tells the rules of [`events`](crate::events): closed classes of words, and traits of its grammar.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Language;

/// One language's declaration. The rules ask for these properties, and never for the language.
pub struct EventVocabulary {
    /// The words of each class, in lower case and parted by spaces.
    pub classes: &'static [(Class, &'static str)],
    /// The relation in the triple of an apposition.
    pub copula: &'static str,

    /// Whether a noun phrase ends in its noun, with all modifiers before it.
    pub is_head_final: bool,
    /// If it does, the endings of the nouns that are the title of a name after them.
    pub title_endings: &'static str,
    /// If it does, the endings of the nouns that make one name with the nouns before them.
    pub body_endings: &'static str,

    /// Whether a verb's dictionary form takes in its particle.
    pub has_particles: bool,
    /// Whether a verb "there is no" makes the noun phrase after it negative.
    pub has_negative_existential: bool,
    /// Whether frames take the noun of a light verb for an ordinary object.
    pub has_unlinked_light_verbs: bool,
    /// Whether a relative clause stands before its noun, which its frame then lacks.
    pub has_prenominal_relatives: bool,
    /// Whether a triple has agent, verb and patient in that order, whatever the order of the text.
    pub orders_triples_by_role: bool,

    /// The number of words in its "according to".
    pub source_marker_words: usize,
    /// Whether a word of saying closes the source after that marker, as in 据警方称.
    pub closes_source: bool,
    /// Whether the built-in SVM that tells whether an event happened was trained on it.
    pub has_factuality_model: bool,
}

/// A class of words. Verbs are listed by their lemmas.
#[derive(Clone, Copy)]
pub enum Class {
    /// Says how many there are of the noun after "of".
    Quantity,
    /// Qualifies a number: "more than", "at least".
    Degree,
    /// Stands before a person's name and is no part of it.
    Title,
    /// Ends the name of a body or a place, which a title may begin: "General Motors", "King Street".
    Body,
    /// Begins a name that goes on with "of": "Bank of England".
    Institution,
    /// Begins a name that goes on with "on" or "for": "Commission on Human Rights".
    Panel,
    /// As a common noun, it only introduces the name after "of": "the city of Toronto".
    Region,
    /// Links the parts of a name.
    NameLink,
    /// Ends a name, after a comma too.
    NameSuffix,
    /// Is followed by "and" inside one name.
    Twin,
    /// Names a day or a month.
    Date,
    /// Tells no time or place, though it has that role.
    Vague,
    /// Makes a participant, and so its event, negative.
    Negative,
    Conjunction,
    /// Begins a clause.
    Subordinator,
    /// Its agent is the source of its clause.
    Speech,
    Auxiliary,
    /// A modal that is tagged as a verb.
    Modal,
    /// Negates the [`Self::Modal`] after it, or is a negative one.
    Denial,
    /// A verb whose object names the event.
    Light,
    /// What it governs does not come about: "failed to buy".
    Preventing,
    /// The same once it is negated: "was not allowed to buy".
    Enabling,
    /// A noun that says too little without the word before it: 恐怖分子.
    Bound,
    /// A noun that a clause describes without giving it a role.
    Circumstance,
    /// Begins what may not be so.
    Condition,
    OpeningQuote,
    ClosingQuote,
    Comma,
}

/// The classes of a word in any language, since text mixes them.
#[derive(Clone, Copy, Default)]
pub struct Classes(u32);

impl Classes {
    /// `word` is in lower case.
    pub fn of(word: &str) -> Self {
        static TABLE: LazyLock<FxHashMap<&str, Classes>> = LazyLock::new(|| {
            let mut table = FxHashMap::<_, Classes>::default();
            for &(class, words) in Language::all().flat_map(|language| language.profile().events.classes) {
                words.split_whitespace().for_each(|word| table.entry(word).or_default().0 |= 1 << class as u32);
            }
            table
        });
        TABLE.get(word).copied().unwrap_or_default()
    }

    pub fn has(self, class: Class) -> bool {
        self.0 >> class as u32 & 1 == 1
    }
}
