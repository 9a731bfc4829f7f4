//! Trees in the style of the Penn Treebank, and its spellings of words and labels.

use std::borrow::Cow;

use compact_str::CompactString;
use semrole_tree::{Builder, Node, Tree};

use crate::formats::parse::check_length;
use crate::formats::render::{Render, Style, push_cell, unwritable};
use crate::sentence::ROOT;
use crate::{Result, Sentence};

/// The deepest nesting of brackets that is read.
pub const MAX_DEPTH: usize = 1_000;

const BRACKETS: [(&str, &str); 7] =
    [("-LRB-", "("), ("-RRB-", ")"), ("-LSB-", "["), ("-RSB-", "]"), ("-LCB-", "{"), ("-RCB-", "}"), ("-BSL-", "\\")];

/// A word with `-LRB-` and its kin turned back into brackets.
pub fn literal(word: &str) -> Cow<'_, str> {
    let mut word = Cow::Borrowed(word);
    if word.len() >= "-LRB-".len() && word.contains('-') {
        for (name, bracket) in BRACKETS {
            if word.contains(name) {
                word = word.replace(name, bracket).into();
            }
        }
    }
    word
}

/// Appends a word or label so that it holds no round bracket or space.
pub(crate) fn push_escaped(out: &mut String, mut text: &str) {
    while let Some(place) = text.find(['(', ')']) {
        push_cell(out, &text[..place]);
        out.push_str(if text[place..].starts_with('(') { "-LRB-" } else { "-RRB-" });
        text = &text[place + 1..];
    }
    // NLTK would take a backslash before the closing bracket for an escape.
    let whole = text.strip_suffix('\\');
    push_cell(out, whole.unwrap_or(text));
    out.extend(whole.map(|_| "-BSL-"));
}

/// A label in capitals, without function tags and indices: `NP` for `NP-SBJ-1`, `NP=2` or `np`.
pub fn category(label: &str) -> CompactString {
    let end = label.bytes().position(|byte| matches!(byte, b'-' | b'=' | b'|')).filter(|&end| end > 0);
    capitals(&label[..end.unwrap_or(label.len())])
}

/// The rules and the models know labels and tags only so.
pub fn capitals(label: &str) -> CompactString {
    let mut label = CompactString::from(label);
    label.make_ascii_uppercase();
    label
}

/// Whether a tree's outermost label stands for no phrase.
pub fn is_root(label: &str) -> bool {
    ["", ROOT, "ROOT", "S1", "VROOT"].iter().any(|root| label.eq_ignore_ascii_case(root))
}

pub fn too_deep() -> String {
    format!("brackets are nested more than {MAX_DEPTH} deep; check for a missing `)`")
}

/// Whether a leaf is a word, and not an empty element.
fn is_word(leaf: Node) -> bool {
    !leaf.label().is_empty()
        && leaf
            .parent()
            .is_some_and(|tag| !tag.label().get(..6).is_some_and(|start| start.eq_ignore_ascii_case("-NONE-")))
}

/// How many words come before each leaf and before the end, so that a span tells whether its phrase has any.
pub fn words_before(raw: &Tree) -> Vec<usize> {
    let mut counts = vec![0];
    raw.leaves().for_each(|leaf| counts.push(counts[counts.len() - 1] + usize::from(is_word(leaf))));
    counts
}

/// Takes the words off a treebank's tree and cleans it. A tree without words gives `None`.
pub fn sentence_of(raw: &Tree) -> Result<Option<Sentence>, String> {
    let lacks_tag = |leaf: Node| leaf.parent().is_some_and(|tag| tag.span().len() > 1 || is_root(tag.label()));
    if let Some(leaf) = raw.leaves().find(|&leaf| lacks_tag(leaf) && is_word(leaf)) {
        return Err(format!("`{}` lacks a tag of its own; write each word as (TAG word)", leaf.label()));
    }
    let words_before = words_before(raw);
    check_length(words_before[words_before.len() - 1])?;

    let mut sentence = Sentence::default();
    let mut builder = Builder::default();
    builder.open(ROOT);
    let mut open: Vec<Node> = Vec::new();
    for node in raw.nodes().filter(|node| words_before[node.span().start] < words_before[node.span().end]) {
        while open.pop_if(|above| !above.contains(node)).is_some() {
            builder.close();
        }
        if node.is_leaf() {
            let word = literal(node.label());
            if word.contains('\\') {
                sentence.push_word(&word.replace(r"\/", "/").replace(r"\*", "*"));
            } else {
                sentence.push_word(&word);
            }
            if let (Some(token), Some(tag)) = (sentence.tokens.last_mut(), open.last()) {
                token.tag = category(tag.label());
            }
        } else if !is_root(node.label()) {
            builder.open(category(node.label()));
            open.push(node);
        }
    }
    while builder.close() {}
    sentence.tree = builder.finish();
    Ok((!sentence.tokens.is_empty()).then_some(sentence))
}

/// Each leaf of a tree, with the phrases that open before it and the number that close after it.
pub fn brackets(tree: &Tree) -> impl Iterator<Item = (impl Iterator<Item = Node<'_>>, Node<'_>, usize)> {
    let mut next = 0;
    tree.leaves().map(move |leaf| {
        let opening = (std::mem::replace(&mut next, leaf.index() + 1)..leaf.index()).map(|index| tree.node(index));
        let closing = leaf.path_to_root().skip(1).take_while(|above| above.span().end == leaf.span().end).count();
        (opening, leaf, closing)
    })
}

/// Writes `trees`.
pub struct Bracketed;

impl Render for Bracketed {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        let tree = sentence.tree.as_ref().ok_or_else(|| unwritable(sentence, "it has no tree; `label` makes one"))?;
        let mut opener = "(";
        for ((opening, leaf, closing), word) in brackets(tree).zip(sentence.words()) {
            for node in opening.chain([leaf]) {
                out.push_str(std::mem::replace(&mut opener, " ("));
                push_escaped(out, node.label());
            }
            out.push(' ');
            push_escaped(out, word);
            out.extend(std::iter::repeat_n(')', closing + 1));
        }
        out.push('\n');
        Ok(())
    }
}
