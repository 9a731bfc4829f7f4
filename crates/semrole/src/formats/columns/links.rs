//! Dependencies as the column formats hold them, and the steps between an argument's span and its head word.

use std::ops::Range;

use super::block::Fault;
use super::is_blank;
use crate::language::universal_tag;
use crate::sentence::{DependencyRow, role};
use crate::{Argument, Frame, Language, Sentence};

/// A word's place in the dependency tree.
#[derive(Clone, Copy)]
pub struct Link<'s> {
    /// The number of its head, counted from 1, or 0 for the root. `None` where it is not known.
    pub head: Option<usize>,
    pub relation: &'s str,
    pub lemma: &'s str,
    pub tag: &'s str,
    pub universal_tag: &'s str,
    /// The row that it was read from.
    pub row: Option<&'s DependencyRow>,
    dependents: usize,
    /// Whether the sentence's tree has other head words than these dependencies may have.
    differs_from_tree: bool,
}

/// Each word's columns: those that the input filled, and otherwise what the sentence's layers give.
///
/// `is_universal` asks for the relations of Universal Dependencies where a language has others.
pub fn links(sentence: &Sentence, is_universal: bool) -> Vec<Link<'_>> {
    let kept = sentence.dependency_columns.as_ref().filter(|kept| kept.rows.len() == sentence.tokens.len());
    let mut links: Vec<_> = (sentence.tokens.iter())
        .map(|token| Link {
            head: None,
            relation: "",
            lemma: &token.lemma,
            tag: &token.tag,
            universal_tag: universal_tag(&token.tag, None).unwrap_or_default(),
            row: None,
            dependents: 0,
            differs_from_tree: false,
        })
        .collect();
    if let Some(tree) = &sentence.tree {
        let words: Vec<_> = sentence.words().collect();
        let language = Language::of_tree_and_words(tree, &words);
        let dependencies = language.dependencies(tree, &words, &language.heads(tree, &words));
        for (link, dependency) in links.iter_mut().zip(&dependencies) {
            (link.head, link.relation) = (Some(dependency.head.map_or(0, |head| head + 1)), dependency.relation.name());
            link.universal_tag = universal_tag(link.tag, Some(dependency.relation)).unwrap_or("X");
        }
        if let Some(convert) = language.profile().to_universal.filter(|_| is_universal) {
            for (link, (head, relation)) in links.iter_mut().zip(convert(&dependencies, sentence)) {
                (link.head, link.relation, link.differs_from_tree) = (Some(head), relation, true);
            }
        }
    }
    // A column comes whole from one source: heads from two would not make a tree, and `_` can be a true value.
    let rows = kept.map_or(&[][..], |kept| &kept.rows);
    let has_heads = rows.iter().any(|row| row.head.is_some());
    fn cells(row: &DependencyRow) -> [&str; 4] {
        [&row.lemma, &row.tag, &row.universal_tag, &row.relation]
    }
    let mut is_filled = [0, 1, 2, 3].map(|column| rows.iter().any(|row| !cells(row)[column].is_empty()));
    (is_filled[2], is_filled[3]) = (is_filled[2] || sentence.tree.is_none(), is_filled[3] || has_heads);
    for (link, row) in links.iter_mut().zip(rows) {
        if has_heads {
            (link.head, link.differs_from_tree) = (row.head, sentence.tree.is_some());
        }
        let own = [&mut link.lemma, &mut link.tag, &mut link.universal_tag, &mut link.relation];
        for ((own, cell), is_filled) in own.into_iter().zip(cells(row)).zip(is_filled) {
            *own = if is_filled { cell } else { own };
        }
        link.row = Some(row);
    }
    for word in 0..links.len() {
        if let Some(head @ 1..) = links[word].head {
            links[head - 1].dependents += 1;
        }
    }
    links
}

/// An argument's head word: of its words that depend on one outside it, the one with most dependents.
pub fn head_of(argument: &Argument, links: &[Link]) -> Option<usize> {
    let span = &argument.span;
    let leads_out = |&word: &usize| links[word].head.is_some_and(|head| head <= span.start || head > span.end);
    let weight = |&word: &usize| (links[word].dependents, links[word].universal_tag != "PUNCT");
    let found = || span.clone().rev().filter(leads_out).max_by_key(weight);
    let by_tree = argument.head.filter(|&head| !links[head].differs_from_tree || leads_out(&head));
    by_tree.or_else(found).or(argument.head).or((span.len() == 1).then_some(span.start))
}

/// The cells of a row. A word may hold a space, so spaces part the columns only in a row without tabs.
pub fn cells(line: &str) -> Vec<&str> {
    let mut cells = Vec::with_capacity(16);
    match line.contains('\t') {
        true => cells.extend(line.split('\t').map(str::trim_ascii)),
        false => cells.extend(line.split_ascii_whitespace()),
    }
    cells
}

/// The cell of a `HEAD` column, in a sentence of this many words.
pub fn parse_head(cell: &str, words: usize) -> Result<Option<usize>, String> {
    match cell.parse() {
        Ok(head) if head <= words => Ok(Some(head)),
        _ if is_blank(cell) => Ok(None),
        _ => Err(format!("the head `{cell}` is not a word of this sentence; write a number from 0 to {words}, or `_`")),
    }
}

/// The frames of a layout with a column of senses, and after it a column per predicate with roles on head words.
///
/// `words` has each word's row in the block, and its cells.
pub fn frames_on_heads(
    words: &[(usize, &[&str])],
    senses: usize,
    is_predicate: impl Fn(&[&str]) -> bool,
    rows: &[DependencyRow],
) -> Result<Vec<Frame>, Fault> {
    let predicates: Vec<_> = (0..words.len()).filter(|&word| is_predicate(words[word].1)).collect();
    let due = senses + 1 + predicates.len();
    let is_uneven = |cells: &[&str]| cells.len() < due || !cells[due..].iter().all(|cell| is_blank(cell));
    if let Some((row, cells)) = words.iter().find(|(_, cells)| is_uneven(cells)) {
        let counts = format!("this row has {} columns, but {} predicates make {due}", cells.len(), predicates.len());
        return Err((*row, format!("{counts}; give each predicate one role column")));
    }
    let frame = |(column, &predicate): (usize, &usize)| {
        let sense = Some(words[predicate].1[senses]).filter(|sense| !is_blank(sense));
        let mut frame = Frame { sense: sense.unwrap_or_default().into(), ..Frame::new(predicate) };
        for (word, (_, cells)) in words.iter().enumerate() {
            let roles = cells[senses + 1 + column]
                .split('|')
                .filter(|&role| !role.is_empty() && !is_blank(role) && role != role::PREDICATE);
            frame.arguments.extend(roles.map(|role| on_head(role, word)));
        }
        widen(&mut frame, rows);
        frame
    };
    Ok(predicates.iter().enumerate().map(frame).collect())
}

/// An argument that is as yet only its head word.
pub fn on_head(role: &str, head: usize) -> Argument {
    Argument { head: Some(head), ..Argument::new(role::long(role), head..head + 1) }
}

/// Widens arguments that are head words to the words around them that depend on them.
///
/// An argument takes nothing that hangs under another, or under the words that lead down to the predicate.
pub fn widen(frame: &mut Frame, rows: &[DependencyRow]) {
    const NOBODY: usize = usize::MAX;
    let parent = |word: usize| rows[word].head?.checked_sub(1);
    let mut owners = vec![None; rows.len()];
    let mut climber = Some(frame.predicate);
    while let Some(word) = climber.filter(|&word| owners[word].is_none()) {
        owners[word] = Some(NOBODY);
        climber = parent(word);
    }
    frame.arguments.iter().for_each(|argument| owners[argument.span.start] = Some(argument.span.start));
    owners[frame.predicate] = Some(NOBODY);
    let mut path = Vec::new();
    for start in 0..rows.len() {
        climber = Some(start);
        // Marking the path on the way up ends the climb in a file whose heads form a cycle.
        while let Some(word) = climber.filter(|&word| owners[word].is_none()) {
            owners[word] = Some(NOBODY);
            path.push(word);
            climber = parent(word);
        }
        let owner = climber.and_then(|word| owners[word]).or(Some(NOBODY));
        path.drain(..).for_each(|word| owners[word] = owner);
    }
    for argument in frame.arguments.iter_mut().filter(|argument| argument.span.start != frame.predicate) {
        let head = argument.span.start;
        let is_own = |&word: &usize| owners[word] == Some(head);
        let start = (0..head).rev().take_while(is_own).last().unwrap_or(head);
        let end = head + (head..rows.len()).take_while(is_own).count();
        argument.span = without_outer_punctuation(start..end, head, rows);
    }
}

fn without_outer_punctuation(span: Range<usize>, head: usize, rows: &[DependencyRow]) -> Range<usize> {
    let is_word = |&word: &usize| word == head || !matches!(&*rows[word].relation, "punct" | "P");
    span.clone().find(is_word).unwrap_or(head)..span.clone().rfind(is_word).unwrap_or(head) + 1
}
