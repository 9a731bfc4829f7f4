//! The tagger and parser: a small encoder, run once per sentence, that also scores predicates, senses and roles.
//!
//! `crates/network` runs the network. This module gives its classes their names, and turns its scores into trees.

mod chart;
mod format1;
mod head;
mod output;
pub(crate) mod windows;

use std::io::Write;
use std::path::Path;

use bytes::Bytes;
use compact_str::{CompactString, format_compact};
use semrole_network::{Classes, Network, Pieces, Processor, Tokenizer, Weights};
use serde::Deserialize;

pub(crate) use head::Head;
pub(crate) use output::{EncodedBatch, EncoderOutput};

use crate::formats::OutputFile;
use crate::sentence::MASK;
use crate::{Error, Inventory, Result, Sentence, threads};

const DESCRIPTION: &str = "parser.json";
const TOKENIZER: &str = "tokenizer.json";
const TENSORS: &str = "network.safetensors";

/// The files of a parser folder, which are also sections of a model.
pub(crate) const FILES: [&str; 3] = [DESCRIPTION, TOKENIZER, TENSORS];
type Files = [Bytes; 3];

/// The most pieces in one pass. Attention and the chart grow faster than the sentence, and few are longer.
const WINDOW: usize = 512;

/// A network that tags and parses. Get one from [`Model::parser`](crate::Model::parser) or [`Parser::read`].
pub struct Parser {
    pub(crate) files: Files,
    labels: Labels,
    tokenizer: Tokenizer,
    network: Network,
}

/// The names of each head's classes.
#[derive(Deserialize)]
struct Labels {
    tags: Vec<CompactString>,
    /// A chain of phrases over the same words is joined by `+`.
    phrases: Vec<CompactString>,
    /// The most pieces that it has learnt to read at once. It does far worse on more.
    #[serde(default = "usual_window")]
    window: usize,
    /// There is at least one.
    inventories: Vec<Head>,
}

fn usual_window() -> usize {
    256
}

impl Labels {
    fn read(description: &[u8]) -> Result<Self, String> {
        let labels: Self = serde_json::from_slice(description).map_err(in_file(DESCRIPTION))?;
        if labels.tags.is_empty() || labels.inventories.is_empty() || !labels.inventories.iter().all(Head::is_sound) {
            return Err(format!("{DESCRIPTION} lacks some of its labels"));
        }
        Ok(labels)
    }

    fn classes(&self) -> Classes<'_> {
        let inventories = self.inventories.iter().map(Head::classes);
        Classes { tags: self.tags.len(), phrases: self.phrases.len(), inventories: inventories.collect() }
    }
}

fn in_file<E: std::fmt::Display>(name: &str) -> impl Fn(E) -> String {
    move |error| format!("{name}: {error}")
}

impl Parser {
    /// Reads a folder that the training package or [`Self::write`] wrote.
    pub fn read(folder: impl AsRef<Path>) -> Result<Self> {
        let folder = folder.as_ref();
        let fault = |problem| Error::Model { name: folder.display().to_string(), problem };
        let read = |name: &str| -> Result<Bytes> {
            let bytes = std::fs::read(folder.join(name)).map_err(Error::io(&folder.join(name)))?;
            match name {
                TOKENIZER => Ok(Tokenizer::canonical(&bytes).map_err(in_file(name)).map_err(fault)?.into()),
                DESCRIPTION => Ok(Bytes::copy_from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))),
                _ => Ok(bytes.into()),
            }
        };
        let is_format_1 = !folder.join(TENSORS).exists() && folder.join(format1::GRAPHS[0]).exists();
        Self::load(is_format_1, read, fault)
    }

    /// The parser whose files `get` gives by their names.
    pub(crate) fn load<E>(
        is_format_1: bool,
        get: impl Fn(&str) -> Result<Bytes, E>,
        fault: impl Fn(String) -> E,
    ) -> Result<Self, E> {
        let (description, tokenizer) = (get(DESCRIPTION)?, get(TOKENIZER)?);
        let files = if is_format_1 {
            let [words, phrases, roles] = format1::GRAPHS.map(&get);
            format1::migrate(&description, tokenizer, [words?, phrases?, roles?]).map_err(&fault)?
        } else {
            [description, tokenizer, get(TENSORS)?]
        };
        Self::from_files(files).map_err(fault)
    }

    fn from_files(files: Files) -> Result<Self, String> {
        let [description, tokenizer, tensors] = &files;
        let labels = Labels::read(description)?;
        let settings = serde_json::from_slice(description).map_err(in_file(DESCRIPTION))?;
        let (tokenizer, network) = threads::both(
            || Tokenizer::new(tokenizer, settings),
            || Network::load(&Weights::new(tensors.clone(), Processor::best())?, &labels.classes()),
        );
        let (tokenizer, network) = (tokenizer.map_err(in_file(TOKENIZER))?, network.map_err(in_file(TENSORS))?);
        let parser = Parser { files, labels, tokenizer, network };
        if parser.tokenizer.longest_word() > parser.window() {
            return Err(format!("{DESCRIPTION}: a word's pieces do not fit the encoder's positions"));
        }
        parser.network.encode(&[&parser.tokenizer.marks()]).map_err(in_file(DESCRIPTION))?;
        Ok(parser)
    }

    /// Writes the folder from which the training package can go on training, making it if need be.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<()> {
        std::fs::create_dir_all(&folder).map_err(Error::io(&folder))?;
        FILES.iter().zip(&self.files).try_for_each(|(name, bytes)| {
            let path = folder.as_ref().join(name);
            let mut file = OutputFile::create(&path)?;
            file.write_all(bytes).map_err(Error::io(&path))?;
            file.commit()
        })
    }

    /// The place of the heads that have learnt this inventory, or else of the first, which still know what an argument is.
    pub(crate) fn head_for(&self, inventory: Inventory) -> usize {
        self.labels.inventories.iter().position(|head| head.knows(inventory)).unwrap_or(0)
    }

    /// Those heads' labels.
    pub(crate) fn head(&self, inventory: Inventory) -> &Head {
        &self.labels.inventories[self.head_for(inventory)]
    }

    /// The sentence as the encoder's word pieces.
    pub(crate) fn pieces(&self, sentence: &Sentence) -> Pieces {
        self.tokenizer.pieces(sentence.words())
    }

    /// The same for a sentence with masked words, if the network has learnt to read `<NN>` as any word with that tag.
    pub(crate) fn masked_pieces(&self, sentence: &Sentence) -> Option<Pieces> {
        let stand_in = |tag: &str| format_compact!("<{tag}>");
        self.knows(&stand_in(&self.labels.tags[0])).then(|| {
            let shown = sentence.words().zip(&sentence.tokens).map(|(word, token)| match (word, &*token.lemma) {
                (MASK, "" | MASK) => stand_in(&token.tag),
                (MASK, lemma) => lemma.into(),
                _ => word.into(),
            });
            self.tokenizer.pieces(shown.collect::<Vec<_>>().iter().map(CompactString::as_str))
        })
    }

    /// Whether the vocabulary has this word whole, as it has most common ones.
    pub(crate) fn knows(&self, word: &str) -> bool {
        self.tokenizer.is_piece(word)
    }

    /// The most word pieces that the encoder takes at once.
    pub(crate) fn window(&self) -> usize {
        WINDOW.min(self.labels.window).min(self.network.positions())
    }
}

impl std::fmt::Debug for Parser {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Parser").finish_non_exhaustive()
    }
}
