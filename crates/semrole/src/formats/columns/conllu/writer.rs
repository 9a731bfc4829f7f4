//! Writing CoNLL-U and CoNLL-U Plus.

use std::fmt::Write;

use super::{COLUMNS, propositions};
use crate::formats::columns::links::{Link, links};
use crate::formats::writer::{Render, Style, push_cell};
use crate::{DocumentId, Result, Sentence};

/// Writes `conllu`, with frames in `MISC`, or `conllup`, with frames in columns of their own.
pub struct Rows {
    is_plus: bool,
    /// The document of the last sentence.
    document: Option<DocumentId>,
}

impl Rows {
    pub fn plain() -> Self {
        Rows { is_plus: false, document: None }
    }

    pub fn plus() -> Self {
        Rows { is_plus: true, document: None }
    }

    fn push_comments(&mut self, sentence: &Sentence, out: &mut String) {
        if self.is_plus && self.document.is_none() {
            _ = writeln!(out, "# global.columns = {} {}", COLUMNS.join(" "), propositions::COLUMNS.join(" "));
        }
        let name = sentence.document.to_string();
        let previous = self.document.replace(sentence.document.clone()).unwrap_or_default();
        if previous != sentence.document {
            out.push_str("# newdoc");
            if matches!(sentence.document, DocumentId::Name(_)) {
                out.push_str(" id = ");
                push_text(out, &name);
            }
            out.push('\n');
        }
        match sentence.dependency_columns.as_ref().filter(|kept| !kept.comments.is_empty()) {
            Some(kept) => out.push_str(&kept.comments),
            None => {
                out.push_str("# sent_id = ");
                push_cell(out, &name);
                _ = write!(out, "-{}\n# text = ", sentence.number);
                for (position, word) in sentence.words().enumerate() {
                    push_text(out, word);
                    out.extend((position + 1 < sentence.tokens.len() && !is_joined(sentence, position)).then_some(' '));
                }
                out.push('\n');
            }
        }
    }

    fn push_frame(&self, cells: Option<[String; 3]>, misc: usize, out: &mut String) {
        if !self.is_plus {
            for (key, cell) in
                propositions::KEYS.iter().zip(cells.iter().flatten()).filter(|(_, cell)| !cell.is_empty())
            {
                out.extend([if out.len() > misc { "|" } else { "" }, key, cell]);
            }
        }
        out.extend((out.len() == misc).then_some('_'));
        if self.is_plus {
            cells.unwrap_or_default().iter().for_each(|cell| push_column(out, cell));
        }
        out.push('\n');
    }
}

impl Render for Rows {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        self.push_comments(sentence, out);
        let links = links(sentence);
        let kept = sentence.dependency_columns.as_ref().filter(|_| links[0].row.is_some());
        let mut other_rows = kept.iter().flat_map(|kept| &kept.other_rows).peekable();
        let mut push_other_rows = |position: usize, out: &mut String| {
            while let Some((_, row)) = other_rows.next_if(|(before, _)| *before == position) {
                out.extend([row.as_str(), if self.is_plus { "\t_\t_\t_\n" } else { "\n" }]);
            }
        };
        let mut frames = sentence.frames.iter().peekable();
        for (position, link) in links.iter().enumerate() {
            push_other_rows(position, out);
            push_word(sentence, position, link, out);
            let misc = out.len();
            match link.row {
                Some(row) => out.push_str(&row.misc),
                None if is_joined(sentence, position) => out.push_str("SpaceAfter=No"),
                None => {}
            }
            let frame = frames.next_if(|frame| frame.predicate == position);
            let separator = if self.is_plus { '|' } else { ',' };
            self.push_frame(frame.map(|frame| propositions::cells(sentence, frame, &links, separator)), misc, out);
        }
        push_other_rows(links.len(), out);
        out.push('\n');
        Ok(())
    }
}

/// Appends a word's row up to `MISC`.
fn push_word(sentence: &Sentence, position: usize, link: &Link, out: &mut String) {
    let token = &sentence.tokens[position];
    let (features, graph) = link.row.map_or(("", ""), |row| (&row.features, &row.graph));
    let mut number = itoa::Buffer::new();
    out.push_str(number.format(position + 1));
    let head = link.head.map_or("", |head| number.format(head));
    for cell in
        [sentence.word(position), &token.lemma, link.universal_tag, &token.tag, features, head, link.relation, graph]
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

/// Appends text that may hold spaces, but no tabs or line breaks.
fn push_text(out: &mut String, text: &str) {
    for (index, part) in text.split(' ').enumerate() {
        out.extend((index > 0).then_some(' '));
        push_cell(out, part);
    }
}
