//! What is left of HTML, Markdown and terminal colours in plain text.

use std::ops::Range;

use compact_str::CompactString;

use super::text::{line_breaks, listed};
use super::visible::Visible;
use crate::Token;

const BLOCKS: &str = "p div li ul ol dl dt dd h1 h2 h3 h4 h5 h6 table thead tbody tr td th blockquote pre section \
    article header footer html head body title br hr";
const INLINE: &str = "a b i u s em strong span font sup sub small big code tt cite abbr mark img wbr del ins strike";
/// What lies between these is no prose.
const HIDDEN: [(&str, &str); 3] = [("<!--", "-->"), ("<script", "</script>"), ("<style", "</style>")];

/// Longer markup is taken for text, which keeps the time linear.
const LONGEST_TAG: usize = 512;
const LONGEST_SPAN: usize = 2048;
const LONGEST_ENTITY: usize = 32;

/// A piece of markup.
pub struct Markup {
    bytes: Range<usize>,
    /// What a reader sees of it.
    shown: CompactString,
    /// Whether it goes with the text before it.
    closes: bool,
}

impl Markup {
    fn hidden(bytes: Range<usize>, closes: bool) -> Self {
        Markup { bytes, shown: CompactString::default(), closes }
    }
}

/// The markup in a text, in order.
pub fn find(text: &str) -> Vec<Markup> {
    let mut pieces: Vec<Markup> = Vec::new();
    // The ends of the links and emphases that are open, innermost last.
    let mut closers: Vec<Range<usize>> = Vec::new();
    let mut at = 0;
    while let Some(skipped) = text.as_bytes()[at..].iter().position(|byte| b"<&\x1b*_~`[]".contains(byte)) {
        at += skipped;
        while closers.pop_if(|closer| closer.start < at).is_some() {}
        let limit = closers.last().map_or(text.len(), |closer| closer.start);
        let found = match text.as_bytes()[at] {
            _ if limit == at => closers.pop().map(|closer| Markup::hidden(closer, true)),
            b'<' | b'&' | b'\x1b' => single(text, at),
            b']' => None,
            byte => {
                let within = &text[..text.floor_char_boundary(limit.min(at + LONGEST_SPAN))];
                let pair = if byte == b'[' { link(within, at) } else { emphasis(within, at) };
                pair.map(|(opener, closer)| {
                    closers.push(closer);
                    let follows_link = byte == b'['
                        && text[..at].ends_with(')')
                        && pieces.last().is_some_and(|last| last.bytes.end == at);
                    Markup { shown: if follows_link { " " } else { "" }.into(), ..Markup::hidden(opener, false) }
                })
            }
        };
        let is_delimiter = b"*_~`".contains(&text.as_bytes()[at]);
        at = found.as_ref().map_or_else(|| if is_delimiter { run_end(text, at) } else { at + 1 }, |it| it.bytes.end);
        pieces.extend(found);
    }
    pieces
}

/// Whether a token is a tag or a colour code, and nothing else.
pub fn is_markup(word: &str) -> bool {
    word.starts_with(['<', '&', '\x1b'])
        && single(word, 0).is_some_and(|piece| piece.bytes.end == word.len() && piece.shown.trim().is_empty())
}

/// The markup at `at` that needs no partner.
fn single(text: &str, at: usize) -> Option<Markup> {
    let rest = &text[at..];
    let (length, shown, closes) = match rest.as_bytes()[0] {
        b'<' => tag(&text[..at], rest).map(|(length, shown, closes)| (length, shown.into(), closes))?,
        b'&' => entity(rest).map(|(length, shown)| (length, shown, true))?,
        _ => escape(rest).map(|length| (length, "".into(), is_reset(&rest[..length])))?,
    };
    Some(Markup { bytes: at..at + length, shown, closes })
}

fn tag(before: &str, text: &str) -> Option<(usize, &'static str, bool)> {
    if let Some((_, end)) = HIDDEN.iter().find(|(start, _)| text.starts_with(start)) {
        let near = &text.as_bytes()[..text.len().min(4 * LONGEST_SPAN)];
        return Some((memchr::memmem::find(near, end.as_bytes())? + end.len(), " ", true));
    }
    let rest = &text[1..];
    let end = rest.bytes().take(LONGEST_TAG).position(|byte| byte == b'<' || byte == b'>')?;
    let inside = rest[..=end].strip_suffix('>')?.trim_matches('/').trim_end();
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, "="));
    let is_in = |list: &str| listed(list, name.as_bytes());
    let (closes, is_block) = (rest.starts_with('/') || is_in("br hr"), is_in(BLOCKS));
    let shown = match () {
        () if is_block => "\n\n",
        () if !closes && is_next_item(before, text) => " ",
        () => inline_gap(name.as_bytes(), before),
    };
    ((is_block || is_in(INLINE)) && attributes.contains('=')).then_some((end + 2, shown, closes))
}

/// What an inline element's tag leaves after the text `before` it. A footnote's number or a picture is no part of a word.
pub fn inline_gap(name: &[u8], before: &str) -> &'static str {
    if listed("sup img", name) && before.ends_with(char::is_alphanumeric) { " " } else { "" }
}

/// Whether the start tag that `text` begins with follows an element that is no part of the same word, as in a menu.
///
/// Editors also cut words into elements. So both must be links, or else a capital must follow a small letter.
pub fn is_next_item(before: &str, text: &str) -> bool {
    let mut before = &before[before.floor_char_boundary(before.len().saturating_sub(LONGEST_ENTITY * 2))..];
    let (mut has_ended, mut was_link) = (false, false);
    while let Some((rest, name)) = before.strip_suffix('>').and_then(|rest| rest.rsplit_once("</")) {
        if !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            break;
        }
        (before, has_ended, was_link) = (rest, true, was_link || name.eq_ignore_ascii_case("a"));
    }
    if !has_ended {
        return false;
    }
    let (mut text, mut is_link) = (&text[..text.floor_char_boundary(LONGEST_SPAN)], false);
    while let Some((tag, rest)) = text.strip_prefix('<').and_then(|rest| rest.split_once('>')) {
        is_link |= tag.split_whitespace().next().is_some_and(|name| name.eq_ignore_ascii_case("a"));
        text = rest;
    }
    was_link && is_link || before.ends_with(char::is_lowercase) && text.starts_with(char::is_uppercase)
}

/// The length of the entity that `text` begins with, such as `&amp;` or `&#39;`, and what it stands for.
pub fn entity(text: &str) -> Option<(usize, CompactString)> {
    let name = text.strip_prefix('&')?.bytes().take(LONGEST_ENTITY);
    let length = name.take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'#').count() + "&;".len();
    let decoded = html_escape::decode_html_entities(text.get(..length).filter(|entity| entity.ends_with(';'))?);
    (decoded.len() < length).then(|| (length, decoded.into()))
}

/// The length of a terminal's escape sequence (ECMA-48): a colour, a link or title, or a choice of characters.
fn escape(text: &str) -> Option<usize> {
    let bytes = &text.as_bytes()[..text.len().min(LONGEST_TAG)];
    let last = match *bytes.get(1)? {
        b'[' => 2 + bytes[2..].iter().position(|byte| !(b' '..=b'?').contains(byte))?,
        b']' => {
            let end = 2 + bytes[2..].iter().position(|byte| matches!(byte, b'\x07' | b'\x1b'))?;
            return if bytes[end] == b'\x07' {
                Some(end + 1)
            } else {
                bytes[end..].starts_with(b"\x1b\\").then_some(end + 2)
            };
        }
        b'(' => 2,
        _ => return None,
    };
    (b'@'..=b'~').contains(bytes.get(last)?).then_some(last + 1)
}

fn is_reset(escape: &str) -> bool {
    matches!(&escape[1..], "[m" | "[0m" | "[00m" | "[22m" | "[39m" | "[49m" | "[K" | "(B")
}

/// The two delimiters of `[text](target)` or `![text](target)`.
fn link(text: &str, at: usize) -> Option<(Range<usize>, Range<usize>)> {
    let middle = at + 1 + text[at + 1..].find(['[', ']'])?;
    let target = text[middle..].strip_prefix("](")?;
    let mut depth = 1;
    let length = target.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    })?;
    let is_target = !target[..length].split(" \"").next()?.contains(char::is_whitespace);
    // After a word, `![` is an exclamation and a link.
    let is_image =
        text[..at].strip_suffix('!').is_some_and(|rest| rest.is_empty() || rest.ends_with(char::is_whitespace));
    (is_target && !leaves_paragraph(&text[at..middle]))
        .then(|| (at - usize::from(is_image)..at + 1, middle..middle + length + "]()".len()))
}

/// The two delimiters of `*text*`, `__text__`, `~~text~~` or `` `text` ``.
fn emphasis(text: &str, at: usize) -> Option<(Range<usize>, Range<usize>)> {
    let opener = at..run_end(text, at);
    let delimiter = &text[opener.clone()];
    let is_word = |c: char| c.is_ascii_alphanumeric();
    let (before, after) = (|run: &Range<usize>| &text[..run.start], |run: &Range<usize>| &text[run.end..]);
    // As in 2*3 and snake_case, these delimiters are text inside a word.
    let is_timid = delimiter.len() == 1 || delimiter.starts_with('_');
    let opens =
        after(&opener).starts_with(|c: char| !c.is_whitespace()) && !(is_timid && before(&opener).ends_with(is_word));
    if delimiter.len() > 3 || delimiter == "~" || !opens {
        return None;
    }
    let runs = memchr::memchr_iter(delimiter.as_bytes()[0], after(&opener).as_bytes()).map(|start| opener.end + start);
    let closer = runs
        .filter(|&start| text.as_bytes()[start - 1] != delimiter.as_bytes()[0])
        .map(|start| start..run_end(text, start))
        .find(|run| {
            run.len() == delimiter.len()
                && !(is_timid && after(run).starts_with(is_word) && before(run).ends_with(is_word))
        })?;
    let inside = &text[opener.end..closer.start];
    let hides_letters =
        before(&opener).ends_with(is_word) && after(&closer).starts_with(is_word) && inside.contains(' ');
    (!inside.ends_with(char::is_whitespace) && !hides_letters && !leaves_paragraph(inside)).then_some((opener, closer))
}

fn run_end(text: &str, at: usize) -> usize {
    at + text.as_bytes()[at..].iter().take_while(|&&byte| byte == text.as_bytes()[at]).count()
}

fn leaves_paragraph(text: &str) -> bool {
    text.split(|c: char| !c.is_whitespace()).any(|gap| gap.len() > 1 && line_breaks(gap) > 1)
}

/// The text without its markup.
pub fn visible(text: &str, pieces: &[Markup]) -> Visible {
    let (mut visible, mut at) = (Visible::default(), 0);
    for Markup { bytes, shown, .. } in pieces {
        visible.keep(text, at..bytes.start);
        visible.replace(bytes.clone(), shown);
        at = bytes.end;
    }
    visible.keep(text, at..text.len());
    visible
}

/// Adds each piece of markup that lies within no word as a token of its own, since plain text loses no character.
pub fn add_tokens(sentences: &mut Vec<Vec<Token>>, pieces: Vec<Markup>) {
    let token = |piece: Markup| Token { bytes: piece.bytes, plain: Some("".into()), ..Token::default() };
    let mut pieces = pieces.into_iter().peekable();
    if sentences.is_empty() {
        sentences.push(Vec::new());
    }
    for number in 0..sentences.len() {
        let mut tokens = Vec::new();
        for word in std::mem::take(&mut sentences[number]) {
            while let Some(piece) = pieces.next_if(|piece| piece.bytes.start < word.bytes.end) {
                tokens.extend((piece.bytes.end <= word.bytes.start).then(|| token(piece)));
            }
            tokens.push(word);
        }
        let next = sentences.get(number + 1).map(|next| next[0].bytes.start);
        while let Some(piece) = pieces.next_if(|piece| next.is_none_or(|next| piece.closes && piece.bytes.end <= next))
        {
            tokens.push(token(piece));
        }
        sentences[number] = tokens;
    }
}
