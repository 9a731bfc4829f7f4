//! The figures of an evaluation, and their table.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::AddAssign;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// How many things were right, of those in the gold and those predicted. Ratios are in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Those in both.
    pub right: usize,
    /// Those in the gold.
    pub gold: usize,
    /// Those predicted.
    pub predicted: usize,
}

/// How many choices were right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    /// The right ones.
    pub right: usize,
    /// All of them.
    pub total: usize,
}

/// What a [`Scorer`](super::Scorer) found. A figure is `None` where one side lacks its layer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Scores {
    /// The number of sentences compared.
    pub sentences: usize,
    /// Arguments of all roles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arguments: Option<Counts>,
    /// Arguments by role.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub roles: BTreeMap<String, Counts>,
    /// The positions of predicates, when scoring end to end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub predicates: Option<Counts>,
    /// The senses of the predicates that both sides have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub senses: Option<Accuracy>,
    /// Parts of speech.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tags: Option<Accuracy>,
    /// Labelled phrases, without the root and with punctuation counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub brackets: Option<Counts>,
}

fn percent(part: usize, whole: usize) -> f64 {
    (100 * part) as f64 / whole.max(1) as f64
}

impl Counts {
    /// Compares two sorted lists. An item that occurs twice must be found twice.
    pub(super) fn of_sorted<T: Ord>(gold: &[T], predicted: &[T]) -> Self {
        let mut rest = predicted.iter().peekable();
        let is_found = |wanted: &&T| {
            while rest.next_if(|given| given < wanted).is_some() {}
            rest.next_if_eq(wanted).is_some()
        };
        Counts { right: gold.iter().filter(is_found).count(), gold: gold.len(), predicted: predicted.len() }
    }

    /// The share of the predicted that is right.
    pub fn precision(self) -> f64 {
        percent(self.right, self.predicted)
    }

    /// The share of the gold that was found.
    pub fn recall(self) -> f64 {
        percent(self.right, self.gold)
    }

    /// The harmonic mean of precision and recall.
    pub fn f1(self) -> f64 {
        percent(2 * self.right, self.gold + self.predicted)
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.right += other.right;
        self.gold += other.gold;
        self.predicted += other.predicted;
    }
}

impl Accuracy {
    pub(crate) fn count(&mut self, is_right: bool) {
        self.right += usize::from(is_right);
        self.total += 1;
    }

    /// The share that is right, in percent.
    pub fn percent(self) -> f64 {
        percent(self.right, self.total)
    }
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Counts", 6)?;
        fields.serialize_field("precision", &self.precision())?;
        fields.serialize_field("recall", &self.recall())?;
        fields.serialize_field("f1", &self.f1())?;
        fields.serialize_field("right", &self.right)?;
        fields.serialize_field("gold", &self.gold)?;
        fields.serialize_field("predicted", &self.predicted)?;
        fields.end()
    }
}

impl Serialize for Accuracy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Accuracy", 3)?;
        fields.serialize_field("accuracy", &self.percent())?;
        fields.serialize_field("right", &self.right)?;
        fields.serialize_field("total", &self.total)?;
        fields.end()
    }
}

/// The rows of a table whose first column has this width.
pub(super) struct Table(pub usize);

impl Table {
    pub fn heading(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:1$}     gold predicted    right precision  recall      F1", "", self.0)
    }

    pub fn row(&self, f: &mut fmt::Formatter<'_>, name: &str, counts: Counts) -> fmt::Result {
        let Counts { right, gold, predicted } = counts;
        write!(f, "{:1$} {gold:8} {predicted:9} {right:8} ", name.escape_debug().to_string(), self.0)?;
        writeln!(f, "{:9.2} {:7.2} {:7.2}", counts.precision(), counts.recall(), counts.f1())
    }
}

/// A table with a row per role, then the totals.
impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let totals = [("arguments", self.arguments), ("predicates", self.predicates), ("brackets", self.brackets)];
        let names = self.roles.keys().map(String::as_str).chain(totals.map(|(name, _)| name));
        let width = names.map(|name| name.chars().count()).max().unwrap_or(0);
        let table = Table(width);
        if totals.iter().any(|(_, counts)| counts.is_some()) {
            table.heading(f)?;
        }
        self.roles.iter().try_for_each(|(role, counts)| table.row(f, role, *counts))?;
        if !self.roles.is_empty() {
            writeln!(f)?;
        }
        for (name, counts) in totals {
            counts.map_or(Ok(()), |counts| table.row(f, name, counts))?;
        }
        for (name, accuracy) in [("senses", self.senses), ("tags", self.tags)] {
            if let Some(accuracy @ Accuracy { right, total }) = accuracy {
                writeln!(
                    f,
                    "{name:width$} {total:8} {:9} {right:8} {:>17} {:7.2}",
                    "",
                    "accuracy",
                    accuracy.percent()
                )?;
            }
        }
        writeln!(f, "{:width$} {:8}", "sentences", self.sentences)
    }
}
