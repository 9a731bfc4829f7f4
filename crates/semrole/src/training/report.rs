//! What training tells of a new model: its scores on sentences that it has not learnt from, and what limits it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;

use crate::Sentence;
use crate::evaluation::{Accuracy, Counts, Scores};
use crate::sentence::role;

/// A role with fewer examples than this is seldom found.
const FEW_EXAMPLES: usize = 10;
/// A table or a warning names at most this many roles, the commonest.
const ROLES_SHOWN: usize = 30;

/// What [`Trainer::train_with_report`](super::Trainer::train_with_report) and [`Trainer::adapt`](super::Trainer::adapt)
/// found. It prints as a table of F1 per role, without the warnings.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The new model's scores with predicates given: on the dev corpus, or else on parts of the corpus that were held
    /// out in turn. A corpus of one sentence has none.
    pub after: Option<Scores>,
    /// Those of the model that it started from, on the same sentences, unless that has other roles.
    pub before: Option<Scores>,
    /// How many of the corrected frames an adapted model gives exactly as they were corrected.
    pub kept: Option<Accuracy>,
    /// What limits the model, and the remedy.
    pub warnings: Vec<String>,
}

/// Names the roles that have few examples, of those that `is_new` picks.
pub fn rare_roles(corpus: &[Sentence], is_new: impl Fn(&str) -> bool) -> Option<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    let all = corpus.iter().flat_map(|sentence| &sentence.frames).flat_map(|frame| &frame.arguments);
    all.for_each(|argument| *counts.entry(&argument.role).or_default() += 1);
    counts.retain(|name, count| *count < FEW_EXAMPLES && role::base(name) == *name && is_new(name));
    let mut names: Vec<_> = counts.iter().take(ROLES_SHOWN).map(|(name, count)| format!("{name} ({count})")).collect();
    names.extend((counts.len() > ROLES_SHOWN).then(|| format!("and {} more", counts.len() - ROLES_SHOWN)));
    let problem = format!("these roles have fewer than {FEW_EXAMPLES} examples, and will often be missed");
    (!names.is_empty()).then(|| format!("{problem}; annotate more of each: {}", names.join(", ")))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((after, total)) = self.after.as_ref().and_then(|after| Some((after, after.arguments?))) {
            let sides = || self.before.iter().chain([after]);
            let names: BTreeSet<_> = sides().flat_map(|scores| scores.roles.keys()).collect();
            let of = |scores: &Scores, name: &str| scores.roles.get(name).copied().unwrap_or_default();
            let mut names: Vec<_> = names.into_iter().filter(|name| of(after, name).gold > 0).collect();
            names.sort_by_key(|name| std::cmp::Reverse(of(after, name).gold));
            names.truncate(ROLES_SHOWN);

            let width = names.iter().map(|name| name.chars().count()).fold("arguments".len(), usize::max);
            let row = |f: &mut fmt::Formatter<'_>, name: &str, count: usize, figure: &dyn Fn(&Scores) -> f64| {
                write!(f, "{:width$} {count:8}", name.escape_debug().to_string())?;
                sides().try_for_each(|scores| write!(f, " {:7.1}", figure(scores)))?;
                writeln!(f)
            };
            writeln!(f, "F1 on {} held-out sentences, with predicates given", after.sentences)?;
            writeln!(
                f,
                "{:width$} examples{}",
                "",
                if self.before.is_some() { "  before   after" } else { "      F1" }
            )?;
            names.iter().try_for_each(|name| row(f, name, of(after, name).gold, &|scores| of(scores, name).f1()))?;
            row(f, "arguments", total.gold, &|scores| scores.arguments.map_or(0.0, Counts::f1))?;
            if let Some(senses) = after.senses {
                row(f, "senses", senses.total, &|scores| scores.senses.map_or(0.0, Accuracy::percent))?;
            }
        }
        self.kept
            .iter()
            .try_for_each(|kept| writeln!(f, "{} of the {} corrected frames are kept", kept.right, kept.total))
    }
}
