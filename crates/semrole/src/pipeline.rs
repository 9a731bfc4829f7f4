//! The front half of the flow, which labelling and training share: tokens to tags, trees and lemmas, across threads.

use semrole_network::{Network, Pieces};

use crate::lexicon::Lexicon;
use crate::parser::{EncodedBatch, Parser, windows};
use crate::sentence::MASK;
use crate::syntax::Syntax;
use crate::{Error, Language, Result, Sentence, threads};

#[derive(Clone, Copy)]
pub struct Pipeline<'m> {
    pub language: Language,
    pub lexicon: &'m Lexicon,
    pub parser: Option<&'m Parser>,
    /// Whether later stages get the encoder's output.
    pub encoder: bool,
    /// Whether the sentences bring their own trees.
    pub given_trees: bool,
    pub threads: usize,
}

/// What a job has beside a group of parsed sentences.
pub struct Group<'g> {
    pipeline: &'g Pipeline<'g>,
    batch: Option<&'g EncodedBatch<'g>>,
    /// For each sentence, whether it is a part of a long one that is also read in a wider window.
    pub repeats: Vec<bool>,
}

impl<'g> Group<'g> {
    pub fn parser(&self) -> Option<&'g Parser> {
        self.pipeline.parser
    }

    /// The sentences with the output of the network's heads at place `head`, if any are named.
    pub fn syntax<'s>(&'s self, sentences: &'s [Sentence], head: Option<usize>) -> Vec<Syntax<'s>> {
        let Pipeline { language, given_trees, .. } = *self.pipeline;
        let encoded = |index| self.batch?.get(index, head?);
        let syntax = |(index, sentence)| Syntax::new(language, sentence, given_trees, encoded(index));
        sentences.iter().enumerate().map(syntax).collect::<Option<_>>().expect("the pipeline parsed every sentence")
    }
}

/// A sentence, or a part of a long one, with its place in the input.
struct Item {
    place: usize,
    sentence: Sentence,
    pieces: Option<Pieces>,
    is_repeat: bool,
}

impl Item {
    fn size(&self) -> usize {
        self.pieces.as_ref().map_or(self.sentence.tokens.len(), |pieces| pieces.ids().len())
    }
}

impl Pipeline<'_> {
    /// Parses the sentences, which must have tokens, and runs `job` on them in groups.
    ///
    /// They come back in their order. The groups, whose results come too, do not depend on the number of threads.
    pub fn run<T: Send>(
        &self,
        sentences: Vec<Sentence>,
        job: impl Fn(&Group, &mut [Sentence]) -> Result<T> + Sync,
    ) -> Result<(Vec<Sentence>, Vec<T>)> {
        if self.parser.is_none() && !self.given_trees {
            return Err(Error::Setting(format!(
                "this model has no parser; give it trees, and add `trees` to {}",
                crate::Setting::Given
            )));
        }
        let (mut wholes, mut items) = (Vec::new(), Vec::new());
        let numbered = runs(sentences.into_iter().enumerate(), |(_, sentence)| sentence.tokens.len());
        let cut = |run: Vec<_>| run.into_iter().map(|numbered| self.items(numbered)).collect::<Vec<_>>();
        for (whole, parts) in threads::map(numbered, self.threads, cut).into_iter().flatten() {
            wholes.push(whole);
            items.extend(parts);
        }

        let groups = runs(items, Item::size);
        let (mut done, mut results) = (Vec::new(), Vec::new());
        for outcome in threads::map(groups, self.threads, |group| self.run_group(group, &job)) {
            let (sentences, result) = outcome?;
            done.extend(sentences);
            results.push(result);
        }

        let mut done = done.into_iter().peekable();
        let sentences = wholes.into_iter().enumerate().filter_map(|(index, whole)| {
            let mut parts = std::iter::from_fn(|| done.next_if(|(place, _)| *place == index)).map(|(_, part)| part);
            let Some((mut whole, windows)) = whole.map(|long| *long) else { return parts.next() };
            windows::join(&mut whole, windows.into_iter().zip(parts));
            Some(whole)
        });
        Ok((sentences.collect(), results))
    }

    /// The sentence as one item, or the sentence and its parts if it is long and needs a tree.
    fn items(&self, (index, sentence): (usize, Sentence)) -> (Option<Box<Long>>, Vec<Item>) {
        let whole = |sentence, pieces| (None, vec![Item { place: index, sentence, pieces, is_repeat: false }]);
        let Some(parser) = self.parser.filter(|_| self.encoder || !self.given_trees) else {
            return whole(sentence, None);
        };
        let is_masked = self.given_trees && sentence.is_masked();
        let pieces = if is_masked { parser.masked_pieces(&sentence) } else { Some(parser.pieces(&sentence)) };
        let Some(pieces) = pieces else { return whole(sentence, None) };
        if self.given_trees {
            let fits = pieces.ids().len() <= parser.window();
            return whole(sentence, fits.then_some(pieces));
        }
        let Some(windows) = windows::of(&sentence, &pieces, parser.window()) else {
            return whole(sentence, Some(pieces));
        };
        let parts = windows.iter().map(|window| {
            let part = window.part(&sentence);
            Item { place: index, pieces: Some(parser.pieces(&part)), sentence: part, is_repeat: window.is_narrow }
        });
        let parts = parts.collect();
        (Some(Box::new((sentence, windows))), parts)
    }

    fn run_group<T>(
        &self,
        items: Vec<Item>,
        job: impl Fn(&Group, &mut [Sentence]) -> Result<T>,
    ) -> Result<(Vec<Placed>, T)> {
        let pieces: Vec<_> = items.iter().map(|item| item.pieces.as_ref()).collect();
        let batch = self.parser.map(|parser| parser.encode(&pieces)).transpose()?;
        let repeats = items.iter().map(|item| item.is_repeat).collect();
        let (places, mut sentences): (Vec<_>, Vec<_>) =
            items.into_iter().map(|item| (item.place, item.sentence)).unzip();
        if let Some(batch) = batch.as_ref().filter(|_| !self.given_trees) {
            batch.parse(&mut sentences);
        }
        sentences.iter_mut().for_each(|sentence| self.lemmatize(sentence));
        let group = Group { pipeline: self, batch: batch.as_ref().filter(|_| self.encoder), repeats };
        let result = job(&group, &mut sentences)?;
        Ok((places.into_iter().zip(sentences).collect(), result))
    }

    fn lemmatize(&self, Sentence { text, tokens, frames, .. }: &mut Sentence) {
        for token in tokens.iter_mut() {
            let word = &text[token.bytes.clone()];
            if word != MASK {
                token.lemma = self.language.lemma(word, &token.tag, self.lexicon);
            } else if token.lemma.is_empty() {
                token.lemma = MASK.into();
            }
        }
        // Only in training does a frame have its sense this early. It then tells what a masked predicate was.
        for frame in frames.iter().filter(|frame| !frame.sense_parts().0.is_empty()) {
            if tokens[frame.predicate].lemma == MASK {
                tokens[frame.predicate].lemma = frame.sense_parts().0.into();
            }
        }
    }
}

type Long = (Sentence, Vec<windows::Window>);
type Placed = (usize, Sentence);

/// Cuts a sequence into runs of about [`Network::BATCH_PIECES`], which one thread takes at a time.
fn runs<T>(items: impl IntoIterator<Item = T>, size: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let mut runs: Vec<Vec<T>> = Vec::new();
    let mut filled = 0;
    for item in items {
        filled += size(&item);
        match runs.last_mut() {
            Some(run) if filled <= Network::BATCH_PIECES => run.push(item),
            _ => {
                filled = size(&item);
                runs.push(vec![item]);
            }
        }
    }
    runs
}
