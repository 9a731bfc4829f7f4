//! Why training was refused.

/// A fault in the parameters or labels, found before any work is done.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A parameter is out of its range, or not a number.
    #[error("{name} is {value}; choose a value from {min:e} to {max:e}")]
    Parameter {
        /// The field of [`Parameters`](super::Parameters).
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
    /// The problem has more examples than the solver can number.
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
}
