//! Frames for a person to read.
//!
//! ```text
//! The baker sells bread.
//!   sells (sell.01)
//!     ARG0  seller      0.99  The baker
//!     ARG1  thing sold  0.98  bread
//! ```

use std::fmt::Write;
use std::iter::repeat_n;

use crate::formats::render::{Render, Style};
use crate::{Argument, DocumentId, Frame, Origin, Result, Sentence, Value};

/// Longer role descriptions are cut to this many characters.
const MAX_DESCRIPTION: usize = 32;
/// Longer fields of a record are cut to this.
const MAX_FIELD_BYTES: usize = 80;

/// Writes `pretty`.
#[derive(Default)]
pub struct Pretty {
    /// The document of the last sentence.
    document: Option<(DocumentId, Origin)>,
}

impl Render for Pretty {
    fn sentence(&mut self, sentence: &Sentence, style: Style, out: &mut String) -> Result<()> {
        let own = Some((sentence.document.clone(), sentence.origin.clone()));
        // A lone text needs no heading.
        let is_one_of_many =
            style.has_many_files || !sentence.origin.meta.is_empty() || sentence.document != DocumentId::default();
        if std::mem::replace(&mut self.document, own) != self.document && is_one_of_many {
            out.push_str("# ");
            push_visible(out, &source(sentence));
            out.push_str("\n\n");
        }
        push_visible(out, &sentence.plain_text());
        out.push('\n');
        let arguments = sentence.frames.iter().flat_map(|frame| &frame.arguments);
        let widest = |text: fn(&Argument) -> &str| arguments.clone().map(|a| text(a).chars().count()).max();
        let role_width = widest(|argument| &argument.role).unwrap_or(0);
        let description_width = widest(description).unwrap_or(0).min(MAX_DESCRIPTION);
        for frame in &sentence.frames {
            push_heading(out, sentence, frame);
            for argument in &frame.arguments {
                out.push_str("    ");
                push_column(out, &argument.role, role_width);
                push_column(out, description(argument), description_width);
                if let Some(score) = argument.score {
                    _ = write!(out, "{score:.2}  ");
                }
                push_visible(out, &sentence.plain_text_of(&argument.span));
                out.push('\n');
            }
        }
        out.push('\n');
        Ok(())
    }
}

/// A sentence's file, document and other fields, for a person.
pub fn source(sentence: &Sentence) -> String {
    let mut source = sentence.origin.file.as_ref().map_or(String::new(), |file| format!("{file}, "));
    _ = write!(source, "document {}", sentence.document);
    for (name, value) in sentence.origin.meta.iter().filter(|field| field.1 != Value::Null) {
        let value = value.to_string();
        let shown = &value[..value.floor_char_boundary(MAX_FIELD_BYTES)];
        _ = write!(source, ", {name}: {shown}{}", if shown.len() < value.len() { "…" } else { "" });
    }
    source
}

fn description(argument: &Argument) -> &str {
    argument.description.as_deref().unwrap_or("")
}

fn push_heading(out: &mut String, sentence: &Sentence, frame: &Frame) {
    out.push_str("  ");
    push_visible(out, &sentence.plain_text_of(&frame.span));
    if !frame.sense.is_empty() {
        out.push_str(" (");
        push_visible(out, &frame.sense);
        out.push(')');
    }
    out.push('\n');
}

/// Appends `text` cut or padded to `width`, and a gap. A column without width is left out.
fn push_column(out: &mut String, text: &str, width: usize) {
    if width == 0 {
        return;
    }
    let start = out.len();
    match text.char_indices().nth(width - 1).filter(|_| text.chars().count() > width) {
        Some((end, _)) => {
            push_visible(out, &text[..end]);
            out.push('…');
        }
        None => push_visible(out, text),
    }
    let used = out[start..].chars().count();
    out.extend(repeat_n(' ', width.saturating_sub(used) + 2));
}

/// Whether a character would steer a terminal or reorder what is shown.
pub fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Appends text on one line, without the characters that steer.
pub fn push_visible(out: &mut String, text: &str) {
    for (position, word) in text.split_whitespace().enumerate() {
        if position > 0 {
            out.push(' ');
        }
        out.extend(word.chars().map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c }));
    }
}
