//! SubRip and WebVTT. A sentence may run over several cues.
//!
//! ```text
//! 12
//! 00:01:02,500 --> 00:01:04,000
//! - <i>Who sold it?</i>
//! ```

use std::ops::Range;

use super::{BLANK_LINE, push_text};
use crate::language::Visible;

/// These begin the blocks of WebVTT that hold no speech.
const KEYWORDS: [&str; 4] = ["WEBVTT", "NOTE", "STYLE", "REGION"];
/// A longer tag is taken for text, which keeps the time linear.
const LONGEST_TAG: usize = 256;

/// Whether a file begins as subtitles do.
pub fn begins(start: &str) -> bool {
    let mut lines = start.trim_start().lines().map(str::trim);
    let first = lines.next().unwrap_or_default();
    first.starts_with("WEBVTT") || first.parse::<u32>().is_ok() && lines.next().is_some_and(is_timing)
}

fn is_timing(line: &str) -> bool {
    let is_time = |time: &str| time.contains(':') && time.bytes().all(|byte| b"0123456789:.,".contains(&byte));
    line.split_once("-->").is_some_and(|(start, _)| is_time(start.trim()))
}

pub fn visible(source: &str) -> Visible {
    let line_end = if source.contains('\n') { '\n' } else { '\r' };
    let mut lines = source.split(line_end).map(str::trim).peekable();
    let (mut visible, mut begins_block, mut begins_cue, mut is_hidden) = (Visible::default(), true, false, false);
    let is_punctuated = is_punctuated(lines.clone());
    while let Some(line) = lines.next() {
        let is_first = std::mem::replace(&mut begins_block, line.is_empty());
        let is_name = (is_first || line.parse::<u64>().is_ok()) && lines.peek().is_some_and(|next| is_timing(next));
        if is_first {
            is_hidden = line.split_whitespace().next().is_some_and(|word| KEYWORDS.contains(&word));
        }
        if is_timing(line) {
            (begins_cue, is_hidden) = (true, false);
        } else if !(line.is_empty() || is_name || is_hidden) {
            let start = line.as_ptr().addr() - source.as_ptr().addr();
            let may_begin_sentence = std::mem::take(&mut begins_cue) && !is_punctuated;
            push_line(&mut visible, source, start..start + line.len(), may_begin_sentence);
        }
    }
    visible
}

/// Whether marks end the sentences. Automatic captions, and most Chinese ones, have only the ends of cues for that.
fn is_punctuated<'s>(lines: impl Iterator<Item = &'s str> + Clone) -> bool {
    let has_stop = |line: &&str| !is_timing(line) && line.contains(['.', '!', '?', '。', '！', '？']);
    3 * lines.clone().filter(has_stop).count() >= lines.filter(|line| is_timing(line)).count()
}

fn push_line(visible: &mut Visible, source: &str, line: Range<usize>, may_begin_sentence: bool) {
    let mut pieces = between_tags(source, line.clone());
    let Some(first) = pieces.first_mut() else { return };
    let written = source[first.clone()].trim_start();
    let is_minus = written.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let speech = if is_minus { written } else { written.trim_start_matches(['-', '–', '>', ' ']) };
    let has_dash = written.len() > speech.len() || speech.is_empty();
    // Lines are cut to fit the screen, so only a new speaker is sure to begin a sentence.
    visible.separate(match () {
        () if has_dash || source[line].starts_with("<v") => BLANK_LINE,
        () if may_begin_sentence && !speech.starts_with(char::is_lowercase) => "\n",
        () => " ",
    });
    first.start = first.end - speech.len();
    pieces.into_iter().for_each(|piece| push_text(visible, source, piece));
}

/// The text of a line outside `<i>`, `<00:01.5>`, `{\an8}` and the like.
fn between_tags(source: &str, line: Range<usize>) -> Vec<Range<usize>> {
    let (mut pieces, mut kept) = (Vec::new(), line.start);
    for (at, opener) in source[line.clone()].match_indices(['<', '{']).map(|(at, opener)| (line.start + at, opener)) {
        let rest = &source[at + 1..source.floor_char_boundary(line.end.min(at + LONGEST_TAG))];
        let length = match opener {
            "<" if rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '/') => rest.find('>'),
            "{" if rest.starts_with('\\') => rest.find('}'),
            _ => None,
        };
        if let Some(length) = length.filter(|_| at >= kept) {
            pieces.push(kept..at);
            kept = at + length + "<>".len();
        }
    }
    pieces.push(kept..line.end);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}
