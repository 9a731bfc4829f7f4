//! The tagger and parser: a small encoder, run once per sentence, that also scores predicates, senses and roles.
//!
//! The network is defined in `training/`. It comes as three ONNX graphs, and this module chooses their inputs.

mod chart;
mod graph;
mod pieces;
mod reading;
pub(crate) mod windows;

use std::path::Path;

use bytes::Bytes;
use compact_str::{CompactString, format_compact};
use serde::Deserialize;

pub(crate) use pieces::Spelling;
pub(crate) use reading::{Reading, Readings};

use crate::sentence::MASK;
use crate::{Error, Result, Sentence};
use graph::Graph;
use pieces::Speller;

/// The files of an exported network.
pub(crate) const FILES: [&str; 5] = ["parser.json", "tokenizer.json", "words.onnx", "phrases.onnx", "roles.onnx"];

/// A network that tags and parses. Get one from [`Model::parser`](crate::Model::parser) or [`Parser::read`].
pub struct Parser {
    pub(crate) files: [Bytes; 5],
    pub(crate) labels: Labels,
    speller: Speller,
    words: Graph,
    phrases: Graph,
    roles: Graph,
}

/// The names of each head's classes.
#[derive(Deserialize)]
pub(crate) struct Labels {
    tags: Vec<CompactString>,
    /// Roleset numbers. The first stands for a word that is no predicate.
    senses: Vec<CompactString>,
    /// A chain of phrases over the same words is joined by `+`.
    phrases: Vec<CompactString>,
    pub roles: Vec<CompactString>,
}

impl Parser {
    /// Reads the folder that `python -m semrole_training export` wrote.
    pub fn read(folder: impl AsRef<Path>) -> Result<Self> {
        let folder = folder.as_ref();
        let fault = |problem| Error::Model { name: folder.display().to_string(), problem };
        let mut files = <[Bytes; 5]>::default();
        for (bytes, path) in files.iter_mut().zip(FILES.map(|name| folder.join(name))) {
            *bytes = std::fs::read(&path).map_err(Error::io(&path))?.into();
        }
        files[1] = pieces::in_current_form(&files[1]).map_err(fault)?.into();
        Self::from_files(files).map_err(fault)
    }

    pub(crate) fn from_files(files: [Bytes; 5]) -> Result<Self, String> {
        let [description, tokenizer, words, phrases, roles] = &files;
        let labels: Labels = serde_json::from_slice(description).map_err(|error| format!("{}: {error}", FILES[0]))?;
        if [&labels.tags, &labels.senses, &labels.phrases, &labels.roles].iter().any(|names| names.is_empty()) {
            return Err(format!("{} has an empty list of labels", FILES[0]));
        }
        let (speller, words) = crate::threads::both(
            || Speller::new(description, tokenizer),
            || Graph::load(words, &["pieces", "shapes", "starts"], &["states", "tags", "senses", "pairs"]),
        );
        let head = |bytes| Graph::load(bytes, &["states", "spans"], &["scores"]);
        Ok(Parser { labels, speller: speller?, words: words?, phrases: head(phrases)?, roles: head(roles)?, files })
    }

    /// The sentence as the encoder's word pieces.
    pub(crate) fn spell(&self, sentence: &Sentence) -> Spelling {
        self.speller.spell(sentence.words())
    }

    /// The same for a sentence with masked words, if the network has learnt to read `<NN>` as any word with that tag.
    pub(crate) fn spell_masked(&self, sentence: &Sentence) -> Option<Spelling> {
        let stand_in = |tag: &str| format_compact!("<{tag}>");
        self.knows(&stand_in(&self.labels.tags[0])).then(|| {
            let shown = sentence.words().zip(&sentence.tokens).map(|(word, token)| match (word, &*token.lemma) {
                (MASK, "" | MASK) => stand_in(&token.tag),
                (MASK, lemma) => lemma.into(),
                _ => word.into(),
            });
            self.speller.spell(shown.collect::<Vec<_>>().iter().map(CompactString::as_str))
        })
    }

    /// Whether the vocabulary has this word whole, as it has most common ones.
    pub(crate) fn knows(&self, word: &str) -> bool {
        self.speller.is_piece(word)
    }

    /// The most word pieces that the encoder takes at once.
    pub(crate) fn window(&self) -> usize {
        self.speller.window()
    }
}

impl std::fmt::Debug for Parser {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Parser").finish_non_exhaustive()
    }
}
