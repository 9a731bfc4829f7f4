//! Bytes and numbers as SVM-light-TK takes them.
//!
//! To it a label is bytes in any encoding. Here a byte that is not UTF-8 stands as a private-use character of plane 16.

use std::borrow::Cow;
use std::fmt;

const ESCAPES: u32 = 0x10_FF00;

pub(super) fn from_bytes(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().filter_map(|&byte| char::from_u32(ESCAPES + u32::from(byte))));
    }
    text
}

/// The bytes that a [`Reader`](super::Reader) made this text of, in whatever encoding they were.
pub fn to_bytes(text: &str) -> Cow<'_, [u8]> {
    if text.is_ascii() {
        return text.as_bytes().into();
    }
    let mut bytes = Vec::with_capacity(text.len());
    for c in text.chars() {
        match u32::from(c).checked_sub(ESCAPES) {
            Some(byte @ 0x80..) => bytes.push(byte as u8),
            _ => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes.into()
}

/// Shows a number in the fewest digits that read back the same, with an exponent if it is very large or small.
pub struct Number<T>(pub T);

impl<T: Copy + Into<f64> + fmt::Display + fmt::LowerExp> fmt::Display for Number<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.into().abs();
        if size == 0.0 || (1e-4..1e9).contains(&size) { write!(f, "{}", self.0) } else { write!(f, "{:e}", self.0) }
    }
}
