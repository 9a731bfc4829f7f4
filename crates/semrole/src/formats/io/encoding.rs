//! The names of character encodings.

use std::str::FromStr;

use crate::{Error, Result};

/// A character encoding, named as in the WHATWG standard: `utf-8`, `utf-16le`, `latin1`, `gbk`, `big5` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Encoding(encoding_rs::UTF_8)
    }
}

impl Encoding {
    /// The encoding that a page declares by this name. One that could be read to say UTF-16 is not in it.
    pub(crate) fn declared_as(name: &str) -> Option<Self> {
        name.parse().ok().map(|Encoding(encoding)| Encoding(encoding.output_encoding()))
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        // Python's spellings, such as `latin-1` and `utf_8`, differ from the standard's in their hyphens.
        let spellings = [name.to_owned(), name.replace('_', "-"), name.replace(['-', '_'], "")];
        let found = spellings.iter().find_map(|name| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()));
        found.map(Encoding).ok_or_else(|| {
            Error::Setting(format!("`{name}` is not an encoding; try utf-8, utf-16le, latin1, gbk or big5"))
        })
    }
}
