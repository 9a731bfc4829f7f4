//! The models label a plain copy of a messy sentence, and the layers then go back onto its own tokens.

use std::borrow::Cow;
use std::ops::Range;

use crate::language::{line_breaks, plain_word};
use crate::parser::Parser;
use crate::sentence::{CODE, tree_of};
use crate::{Given, Language, Sentence};

/// The tag of any but the last piece of a broken word, as in the English Web Treebank.
const PIECE: &str = "GW";

/// What the models see of a piece of code: a name.
const NAME: &str = "X";

/// The tokens of each word of a copy, unless the two are the same. Those that belong to no word are debris.
pub type Places = Option<Vec<Range<usize>>>;

/// A copy with the words spelt plainly, the debris left out and broken words joined. Given layers count tokens, so with
/// them only spellings change.
pub fn simplify(sentence: &Sentence, language: Language, parser: Option<&Parser>, given: Given) -> (Sentence, Places) {
    let profile = language.profile();
    let is_debris = |word: usize| language.is_debris(sentence.plain_word(word));
    let is_free = given == Given::default() && !(0..sentence.tokens.len()).all(is_debris);
    let parser = parser.filter(|_| is_free && profile.has_spaces);
    let spelling = |word: usize| match sentence.plain_word(word) {
        "" => sentence.word(word).into(),
        CODE => NAME.into(),
        plain => (profile.standard_form)(plain).map_or_else(|| plain_word(plain), Cow::from),
    };
    let (mut words, mut places) = (Vec::<Cow<str>>::new(), Vec::new());
    let mut start = 0;
    while start < sentence.tokens.len() {
        let joined = parser.and_then(|parser| broken_word(sentence, start, parser));
        let (word, end) = joined.map_or_else(|| (spelling(start), start + 1), |(word, end)| (word.into(), end));
        if !(is_free && is_debris(start)) {
            words.push(word);
            places.push(start..end);
        }
        start = end;
    }
    if words.iter().map(|word| &**word).eq(sentence.words()) {
        return (sentence.clone(), None);
    }
    let mut copy = Sentence::from_words(words);
    if !is_free {
        (copy.tree, copy.frames) = (sentence.tree.clone(), sentence.frames.clone());
        for (token, own) in copy.tokens.iter_mut().zip(&sentence.tokens) {
            (token.tag, token.lemma) = (own.tag.clone(), own.lemma.clone());
        }
    }
    (copy, Some(places))
}

/// The sentence spelt as the models will see its like, to train on.
pub fn respelt(sentence: Sentence, language: Language) -> Sentence {
    let Sentence { text, tokens, .. } = simplify(&sentence, language, None, Given { trees: true, predicates: true }).0;
    Sentence { text, tokens, ..sentence }
}

/// The word that begins at `start` and goes on after the end of a line or an invisible break, and where it ends.
fn broken_word(sentence: &Sentence, start: usize, parser: &Parser) -> Option<(String, usize)> {
    let tokens = &sentence.tokens;
    let has_hyphen =
        tokens.get(start + 1)?.bytes.start == tokens[start].bytes.end && matches!(sentence.word(start + 1), "-" | "‐");
    let last = start + 1 + usize::from(has_hyphen);
    let gap = &sentence.text[tokens[last - 1].bytes.end..tokens.get(last)?.bytes.start];
    let is_soft = !has_hyphen && gap.starts_with('\u{ad}') && line_breaks(gap) == 1;
    let may_be_break = if has_hyphen { line_breaks(gap) == 1 } else { gap == "\u{200b}" };
    if !is_soft && !may_be_break {
        return None;
    }
    let halves = [sentence.plain_word(start), sentence.plain_word(last)];
    let is_spelt =
        halves.iter().all(|half| half.chars().all(char::is_alphabetic)) && halves[1].starts_with(char::is_lowercase);
    let joined = halves.concat();
    // "well-known" keeps its hyphen, since its halves are words and "wellknown" is none.
    let is_one = || is_soft || parser.knows(&joined) || has_hyphen && !halves.iter().all(|half| parser.knows(half));
    (is_spelt && is_one()).then(|| (plain_word(&joined).into_owned(), last + 1))
}

/// The sentence with the layers of its labelled copy.
pub fn restore(mut sentence: Sentence, copy: Sentence, places: Places, language: Language) -> Sentence {
    let Some(places) = places else { return copy };
    let widen = |span: &Range<usize>| places[span.start].start..places[span.end - 1].end;
    let own_token = |word: usize| places[word].end - 1;
    for token in &mut sentence.tokens {
        (token.tag, token.lemma) = (language.profile().debris_tag.into(), sentence.text[token.bytes.clone()].into());
    }
    for (place, word) in places.iter().zip(copy.tokens) {
        let Some((last, pieces)) = sentence.tokens[place.clone()].split_last_mut() else { continue };
        pieces.iter_mut().for_each(|piece| piece.tag = PIECE.into());
        last.tag = word.tag;
        if last.plain.as_deref() != Some(CODE) {
            last.lemma = word.lemma;
        }
    }
    sentence.tree = copy.tree.and_then(|tree| {
        let phrases = tree.nodes().skip(1).filter(|node| !node.is_leaf());
        tree_of(&sentence.tokens, phrases.map(|node| (widen(&node.span()), node.label())))
    });
    sentence.frames = copy.frames;
    for frame in &mut sentence.frames {
        (frame.predicate, frame.span) = (own_token(frame.predicate), widen(&frame.span));
        for argument in &mut frame.arguments {
            (argument.head, argument.span) = (argument.head.map(own_token), widen(&argument.span));
        }
    }
    let tokens = &sentence.tokens;
    sentence.frames.retain(|frame| !matches!(tokens[frame.predicate].plain.as_deref(), Some("" | CODE)));
    sentence
}
