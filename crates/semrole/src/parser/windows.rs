//! A sentence that is too long for the encoder is labelled in overlapping windows, which are then joined again.

use std::ops::Range;

use semrole_network::Pieces;
use semrole_tree::Builder;

use crate::sentence::{ROOT, overlap};
use crate::{Frame, Sentence};

/// Words that are read together.
pub struct Window {
    words: Range<usize>,
    /// Those among them whose tags, phrases and frames are kept. The others are there for their arguments' sake.
    core: Range<usize>,
}

/// Windows of at most `size` pieces whose cores cover the sentence. A core has up to half of its window.
pub fn of(sentence: &Sentence, pieces: &Pieces, size: usize) -> Vec<Window> {
    let starts = pieces.starts();
    // Room is measured between first pieces, and must leave enough for the longest word and the special tokens.
    let longest = starts.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
    let room = size.saturating_sub(longest + pieces.ids().len() - (starts[starts.len() - 1] - starts[0]));
    let widen = |core: Range<usize>| {
        let (first, last) = (starts[core.start], starts[core.end - 1]);
        let spare = room.saturating_sub(last - first);
        let start = starts.partition_point(|&piece| piece + spare / 2 < first);
        let end = starts.partition_point(|&piece| piece <= starts[start] + room).max(core.end);
        Window { words: start..end, core }
    };
    cores(sentence, starts, room / 2).into_iter().map(widen).collect()
}

/// Cuts the words into runs that fit the room, each at the strongest break in its second half.
fn cores(sentence: &Sentence, starts: &[usize], room: usize) -> Vec<Range<usize>> {
    let words = starts.len();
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

impl Window {
    /// Its words as a sentence of their own, with what lies among them of the sentence's frames.
    pub fn part(&self, sentence: &Sentence) -> Sentence {
        let words = &self.words;
        let mut part = Sentence::from_words(words.clone().map(|word| sentence.word(word)));
        let is_inside = |span: &Range<usize>| words.start <= span.start && span.end <= words.end;
        let from = sentence.frames.partition_point(|frame| frame.predicate < self.core.start);
        for frame in sentence.frames[from..].iter().take_while(|frame| frame.predicate < self.core.end) {
            let mut frame = frame.clone();
            frame.span = frame.span.start.max(words.start)..frame.span.end.min(words.end);
            frame.arguments.retain(|argument| is_inside(&argument.span));
            part.frames.push(moved(frame, |word| word - words.start));
        }
        part
    }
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

/// Gives `sentence` the layers of its windows' cores. Their trees, cut to the core, become sisters under its root.
pub fn join(sentence: &mut Sentence, parts: impl Iterator<Item = (Window, Sentence)>) {
    let mut builder = Builder::default();
    builder.open(ROOT);
    sentence.frames.clear();
    for (Window { words, core }, part) in parts {
        let own = core.start - words.start..core.end - words.start;
        for node in part.tree.iter().flat_map(|tree| tree.nodes().skip(1)).filter(|node| overlap(&node.span(), &own)) {
            while builder.depth() >= node.path_to_root().count() {
                builder.close();
            }
            builder.open(node.label());
        }
        let frames = part.frames.into_iter().filter(|frame| own.contains(&frame.predicate));
        sentence.frames.extend(frames.map(|frame| moved(frame, |word| word + words.start)));
        for (token, labelled) in sentence.tokens[core].iter_mut().zip(part.tokens.into_iter().skip(own.start)) {
            (token.tag, token.lemma) = (labelled.tag, labelled.lemma);
        }
    }
    while builder.close() {}
    sentence.tree = builder.finish();
}
