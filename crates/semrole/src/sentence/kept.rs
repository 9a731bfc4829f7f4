//! What corpora say beyond the layers. No stage reads it; it is kept so that it can be written back.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::{Frame, MASK, Sentence, json};

impl Sentence {
    /// What is kept beside the layers, in a form of no fixed format, so that Python's pickles can hold it.
    #[doc(hidden)]
    pub fn kept_columns(&self) -> String {
        json(&(&self.ontonotes, &self.dependency_columns, &self.given_lemmas, &self.origin))
    }

    /// Restores what [`Self::kept_columns`] gave.
    #[doc(hidden)]
    pub fn set_kept_columns(&mut self, kept: &str) -> serde_json::Result<()> {
        (self.ontonotes, self.dependency_columns, self.given_lemmas, self.origin) = serde_json::from_str(kept)?;
        Ok(())
    }

    /// The lemma by which scorers pair a predicate with the gold one: the input's, or else its token's. A corpus without
    /// lemmas has the stem of its roleset in their place.
    pub(crate) fn predicate_lemma<'s>(&'s self, frame: &'s Frame) -> &'s str {
        let given = self.given_lemmas.binary_search_by_key(&frame.predicate, |(word, _)| *word);
        let own = self.tokens[frame.predicate].lemma.as_str();
        let names = [given.map_or("", |at| &self.given_lemmas[at].1), own, frame.sense_parts().0];
        names.into_iter().find(|name| !matches!(*name, "" | "-" | "_" | MASK)).unwrap_or_default()
    }
}

/// The other parts of a dependency treebank.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DependencyColumns {
    /// Whole lines.
    pub comments: String,
    /// One per token.
    pub rows: Vec<DependencyRow>,
    /// The rows of multiword tokens and empty nodes, each with the position of the token that follows it.
    /// Each has the ten standard cells and then the extra ones.
    pub other_rows: Vec<(usize, String)>,
    /// The names of the columns of CoNLL-U Plus that are neither standard nor frames.
    pub extra_names: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DependencyRow {
    pub lemma: CompactString,
    pub tag: CompactString,
    pub universal_tag: CompactString,
    pub features: CompactString,
    /// Counted from 1, with 0 for the root.
    pub head: Option<usize>,
    pub relation: CompactString,
    /// The enhanced dependencies.
    pub graph: CompactString,
    pub misc: CompactString,
    /// A cell for each extra column.
    pub extra: Vec<CompactString>,
}

/// The other columns of CoNLL-2012.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OntoNotes {
    /// The part of the document.
    pub part: usize,
    /// For each token: lemma, word sense, speaker, named entities and coreference.
    pub rows: Vec<[CompactString; 5]>,
}
