//! Cuts text into tokens.
//!
//! The rules read a chunk's *shape*, which has one byte per grapheme cluster: ASCII stands for itself
//! and all else for its kind. So no rule can cut a cluster, and "doesn’t" looks like "doesn't".

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::abbreviations::{Abbreviation, abbreviation};
use crate::language::text::{chunks, listed};

const LOWER: u8 = 0x80;
const UPPER: u8 = 0x81;
const DASH: u8 = 0x82;
const ELLIPSIS: u8 = 0x83;
const SYMBOL: u8 = 0x84;

/// Rules that can fail after a long scan look no further than this, which keeps the time linear.
const LOOKAHEAD: usize = 128;

/// These stay joined to the word after their hyphen.
const PREFIXES: &str = "e a u x anti bi co counter cross de eco ex extra hyper inter intra macro micro mid mini mis \
    multi neo non over pan para peri post pre pro pseudo psycho quasi re semi socio sub super tri ultra un uni vice";
const DOMAINS_AND_EXTENSIONS: &str = "com org net edu gov mil info biz io uk ca au de fr cn ru nz eu \
    doc docx xls xlsx ppt pptx pdf txt csv htm html xml json jpg jpeg gif png zip exe mp3 mp4 wpd rtf php asp js py";
const UNITS: &str = "am pm a p k m b mm cm km kg g mg ml l lb lbs oz ft in mph hr hrs h min mins sec yr yrs gb mb kb \
    tb hz khz mhz ghz mw kw v bn nm ms x";
const EMOTICONS: &str = ">:( :-) :-( ;-) :-D :-P :-/ :'( ^_^ -_- :) :( ;) =) =( :D :O ;D =D :P ;P :/ :] :| <3 ^^";

/// Appends the bytes of each token in a range of `text`.
pub fn tokenize(text: &str, within: Range<usize>, tokens: &mut Vec<Range<usize>>) {
    let (mut shape, mut offsets) = (Vec::new(), Vec::new());
    for chunk in chunks(text, within.clone()) {
        let (word, after) = (&text[chunk.clone()], &text[chunk.end..within.end]);
        if word.is_ascii() {
            cut(word.as_bytes(), after, |token| tokens.push(chunk.start + token.start..chunk.start + token.end));
            continue;
        }
        shape.clear();
        offsets.clear();
        for (offset, cluster) in word.grapheme_indices(true) {
            offsets.push(chunk.start + offset);
            shape.push(shape_of(cluster));
        }
        offsets.push(chunk.end);
        cut(&shape, after, |token| tokens.push(offsets[token.start]..offsets[token.end]));
    }
}

fn shape_of(cluster: &str) -> u8 {
    match cluster {
        _ if cluster.len() == 1 => cluster.as_bytes()[0],
        "’" | "‘" | "´" | "ʼ" | "＇" | "′" => b'\'',
        "‐" | "‑" => b'-',
        "–" | "—" | "―" => DASH,
        "…" => ELLIPSIS,
        "\u{ad}" | "\u{2060}" => LOWER,
        _ if cluster.starts_with(char::is_uppercase) => UPPER,
        _ if cluster.starts_with(char::is_alphanumeric) => LOWER,
        _ => SYMBOL,
    }
}

fn is_letter(c: u8) -> bool {
    c.is_ascii_alphabetic() || c == LOWER || c == UPPER
}

fn is_digit(c: u8) -> bool {
    c.is_ascii_digit()
}

fn is_alphanumeric(c: u8) -> bool {
    is_letter(c) || is_digit(c)
}

/// The byte at `position`, or a space past the end.
fn at(shape: &[u8], position: usize) -> u8 {
    shape.get(position).copied().unwrap_or(b' ')
}

/// Where the run of bytes that pass `test` ends.
fn run(shape: &[u8], from: usize, test: impl Fn(u8) -> bool) -> usize {
    from + shape[from..].iter().take_while(|&&c| test(c)).count()
}

fn starts_with(shape: &[u8], prefix: &str) -> bool {
    shape.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}

/// Cuts the shape of one chunk. `after` is the text that follows it.
fn cut(shape: &[u8], after: &str, mut emit: impl FnMut(Range<usize>)) {
    let mut start = 0;
    while start < shape.len() {
        let rest = &shape[start..];
        let before = if start == 0 { b' ' } else { shape[start - 1] };
        let length = if !is_alphanumeric(rest[0]) {
            punctuation(before, rest)
        } else if let Some(length) = url(rest).or_else(|| address(rest)) {
            length
        } else {
            let length = number(rest).unwrap_or_else(|| word(rest, after));
            let mut from = 0;
            for to in clitic_starts(&rest[..length]).into_iter().flatten() {
                emit(start + from..start + to);
                from = to;
            }
            start += from;
            length - from
        };
        emit(start..start + length);
        start += length;
    }
}

/// A URL with a scheme or "www".
fn url(shape: &[u8]) -> Option<usize> {
    let scheme = run(&shape[..shape.len().min(8)], 0, is_letter);
    let opens = shape[scheme..].starts_with(b"://") || starts_with(shape, "www.") || starts_with(shape, "mailto:");
    opens.then(|| url_end(shape, scheme))
}

/// Where a URL ends, less the punctuation of the sentence around it.
fn url_end(shape: &[u8], from: usize) -> usize {
    let (mut end, mut depth) = (from, 0);
    for (position, &c) in shape.iter().enumerate().skip(from) {
        match c {
            b'(' | b'[' => depth += 1,
            b')' | b']' if depth > 0 => (depth, end) = (depth - 1, position + 1),
            b')' | b']' | b'<' | b'>' | b'"' | DASH | ELLIPSIS | SYMBOL => break,
            b'.' | b',' | b';' | b':' | b'!' | b'?' | b'\'' | b'*' => {}
            _ => end = position + 1,
        }
    }
    end
}

/// An email address, a host with its path, a file name, or a dotted name such as "os.path.join".
fn address(shape: &[u8]) -> Option<usize> {
    let near = &shape[..shape.len().min(LOOKAHEAD)];
    let reach = run(near, 0, |c| is_alphanumeric(c) || b"._-+%#@".contains(&c));
    let name = &shape[..=shape[..reach].iter().rposition(|&c| is_alphanumeric(c))?];
    if name.contains(&b'@') {
        return Some(name.len());
    }
    let dot = name.iter().rposition(|&c| c == b'.')?;
    let parts = name.split(|&c| c == b'.');
    let is_dotted =
        parts.clone().count() > 2 && parts.clone().all(|part| part.len() > 1 && part[0].is_ascii_lowercase());
    let known = is_dotted || name[dot - 1] != b'.' && listed(DOMAINS_AND_EXTENSIONS, &name[dot + 1..]);
    known.then(|| if at(shape, name.len()) == b'/' { url_end(shape, name.len()) } else { name.len() })
}

/// A number, time, date or telephone number. A unit after it is a token of its own, but "th" or "s" is not.
fn number(shape: &[u8]) -> Option<usize> {
    let mut end = run(shape, 0, is_digit);
    if end == 0 {
        return None;
    }
    if let Some(length) = hyphenated_number(shape) {
        return Some(length);
    }
    while b".,:/".contains(&at(shape, end)) && is_digit(at(shape, end + 1)) {
        let next = run(shape, end + 1, is_digit);
        // Commas group thousands, or lakhs as in "2,50,000". Others separate numbers.
        if shape[end] == b',' && next - end != 4 && !(next - end == 3 && shape[next..].starts_with(b",000")) {
            break;
        }
        end = next;
    }
    let suffix = &shape[end..run(shape, end, is_alphanumeric)];
    if listed("st nd rd th s", suffix) {
        Some(end + suffix.len())
    } else if suffix.is_empty() && starts_with(&shape[end..], "'s") && !is_letter(at(shape, end + 2)) {
        Some(if shape[end - 1] == b'0' { end + 2 } else { end })
    } else {
        let is_word = suffix.len() > 3 && suffix.iter().all(u8::is_ascii_lowercase);
        (suffix.is_empty() || is_word || listed(UNITS, suffix) || !shape[..end].iter().all(u8::is_ascii_digit))
            .then_some(end)
    }
}

/// A telephone number, postal code or date with hyphens, as opposed to a range.
fn hyphenated_number(shape: &[u8]) -> Option<usize> {
    let near = &shape[..shape.len().min(LOOKAHEAD)];
    let first = run(near, 0, is_digit);
    let (mut end, mut groups) = (first, 1);
    while at(near, end) == b'-' && is_digit(at(near, end + 1)) {
        (end, groups) = (run(near, end + 1, is_digit), groups + 1);
    }
    let is_local = groups == 2 && end - first == 5 && matches!(first, 1 | 3 | 5) && !shape[..end].ends_with(b"000");
    (groups > 2 || is_local).then_some(end)
}

/// A word with its clitics, and with its period if it is an abbreviation.
fn word(shape: &[u8], after: &str) -> usize {
    let mut part = 0;
    let mut end = run(shape, 0, is_alphanumeric);
    while is_alphanumeric(at(shape, end + 1)) && b"'`_-&./*".contains(&shape[end]) {
        let next = run(shape, end + 1, is_alphanumeric);
        let (left, right) = (&shape[part..end], &shape[end + 1..next]);
        let joins = match shape[end] {
            b'\'' | b'`' => is_letter(right[0]),
            b'-' => left.len() > 1 && listed(PREFIXES, left) || listed("e x", left) && is_letter(right[0]),
            b'&' => left.len() <= 2 && right.len() <= 2,
            b'/' => listed("w/o w/out b/c n/a c/o a/c l/c i/o", &shape[..next]),
            b'*' => is_letter(right[0]) && left.len() + right.len() <= 4,
            b'.' => {
                is_digit(right[0]) && (is_digit(shape[end - 1]) || left.len() == 1)
                    || left.len() == 1 && right.len() == 1
                    || listed("ph.d b.sc m.sc", &shape[..next])
            }
            _ => true,
        };
        if !joins {
            break;
        }
        (part, end) = (end + 1, next);
    }
    match at(shape, end) {
        b'.' if at(shape, end + 1) != b'.' => end + usize::from(keeps_period(&shape[..end], &shape[end + 1..], after)),
        b'!' if &shape[..end] == b"Yahoo" => end + 1,
        b'/' if shape[..end].eq_ignore_ascii_case(b"w") => end + 1,
        b'$' if listed("us u c a hk nz", &shape[..end]) => end + 1,
        _ => end,
    }
}

fn keeps_period(word: &[u8], rest: &[u8], after: &str) -> bool {
    match abbreviation(word) {
        Some(Abbreviation::BeforeNumber) => {
            let next = if rest.is_empty() { after.trim_start().as_bytes() } else { rest };
            // The number may have a code before it: "Fig. S2", "no. AB_120".
            is_digit(at(next, run(&next[..next.len().min(3)], 0, |c| c.is_ascii_uppercase() || b"_#(".contains(&c))))
        }
        kind => kind.is_some(),
    }
}

/// Where a word comes apart: "ca|n't", "gon|na", "should|n't|'ve".
fn clitic_starts(word: &[u8]) -> [Option<usize>; 2] {
    let last = clitic_start(word);
    [last.and_then(|start| clitic_start(&word[..start])), last]
}

fn clitic_start(word: &[u8]) -> Option<usize> {
    let mut lower = [0; 9];
    let tail = &word[word.len().saturating_sub(lower.len())..];
    for (lower, &c) in lower.iter_mut().zip(tail) {
        *lower = if c == b'`' { b'\'' } else { c.to_ascii_lowercase() };
    }
    let length = match &lower[..tail.len()] {
        // In "OK'd" and "cc'd" it is the past tense.
        b"ok'd" | b"cc'd" | b"bcc'd" | b"dm'd" | b"pm'd" | b"ko'd" | b"id'd" | b"od'd" | b"rsvp'd" => return None,
        [.., _, b'n', b'\'', b't'] => 3,
        [.., _, b'\'', b's' | b'm' | b'd'] => 2,
        [.., _, b'\'', b'l', b'l'] | [.., _, b'\'', b'r' | b'v', b'e'] => 3,
        b"cannot" => 3,
        b"gonna" | b"wanna" | b"gotta" | b"outta" | b"gimme" | b"lemme" => 2,
        b"dont" | b"doesnt" | b"didnt" | b"cant" | b"couldnt" | b"wont" | b"wouldnt" | b"shouldnt" | b"isnt" => 2,
        b"arent" | b"wasnt" | b"werent" | b"hasnt" | b"havent" | b"hadnt" | b"aint" => 2,
        b"ive" | b"youve" | b"weve" | b"theyve" | b"youre" | b"theyre" | b"youll" | b"theyll" | b"itll" => 2,
        b"im" if word != b"IM" => 1,
        b"thats" | b"whats" | b"theres" | b"heres" | b"hes" | b"shes" | b"whos" | b"youd" | b"theyd" => 1,
        _ => return None,
    };
    Some(word.len() - length)
}

/// A token that begins with punctuation. `before` is the byte on its left.
fn punctuation(before: u8, shape: &[u8]) -> usize {
    if let Some(length) = emoticon(shape) {
        return length;
    }
    let is_free = !is_alphanumeric(before);
    let name = &shape[1..run(shape, 1, is_alphanumeric)];
    match shape[0] {
        b'.' if is_free && before != b')' && is_digit(at(shape, 1)) => run(shape, 1, is_digit),
        b'.' if is_free && listed(DOMAINS_AND_EXTENSIONS, name) => 1 + name.len(),
        b'+' if is_free && is_digit(at(shape, 1)) => 1 + number(&shape[1..]).unwrap_or(0),
        b'.' if at(shape, 1) == b'.' => run(shape, 0, |c| c == b'.'),
        b'.' | b'!' | b'?' => run(shape, 0, |c| b".!?".contains(&c)),
        b'\'' if listed("s m d ll re ve em til", name) && at(shape, 1 + name.len()) != b'\'' => 1 + name.len(),
        b'\'' if is_free && matches!(name, [b'0'..=b'9', b'0'..=b'9'] | [b'0'..=b'9', b'0', b's']) => 1 + name.len(),
        b'@' | b'#' if is_free && is_letter(at(shape, 1)) => run(shape, 1, |c| is_alphanumeric(c) || c == b'_'),
        b'\'' | b'`' => run(&shape[..shape.len().min(2)], 0, |c| c == shape[0]),
        b'-' | b'=' | b'*' | b'~' | b'_' | b'+' => {
            let end = run(shape, 0, |c| b"-=*~_+".contains(&c));
            end + usize::from(at(shape, end) == b'>' && b"-=".contains(&shape[end - 1]))
        }
        b'<' | b'>' if at(shape, 1) == b'=' => 2,
        b'<' | b'>' | b'$' | b'#' | b',' | b'/' | b'^' | DASH | ELLIPSIS => run(shape, 0, |c| c == shape[0]),
        _ => 1,
    }
}

/// The length of the emoticon that `shape` begins with.
pub fn emoticon(shape: &[u8]) -> Option<usize> {
    if !b">:;=^-<".contains(shape.first()?) {
        return None;
    }
    let length = EMOTICONS.split(' ').find(|face| starts_with(shape, face))?.len();
    let next = at(shape, length);
    (!is_alphanumeric(next) && next != b'/').then_some(length)
}
