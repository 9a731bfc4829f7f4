//! Turns a frame file's example into a sentence in the conventions of the English Web Treebank.
//!
//! Examples serve as training data, so one that is in doubt is left out: each step returns `None` for it.

use std::ops::Range;

use crate::formats::trees::penn;
use crate::formats::xml::rolesets::{Example, Part, Roleset};
use crate::language::is_particle;
use crate::lexicon::Lexicon;
use crate::sentence::overlap;
use crate::sentence::role::{self, PARTICLE, PREDICATE, base};
use crate::{Argument, Frame, Language, Sentence};

/// A roleset's usable examples, each with one frame.
pub fn sentences(roleset: &Roleset, file: &str) -> impl Iterator<Item = Sentence> {
    roleset.examples.iter().filter_map(move |example| sentence(example, roleset, file))
}

fn sentence(example: &Example, roleset: &Roleset, file: &str) -> Option<Sentence> {
    let mut text = Text::new(&example.text)?;
    let (predicates, arguments): (Vec<_>, Vec<_>) = example.parts.iter().partition(|part| part.role == PREDICATE);
    let [predicate] = predicates[..] else { return None };
    let mut frame = Frame { sense: roleset.id.as_str().into(), file: file.into(), ..text.predicate(predicate)? };
    if !fits_an_alias(&frame, &text.sentence, roleset) {
        return None;
    }
    for part in arguments {
        frame.arguments.push(text.argument(part)?);
    }
    frame.arguments.sort_by_key(|argument| argument.span.start);
    if frame.arguments.iter().any(|argument| overlap(&argument.span, &frame.span))
        || frame.arguments.windows(2).any(|pair| overlap(&pair[0].span, &pair[1].span))
    {
        return None;
    }
    link_pieces(&mut frame, &text.sentence)?;
    text.sentence.frames.push(frame);
    Some(text.sentence)
}

/// Whether the predicate and its particles resemble the roleset's words. If not, their offsets are wrong.
fn fits_an_alias(frame: &Frame, sentence: &Sentence, roleset: &Roleset) -> bool {
    let aliases =
        roleset.aliases.iter().map(|(_, alias)| alias.to_lowercase()).collect::<Vec<_>>().join(" ").replace('-', "");
    let resembles = |token: usize| {
        ["VBD", "VBZ", "VBG", "NNS", "JJR", "JJS"].iter().any(|tag| {
            let lemma = Language::English.lemma(sentence.word(token), tag, &Lexicon::default());
            let lemma = lemma.replace('-', "");
            aliases.contains(&lemma[..lemma.floor_char_boundary(3)])
        })
    };
    let particles = frame.arguments.iter().map(|particle| particle.span.start);
    frame.span.clone().chain(particles).filter(|&token| sentence.word(token) != "-").all(resembles)
}

/// An example's words, and the tokens that each became.
struct Text<'e> {
    words: Vec<&'e str>,
    spans: Vec<Range<usize>>,
    sentence: Sentence,
}

impl<'e> Text<'e> {
    fn new(text: &'e str) -> Option<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        let has_traces = words.iter().any(|word| is_trace(word));
        let (mut sentence, mut spans) = (Sentence::default(), Vec::new());
        while let Some(&word) = words.get(spans.len()) {
            let (start, rest) = (sentence.tokens.len(), &words[spans.len()..]);
            let mut used = 1;
            if let Some(prefixed) = prefixed_word(rest) {
                sentence.push_word(&prefixed);
                used = 3;
            } else if !(is_trace(word) || word == "0" && has_traces) {
                push_tokens(&mut sentence, word, rest.len() == 1)?;
            }
            spans.resize(spans.len() + used, start..sentence.tokens.len());
        }
        Some(Text { words, spans, sentence })
    }

    /// Whether the words at `positions` are the part's own text, traces aside.
    fn agrees(&self, part: &Part, positions: impl Iterator<Item = usize>) -> bool {
        let letters = |word: &str| if is_trace(word) { String::new() } else { word.to_lowercase() };
        let found: Option<String> = positions.map(|position| self.words.get(position).copied().map(letters)).collect();
        found == Some(part.text.split_whitespace().map(letters).collect())
    }

    /// A frame with the predicate and its particles. Idioms and compounds are no predicates in the corpus.
    fn predicate(&self, part: &Part) -> Option<Frame> {
        if !self.agrees(part, part.positions.iter().copied()) || !part.positions.is_sorted() {
            return None;
        }
        let mut tokens: Vec<_> = part.positions.iter().flat_map(|&position| self.spans[position].clone()).collect();
        tokens.dedup();
        let word = |token: usize| self.sentence.word(token);
        if let [.., hyphen, last] = tokens[..]
            && word(hyphen) == "-"
            && !is_particle(word(last))
        {
            return Some(Frame::new(last));
        }
        let mut frame = Frame::new(*tokens.first()?);
        for &token in &tokens[1..] {
            if !is_particle(word(token)) && word(token) != "-" {
                return None;
            } else if token == frame.span.end {
                frame.span.end += 1;
            } else {
                frame.arguments.push(Argument::new(PARTICLE, token..token + 1));
            }
        }
        Some(frame)
    }

    /// An argument that is only a trace spoils the example, since the corpus would label the trace's antecedent.
    fn argument(&self, part: &Part) -> Option<Argument> {
        let [first, last] = part.positions[..] else { return None };
        let span = self.spans.get(first)?.start..self.spans.get(last)?.end;
        let role = role::long(&part.role).replace("-PNC", "-PRP");
        let is_known = base(&role).starts_with("ARG") && role != "ARGM-TOP";
        (is_known && !span.is_empty() && self.agrees(part, first..=last)).then(|| Argument::new(role, span))
    }
}

/// `*`, `*PRO*`, `*T*-1`, `[*-1]` and the like.
fn is_trace(word: &str) -> bool {
    word.trim_start_matches('[').starts_with('*')
}

/// The one token that the corpus makes of "co - sign".
fn prefixed_word(words: &[&str]) -> Option<String> {
    let [prefix, "-", stem, ..] = words else { return None };
    let joined = format!("{prefix}-{stem}");
    let is_one = Language::English.sentence(&joined)?.tokens.len() == 1;
    (is_one && prefix.starts_with(char::is_alphabetic)).then_some(joined)
}

/// Adds a word's tokens, unless it shows that the text has markup or was never tokenized.
fn push_tokens(sentence: &mut Sentence, word: &str, is_last: bool) -> Option<()> {
    let unescaped = penn::literal(word).replace("\\/", "/");
    let literal = match word {
        "``" | "''" => "\"",
        "`" => "'",
        "/." | "/?" | "/-" => &word[1..],
        _ if word.contains(['[', ']', '*']) || has_trace_index(word) => return None,
        _ if ["\\", "\u{fffd}", "-LRB", "-RRB"].iter().any(|debris| unescaped.contains(debris)) => return None,
        _ => &unescaped,
    };
    let pieces = Language::English.sentence(literal)?;
    let is_abbreviation = !is_last && pieces.tokens.len() == 2 && pieces.word(1) == ".";
    let is_mark = |piece: &str| piece.starts_with([',', '.', ';', ':', '?', '!', '"', '(', ')', '\'', '’', '“', '”']);
    if is_abbreviation && literal.starts_with(char::is_uppercase) || !literal.contains(char::is_alphanumeric) {
        sentence.push_word(literal);
    } else if pieces.tokens.len() > 1 && pieces.words().any(is_mark) {
        return None;
    } else {
        pieces.words().for_each(|piece| sentence.push_word(piece));
    }
    Some(())
}

/// A word such as "he-1", which a trace refers to.
fn has_trace_index(word: &str) -> bool {
    matches!(word.as_bytes(), [.., b'a'..=b'z' | b'I' | b'O', b'-', b'1'..=b'3'] | [b'-', b'1'..=b'3'])
}

/// Names the pieces of each role as the corpus does: a relative pronoun is `R-`, the first other piece is the role
/// itself, and later ones are `C-`. Modifiers may repeat, so they are pieces only where the example says so.
fn link_pieces(frame: &mut Frame, sentence: &Sentence) -> Option<()> {
    let given = frame.arguments.clone();
    let is_relative = |argument: &Argument| {
        let has = |token: usize, pronouns: &[&str]| pronouns.contains(&sentence.word(token));
        let Range { start, end } = argument.span;
        end <= frame.span.start
            && (has(end - 1, &["which", "who", "whom"]) || end == start + 1 && has(start, &["that", "where", "when"]))
    };
    for (index, argument) in frame.arguments.iter_mut().enumerate().filter(|(_, argument)| argument.role != PARTICLE) {
        let role = base(&given[index].role);
        let pieces = || given.iter().enumerate().filter(|(_, other)| base(&other.role) == role);
        if role.starts_with("ARGM") && pieces().all(|(_, piece)| piece.role == role) {
            continue;
        }
        let has_relative = pieces().any(|(_, piece)| is_relative(piece));
        let refers =
            |piece: &Argument| if has_relative { is_relative(piece) } else { role::referred_to(&piece.role).is_some() };
        // A relative pronoun alone means that its antecedent was left unlabelled.
        let (first, _) = pieces().find(|(_, piece)| !refers(piece))?;
        argument.role = match (refers(argument), index == first) {
            (true, _) => role::pronoun_for(role),
            (false, true) => role.into(),
            (false, false) => role::piece_of(role),
        };
    }
    Some(())
}
