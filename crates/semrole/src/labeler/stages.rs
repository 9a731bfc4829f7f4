//! What happens to a batch of documents, from top to bottom.

use super::choice::{Route, Tally};
use super::{Labeler, plain};
use crate::inventory_model::{InventoryModel, Predicates};
use crate::lexicon::{Lexicon, WordClass};
use crate::pipeline::{Group, Pipeline};
use crate::sentence::{MASK, carry_to_light_verbs, role};
use crate::syntax::Syntax;
use crate::{Argument, Document, Frame, Given, Language, Model, Result, Sentence, Setting};

/// The most words between a light verb and its noun.
const LIGHT_VERB_REACH: usize = 12;

/// A sentence on its way through a model.
struct Job {
    /// Its document's place in the batch, and its own in that document.
    place: (usize, usize),
    gets_frames: bool,
    sentence: Sentence,
}

impl Labeler {
    /// `tally` carries a document whose parts lie in several batches from one to the next.
    pub(super) fn label_parts(&self, mut batch: Vec<Document>, tally: &mut Tally) -> Vec<Document> {
        let mut jobs: Vec<_> = Language::all().map(|language| (language, Vec::new())).collect();
        for (at, document) in batch.iter_mut().enumerate() {
            let mut frames = document.sentences.iter().flat_map(|sentence| &sentence.frames);
            if self.keeps_labelled && frames.any(|frame| !frame.arguments.is_empty()) {
                continue;
            }
            let routes = self.routes(document, tally);
            for (number, (sentence, route)) in
                std::mem::take(&mut document.sentences).into_iter().zip(routes).enumerate()
            {
                let share =
                    jobs.iter_mut().find(|(language, _)| *language == route.language).expect("each has a share");
                match self.choice.check(route, &sentence).and_then(|()| self.strip(sentence)) {
                    Ok(sentence) => share.1.push(Job { place: (at, number), gets_frames: route.gets_frames, sentence }),
                    Err(error) => document.errors.push(error),
                }
            }
        }
        let shares = jobs.into_iter().filter(|(_, jobs)| !jobs.is_empty());
        let mut done: Vec<_> =
            shares.flat_map(|(language, jobs)| self.run(self.choice.model(language), jobs)).collect();
        done.sort_by_key(|(place, _)| *place);
        for ((at, _), outcome) in done {
            match outcome {
                Ok(sentence) => batch[at].sentences.push(sentence),
                Err(error) => batch[at].errors.push(error),
            }
        }
        batch
    }

    /// Applies the language rule, unless the user has named the language or the sentences bring layers in it.
    pub(super) fn routes(&self, part: &mut Document, tally: &mut Tally) -> Vec<Route> {
        part.sentences = std::mem::take(&mut part.sentences)
            .into_iter()
            .filter_map(|sentence| sentence.with_sound_tokens().map_err(|error| part.errors.push(error)).ok())
            .collect();
        match self.is_language_known || self.given != Given::default() {
            true => part.sentences.iter().map(|sentence| self.choice.trust(sentence, self.given.trees)).collect(),
            false => self.choice.routes(part, tally),
        }
    }

    /// Checks the layers that are given and removes the others.
    fn strip(&self, mut sentence: Sentence) -> Result<Sentence> {
        let mut given = std::mem::take(&mut sentence.frames);
        given.retain(|_| self.given.predicates);
        given.sort_by_key(|frame| frame.predicate);
        given.dedup_by_key(|frame| frame.predicate);
        sentence.frames = given.iter().map(|frame| Frame::new(frame.predicate)).collect();
        let setting = Setting::Given;
        if self.given.trees && sentence.tree.is_none() {
            return Err(sentence.fault(&format!("has no tree; leave `trees` out of {setting} to have it parsed")));
        } else if !self.given.trees && sentence.words().filter(|&word| word == MASK).count() > sentence.tokens.len() / 2
        {
            return Err(sentence.fault(&format!("has masked words, which cannot be parsed; add `trees` to {setting}")));
        }
        let mut sentence = sentence.checked()?;
        sentence.given_lemmas =
            given.iter().map(|frame| (frame.predicate, sentence.predicate_lemma(frame).into())).collect();
        Ok(sentence)
    }

    /// Has a model label plain copies of the sentences. If it fails on one, the others keep their results.
    fn run(&self, model: &Model, jobs: Vec<Job>) -> Vec<((usize, usize), Result<Sentence>)> {
        let label = |jobs: &[Job]| {
            let plain = jobs
                .iter()
                .map(|job| plain::simplify(&job.sentence, model.language, model.parser.as_deref(), self.given));
            let (copies, places): (Vec<_>, Vec<_>) = plain.unzip();
            let parts = self.parts(model, &jobs[0].sentence)?;
            let encoder = parts.iter().any(|part| part.recipe.encoder);
            let pipeline = Pipeline { encoder, ..model.pipeline(self.given.trees, self.threads) };
            let labelled = pipeline.run(copies, |group, sentences| self.add_frames(&parts, group, sentences))?.0;
            Ok(labelled.into_iter().zip(places))
        };
        let outcomes: Vec<Result<_>> = match label(&jobs) {
            Ok(all) => all.map(Ok).collect(),
            Err(_) => jobs.chunks(1).map(|job| Ok(label(job)?.next().expect("there is one"))).collect(),
        };
        let finish = |(Job { place, gets_frames, sentence }, outcome): (Job, Result<_>)| {
            let restore = |(copy, places)| {
                let mut sentence = plain::restore(sentence, copy, places, model.language);
                sentence.frames.retain(|_| gets_frames);
                self.select(&mut sentence, model.language);
                sentence
            };
            (place, outcome.map(restore))
        };
        jobs.into_iter().zip(outcomes).map(finish).collect()
    }

    /// The model's parts for the inventories that were asked for. An error names `sentence`.
    fn parts<'m>(&self, model: &'m Model, sentence: &Sentence) -> Result<Vec<&'m InventoryModel>> {
        let wanted: Vec<_> = model.inventories().filter(|own| self.inventories.contains(own)).collect();
        match (self.inventories.first(), &wanted[..]) {
            (None, _) => Ok(vec![&model.first]),
            (Some(name), []) => Err(sentence.fault(&format!("is in {}, whose model has no {name}", model.language))),
            _ => wanted.into_iter().map(|inventory| model.part(inventory)).collect(),
        }
    }

    fn add_frames(&self, parts: &[&InventoryModel], group: &Group, sentences: &mut [Sentence]) -> Result<()> {
        let is_wanted =
            |syntax: &Syntax, lexicon: &Lexicon, word| !self.verbs_only || serves_verb(syntax, lexicon, word);
        let predicates = Predicates { are_given: self.given.predicates, is_wanted: &is_wanted };
        let mut found: Vec<_> =
            parts.iter().map(|part| part.frames(group, sentences, predicates).into_iter()).collect();
        for sentence in sentences {
            let mut of_parts = found.iter_mut().filter_map(Iterator::next);
            sentence.frames = of_parts.next().unwrap_or_default();
            sentence.frames.extend(of_parts.flatten());
            sentence.frames.sort_by_key(|frame| frame.predicate);
        }
        Ok(())
    }

    /// Leaves out what the user does not want, but nothing that says who did it or that it did not happen.
    fn select(&self, sentence: &mut Sentence, language: Language) {
        if self.verbs_only {
            carry_to_light_verbs(&mut sentence.frames);
            let is_verb =
                |frame: &Frame| language.word_class(&sentence.tokens[frame.predicate].tag) == Some(WordClass::Verb);
            sentence.frames.retain(is_verb);
        }
        if self.min_score == 0.0 {
            return;
        }
        let mut frames = sentence.frames.clone();
        for frame in &mut frames {
            let (is_negated, arguments) = (frame.is_negated(sentence), &mut frame.arguments);
            let is_likely = |argument: &Argument| {
                argument.score >= Some(self.min_score)
                    || is_negated && (argument.negates(sentence) || argument.is_light_link())
            };
            let (mut kept, mut dropped): (Vec<_>, Vec<_>) = std::mem::take(arguments).into_iter().partition(is_likely);
            // A piece or a pronoun goes with the argument that it rests on, and a pronoun can have pieces too.
            let is_orphan = |one: &Argument, kept: &[Argument], dropped: &[Argument]| {
                let is_base = |other: &Argument| other.role == role::base(&one.role) && other.role != one.role;
                dropped.iter().any(is_base) && !kept.iter().any(is_base)
            };
            while let Some(orphan) = kept.iter().position(|one| is_orphan(one, &kept, &dropped)) {
                dropped.push(kept.remove(orphan));
            }
            *arguments = kept;
        }
        sentence.frames = frames;
    }
}

/// Whether a word is a verb, or may be a noun whose frame is needed for its light verb's sake.
fn serves_verb(syntax: &Syntax, lexicon: &Lexicon, word: usize) -> bool {
    let tokens = &syntax.sentence.tokens;
    let is_verb = |word: usize| syntax.language.word_class(&tokens[word].tag) == Some(WordClass::Verb);
    let is_light = |word: usize| is_verb(word) && lexicon.roleset(&format!("{}.LV", tokens[word].lemma)).is_some();
    is_verb(word) || (word.saturating_sub(LIGHT_VERB_REACH)..tokens.len().min(word + LIGHT_VERB_REACH)).any(is_light)
}
