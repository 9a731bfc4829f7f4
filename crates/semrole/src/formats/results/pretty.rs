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

use crate::formats::writer::{Render, Style};
use crate::{Argument, Frame, Result, Sentence};

/// Longer role descriptions are cut to this many characters.
const MAX_DESCRIPTION: usize = 32;

/// Writes `pretty`.
pub struct Pretty;

impl Render for Pretty {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        push_visible(out, &sentence.text);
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
                push_visible(out, sentence.text_of(&argument.span));
                out.push('\n');
            }
        }
        out.push('\n');
        Ok(())
    }
}

fn description(argument: &Argument) -> &str {
    argument.description.as_deref().unwrap_or("")
}

fn push_heading(out: &mut String, sentence: &Sentence, frame: &Frame) {
    out.push_str("  ");
    push_visible(out, sentence.text_of(&frame.span));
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
fn push_visible(out: &mut String, text: &str) {
    for (position, word) in text.split_whitespace().enumerate() {
        if position > 0 {
            out.push(' ');
        }
        out.extend(word.chars().map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c }));
    }
}
