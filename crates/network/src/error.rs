/// What is wrong with a network's weights, its tokenizer or its input.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

/// The result of loading or running a network.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Returns an [`Error`] with this message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        match $condition {
            true => (),
            false => return Err($crate::Error(format!($($message)+))),
        }
    };
}
pub(crate) use ensure;
