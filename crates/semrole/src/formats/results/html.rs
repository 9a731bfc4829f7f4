//! A page to look at: each sentence, a line of coloured spans for each frame, and the tree on demand.
//!
//! It has no script and loads nothing. Users' text reaches it only through [`push_text`].

use std::fmt::Write;
use std::ops::Range;

use semrole_tree::Tree;

use super::pretty::{source, steers};
use crate::formats::render::{Render, Style};
use crate::formats::trees::penn;
use crate::sentence::role;
use crate::{Argument, Frame, Result, Sentence};

pub const PAGE_HEAD: &str = r#"<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
"#;
const PAGE_START: &str = r#"<title>Semantic roles</title></head><body style="max-width: 64em; margin: 0 auto; padding: 0 1.2em">
"#;
const PAGE_END: &str = "</body></html>\n";
/// The other classes keep a notebook from typesetting what lies between two dollar signs.
const VIEW_START: &str =
    concat!("<div class=\"semrole tex2jax_ignore mathjax_ignore\"><style>\n", include_str!("html.css"), "</style>\n");
const VIEW_END: &str = "</div>\n";

/// The tokens that are shown on each side of a span.
const CONTEXT: usize = 6;
/// The roles with a colour in the style sheet.
const NUMBERED: [&str; 6] = ["ARG0", "ARG1", "ARG2", "ARG3", "ARG4", "ARG5"];

/// The view of [`OutputFormat::Html`](crate::formats::OutputFormat::Html) as one element, for a notebook or another page.
pub fn html_fragment<'s>(sentences: impl IntoIterator<Item = &'s Sentence>) -> String {
    let mut out = String::from(VIEW_START);
    sentences.into_iter().for_each(|sentence| push_sentence(&mut out, sentence));
    out + VIEW_END
}

/// Writes `html`.
#[derive(Default)]
pub struct Html {
    has_begun: bool,
}

impl Html {
    fn begin(&mut self, out: &mut String) {
        if !std::mem::replace(&mut self.has_begun, true) {
            out.extend([PAGE_HEAD, PAGE_START, VIEW_START]);
        }
    }
}

impl Render for Html {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        self.begin(out);
        push_sentence(out, sentence);
        Ok(())
    }

    fn end(&mut self, out: &mut String) {
        self.begin(out);
        out.extend([VIEW_END, PAGE_END]);
    }
}

fn push_sentence(out: &mut String, sentence: &Sentence) {
    out.push_str("<section><div class=\"source\">");
    push_text(out, &format!("{}, sentence {}", source(sentence), sentence.number));
    out.push_str("</div><div class=\"sentence\">");
    push_text(out, &sentence.text);
    out.push_str("</div>\n");
    sentence.frames.iter().for_each(|frame| push_frame(out, sentence, frame));
    if let Some(tree) = &sentence.tree {
        push_tree(out, sentence, tree);
    }
    out.push_str("</section>\n");
}

fn push_frame(out: &mut String, sentence: &Sentence, frame: &Frame) {
    out.push_str("<div class=\"frame\"><div class=\"sense\">");
    push_text(out, &frame.sense);
    out.push_str(if frame.is_negated(sentence) { "<i>negated</i></div><div>" } else { "</div><div>" });

    let predicate = Argument::new(role::PREDICATE, frame.span.clone());
    let mut spans: Vec<_> = frame.arguments.iter().chain([&predicate]).collect();
    spans.sort_by_key(|argument| (argument.span.start, std::cmp::Reverse(argument.span.end)));
    let (mut shown, mut nested) = (0, Vec::new());
    for argument in spans {
        if argument.span.start < shown {
            nested.push(argument);
        } else {
            push_context(out, sentence, shown..argument.span.start);
            push_span(out, sentence, argument);
            shown = argument.span.end;
        }
    }
    push_context(out, sentence, shown..sentence.tokens.len());
    // Corpora have spans inside others. They get a line of their own.
    out.extend((!nested.is_empty()).then_some("<br>"));
    nested.into_iter().for_each(|argument| push_span(out, sentence, argument));
    out.push_str("</div></div>\n");
}

/// Appends the text between two spans, without the tokens that are far from both.
fn push_context(out: &mut String, sentence: &Sentence, gap: Range<usize>) {
    let Sentence { text, tokens, .. } = sentence;
    let after = |end: usize| end.checked_sub(1).map_or(0, |last| tokens[last].bytes.end);
    let before = |start: usize| tokens.get(start).map_or(text.len(), |token| token.bytes.start);
    let first_hidden = if gap.start == 0 { 0 } else { gap.start + CONTEXT };
    let end_hidden = if gap.end == tokens.len() { gap.end } else { gap.end.saturating_sub(CONTEXT) };
    out.push_str("<span class=\"context\">");
    if first_hidden + 1 < end_hidden {
        push_text(out, &text[after(gap.start)..after(first_hidden)]);
        out.push_str(" … ");
        push_text(out, &text[before(end_hidden)..before(gap.end)]);
    } else {
        push_text(out, &text[after(gap.start)..before(gap.end)]);
    }
    out.push_str("</span>");
}

fn push_span(out: &mut String, sentence: &Sentence, argument: &Argument) {
    let role = argument.role.as_str();
    let description = argument.description.as_deref().unwrap_or_default();
    out.extend(["<span class=\"span ", colour(role), "\" title=\""]);
    push_text(out, description);
    argument.score.inspect(|score| _ = write!(out, " ({score:.2})"));
    out.push_str("\"><bdi>");
    push_text(out, sentence.text_of(&argument.span));
    out.push_str("</bdi><small><b>");
    push_text(out, role);
    out.push_str("</b> ");
    push_text(out, description);
    out.push_str("</small></span>");
}

/// The class that colours a role and its pieces. Names that are not PropBank's share the numbered roles' colours.
fn colour(role: &str) -> &'static str {
    match role::base(role) {
        role::PREDICATE => role::PREDICATE,
        base if base.starts_with("ARG") => NUMBERED.into_iter().find(|name| base.starts_with(name)).unwrap_or("ARGM"),
        base => NUMBERED[base.bytes().map(usize::from).sum::<usize>() % 4],
    }
}

fn push_tree(out: &mut String, sentence: &Sentence, tree: &Tree) {
    out.push_str("<details><summary>Tree</summary><div class=\"tree\">");
    for ((opening, leaf, closing), word) in penn::brackets(tree).zip(sentence.words()) {
        for phrase in opening {
            out.push_str("<div class=\"node\"><small>");
            push_text(out, phrase.label());
            out.push_str("</small><div>");
        }
        out.push_str("<div class=\"word\"><small>");
        push_text(out, leaf.label());
        out.push_str("</small>");
        push_text(out, word);
        out.push_str("</div>");
        out.extend(std::iter::repeat_n("</div></div>", closing));
    }
    out.push_str("</div></details>\n");
}

/// Appends text so that it stays text, in an element or between double quotes.
pub fn push_text(out: &mut String, text: &str) {
    for c in text.chars() {
        match c {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '"' => out.push_str("&quot;"),
            c if c.is_control() && c.is_whitespace() => out.push(' '),
            c if steers(c) => out.push(char::REPLACEMENT_CHARACTER),
            c => out.push(c),
        }
    }
}
