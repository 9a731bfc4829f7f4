//! Counting what was done to annotation that does not fit sentences, tokens and frames as it is.

use std::collections::BTreeMap;

use crate::Error;

/// A line of a file.
#[derive(Clone, Copy)]
pub struct Place<'f> {
    pub file: &'f str,
    pub line: usize,
    /// The id of a task of Label Studio, whose export is one long line.
    pub task: Option<&'f str>,
}

impl<'f> Place<'f> {
    pub fn new(file: &'f str, line: usize) -> Self {
        Place { file, line, task: None }
    }

    /// An error here, after which reading goes on.
    pub fn error(self, problem: &str) -> Error {
        let problem = self.task.map_or(problem.into(), |task| format!("task {task}: {problem}"));
        Error::Input { file: self.file.into(), line: self.line, problem, ends_file: false }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Treatment {
    Recounted,
    TokenCut,
    Broken,
    Overlapping,
    Joined,
    TooFar,
    Merged,
    SecondSense,
    Unused,
    NoRole,
    SecondAnnotation,
    UnannotatedKept,
    UnannotatedLeft,
}

impl Treatment {
    fn description(self) -> &'static str {
        match self {
            Self::Recounted => "texts whose offsets fit only if CRLF, emoji or a first mark count otherwise, read so",
            Self::TokenCut => "offsets inside a token, which was cut there",
            Self::Broken => "broken spans, whose later pieces became C- roles",
            Self::Overlapping => "arguments that overlap another of their frame, kept although a model gives only one",
            Self::Joined => "spans outside their predicate's sentence, whose sentences were joined",
            Self::TooFar => "spans too far from their predicate's sentence, left out",
            Self::Merged => "frames with the word and sense of another, merged with it",
            Self::SecondSense => "frames on a word that has one with another sense, left out",
            Self::Unused => "spans, relations and notes that belong to no predicate, passed over",
            Self::NoRole => "relations without a role, left out",
            Self::SecondAnnotation => {
                "tasks with several annotations, of which the ground truth or the latest was read"
            }
            Self::UnannotatedKept => "texts that nobody has annotated, read without frames",
            Self::UnannotatedLeft => "texts that nobody has annotated, passed over",
        }
    }
}

/// How often each treatment was needed, and where first.
#[derive(Default)]
pub struct Tally(BTreeMap<Treatment, (usize, String)>);

impl Tally {
    pub fn add(&mut self, treatment: Treatment, Place { file, line, task }: Place) {
        let first = || format!("{file}:{line}{}", task.map_or(String::new(), |task| format!(", task {task}")));
        self.0.entry(treatment).or_insert_with(|| (0, first())).0 += 1;
    }

    /// A message for each treatment since the last call.
    pub fn take(&mut self) -> impl Iterator<Item = String> + use<> {
        let counts = std::mem::take(&mut self.0).into_iter();
        counts.map(|(treatment, (count, first))| format!("{}: {count} (first at {first})", treatment.description()))
    }
}
