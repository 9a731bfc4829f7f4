//! Finding the trees of a file, in any spacing, and the next tree after a broken one.

use std::collections::VecDeque;
use std::ops::Range;

use semrole_tree::Tree;

use super::penn::{self, MAX_DEPTH};
use crate::formats::documents::Documents;
use crate::formats::io::input::{Input, MAX_SENTENCE_BYTES, too_large};
use crate::formats::parse::Parse;
use crate::language::is_blank;
use crate::{Result, Sentence};

/// Reads `trees`.
#[derive(Default)]
pub struct Trees {
    /// The lines of the tree being read.
    text: String,
    /// The number of each of those lines, and where it begins in `text`.
    lines: Vec<(usize, usize)>,
    /// How much of `text` belongs to earlier trees.
    used: usize,
    /// Lines that a broken tree ran into, with their numbers.
    unread: VecDeque<(usize, String)>,
    /// How far the first line of the latest tree was indented.
    margin: Option<usize>,
    /// Set after a fault, until a line looks like the first of a tree.
    lost: bool,
}

impl Parse for Trees {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        while let Some((line, tree)) = self.next_tree(input)? {
            if let (_, Some(sentence)) = tree.map_err(|problem| input.error_at(line, problem))? {
                return Ok(Some(documents.append(sentence)));
            }
            documents.skip_sentence();
            documents.warn(format!("{}:{line}: this tree is empty, so it gives no sentence", input.name()));
        }
        Ok(None)
    }
}

/// A tree as its file has it and its sentence, if it has words; or what is wrong between its outer brackets.
type Parsed = Result<(Tree, Option<Sentence>), String>;

fn parse(text: &str) -> Parsed {
    let tree = text.parse::<Tree>().map_err(|fault| fault.to_string())?;
    let sentence = penn::sentence_of(&tree)?;
    // `(NP (NN))` parses as `(NP NN)`, which would make a word of the tag.
    let bracketed = tree.nodes().filter(|node| !node.is_leaf() || node.label().is_empty()).count();
    if sentence.is_some() && bracketed != memchr::memchr_iter(b'(', text.as_bytes()).count() {
        return Err("a bracket holds a label and nothing else; write each word as (TAG word)".into());
    }
    Ok((tree, sentence))
}

impl Trees {
    /// The next tree and the line on which it starts.
    pub fn next_tree(&mut self, input: &mut Input) -> Result<Option<(usize, Parsed)>> {
        let found = self.find_tree(input).inspect_err(|_| self.lost = true)?;
        Ok(found.map(|(line, bytes)| (line, parse(&self.text[bytes]))))
    }

    /// The line on which the next tree starts, and its bytes in `text`.
    fn find_tree(&mut self, input: &mut Input) -> Result<Option<(usize, Range<usize>)>> {
        if !self.find_start(input)? {
            return Ok(None);
        }
        let (line, start) = (self.line(), self.used);
        self.used = self.find_end(input).inspect_err(|_| self.unread_later_lines())?;
        Ok(Some((line, start..self.used)))
    }

    /// Passes over blank lines, comments and the Chinese Treebank's markup. Returns whether a tree follows.
    fn find_start(&mut self, input: &mut Input) -> Result<bool> {
        loop {
            let rest = self.text[self.used..].trim_start_matches(is_blank);
            let start = self.text.len() - rest.len();
            let at_margin = self.used == 0 && self.margin.is_none_or(|margin| start <= margin);
            if rest.starts_with('(') && (at_margin || !self.lost) {
                if self.used == 0 {
                    self.margin = Some(start);
                }
                (self.used, self.lost) = (start, false);
                // Keep `text` from growing where each tree starts on the line that ends the one before.
                if let &[_, .., (line, line_start)] = self.lines.as_slice() {
                    self.text.drain(..line_start);
                    self.used -= line_start;
                    self.lines = vec![(line, 0)];
                }
                return Ok(true);
            }
            if !self.lost && !rest.is_empty() && !is_comment(rest) {
                let problem = match rest.starts_with(')') {
                    true => "there is a `)` too many",
                    false => "this text is outside any tree; a tree starts with `(`",
                };
                return Err(input.error_at(self.line(), problem));
            }
            self.clear();
            if !self.read_line(input)? {
                return Ok(false);
            }
        }
    }

    /// Reads on until the bracket at `used` is closed, and returns where.
    fn find_end(&mut self, input: &mut Input) -> Result<usize> {
        let first_line = self.line();
        let (mut from, mut depth) = (self.used, 0);
        loop {
            let until = self.text.len().min(self.used + MAX_SENTENCE_BYTES);
            let bytes = &self.text.as_bytes()[from..until];
            for place in memchr::memchr2_iter(b'(', b')', bytes) {
                depth = if bytes[place] == b'(' { depth + 1 } else { depth - 1 };
                if depth == 0 {
                    return Ok(from + place + 1);
                } else if depth > MAX_DEPTH {
                    return Err(input.error_at(first_line, penn::too_deep()));
                }
            }
            if until < self.text.len() {
                return Err(input.error_at(first_line, too_large("enough `)`")));
            }
            from = until;
            if !self.read_line(input)? || opens_root(&self.text[from..]) {
                return Err(input.error_at(first_line, "the tree is not closed; add the missing `)`"));
            }
            let line = self.text[from..].trim_start();
            if line.starts_with('#') && !line.contains(['(', ')']) {
                self.text.truncate(from);
                self.lines.pop();
            }
        }
    }

    /// Gives up the current tree. Good trees may have been taken for its branches, so its later lines are read again.
    fn unread_later_lines(&mut self) {
        // A root shows where the next tree starts, and the lines before it are the broken tree's own.
        let at_root = self.lines[1..].last().is_some_and(|&(_, start)| opens_root(&self.text[start..]));
        let keep = if at_root { self.lines.len() - 1 } else { 1 };
        for (line, start) in self.lines.drain(keep..).rev() {
            self.unread.push_front((line, self.text.split_off(start)));
        }
        self.clear();
    }

    fn read_line(&mut self, input: &mut Input) -> Result<bool> {
        let start = self.text.len();
        let number = match self.unread.pop_front() {
            Some((number, line)) => {
                self.text.push_str(&line);
                number
            }
            None if input.read_line(&mut self.text)? => input.line(),
            None => return Ok(false),
        };
        self.lines.push((number, start));
        Ok(true)
    }

    fn line(&self) -> usize {
        self.lines.last().map_or(1, |line| line.0)
    }

    fn clear(&mut self) {
        self.text.clear();
        self.lines.clear();
        self.used = 0;
    }
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '<', '*', '%', ';']) || line.starts_with("//")
}

/// Whether the line opens a root, which cannot lie inside another tree.
fn opens_root(line: &str) -> bool {
    let rest = line.strip_prefix('(').map(str::trim_start).filter(|rest| !rest.is_empty());
    rest.and_then(|rest| rest.split(|c: char| c == '(' || c.is_whitespace()).next()).is_some_and(penn::is_root)
}
