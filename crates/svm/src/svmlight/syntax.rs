//! Reading one line: `label [|BT| tree |BT| tree |ET|] [vector |BV| vector |EV|]`.

use semrole_tree::{Builder, Tree};

use crate::kernel::{Example, SparseVector};

/// The most nodes in one tree, leaves included. A kernel can take time quadratic in them.
const MAX_NODES: usize = 100_000;
/// The most trees, and the most vectors, in one example.
const MAX_ITEMS: usize = 100_000;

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

/// The label and the example on a line that starts with no space.
pub(super) fn read_line(text: &str, leaves: Leaves) -> Result<(&str, Example), String> {
    let word = text.split_whitespace().next().unwrap_or_default();
    let (label, rest) = text.split_at(word.find("|BT|").unwrap_or(word.len()));
    if label.is_empty() || label.starts_with('(') || feature(label).is_some() {
        return Err(format!("the line starts with `{}`; put a label first, or 0 if none is known", excerpt(text)));
    }
    Ok((label, read_example(rest, leaves)?))
}

fn read_example(text: &str, leaves: Leaves) -> Result<Example, String> {
    let mut example = Example::default();
    let mut rest = text.trim_start();
    if let Some(forest) = rest.strip_prefix("|BT|") {
        let (forest, after) = forest.split_once("|ET|").ok_or("the trees are not ended; put `|ET|` after the last")?;
        example.trees = read_items(forest, "|BT|", |tree| read_tree(tree, leaves))?;
        rest = after;
    }
    let rest = rest.split_once('#').map_or(rest, |(before, _)| before);
    let (vectors, is_ended) = rest.split_once("|EV|").map_or((rest, false), |(before, _)| (before, true));
    if is_ended || example.trees.is_empty() || !vectors.trim().is_empty() {
        example.vectors = read_items(vectors, "|BV|", read_vector)?;
    }
    Ok(example)
}

fn read_items<T>(text: &str, marker: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    // The search for a marker is slow to start, and most lines have none.
    if !text.contains('|') {
        return Ok(vec![read(text)?]);
    }
    let mut pieces = text.split(marker);
    let items = pieces.by_ref().take(MAX_ITEMS).map(read).collect::<Result<_, _>>()?;
    pieces.next().map_or(Ok(items), |_| Err(format!("the example has over {MAX_ITEMS} trees or vectors; split it")))
}

/// Unlike in a treebank, the words between two brackets are one leaf, which is why `Tree::from_str` will not do.
fn read_tree(text: &str, leaves: Leaves) -> Result<Option<Tree>, String> {
    let mut rest = text.trim();
    if rest.is_empty() {
        return Ok(None);
    } else if !rest.starts_with('(') {
        return Err(format!("a tree must start with `(`, not with `{}`", excerpt(rest)));
    }
    let (mut builder, mut nodes) = (Builder::default(), 0);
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

fn read_vector(text: &str) -> Result<SparseVector, String> {
    let entries: Vec<_> = text.split_whitespace().map(read_entry).collect::<Result<_, _>>()?;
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

fn read_entry(word: &str) -> Result<(u32, f32), String> {
    let remedy = match feature(word) {
        Some((id, value)) if value.is_finite() => return Ok((id, value)),
        _ if matches!(word.split_once(':'), Some(("qid" | "cost" | "sid", _))) => "is not supported; remove it",
        _ if word.starts_with('(') => "looks like a tree; put trees between `|BT|` and `|ET|`",
        _ if word.starts_with('|') => "is out of place; write `|BT| tree |BT| tree |ET| vector |BV| vector |EV|`",
        _ => "is not a feature; write index:value with an index up to 4294967295 and a finite value, as in 7:0.5",
    };
    Err(format!("`{}` {remedy}", excerpt(word)))
}
