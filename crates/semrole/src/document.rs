//! What the user gave us: a file, a table's row or a JSON record.

use crate::{DocumentId, Error, Origin, Sentence};

/// A document with its sentences. It comes out of each stage once, in order, even if it is empty or bad.
///
/// So that memory does not grow with a file, a long one comes in parts. Each but the last [`continues`](Self::continues).
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Document {
    /// Its name, or else its position in the input.
    pub id: DocumentId,
    /// Its file, and its record's other fields.
    pub origin: Origin,
    /// The sentences of this part.
    pub sentences: Vec<Sentence>,
    /// Why some of it is missing or has no frames.
    pub errors: Vec<Error>,
    /// Whether another part follows.
    pub continues: bool,
}

impl Document {
    /// A whole document of these sentences, which take on its name and origin.
    pub fn new(id: DocumentId, origin: Origin, mut sentences: Vec<Sentence>) -> Self {
        for sentence in &mut sentences {
            (sentence.document, sentence.origin) = (id.clone(), origin.clone());
        }
        Document { id, origin, sentences, ..Document::default() }
    }

    /// The document in parts of about so many words. Its errors go with the first.
    pub fn into_parts(mut self, words: usize) -> Vec<Document> {
        let (mut parts, mut filled) = (Vec::new(), 0);
        for sentence in std::mem::take(&mut self.sentences) {
            if filled >= words {
                let rest = Document {
                    continues: self.continues,
                    ..Document::new(self.id.clone(), self.origin.clone(), Vec::new())
                };
                parts.push(Document { continues: true, ..std::mem::replace(&mut self, rest) });
                filled = 0;
            }
            filled += sentence.tokens.len();
            self.sentences.push(sentence);
        }
        parts.push(self);
        parts
    }

    /// What it counts for in a batch. An empty one takes room too, and so do a record's other fields.
    pub(crate) fn words(&self) -> usize {
        let own: usize = self.sentences.iter().map(|sentence| sentence.tokens.len()).sum();
        own.max(usize::from(!self.continues) + self.origin.bytes() / BYTES_PER_WORD).max(self.errors.len())
    }
}

/// About what a labelled word takes in memory.
const BYTES_PER_WORD: usize = 256;

impl From<Sentence> for Document {
    /// The sentence as a whole document.
    fn from(sentence: Sentence) -> Self {
        Document::new(sentence.document.clone(), sentence.origin.clone(), vec![sentence])
    }
}
