//! A long sentence is labelled in overlapping windows, which are then joined again.
//!
//! A network has learnt from few long sentences, and errs more the more it reads at once. So clauses between semicolons
//! are read again in narrow windows, and the wide ones give them only the tree and the far arguments.

use std::ops::Range;

use semrole_network::Pieces;
use semrole_tree::Builder;

use crate::sentence::{ROOT, overlap};
use crate::{Argument, Frame, Sentence};

/// A sentence of up to so many pieces is read once, and a narrow window holds no more unless one clause does.
const SHORT: usize = 96;

/// A clause of more pieces is mostly a list, which can drown its verb. So its beginning is read again alone.
const LONGEST_CLAUSE: usize = 384;

/// The [`break_strength`] of a semicolon.
const ENDS_CLAUSE: u8 = 2;

/// Words that are read together.
pub struct Window {
    words: Range<usize>,
    /// Those among them whose tags, phrases and frames are kept. The others are there for their arguments' sake.
    core: Range<usize>,
    pub is_narrow: bool,
}

/// The wide windows, of at most `size` pieces, and then the narrow ones. `None` if the sentence is read once.
pub fn of(sentence: &Sentence, pieces: &Pieces, size: usize) -> Option<Vec<Window>> {
    if pieces.ids().len() <= size.min(SHORT) {
        return None;
    }
    let (starts, mut windows) = (pieces.starts(), covering(sentence, pieces, size));
    let cores = cores(sentence, starts, SHORT);
    for clause in cores.chunk_by(|core, _| break_strength(sentence.word(core.end - 1)) < ENDS_CLAUSE) {
        let whole = clause[0].start..clause[clause.len() - 1].end;
        let length = starts[whole.end - 1] - starts[whole.start];
        let words = if length > LONGEST_CLAUSE { clause[0].clone() } else { whole };
        if words.len() < starts.len() && (length <= size / 2 || length > LONGEST_CLAUSE) {
            windows.push(Window { core: words.clone(), words, is_narrow: true });
        }
    }
    (windows.len() > 1 || pieces.ids().len() > size).then_some(windows)
}

/// Windows of at most `size` pieces whose cores cover the sentence. Unless one will do, a core has up to half of its window.
fn covering(sentence: &Sentence, pieces: &Pieces, size: usize) -> Vec<Window> {
    let starts = pieces.starts();
    if pieces.ids().len() <= size {
        return vec![Window { words: 0..starts.len(), core: 0..starts.len(), is_narrow: false }];
    }
    // Room is measured between first pieces, and must leave enough for the longest word and the special tokens.
    let longest = starts.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
    let room = size.saturating_sub(longest + pieces.ids().len() - (starts[starts.len() - 1] - starts[0]));
    let widen = |core: Range<usize>| {
        let (first, last) = (starts[core.start], starts[core.end - 1]);
        let spare = room.saturating_sub(last - first);
        let start = starts.partition_point(|&piece| piece + spare / 2 < first);
        let end = starts.partition_point(|&piece| piece <= starts[start] + room).max(core.end);
        Window { words: start..end, core, is_narrow: false }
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
        "." | "!" | "?" | "。" | "！" | "？" => ENDS_CLAUSE + 1,
        ";" | ":" | "--" | "—" | "；" | "：" => ENDS_CLAUSE,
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

/// Gives `sentence` the layers of its windows' cores. The wide ones' trees, cut to the core, become sisters under its root.
pub fn join(sentence: &mut Sentence, parts: impl Iterator<Item = (Window, Sentence)>) {
    let mut builder = Builder::default();
    builder.open(ROOT);
    let mut all: Vec<Frame> = Vec::new();
    for (Window { words, core, is_narrow }, part) in parts {
        let own = core.start - words.start..core.end - words.start;
        let frames = part.frames.into_iter().filter(|frame| own.contains(&frame.predicate));
        let frames = frames.map(|frame| moved(frame, |word| word + words.start));
        if is_narrow {
            let [first, last] = [core.start, core.end].map(|word| all.partition_point(|frame| frame.predicate < word));
            let revised: Vec<_> = frames.map(|frame| with_far_arguments(frame, &core, &all[first..last])).collect();
            all.splice(first..last, revised);
            continue;
        }
        all.extend(frames);
        for node in part.tree.iter().flat_map(|tree| tree.nodes().skip(1)).filter(|node| overlap(&node.span(), &own)) {
            while builder.depth() >= node.path_to_root().count() {
                builder.close();
            }
            builder.open(node.label());
        }
        for (token, labelled) in sentence.tokens[core].iter_mut().zip(part.tokens.into_iter().skip(own.start)) {
            (token.tag, token.lemma) = (labelled.tag, labelled.lemma);
        }
    }
    while builder.close() {}
    sentence.tree = builder.finish();
    sentence.frames = all;
}

/// Adds the wide reading's arguments that reach out of `seen`. Only an argument that runs up to its closing mark
/// is extended, as a list's first items are.
fn with_far_arguments(mut frame: Frame, seen: &Range<usize>, wide: &[Frame]) -> Frame {
    let is_same = |other: &&Frame| (other.predicate, other.inventory) == (frame.predicate, frame.inventory);
    let Some(other) = wide.iter().find(is_same).filter(|other| other.sense == frame.sense) else { return frame };
    let is_far = |one: &&Argument| one.span.start < seen.start || one.span.end > seen.end;
    for far in other.arguments.iter().filter(is_far).filter(|far| !overlap(&far.span, &frame.span)) {
        let is_rival = |near: &Argument| near.role == far.role || overlap(&near.span, &far.span);
        let is_cut = |near: &Argument| near.span.start == far.span.start && near.span.end + 1 >= seen.end;
        if frame.arguments.iter().all(|near| !is_rival(near) || is_cut(near)) {
            frame.arguments.retain(|near| !is_rival(near));
            let place = frame.arguments.partition_point(|near| near.span.start < far.span.start);
            frame.arguments.insert(place, far.clone());
        }
    }
    frame
}
