//! The steps from text to sentences that are the same in every language.

use std::iter::from_fn;
use std::ops::Range;

/// Whether a character only separates tokens: whitespace, controls, and zero-width spaces and direction marks.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c, '\u{200b}' | '\u{feff}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a character shows nothing but may stand inside a word or an emoji: soft hyphens and joiners.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{180e}' | '\u{200c}' | '\u{200d}' | '\u{2060}'..='\u{2064}')
}

pub fn is_emoji(word: &str) -> bool {
    word.starts_with(|c| matches!(c, '\u{2600}'..='\u{27bf}' | '\u{1f1e6}'..='\u{1faff}'))
}

/// The runs of visible characters within a range of `text`.
pub fn chunks(text: &str, mut within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    from_fn(move || {
        let start = within.start + text[within.clone()].find(|c| !is_blank(c) && !is_invisible(c))?;
        let rest = &text[start..within.end];
        within.start = start + rest[..rest.find(is_blank).unwrap_or(rest.len())].trim_end_matches(is_invisible).len();
        Some(start..within.start)
    })
}

/// How many lines end in the blanks between two tokens. A paragraph separator counts as two.
pub fn line_breaks(gap: &str) -> usize {
    if gap.len() < 2 {
        return usize::from(matches!(gap, "\n" | "\r"));
    }
    // A carriage return ends a line only in text that has no line feeds to do so.
    let line_end = if gap.contains('\n') { '\n' } else { '\r' };
    let breaks = gap.chars().map(|c| match c {
        '\u{85}' | '\u{2028}' => 1,
        '\u{2029}' => 2,
        _ => usize::from(c == line_end),
    });
    breaks.sum()
}

/// The stretches of `text` that no sentence leaves: paragraphs, headings and the items of lists.
pub fn paragraphs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut chunks = chunks(text, 0..text.len()).peekable();
    from_fn(move || {
        let mut last = chunks.next()?;
        let (start, first) = (last.start, &text[last.clone()]);
        // In wrapped prose a line can begin with a dash or a number too, so there must be some other sign of a list.
        let begins_item = |last: &Range<usize>, next: &Range<usize>| {
            let has_next_item = || next_line(&text[next.end..]).is_some_and(is_item_mark);
            is_item_mark(&text[next.clone()])
                && (is_item_mark(first) || text[last.clone()].ends_with([':', '：', '.', '。']) || has_next_item())
        };
        let goes_on = |last: &Range<usize>, next: &Range<usize>| match line_breaks(&text[last.end..next.start]) {
            2.. => false,
            1 => !(is_heading_mark(first) || is_heading_mark(&text[next.clone()]) || begins_item(last, next)),
            0 => true,
        };
        while let Some(next) = chunks.next_if(|next| goes_on(&last, next)) {
            last = next;
        }
        Some(start..last.end)
    })
}

/// What the next line begins with, if this one is short.
fn next_line(text: &str) -> Option<&str> {
    text[..text.floor_char_boundary(256)].split_once(['\n', '\r'])?.1.split_whitespace().next()
}

fn is_heading_mark(chunk: &str) -> bool {
    chunk.len() <= 6 && chunk.bytes().all(|byte| byte == b'#')
}

/// A bullet, or a number like `2.`, `2)` or `(2)`.
fn is_item_mark(chunk: &str) -> bool {
    let number = chunk.strip_suffix(['.', ')']).map(|rest| rest.strip_prefix('(').unwrap_or(rest));
    matches!(chunk, "-" | "*" | "+" | "•" | "●" | "■" | "▪" | "◦" | "‣")
        || number.is_some_and(|digits| digits.len() <= 2 && digits.parse::<u8>().is_ok())
}

/// Whether a list of words separated by spaces has `word`, in any letter case.
pub fn listed(list: &str, word: &[u8]) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|entry| entry.eq_ignore_ascii_case(word))
}
