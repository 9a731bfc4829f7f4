//! The values in a model's header.

use std::str::FromStr;

use super::reader::{ReadError, Reader};
use super::syntax::excerpt;

/// The value on the next line, which ends at a comment.
pub(super) fn field<T>(
    reader: &mut Reader,
    name: &str,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, ReadError> {
    let line = reader.next_line()?.ok_or_else(|| reader.error(format!("{name} is missing; is the file cut off?")))?;
    parse(line.split('#').next().unwrap_or_default().trim())
        .map_err(|problem| reader.error(format!("{name}: {problem}")))
}

pub(super) fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|_| format!("`{}` is not a valid number; the model is damaged, so train it again", excerpt(text)))
}

pub(super) fn finite(text: &str) -> Result<f64, String> {
    Some(number::<f64>(text)?)
        .filter(|value| value.is_finite())
        .ok_or_else(|| format!("`{text}` is not finite; train again"))
}
