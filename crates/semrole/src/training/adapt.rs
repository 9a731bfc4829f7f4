//! Adapting a model to a user's corrections, and measuring what that does.

mod round;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::calibrate::folds;
use super::examples::arguments;
use super::{Report, Trainer, inventory, report};
use crate::evaluation::{Accuracy, Scorer};
use crate::labeler::respelt;
use crate::roles::Role;
use crate::scoring::id::Id;
use crate::{Error, Frame, Given, Inventory, Labeler, Language, Model, Result, Sentence};

/// Corrections are tried on other words than their own in this many parts.
const PARTS: u32 = 3;

/// They carry over to all words if they leave at most this share of the errors there, and mend at least this many.
const ERRORS_LEFT: f64 = 0.8;
const ERRORS_MENDED: usize = 6;

/// Corrections of so many words, with mostly new roles, are a scheme of their own.
const MANY_WORDS: usize = 10;

/// One inventory of a model, and the trainer whose settings it is adapted with.
struct Adaptation<'a> {
    trainer: &'a Trainer,
    base: Arc<Model>,
    inventory: Inventory,
}

impl Trainer {
    /// A copy of `base` that has learnt from the frames of `corpus`. Of the trainer's settings, only the seed, the threads
    /// and the progress count.
    ///
    /// A word without a frame teaches nothing. A frame whose sense is `none` teaches that its word has no frame. The
    /// report scores `dev`, or else held-out parts of the corpus. Without an `inventory`, that of the frames is adapted,
    /// or else the model's first.
    pub fn adapt(
        &self,
        base: &Model,
        inventory: Option<Inventory>,
        corpus: Vec<Sentence>,
        dev: Vec<Sentence>,
    ) -> Result<(Model, Report)> {
        let (inventory, language) =
            (inventory_of(&corpus, inventory)?.unwrap_or(base.first.inventory()), base.language);
        let (lexicon, written) = (base.lexicon_of(inventory)?, Language::of_corpus(&corpus));
        if written != language {
            return Err(Error::Data(format!(
                "the corpus is in {written}, but the model `{}` is for {language}",
                base.card.name
            )));
        }
        let prepare = |sentence: Sentence| {
            let mut sentence = respelt(sentence.checked()?, language);
            sentence.frames.iter_mut().for_each(|frame| words::respell(frame, lexicon, language));
            Ok(sentence)
        };
        let annotated = |all: Vec<Sentence>| {
            all.into_iter().filter(|one| !one.frames.is_empty()).map(prepare).collect::<Result<Vec<_>>>()
        };
        let (corpus, dev) = (annotated(corpus)?, annotated(dev)?);
        let job = Adaptation { trainer: self, inventory, base: base.clone().into() };
        if let Some(bare) = corpus.iter().chain(&dev).find(|one| base.parser.is_none() && one.tree.is_none()) {
            return Err(bare.fault("needs a tree, since the model has no parser"));
        }
        let is_general = job.carries_over(&corpus)?;
        (self.progress)("adapting", 0.0);
        let (model, uncovered) = job.corrected(&corpus, is_general)?;
        let (model, mut warnings) =
            (Arc::new(model), Vec::from_iter(uncovered.into_iter().chain(job.cut_otherwise(&corpus)?)));

        let (mut before, mut after) = (Scorer::default(), Scorer::default());
        let mut score = |model: &Arc<Model>, unseen: &[Sentence]| {
            job.labeler(&job.base, true)?.add_scores(unseen, &mut before, || {})?;
            job.labeler(model, true)?.add_scores(unseen, &mut after, || {})
        };
        score(&model, &dev)?;
        let folds = if dev.is_empty() { folds(&corpus) } else { Vec::new() };
        for (done, fold) in folds.iter().enumerate() {
            (self.progress)("scoring", done as f64 / folds.len() as f64);
            score(&job.corrected(&fold.rest(corpus.clone()), is_general)?.0.into(), &fold.sentences)?;
        }
        let (kept, lost) = job.kept(&model, &corpus)?;
        let known = &base.part(job.inventory)?.roles.list;
        warnings.extend(lost.into_iter().chain(report::rare_roles(&corpus, |name| Role::place(known, name).is_none())));
        let words = model.part(job.inventory)?.corrections.last().map_or(0, |round| round.lemmas.len());
        if !is_general && inventory::new_roles(&corpus, base.roles()) > 0.5 && words >= MANY_WORDS {
            warnings.push("most of the roles are new, and only the corrected words get them; to give them to all words, train a model on the corpus instead".into());
        }
        let [before, after] = [before, after].map(|scorer| Some(scorer.scores()).filter(|scores| scores.sentences > 0));

        let mut model = Arc::unwrap_or_clone(model);
        model.card.description = format!("`{}`, adapted to corrections", base.card.name);
        let reach = if is_general { "all words" } else { "their own words" };
        model.card.data.push(format!("corrected frames ({}), which apply to {reach}", kept.total));
        // They were the base's.
        model.card.scores.clear();
        Ok((model, Report { before, after, kept: Some(kept), warnings }))
    }
}

/// The one inventory that the user or the frames name, if any.
fn inventory_of(corpus: &[Sentence], asked: Option<Inventory>) -> Result<Option<Inventory>> {
    let mut frames = corpus.iter().flat_map(|sentence| &sentence.frames).peekable();
    if frames.peek().is_none() {
        return Err(Error::Data("the corpus has no frames to learn from; it needs predicates".into()));
    }
    let mut named = asked.into_iter().chain(frames.filter_map(|frame| frame.inventory));
    let first = named.next();
    match first.zip(named.find(|&other| Some(other) != first)) {
        Some((first, other)) => Err(Error::Data(format!(
            "there are frames of {other}, but {first} is being adapted; adapt to one inventory at a time"
        ))),
        None => Ok(first),
    }
}

fn have_same_arguments(a: &Frame, b: &Frame) -> bool {
    let has_all = |a: &Frame, b: &Frame| arguments(a).all(|one| arguments(b).any(|other| one == other));
    has_all(a, b) && has_all(b, a)
}

impl Adaptation<'_> {
    fn labeler(&self, model: &Arc<Model>, are_predicates_given: bool) -> Result<Labeler> {
        let given = Given { trees: model.parser.is_none(), predicates: are_predicates_given };
        let labeler = Labeler::new(model.clone()).given(given).threads(self.trainer.threads);
        labeler.assume_language(model.language)?.inventories([self.inventory])
    }

    /// Whether what is learnt from some words mends others, and leaves the sentences' remaining frames alone.
    fn carries_over(&self, corpus: &[Sentence]) -> Result<bool> {
        let mut corpus = corpus.to_vec();
        corpus.iter_mut().for_each(|sentence| sentence.frames.retain(|frame| !frame.is_denial()));
        let labeler = self.labeler(&self.base, false)?;
        let mut expected = labeler.label_sentences(corpus.iter().cloned()).collect::<Result<Vec<_>>>()?;
        let part_of = |sentence: &Sentence, frame: &Frame| {
            Id::of(&sentence.tokens[frame.predicate].lemma.to_lowercase()).feature().unwrap_or(0) % PARTS
        };
        let mut parts = Vec::<Vec<u32>>::new();
        for (labelled, corrected) in expected.iter_mut().zip(&corpus) {
            parts.push(corrected.frames.iter().map(|frame| part_of(labelled, frame)).collect());
            let frames = labelled.frames.drain(..).chain(corrected.frames.iter().cloned());
            labelled.frames = BTreeMap::from_iter(frames.map(|frame| (frame.predicate, frame))).into_values().collect();
        }

        let (mut before, mut after) = (Scorer::default(), Scorer::default());
        for part in 0..PARTS {
            (self.trainer.progress)("trying other words", f64::from(part) / f64::from(PARTS));
            let rest = corpus.iter().zip(&parts).filter(|(_, own)| !own.is_empty() && !own.contains(&part));
            let rest: Vec<_> = rest.map(|(sentence, _)| sentence.clone()).collect();
            let unseen = expected.iter().zip(&parts).filter(|(_, own)| own.first() == Some(&part));
            let unseen: Vec<_> = unseen.map(|(sentence, _)| sentence.clone()).collect();
            if !rest.is_empty() && !unseen.is_empty() {
                self.labeler(&self.base, true)?.add_scores(&unseen, &mut before, || {})?;
                self.labeler(&self.corrected(&rest, true)?.0.into(), true)?.add_scores(&unseen, &mut after, || {})?;
            }
        }
        let errors =
            |scorer: Scorer| scorer.scores().arguments.map_or(0, |all| all.gold + all.predicted - 2 * all.right);
        let (before, after) = (errors(before), errors(after));
        Ok(after + ERRORS_MENDED <= before && after as f64 <= ERRORS_LEFT * before as f64)
    }

    /// Names the corrected words that are no tokens when their sentences come as running text.
    fn cut_otherwise(&self, corpus: &[Sentence]) -> Result<Option<String>> {
        let (labeler, mut words) = (self.labeler(&self.base, false)?, BTreeSet::new());
        for sentence in
            corpus.iter().filter(|sentence| !sentence.is_masked() && !self.base.language.profile().has_spaces)
        {
            let own = labeler.tokenize(&sentence.words().collect::<String>()).unwrap_or_default();
            let predicates = sentence.frames.iter().map(|frame| sentence.word(frame.predicate));
            words.extend(predicates.filter(|&word| own.words().all(|token| token != word)));
        }
        let words = words.into_iter().take(20).collect::<Vec<_>>().join(" ");
        Ok((!words.is_empty()).then(|| {
            format!("running text is cut otherwise at these words; label with a dictionary that has them: {words}")
        }))
    }

    /// How many corrected frames the model gives unaided, and a warning that names the first that it does not.
    fn kept(&self, model: &Arc<Model>, corpus: &[Sentence]) -> Result<(Accuracy, Option<String>)> {
        let (mut kept, mut warning) = (Accuracy::default(), None);
        let auxiliaries = &model.part(self.inventory)?.senses.auxiliaries;
        for (labelled, corrected) in self.labeler(model, false)?.label_sentences(corpus.iter().cloned()).zip(corpus) {
            let labelled = labelled?;
            for wanted in &corrected.frames {
                let is_kept = match labelled.frames.iter().find(|frame| frame.predicate == wanted.predicate) {
                    None => wanted.is_denial() || auxiliaries.contains(&wanted.sense),
                    Some(found) => {
                        (!wanted.has_sense() || wanted.sense == found.sense) && have_same_arguments(wanted, found)
                    }
                };
                kept.count(is_kept);
                if !is_kept {
                    let (word, place) = (corrected.word(wanted.predicate), corrected.name());
                    warning.get_or_insert(format!(
                        "not all corrections are kept, such as that of \"{word}\" in {place}; check that no like sentence is \
                         corrected otherwise, that its arguments do not overlap, that each C- or R- role has its base, \
                         and that the sentence has under 200 words"
                    ));
                }
            }
        }
        Ok((kept, warning))
    }
}
