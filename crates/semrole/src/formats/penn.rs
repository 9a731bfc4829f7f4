//! Trees in the style of the Penn Treebank, and its spellings of words and labels.

use std::borrow::Cow;

use semrole_tree::{Builder, Node, Tree};

use super::input::Input;
use super::reader::{Documents, Parse, check_length};
use super::writer::{Render, Style, push_cell, unwritable};
use crate::{Result, Sentence};

/// The deepest nesting of brackets that is read.
pub(super) const MAX_DEPTH: usize = 1_000;
/// The most brackets that are read as one tree.
const MAX_BRACKETS: usize = 200_000;
pub(super) const ROOT: &str = "TOP";

const BRACKETS: [(&str, &str); 6] =
    [("-LRB-", "("), ("-RRB-", ")"), ("-LSB-", "["), ("-RSB-", "]"), ("-LCB-", "{"), ("-RCB-", "}")];

/// A word with `-LRB-` and its kin turned back into brackets.
pub(super) fn literal(word: &str) -> Cow<'_, str> {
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
pub(super) fn push_escaped(out: &mut String, mut text: &str) {
    while let Some(place) = text.find(['(', ')']) {
        push_cell(out, &text[..place]);
        out.push_str(if text[place..].starts_with('(') { "-LRB-" } else { "-RRB-" });
        text = &text[place + 1..];
    }
    push_cell(out, text);
}

/// A label without function tags and indices: `NP` for `NP-SBJ-1` or `NP=2`.
pub(super) fn category(label: &str) -> &str {
    match label.bytes().position(|byte| matches!(byte, b'-' | b'=' | b'|')) {
        Some(0) | None => label,
        Some(end) => &label[..end],
    }
}

/// Whether a tree's outermost label stands for no phrase.
pub(super) fn is_root(label: &str) -> bool {
    matches!(label, "" | ROOT | "ROOT" | "S1" | "VROOT")
}

pub(super) fn too_deep() -> String {
    format!("brackets are nested more than {MAX_DEPTH} deep; check for a missing `)`")
}

/// Reads `trees`.
#[derive(Default)]
pub(super) struct Trees {
    /// The lines of the tree being read, and what follows it on its last line.
    text: String,
    /// How much of `text` belongs to earlier trees.
    used: usize,
    /// Set after a fault, until a line starts with a bracket.
    lost: bool,
}

impl Trees {
    /// Passes over blank lines, comments and the Chinese Treebank's markup. Returns whether a tree follows.
    fn find_start(&mut self, input: &mut Input) -> Result<bool> {
        loop {
            let line = &self.text[self.used..];
            let rest = line.trim_start();
            if if self.lost { self.used == 0 && line.starts_with('(') } else { rest.starts_with('(') } {
                self.used = self.text.len() - rest.len();
                self.lost = false;
                return Ok(true);
            }
            if !self.lost && !rest.is_empty() && !is_comment(rest) {
                let problem = match rest.starts_with(')') {
                    true => "there is a `)` too many",
                    false => "this text is outside any tree; a tree starts with `(`",
                };
                return Err(input.error_at(input.line(), problem));
            }
            self.text.clear();
            self.used = 0;
            if !input.read_line(&mut self.text)? {
                return Ok(false);
            }
        }
    }

    /// Reads on until the brackets that open at `used` are closed, and returns where.
    fn find_end(&mut self, input: &mut Input) -> Result<usize> {
        let first_line = input.line();
        let (mut from, mut depth, mut brackets) = (self.used, 0, 0);
        // Whether a later line of this tree was indented.
        let mut indents = false;
        loop {
            for place in memchr::memchr2_iter(b'(', b')', &self.text.as_bytes()[from..]).map(|place| from + place) {
                depth = if self.text.as_bytes()[place] == b'(' { depth + 1 } else { depth - 1 };
                brackets += 1;
                if depth == 0 {
                    return Ok(place + 1);
                } else if depth > MAX_DEPTH || brackets > MAX_BRACKETS {
                    self.used = place;
                    let too_large = || format!("this tree has more than {MAX_BRACKETS} brackets; split it");
                    return Err(input.error_at(first_line, if depth > MAX_DEPTH { too_deep() } else { too_large() }));
                }
            }
            from = self.text.len();
            let more = input.read_line(&mut self.text).inspect_err(|_| self.used = from)?;
            let line = &self.text[from..];
            if !more || starts_tree(line) || (indents && line.starts_with('(')) {
                self.text.drain(..from);
                self.used = 0;
                return Err(input.error_at(first_line, "the tree is not closed; add the missing `)`"));
            }
            indents |= line.starts_with([' ', '\t']) && !line.trim().is_empty();
            if line.starts_with('#') && !line.contains(['(', ')']) {
                self.text.truncate(from);
            }
        }
    }

    fn next_tree(&mut self, input: &mut Input) -> Result<Option<(usize, Tree)>> {
        if !self.find_start(input)? {
            return Ok(None);
        }
        let line = input.line();
        let end = self.find_end(input)?;
        let start = std::mem::replace(&mut self.used, end);
        let tree = self.text[start..end].parse::<Tree>().map_err(|fault| input.error_at(line, fault.to_string()))?;
        Ok(Some((line, tree)))
    }
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '<', '*', '%', ';']) || line.starts_with("//")
}

/// Whether the line opens a root, which cannot lie inside another tree.
fn starts_tree(line: &str) -> bool {
    let label = line.strip_prefix('(').and_then(|rest| rest.trim_start().split(['(', ' ', '\t', '\r', '\n']).next());
    label.is_some_and(is_root)
}

impl Parse for Trees {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        while let Some((line, tree)) = self.next_tree(input).inspect_err(|_| self.lost = true)? {
            if let Some(sentence) = sentence_of(&tree).map_err(|problem| input.error_at(line, problem))? {
                return Ok(Some(documents.append(sentence)));
            }
        }
        Ok(None)
    }
}

/// Takes the words off a treebank's tree and cleans it. A tree without words gives `None`.
pub(super) fn sentence_of(raw: &Tree) -> Result<Option<Sentence>, String> {
    // How many real words come before each leaf, so that a span tells whether its phrase has any.
    let mut words_before = vec![0];
    for leaf in raw.leaves() {
        let tag = leaf.parent().filter(|_| !leaf.label().is_empty()).map(Node::label);
        let is_word = tag.is_some_and(|tag| tag != "-NONE-");
        if is_word && leaf.parent().is_some_and(|tag| tag.span().len() > 1 || tag.label().is_empty()) {
            return Err(format!("`{}` lacks a tag of its own; write each word as (TAG word)", leaf.label()));
        }
        words_before.push(words_before[words_before.len() - 1] + usize::from(is_word));
    }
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
            match word.contains('\\') {
                true => sentence.push_word(&word.replace("\\/", "/").replace("\\*", "*")),
                false => sentence.push_word(&word),
            }
            if let (Some(token), Some(tag)) = (sentence.tokens.last_mut(), open.last()) {
                token.tag = category(tag.label()).into();
            }
        } else if !is_root(node.label()) || node.children().any(Node::is_leaf) {
            builder.open(category(node.label()));
            open.push(node);
        }
    }
    while builder.close() {}
    sentence.tree = builder.finish();
    Ok((!sentence.tokens.is_empty()).then_some(sentence))
}

/// Each leaf of a tree, with the phrases that open before it and the number that close after it.
pub(super) fn brackets(tree: &Tree) -> impl Iterator<Item = (impl Iterator<Item = Node<'_>>, Node<'_>, usize)> {
    let mut next = 0;
    tree.leaves().map(move |leaf| {
        let opening = (std::mem::replace(&mut next, leaf.index() + 1)..leaf.index()).map(|index| tree.node(index));
        let closing = leaf.path_to_root().skip(1).take_while(|above| above.span().end == leaf.span().end).count();
        (opening, leaf, closing)
    })
}

/// Writes `trees`.
pub(super) struct Bracketed;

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
