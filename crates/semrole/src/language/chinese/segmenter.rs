//! The built-in segmenter, which comes with the model `zh`.

use std::ops::Range;
use std::sync::LazyLock;

use compact_str::CompactString;
use semrole_segmenter::Segmenter;

use crate::language::text::{chunks, is_emoji, is_invisible, line_breaks};
use crate::lexicon::{Lexicon, WordClass};

pub static SEGMENTER: LazyLock<Option<Segmenter>> = LazyLock::new(|| Segmenter::from_bytes(semrole_models::SEGMENTER));

/// Whether this build can cut Chinese text into words.
pub fn has_segmenter() -> bool {
    SEGMENTER.is_some()
}

/// The words within a range of `text`. A build without the segmenter cuts only at blanks.
pub fn words(text: &str, within: Range<usize>) -> Vec<Range<usize>> {
    let Some(segmenter) = &*SEGMENTER else { return chunks(text, within).collect() };
    let pieces: Vec<_> = chunks(text, within).flat_map(|chunk| visible_pieces(text, chunk)).collect();
    segmenter.words(text, &pieces, is_soft)
}

/// Whether a word can go on across these blanks. Lines are wrapped anywhere, even within a word.
pub fn is_soft(gap: &str) -> bool {
    line_breaks(gap) < 2 && gap.chars().all(|c| matches!(c, '\r' | '\n' | '\u{200b}') || is_invisible(c))
}

/// Cuts a chunk at its invisible characters, unless they join emoji.
fn visible_pieces(text: &str, chunk: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let found = text[chunk.clone()].match_indices(is_invisible);
    let cuts = found.map(move |(at, found)| chunk.start + at..chunk.start + at + found.len());
    let mut start = chunk.start;
    let cuts = cuts.filter(|cut| !is_emoji(&text[cut.end..])).chain(std::iter::once(chunk.end..chunk.end));
    cuts.map(move |cut| std::mem::replace(&mut start, cut.end)..cut.start).filter(|piece| !piece.is_empty())
}

/// The word itself, or its simplified form if only that is a predicate of the lexicon.
pub fn lemma(word: &str, lexicon: &Lexicon) -> CompactString {
    let Some(segmenter) = &*SEGMENTER else { return word.into() };
    let simplified: CompactString = word.chars().map(|c| segmenter.simplified(c)).collect();
    let is_listed =
        |word| [WordClass::Verb, WordClass::Noun].iter().any(|&class| !lexicon.rolesets(word, class).is_empty());
    if simplified != word && is_listed(&simplified) && !is_listed(word) { simplified } else { word.into() }
}
