//! A sentence that is too long for the encoder is labelled in parts, which are then joined again.

use std::ops::Range;

use semrole_network::Pieces;
use semrole_tree::Builder;

use crate::sentence::ROOT;
use crate::{Frame, Sentence};

/// Cuts the words into runs of at most `window` pieces, each at the strongest break in its second half.
pub fn cuts(sentence: &Sentence, pieces: &Pieces, window: usize) -> Vec<Range<usize>> {
    let starts = pieces.starts();
    let words = starts.len();
    // The marks around the sentence, and the last word's pieces, are all that lies outside the starts.
    let outside = pieces.ids().len() - (starts[words - 1] - starts[0]);
    let room = window.saturating_sub(outside);
    let mut parts = Vec::new();
    let mut start = 0;
    while start < words {
        let beyond = starts.partition_point(|&piece| piece <= starts[start] + room);
        let latest = if beyond == words { words } else { (beyond - 1).max(start + 1) };
        let breaks = (start + (latest - start).div_ceil(2)..=latest).filter(|_| latest < words);
        let end = breaks.max_by_key(|&end| break_strength(sentence.word(end - 1))).unwrap_or(latest);
        parts.push(start..end);
        start = end;
    }
    parts
}

fn break_strength(word: &str) -> u8 {
    match word {
        "." | "!" | "?" | "。" | "！" | "？" => 3,
        ";" | ":" | "--" | "—" | "；" | "：" => 2,
        "," | "，" => 1,
        _ => 0,
    }
}

/// These words as a sentence of their own, with what lies among them of its frames.
pub fn part(sentence: &Sentence, words: Range<usize>) -> Sentence {
    let mut part = Sentence::from_words(words.clone().map(|word| sentence.word(word)));
    let is_inside = |span: &Range<usize>| words.start <= span.start && span.end <= words.end;
    let from = sentence.frames.partition_point(|frame| frame.predicate < words.start);
    for frame in sentence.frames[from..].iter().take_while(|frame| frame.predicate < words.end) {
        let mut frame = frame.clone();
        frame.span = frame.span.start.max(words.start)..frame.span.end.min(words.end);
        frame.arguments.retain(|argument| is_inside(&argument.span));
        part.frames.push(moved(frame, |word| word - words.start));
    }
    part
}

fn moved(mut frame: Frame, to: impl Fn(usize) -> usize) -> Frame {
    frame.predicate = to(frame.predicate);
    frame.span = to(frame.span.start)..to(frame.span.end);
    for argument in &mut frame.arguments {
        argument.span = to(argument.span.start)..to(argument.span.end);
        argument.head = argument.head.map(&to);
    }
    frame
}

/// Gives `sentence` the layers of its parts. Their trees become sisters under its root.
pub fn join(sentence: &mut Sentence, parts: impl Iterator<Item = Sentence>) {
    let mut builder = Builder::default();
    builder.open(ROOT);
    sentence.frames.clear();
    let mut offset = 0;
    for part in parts {
        for node in part.tree.iter().flat_map(|tree| tree.nodes().skip(1)) {
            while builder.depth() >= node.path_to_root().count() {
                builder.close();
            }
            builder.open(node.label());
        }
        sentence.frames.extend(part.frames.into_iter().map(|frame| moved(frame, |word| word + offset)));
        let count = part.tokens.len();
        for (token, labelled) in sentence.tokens[offset..].iter_mut().zip(part.tokens) {
            (token.tag, token.lemma) = (labelled.tag, labelled.lemma);
        }
        offset += count;
    }
    while builder.close() {}
    sentence.tree = builder.finish();
}
