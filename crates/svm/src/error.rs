//! Why settings, examples or a stored model were refused.

/// A fault that is found before any training is done.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting is out of its range, or not a number.
    #[error("{name} is {value}; choose a value from {min:?} to {max:?}")]
    Parameter {
        /// The name of its field or argument.
        name: &'static str,
        /// The value given.
        value: f64,
        /// The least value allowed.
        min: f64,
        /// The greatest value allowed.
        max: f64,
    },
    /// The problem is empty.
    #[error("there are no examples to train on")]
    NoExamples,
    /// The problem has more examples than the solvers can number.
    #[error("there are {0} examples; train on at most {max}", max = u32::MAX)]
    TooManyExamples(usize),
    /// Labels and examples differ in number.
    #[error("there are {labels} labels for {examples} examples; give one label for each")]
    LabelCount {
        /// The number of labels.
        labels: usize,
        /// The number of examples.
        examples: usize,
    },
    /// A label is not one of the classes.
    #[error("example {example} is in class {class}, but classes must be below {classes}")]
    UnknownClass {
        /// The example's index.
        example: usize,
        /// Its label.
        class: u32,
        /// The number of classes.
        classes: usize,
    },
    /// The kernel of the example with this index and itself is too large to train on, or not a number.
    #[error("the kernel's value is too large; normalise it, or lower lambda, the degree or the features' values")]
    Overflow(usize),
    /// This part of the kernel has no explicit features.
    #[error("{0} cannot be approximated; train it exactly, or choose another kernel")]
    NotApproximable(&'static str),
    /// There is nothing to rank.
    #[error("no two examples of one query differ in their targets, so there is nothing to rank")]
    NoPairs,
    /// The queries are too large to rank.
    #[error("the queries have over {0} pairs of examples to rank; split them into smaller queries")]
    TooManyPairs(usize),
    /// The bytes or parts are not a kernel model.
    #[error("not a valid kernel model: {0}")]
    Model(String),
}

/// Checks each name, value, least and greatest value.
pub fn check_ranges(ranges: impl IntoIterator<Item = (&'static str, f64, f64, f64)>) -> Result<(), Error> {
    let outside = ranges.into_iter().find(|&(_, value, min, max)| !(min..=max).contains(&value));
    outside.map_or(Ok(()), |(name, value, min, max)| Err(Error::Parameter { name, value, min, max }))
}

/// Checks that there are examples, and a label for each.
pub fn check_counts(labels: usize, examples: usize) -> Result<(), Error> {
    match examples {
        _ if labels != examples => Err(Error::LabelCount { labels, examples }),
        0 => Err(Error::NoExamples),
        _ if u32::try_from(examples).is_err() => Err(Error::TooManyExamples(examples)),
        _ => Ok(()),
    }
}

/// Checks that each example is in one of the classes, or in none.
pub fn check_classes(labels: impl Iterator<Item = Option<u32>>, classes: usize) -> Result<(), Error> {
    let mut labelled = labels.enumerate().filter_map(|(example, class)| Some((example, class?)));
    let unknown = labelled.find(|&(_, class)| class as usize >= classes);
    unknown.map_or(Ok(()), |(example, class)| Err(Error::UnknownClass { example, class, classes }))
}
