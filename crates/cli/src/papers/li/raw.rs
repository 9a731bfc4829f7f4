//! Moving gold frames onto the tokens that the language's own rules find in a sentence's text.

use std::ops::Range;

use semrole::{Argument, Frame, Language, Sentence};

/// The sentence tokenized anew, and its frames over those tokens.
///
/// An argument whose edges fall inside a token gets an empty span, which no candidate has, so it counts as missed.
pub fn retokenize(gold: &Sentence, language: Language) -> (Sentence, Vec<Frame>) {
    let text = if language == Language::Chinese { gold.words().collect() } else { gold.text.clone() };
    let found = language.sentence(&text).unwrap_or_else(|| Sentence::from_words(gold.words()));
    let (old, new) = (edges(gold), edges(&found));
    let moved =
        |span: &Range<usize>| Some(new.binary_search(&old[span.start]).ok()?..new.binary_search(&old[span.end]).ok()?);
    let frame = |frame: &Frame| {
        let predicate = new[1..].partition_point(|&end| end <= old[frame.predicate]).min(found.tokens.len() - 1);
        let argument = |one: &Argument| Argument::new(one.role.clone(), moved(&one.span).unwrap_or_default());
        let mut moved = Frame::new(predicate);
        moved.arguments = frame.arguments.iter().map(argument).collect();
        moved
    };
    let frames = gold.frames.iter().map(frame).collect();
    (found, frames)
}

/// How many visible characters come before each token, and in all.
fn edges(sentence: &Sentence) -> Vec<usize> {
    let mut edges = vec![0];
    for word in sentence.words() {
        edges.push(edges[edges.len() - 1] + word.chars().filter(|c| !c.is_whitespace()).count());
    }
    edges
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_follow_their_characters() {
        let mut gold = Sentence::from_words(["They", "don't", "sell", "it"]);
        let arguments = vec![Argument::new("ARGM-NEG", 1..2), Argument::new("ARG1", 3..4)];
        gold.frames.push(Frame::new(2));
        gold.frames[0].arguments = arguments;
        let (found, frames) = retokenize(&gold, Language::English);
        assert_eq!(found.word(frames[0].predicate), "sell");
        assert_eq!(frames[0].arguments.iter().map(|one| found.text_of(&one.span)).collect::<Vec<_>>(), ["don't", "it"]);
    }
}
