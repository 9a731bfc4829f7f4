//! Writing CoNLL-U and CoNLL-U Plus.

use std::fmt::Write;

use super::{COLUMNS, MISC, propositions};
use crate::formats::columns::links::{Link, links};
use crate::formats::render::{Render, Style, push_cell};
use crate::{DocumentId, Origin, Result, Sentence};

/// Writes `conllu`, with frames in `MISC`, or `conllup`, with frames in columns of their own.
pub struct Rows {
    is_plus: bool,
    /// The document of the last sentence.
    document: Option<DocumentId>,
    /// The input's own columns that the header names.
    extra_names: Vec<String>,
}

impl Rows {
    pub fn plain() -> Self {
        Rows { is_plus: false, document: None, extra_names: Vec::new() }
    }

    pub fn plus() -> Self {
        Rows { is_plus: true, ..Self::plain() }
    }

    fn push_comments(&mut self, sentence: &Sentence, out: &mut String) {
        let kept = sentence.dependency_columns.as_deref();
        if self.is_plus && self.document.is_none() {
            self.extra_names = kept.map(|kept| kept.extra_names.clone()).unwrap_or_default();
            let names = COLUMNS.iter().chain(&propositions::COLUMNS).copied();
            let names: Vec<_> = names.chain(self.extra_names.iter().map(String::as_str)).collect();
            _ = writeln!(out, "# global.columns = {}", names.join(" "));
        }
        let name = sentence.document.to_string();
        let previous = self.document.replace(sentence.document.clone());
        if previous.clone().unwrap_or_default() != sentence.document {
            out.push_str("# newdoc");
            if matches!(sentence.document, DocumentId::Name(_)) {
                out.push_str(" id = ");
                push_text(out, &name);
            }
            out.push('\n');
        }
        if let Some(kept) = kept.filter(|kept| !kept.comments.is_empty()) {
            return out.push_str(&kept.comments);
        }
        if previous != self.document {
            push_origin(&sentence.origin, out);
        }
        out.push_str("# sent_id = ");
        // A slash parts the languages of a parallel treebank.
        push_cell(out, &name.replace('/', "_"));
        _ = write!(out, "-{}\n# text = ", sentence.number);
        for (position, word) in sentence.words().enumerate() {
            push_text(out, word);
            out.extend((position + 1 < sentence.tokens.len() && !is_joined(sentence, position)).then_some(' '));
        }
        out.push('\n');
    }

    /// Appends the rest of a row from `MISC` on. Without a column of their own, frames and extra cells go into `MISC`.
    fn push_rest(&self, misc: &str, frame: Option<[String; 3]>, extra: &[(&String, &str)], out: &mut String) {
        let start = out.len();
        out.push_str(if misc == "_" { "" } else { misc });
        let frame = frame.unwrap_or_default();
        let homeless = extra.iter().filter(|(name, _)| !self.extra_names.contains(name));
        let homeless = homeless.map(|(name, cell)| (format!("{name}="), cell.replace('|', ",")));
        let frame_items = propositions::KEYS.iter().zip(&frame).filter(|_| !self.is_plus);
        for (key, cell) in homeless
            .chain(frame_items.filter(|item| !item.1.is_empty()).map(|(key, cell)| (key.to_string(), cell.clone())))
        {
            if !matches!(&*cell, "" | "_") {
                out.extend([if out.len() > start { "|" } else { "" }, &key, &cell]);
            }
        }
        out.extend((out.len() == start).then_some('_'));
        frame.iter().filter(|_| self.is_plus).for_each(|cell| push_column(out, cell));
        for name in &self.extra_names {
            push_column(out, extra.iter().find(|(own, _)| *own == name).map_or("", |(_, cell)| cell));
        }
        out.push('\n');
    }
}

impl Render for Rows {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        self.push_comments(sentence, out);
        let links = links(sentence, true);
        let kept = sentence.dependency_columns.as_ref().filter(|_| links[0].row.is_some());
        let names = || kept.iter().flat_map(|kept| &kept.extra_names);
        let mut other_rows = kept.iter().flat_map(|kept| &kept.other_rows).peekable();
        let mut push_other_rows = |position: usize, out: &mut String| {
            while let Some((_, row)) = other_rows.next_if(|(before, _)| *before == position) {
                let mut cells = row.split('\t');
                out.extend(cells.by_ref().take(MISC).flat_map(|cell| [cell, "\t"]));
                self.push_rest(cells.next().unwrap_or_default(), None, &names().zip(cells).collect::<Vec<_>>(), out);
            }
        };
        let mut frames = sentence.frames.iter().peekable();
        for (position, link) in links.iter().enumerate() {
            push_other_rows(position, out);
            push_word(sentence, position, link, out);
            let misc =
                link.row.map_or(if is_joined(sentence, position) { "SpaceAfter=No" } else { "" }, |row| &row.misc);
            let frame = frames.next_if(|frame| frame.predicate == position);
            let separator = if self.is_plus { '|' } else { ',' };
            let extra: Vec<_> =
                names().zip(link.row.iter().flat_map(|row| &row.extra).map(|cell| cell.as_str())).collect();
            self.push_rest(
                misc,
                frame.map(|frame| propositions::cells(sentence, frame, &links, separator)),
                &extra,
                out,
            );
        }
        push_other_rows(links.len(), out);
        out.push('\n');
        Ok(())
    }
}

/// Appends a comment for a document's file and for each of its fields.
fn push_origin(origin: &Origin, out: &mut String) {
    let file = origin.file.iter().map(|file| ("file".to_owned(), file.to_string()));
    let fields = origin.meta.iter().map(|(name, value)| (format!("meta::{name}"), value.to_string()));
    for (key, value) in file.chain(fields).filter(|(_, value)| !value.trim().is_empty()) {
        out.push_str("# ");
        push_cell(out, &key);
        out.push_str(" = ");
        push_text(out, &value.split_whitespace().collect::<Vec<_>>().join(" "));
        out.push('\n');
    }
}

/// Appends a word's row up to `MISC`.
fn push_word(sentence: &Sentence, position: usize, link: &Link, out: &mut String) {
    let (features, graph) = link.row.map_or(("", ""), |row| (&row.features, &row.graph));
    let mut number = itoa::Buffer::new();
    out.push_str(number.format(position + 1));
    let head = link.head.map_or("", |head| number.format(head));
    for cell in
        [sentence.word(position), link.lemma, link.universal_tag, link.tag, features, head, link.relation, graph]
    {
        push_column(out, cell);
    }
    out.push('\t');
}

/// Whether the next token follows without a space.
fn is_joined(sentence: &Sentence, position: usize) -> bool {
    sentence.tokens.get(position + 1).is_some_and(|next| next.bytes.start == sentence.tokens[position].bytes.end)
}

fn push_column(out: &mut String, cell: &str) {
    out.push('\t');
    push_text(out, if cell.is_empty() { "_" } else { cell });
}

/// Appends text that may hold single spaces, but no tabs or line breaks.
fn push_text(out: &mut String, text: &str) {
    for (index, part) in text.split(' ').enumerate() {
        out.extend((index > 0).then_some(if part.is_empty() || out.ends_with(['\t', ' ']) { '_' } else { ' ' }));
        push_cell(out, part);
    }
}
