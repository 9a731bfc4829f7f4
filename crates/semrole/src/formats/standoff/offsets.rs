//! From a span's offsets to bytes of its text.

use std::ops::Range;

use super::marks::Span;
use crate::language::is_blank;

/// The most characters of a span that a message shows.
const SHOWN: usize = 40;

/// The bytes of each piece of a span, in order and without outer blanks, or what is wrong with it.
pub type Located = Result<Vec<Range<usize>>, String>;

/// A way to count. By default an offset is a number of code points.
#[derive(Clone, Copy, Default, PartialEq)]
struct Counting {
    /// The text had LF when it was annotated.
    has_short_crlf: bool,
    /// As Java and JavaScript count.
    is_utf16: bool,
    /// brat counts a byte-order mark, which is no part of our text.
    has_mark: bool,
}

/// Where each span lies, and whether the quotes showed that the offsets do not count this text's code points.
pub fn locate(text: &str, spans: &[Span]) -> (Vec<Located>, bool) {
    let located = |counting: Counting| {
        let bytes = counting.bytes(text);
        spans.iter().map(|span| pieces(text, &bytes, span)).collect::<Vec<_>>()
    };
    let usual = located(Counting::default());
    if usual.iter().all(Result::is_ok) || spans.iter().any(|span| span.quote.is_none()) {
        return (usual, false);
    }
    let others =
        (1..8).map(|bits| Counting { has_short_crlf: bits & 1 > 0, is_utf16: bits & 2 > 0, has_mark: bits > 3 });
    others.map(located).find(|all| all.iter().all(Result::is_ok)).map_or((usual, false), |all| (all, true))
}

impl Counting {
    /// The byte that each offset stands for.
    fn bytes(self, text: &str) -> Vec<usize> {
        let mut bytes = vec![0; usize::from(self.has_mark)];
        for (at, c) in text.char_indices() {
            if !(self.has_short_crlf && c == '\n' && text[..at].ends_with('\r')) {
                bytes.extend(std::iter::repeat_n(at, if self.is_utf16 { c.len_utf16() } else { 1 }));
            }
        }
        bytes.push(text.len());
        bytes
    }
}

fn pieces(text: &str, bytes: &[usize], span: &Span) -> Located {
    let mut pieces = Vec::new();
    for Range { start, end } in span.pieces.iter().cloned() {
        let (Some(&first), Some(&last), true) = (bytes.get(start), bytes.get(end), start < end) else {
            let length = bytes.len() - 1;
            return Err(format!("{start} to {end} is no span of a text of {length} characters; correct the offsets"));
        };
        let rest = text[first..last].trim_start_matches(is_blank);
        pieces.push(last - rest.len()..last - rest.len() + rest.trim_end_matches(is_blank).len());
    }
    let found: String = pieces.iter().map(|piece| &text[piece.clone()]).collect();
    if let Some(quote) = span.quote.as_deref().filter(|quote| letters(quote) != letters(&found)) {
        let [quote, found] = [quote, &found].map(|text| text.chars().take(SHOWN).collect::<String>());
        return Err(format!(
            "the span `{quote}` has the offsets of `{found}`; restore the text that was annotated, or correct them"
        ));
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces.sort_by_key(|piece| piece.start);
    Ok(pieces)
}

/// A quote may have other spaces than its text, and Label Studio spells a line break as `\n`.
fn letters(text: &str) -> String {
    text.replace("\\n", "").replace(is_blank, "")
}
