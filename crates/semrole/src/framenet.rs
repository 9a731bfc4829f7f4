//! What a model trained on FrameNet does in its own way: which words are targets, and which elements a frame can have.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::lexicon::{Lexicon, WordClass};
use crate::roles::{PARTICLE, Role};
use crate::syntax::Syntax;
use crate::{Frame, Sentence, predicates, senses};

/// A corpus that marks all its verbs has a frame for about every eight words; a lexical unit's has one for twenty.
const WORDS_PER_SPARSE_FRAME: usize = 12;

/// Whether a corpus is FrameNet's: most senses have a capital, no number, and a file of the same name.
///
/// A user's own senses can look the same, so frame files must define them too, or most verbs must go unmarked.
pub fn is_corpus(corpus: &[Sentence], frame_files: &Lexicon) -> bool {
    let is_frame = |frame: &&Frame| {
        frame.sense == frame.file && frame.sense.starts_with(char::is_uppercase) && frame.sense_parts().1.is_none()
    };
    let frames = corpus.iter().flat_map(|sentence| &sentence.frames);
    let (count, words) = (frames.clone().count(), corpus.iter().map(|sentence| sentence.tokens.len()).sum::<usize>());
    let is_sparse = words > WORDS_PER_SPARSE_FRAME * count;
    2 * frames.filter(is_frame).filter(|frame| is_sparse || frame_files.roleset(&frame.sense).is_some()).count() > count
}

/// The verbs that the lexicon lists, but for auxiliaries and the copula, whose one frame is for actors' parts.
///
/// A lexical unit's sentences mark one target and say nothing of the other words, so this cannot be learnt from them.
pub fn targets<'a>(syntax: &'a Syntax, lexicon: &'a Lexicon) -> impl Iterator<Item = usize> + 'a {
    predicates::possible(syntax).filter(move |&word| {
        syntax.language.word_class(&syntax.sentence.tokens[word].tag) == Some(WordClass::Verb)
            && !syntax.is_auxiliary(word)
            && syntax.sentence.tokens[word].lemma != "be"
            && senses::possible(syntax, lexicon, word).iter().any(|sense| sense.alias.class == WordClass::Verb)
    })
}

/// Each frame's elements, as ascending places in the model's list of roles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Elements(BTreeMap<CompactString, Vec<usize>>);

impl Elements {
    /// Those that the lexicon defines or the corpus shows. `roles` are in alphabetical order.
    pub fn new(corpus: &[Sentence], lexicon: &Lexicon, roles: &[Role]) -> Self {
        let mut names: BTreeMap<&CompactString, BTreeSet<&str>> = BTreeMap::new();
        names.extend(lexicon.iter().map(|roleset| (&roleset.id, roleset.role_names().collect())));
        for frame in corpus.iter().flat_map(|sentence| &sentence.frames) {
            let own = names.entry(&frame.sense).or_default();
            own.extend(frame.arguments.iter().map(|argument| argument.role.as_str()));
            own.extend((frame.span.len() > 1).then_some(PARTICLE));
        }
        let place = |name: &str| roles.binary_search_by(|role| role.name.as_str().cmp(name)).ok();
        Elements(names.into_iter().map(|(id, own)| (id.clone(), own.into_iter().filter_map(place).collect())).collect())
    }

    /// A word that evokes no frame has none.
    pub fn of(&self, frame: &str) -> &[usize] {
        self.0.get(frame).map_or(&[], Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[usize])> {
        self.0.iter().map(|(frame, roles)| (frame.as_str(), &roles[..]))
    }

    /// Whether a list of this many roles has them all.
    pub fn fit(&self, roles: usize) -> bool {
        self.0.values().flatten().all(|&role| role < roles)
    }
}
