//! The built-in segmenter, which comes with the model `zh`.

use std::ops::Range;
use std::sync::LazyLock;

use compact_str::CompactString;
use semrole_segmenter::Segmenter;

use crate::language::text::chunks;
use crate::lexicon::{Lexicon, WordClass};

static SEGMENTER: LazyLock<Option<Segmenter>> = LazyLock::new(|| Segmenter::from_bytes(semrole_models::SEGMENTER));

/// Whether this build can cut Chinese text into words.
pub fn has_segmenter() -> bool {
    SEGMENTER.is_some()
}

/// The words within a range of `text`. A build without the segmenter cuts only at blanks.
pub fn words(text: &str, within: Range<usize>) -> Vec<Range<usize>> {
    let chunks: Vec<_> = chunks(text, within).collect();
    match &*SEGMENTER {
        Some(segmenter) => segmenter.words(text, &chunks),
        None => chunks,
    }
}

/// The word itself, or its simplified form if only that is a predicate of the lexicon.
pub fn lemma(word: &str, lexicon: &Lexicon) -> CompactString {
    let Some(segmenter) = &*SEGMENTER else { return word.into() };
    let simplified: CompactString = word.chars().map(|c| segmenter.simplified(c)).collect();
    let is_listed =
        |word| [WordClass::Verb, WordClass::Noun].iter().any(|&class| !lexicon.rolesets(word, class).is_empty());
    if simplified != word && is_listed(&simplified) && !is_listed(word) { simplified } else { word.into() }
}
