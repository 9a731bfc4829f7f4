//! What the first field of the examples asks to be learned.

use std::collections::BTreeSet;

use semrole_svm::kernel::Preferences;
use semrole_svm::svmlight::{ReadError, Reader, Record};

pub enum Labels {
    Signs(Vec<bool>),
    /// The names in order, and each example's number among them.
    Classes(Vec<String>, Vec<u32>),
    /// The targets and the tube.
    Targets(Vec<f64>, f64),
    Ranks(Preferences),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Classification,
    Regression { tube: f64 },
    Ranking,
}

/// The label as a number. Word processors write the minus sign as U+2212.
pub fn number(label: &str) -> Option<f64> {
    label.replace('−', "-").parse().ok().filter(|value: &f64| value.is_finite())
}

fn is_bare(Record { example, .. }: &Record) -> bool {
    example.trees.is_empty() && example.vectors.iter().all(|vector| vector.entries().is_empty())
}

impl Labels {
    pub fn new(records: &[Record], task: Task, reader: &Reader) -> Result<Self, ReadError> {
        let fault = |record: &Record, problem: &str| {
            Err(reader.error_at(record.line, format!("the label `{:.30}` {problem}", record.label)))
        };
        let numbers: Vec<_> = records.iter().filter_map(|record| number(&record.label)).collect();
        if let Some(named) = records.iter().find(|record| number(&record.label).is_none()) {
            if task != Task::Classification {
                return fault(named, "is not a number, which regression and ranking need");
            }
            // Among signs, or mostly numbers, a name is a slip or a header.
            if numbers.len() * 2 > records.len() || numbers.contains(&1.0) && numbers.contains(&-1.0) {
                return fault(named, "is not a number like the others; correct it, or give every class a name");
            }
            if let [first, rest @ ..] = records
                && is_bare(first)
                && rest.iter().any(|record| !is_bare(record))
                && rest.iter().all(|record| record.label != first.label)
            {
                return fault(first, "has no tree, feature or other example; if it is a title, put `#` before it");
            }
            let names: BTreeSet<_> = records.iter().map(|record| &record.label).collect();
            let names: Vec<_> = names.into_iter().cloned().collect();
            let classes = records.iter().map(|record| names.partition_point(|name| *name < record.label) as u32);
            let classes = classes.collect();
            return Ok(Self::Classes(names, classes));
        }
        if let Task::Regression { tube } = task {
            return Ok(Self::Targets(numbers, tube));
        } else if task == Task::Ranking {
            let ranks = Preferences::new(records.iter().map(|record| record.query).zip(numbers));
            return ranks.map(Self::Ranks).map_err(|error| reader.error_at(records[0].line, error.to_string()));
        }
        if let Some(at) = numbers.iter().position(|&value| value == 0.0) {
            let problem = "asks for transduction, which is not supported; use +1 and -1, or names such as c0 and c1";
            return fault(&records[at], problem);
        }
        let signs: Vec<_> = numbers.iter().map(|&value| value > 0.0).collect();
        match numbers.iter().position(|&value| value != numbers[0]) {
            Some(at) if !signs.contains(&!signs[0]) => fault(
                &records[at],
                "has the sign of all others, and only signs count; use +1 and -1, names such as c1 and c2, -z r or -z p",
            ),
            _ => Ok(Self::Signs(signs)),
        }
    }

    pub fn has_one_class(&self) -> bool {
        match self {
            Self::Signs(signs) => signs.iter().all(|&sign| sign == signs[0]),
            Self::Classes(names, _) => names.len() == 1,
            Self::Targets(..) | Self::Ranks(_) => false,
        }
    }
}
