//! Reading one line: `label [qid:N] [cost:X] [|BT| tree |BT| tree |ET|] [vector |BV| vector |EV|]`.

use memchr::{memchr, memchr_iter};
use semrole_tree::{Builder, Tree};

use super::record::Record;
use crate::kernel::SparseVector;

/// The most nodes in one tree, leaves included. A kernel can take time quadratic in them.
const MAX_NODES: usize = 100_000;
/// The most trees, and the most vectors, in one example.
pub(super) const MAX_ITEMS: usize = 100_000;

/// How a bracket with several words and no brackets in it is read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaves {
    /// `(VB ask a)` is `VB` over the leaf `ask a`.
    Bare,
    /// `(ask a)` is the leaf `ask a`, as SVM-light-TK means it in the models that it saves.
    Bracketed,
}

/// The start of `text`, to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(30).chain(text.chars().nth(30).map(|_| '…')).collect()
}

/// The record on a line that starts with no space.
pub(super) fn read_line(line: usize, text: &str, leaves: Leaves) -> Result<Record, String> {
    let word = text.split_whitespace().next().unwrap_or_default();
    let (label, rest) = text.split_at(split_at_marker(word, "|BT|").map_or(word.len(), |(label, _)| label.len()));
    if label.is_empty() || label.starts_with('(') || feature(label).is_some() {
        return Err(format!("the line starts with `{}`; put a label first, or 0 if none is known", excerpt(text)));
    }
    let mut record = Record::new(line, label);
    let mut rest = rest.trim_start();
    while rest.starts_with("qid:") || rest.starts_with("cost:") {
        let (word, after) =
            rest.split_at(rest.find(|c: char| c.is_whitespace() || c == '|' || c == '#').unwrap_or(rest.len()));
        read_attribute(word, &mut record)?;
        rest = after.trim_start();
    }
    if let Some(forest) = rest.strip_prefix("|BT|") {
        let (forest, after) =
            split_at_marker(forest, "|ET|").ok_or("the trees are not ended; put `|ET|` after the last")?;
        record.example.trees = read_items(forest, "|BT|", |tree| read_tree(tree, leaves))?;
        rest = after;
    }
    let rest = &rest[..memchr(b'#', rest.as_bytes()).unwrap_or(rest.len())];
    let (vectors, is_ended) = split_at_marker(rest, "|EV|").map_or((rest, false), |(before, _)| (before, true));
    if is_ended || record.example.trees.is_empty() || !vectors.trim().is_empty() {
        record.example.vectors = read_items(vectors, "|BV|", |vector| read_vector(vector, &mut record))?;
    }
    Ok(record)
}

/// Like `split_once`, whose search for a string is slow to start.
fn split_at_marker<'a>(text: &'a str, marker: &str) -> Option<(&'a str, &'a str)> {
    memchr_iter(b'|', text.as_bytes()).find_map(|at| Some((&text[..at], text[at..].strip_prefix(marker)?)))
}

fn read_items<T>(
    mut text: &str,
    marker: &str,
    mut read: impl FnMut(&str) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let mut items = Vec::with_capacity(1);
    while let Some((item, rest)) = split_at_marker(text, marker) {
        items.push(read(item)?);
        if items.len() == MAX_ITEMS {
            return Err(format!("the example has over {MAX_ITEMS} trees or vectors; split it"));
        }
        text = rest;
    }
    items.push(read(text)?);
    Ok(items)
}

/// Unlike in a treebank, the words between two brackets are one leaf, which is why `Tree::from_str` will not do.
pub(super) fn read_tree(text: &str, leaves: Leaves) -> Result<Option<Tree>, String> {
    let mut rest = text.trim();
    if rest.is_empty() {
        return Ok(None);
    } else if !rest.starts_with('(') {
        return Err(format!("a tree must start with `(`, not with `{}`", excerpt(rest)));
    }
    // A leaf ends at each closing bracket that follows no other, and may have no brackets of its own.
    let bytes = &rest.as_bytes()[..rest.len().min(MAX_NODES)];
    let ends = bytes.iter().zip(&bytes[1..]).filter(|&(&before, &byte)| byte == b')' && before != b')').count();
    let starts = bytes.iter().filter(|&&byte| byte == b'(').count();
    let (mut builder, mut nodes) = (Builder::with_capacity(starts + ends, ends), 0);
    while !rest.is_empty() {
        if nodes > 0 && builder.depth() == 0 {
            return Err(format!("`{}` follows a tree; check its brackets, and put `|BT|` before each", excerpt(rest)));
        }
        let (opens, after) = (rest.starts_with('('), &rest[1..]);
        let (between, next) = after.split_at(after.bytes().position(|b| b == b'(' || b == b')').unwrap_or(after.len()));
        let mut leaf = between.trim_ascii();
        if !opens {
            builder.close();
        } else if leaves == Leaves::Bare || !next.starts_with(')') {
            let (label, after) =
                leaf.split_at(leaf.bytes().position(|b| b.is_ascii_whitespace()).unwrap_or(leaf.len()));
            builder.open(label);
            (leaf, nodes) = (after.trim_ascii_start(), nodes + 1);
        } else {
            builder.open(leaf);
            (leaf, nodes) = ("", nodes + 1);
        }
        if !leaf.is_empty() && builder.depth() == 0 {
            return Err(format!("`{}` follows a tree; check its brackets, or put `|ET|` before it", excerpt(leaf)));
        } else if leaf.bytes().any(|byte| byte.is_ascii_whitespace()) {
            builder.leaf(leaf.split_ascii_whitespace().collect::<Vec<_>>().join(" "));
        } else if !leaf.is_empty() {
            builder.leaf(leaf);
        }
        nodes += usize::from(!leaf.is_empty());
        if nodes > MAX_NODES {
            return Err(format!("a tree has over {MAX_NODES} nodes; split it into a forest"));
        }
        rest = next;
    }
    builder.finish().map(Some).ok_or_else(|| "a tree is not closed; add the missing `)`".into())
}

fn read_vector(text: &str, record: &mut Record) -> Result<SparseVector, String> {
    let mut entries = Vec::with_capacity(text.bytes().filter(|&byte| byte == b':').count().min(MAX_ITEMS));
    for word in text.split_whitespace() {
        match feature(word) {
            Some((id, value)) if value.is_finite() => entries.push((id, value)),
            _ => read_attribute(word, record)?,
        }
    }
    if !entries.is_sorted_by(|a, b| a.0 < b.0) {
        let mut ids: Vec<_> = entries.iter().map(|&(id, _)| id).collect();
        ids.sort_unstable();
        if let Some(pair) = ids.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(format!(
                "feature {} occurs twice in a vector; keep one, or put `|BV|` between vectors",
                pair[0]
            ));
        }
    }
    Ok(entries.into_iter().collect())
}

fn feature(word: &str) -> Option<(u32, f32)> {
    // On so short a text, a plain loop is faster than `split_once`.
    let colon = word.bytes().position(|byte| byte == b':')?;
    Some((word[..colon].parse().ok()?, word[colon + 1..].parse().ok()?))
}

/// Reads a word that is no feature, which must be `qid:` or `cost:`.
fn read_attribute(word: &str, record: &mut Record) -> Result<(), String> {
    let remedy = match word.split_once(':') {
        Some(("qid", number)) => match number.parse() {
            Ok(number) => {
                record.query = number;
                return Ok(());
            }
            Err(_) => "is no query; write a whole number from 0 up, as in qid:7",
        },
        Some(("cost", number)) => match number.parse() {
            Ok(number @ 0.0..=1e30) => {
                record.cost = number;
                return Ok(());
            }
            _ => "is no cost; write a number from 0 up, as in cost:0.5",
        },
        Some(("sid", _)) => "(shared slack) is not supported; remove it",
        _ if word.starts_with('(') => "looks like a tree; put trees between `|BT|` and `|ET|`",
        _ if word.starts_with('|') => {
            "is out of place; write `|BT| tree |BT| tree |ET| vector |BV| vector |EV|`, or read the file as KeLP's"
        }
        _ => "is not a feature; write index:value with an index up to 4294967295 and a finite value, as in 7:0.5",
    };
    Err(format!("`{}` {remedy}", excerpt(word)))
}
