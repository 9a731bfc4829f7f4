//! The encoder with its heads, as `network.py` defines it.

use crate::encoder::Encoder;
use crate::error::ensure;
use crate::heads::RoleHead;
use crate::{Encoding, Matrix, PhraseHead, Pieces, Result, RoleQuery, SenseHead, Weights, WordHead};

/// An encoder and its heads, packed for one processor. It never changes, and threads can share it.
pub struct Network {
    encoder: Encoder,
    /// Its classes are the tags, and its one channel says whether the words from i to j are a phrase.
    pub words: WordHead,
    /// Names the phrases.
    pub phrases: PhraseHead,
    /// In the order in which they were named.
    pub inventories: Vec<InventoryHeads>,
}

/// Finds one inventory's predicates, senses and roles.
pub struct InventoryHeads {
    /// Its classes are the numbers of senses, and its channels are those of [`Pair`].
    pub words: WordHead,
    /// There if any senses have vectors.
    pub senses: Option<SenseHead>,
    roles: RoleHead,
}

/// The channels of an inventory's scores for a pair of words (i, j).
#[derive(Clone, Copy, Debug)]
pub enum Pair {
    /// The words from i to j are an argument of some predicate.
    Argument,
    /// j is the first word of an argument of i.
    First,
    /// j is the last word of an argument of i.
    Last,
}

/// How many labels the caller has for each head. The weights must agree.
#[derive(Clone, Debug)]
pub struct Classes<'a> {
    /// Part-of-speech tags.
    pub tags: usize,
    /// Labels of phrases.
    pub phrases: usize,
    /// The inventories to load.
    pub inventories: Vec<InventoryClasses<'a>>,
}

/// The same for one inventory.
#[derive(Clone, Debug)]
pub struct InventoryClasses<'a> {
    /// The name that its tensors carry.
    pub name: &'a str,
    /// The numbers of senses, which all words share.
    pub numbers: usize,
    /// The senses that have vectors, or 0.
    pub senses: usize,
    /// Its roles.
    pub roles: usize,
}

impl Network {
    /// About so many pieces are best encoded in one call: enough to use each weight often once it has been fetched, and
    /// few enough for their vectors to stay in a core's cache.
    pub const BATCH_PIECES: usize = 256;

    /// Checks every tensor that it needs, and packs the weights.
    pub fn load(weights: &Weights, classes: &Classes) -> Result<Self> {
        let encoder = Encoder::load(weights, "encoder")?;
        let width = encoder.pieces.width();
        let inventories = classes.inventories.iter().map(|classes| InventoryHeads::load(weights, width, classes));
        let inventories: Vec<_> = inventories.collect::<Result<_>>()?;
        let words = WordHead::load(weights, "words", width, classes.tags, 1)?;
        // A word head takes all rows beyond its labels for its pairs, so only this shows that labels are missing.
        let is_fitting = inventories.iter().all(|heads| heads.words.pair_width == words.pair_width);
        ensure!(is_fitting, "the tags or the senses' numbers are not as many as the word heads score");
        let phrases = PhraseHead::load(weights, "phrases", width, classes.phrases)?;
        Ok(Network { encoder, words, phrases, inventories })
    }

    /// The length of a word's vector.
    pub fn width(&self) -> usize {
        self.encoder.pieces.width()
    }

    /// The positions that have an embedding. Pieces beyond them share the last one.
    pub fn positions(&self) -> usize {
        self.encoder.positions.rows()
    }

    /// Runs the encoder. Fails for a piece that it does not have.
    pub fn encode(&self, sentences: &[&Pieces]) -> Result<Encoding> {
        self.encoder.apply(sentences)
    }
}

impl InventoryHeads {
    fn load(weights: &Weights, width: usize, classes: &InventoryClasses) -> Result<Self> {
        let name = |head| format!("inventories.{}.{head}", classes.name);
        let words = WordHead::load(weights, &name("words"), width, classes.numbers, 3)?;
        let roles = RoleHead::load(weights, &name("roles"), width, classes.roles)?;
        let senses = || SenseHead::load(weights, &name("senses"), width, roles.hidden(), classes.senses);
        Ok(InventoryHeads { words, senses: (classes.senses > 0).then(senses).transpose()?, roles })
    }

    /// For each query, a score per role. With the span's [`Pair`] scores added, they are log odds against no role.
    pub fn roles(&self, encoding: &Encoding, queries: &[RoleQuery]) -> Matrix {
        self.roles_with_hidden_layer(encoding, queries).0
    }

    /// The same, and the vector from which each query's scores came.
    pub fn roles_with_hidden_layer(&self, encoding: &Encoding, queries: &[RoleQuery]) -> (Matrix, Matrix) {
        let hidden = self.roles.hidden_layer(&encoding.vectors, self.senses.as_ref(), queries);
        (self.roles.scores(&hidden), hidden)
    }
}

impl std::fmt::Debug for Network {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Network").field("width", &self.width()).finish_non_exhaustive()
    }
}
