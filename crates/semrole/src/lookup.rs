//! Looking up what a word can mean.

use compact_str::CompactString;
use serde::Serialize;

use crate::lexicon::{Lexicon, Roleset, WordClass};
use crate::{Inventory, Language};

/// A sense that a word can have. As JSON it is an entry of `semrole lookup --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Entry<'l> {
    /// The inventory that defines it.
    pub inventory: Inventory,
    /// Its name, such as `sell.01` or `Commerce_sell`.
    pub sense: &'l str,
    /// What it means.
    pub gloss: &'l str,
    /// The ways in which the word evokes it, such as "sell (verb)" or "sell off (verb)".
    pub uses: Vec<String>,
    /// The roles that it defines.
    pub roles: Vec<EntryRole<'l>>,
}

/// A role of an [`Entry`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct EntryRole<'l> {
    /// Its name, such as `ARG0` or `Seller`.
    pub role: &'l str,
    /// What it means.
    pub description: &'l str,
    /// PropBank's function tag, or nothing.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub function: &'l str,
    /// VerbNet's name for it, or nothing.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub verbnet: &'l str,
}

impl Lexicon {
    /// The senses of a word in any of its forms, or the one sense that has this name.
    pub fn look_up(&self, word: &str, language: Language) -> Vec<Entry<'_>> {
        let of_tags = language.predicate_tags().iter().map(|tag| language.lemma(word, tag, self));
        let mut lemmas: Vec<_> = of_tags.chain([CompactString::from_str_to_lowercase(word)]).collect();
        lemmas.sort();
        lemmas.dedup();
        let mut uses: Vec<_> =
            lemmas.iter().flat_map(|lemma| self.aliases(lemma).iter().map(move |alias| (alias, lemma))).collect();
        uses.sort_by_key(|(alias, _)| &alias.sense);

        let entries = uses.chunk_by(|a, b| a.0.sense == b.0.sense).filter_map(|same| {
            let uses = same.iter().map(|(alias, lemma)| {
                let space = if alias.particle.is_empty() { "" } else { " " };
                format!("{lemma}{space}{} ({})", alias.particle, class_name(alias.class))
            });
            Some(self.entry(self.roleset(&same[0].0.sense)?, uses.collect()))
        });
        let entries: Vec<_> = entries.collect();
        let named = self.roleset(word).filter(|roleset| entries.iter().all(|entry| entry.sense != roleset.id));
        named.map(|roleset| self.entry(roleset, Vec::new())).into_iter().chain(entries).collect()
    }

    fn entry<'l>(&self, roleset: &'l Roleset, uses: Vec<String>) -> Entry<'l> {
        let roles = roleset.roles.iter().map(|role| EntryRole {
            role: &role.name,
            description: &role.description,
            function: &role.function,
            verbnet: &role.verbnet,
        });
        Entry { inventory: self.inventory(), sense: &roleset.id, gloss: &roleset.gloss, uses, roles: roles.collect() }
    }
}

fn class_name(class: WordClass) -> &'static str {
    match class {
        WordClass::Verb => "verb",
        WordClass::Noun => "noun",
        WordClass::Adjective => "adjective",
        WordClass::LightVerb => "light verb",
        WordClass::Adverb => "adverb",
        WordClass::Preposition => "preposition",
        WordClass::Number => "number",
        WordClass::Other => "other",
    }
}
