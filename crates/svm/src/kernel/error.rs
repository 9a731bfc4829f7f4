//! Why a kernel, a problem or a stored model was refused.

/// A fault in the settings, the examples or a stored model.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting is out of its range, or not a number.
    #[error("{name} is {value}; choose a value from {min:e} to {max:e}")]
    Parameter {
        /// The field of [`Kernel`](super::Kernel) or [`Parameters`](super::Parameters).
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
    /// The labels do not fit the examples.
    #[error("{0}")]
    Labels(String),
    /// The kernel of the example with this index and itself is too large to train on, or not a number.
    #[error("the kernel's value is too large; normalise it, or lower lambda, the degree or the features' values")]
    Overflow(usize),
    /// The bytes or parts are not a model.
    #[error("not a valid kernel model: {0}")]
    Model(String),
}

/// Checks each name, value, least and greatest value.
pub(super) fn check_ranges(ranges: impl IntoIterator<Item = (&'static str, f64, f64, f64)>) -> Result<(), Error> {
    let outside = ranges.into_iter().find(|&(_, value, min, max)| !(min..=max).contains(&value));
    outside.map_or(Ok(()), |(name, value, min, max)| Err(Error::Parameter { name, value, min, max }))
}
