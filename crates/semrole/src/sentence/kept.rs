//! What corpora say beyond the layers. No stage reads it; it is kept so that it can be written back.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::Sentence;

impl Sentence {
    /// The kept columns in a form of no fixed format, so that Python's pickles can hold them.
    #[doc(hidden)]
    pub fn kept_columns(&self) -> String {
        serde_json::to_string(&(&self.ontonotes, &self.dependency_columns)).expect("columns are plain data")
    }

    /// Restores what [`Self::kept_columns`] gave.
    #[doc(hidden)]
    pub fn set_kept_columns(&mut self, kept: &str) -> serde_json::Result<()> {
        (self.ontonotes, self.dependency_columns) = serde_json::from_str(kept)?;
        Ok(())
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
    pub other_rows: Vec<(usize, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DependencyRow {
    pub universal_tag: CompactString,
    pub features: CompactString,
    /// Counted from 1, with 0 for the root.
    pub head: Option<usize>,
    pub relation: CompactString,
    /// The enhanced dependencies.
    pub graph: CompactString,
    pub misc: CompactString,
}

/// The other columns of CoNLL-2012.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OntoNotes {
    /// The part of the document.
    pub part: usize,
    /// For each token: lemma, word sense, speaker, named entities and coreference.
    pub rows: Vec<[CompactString; 5]>,
}
