//! The model files that ship inside semrole. Each is under the terms of its data, which its card states.
//!
//! They have a crate of their own so that a change to the code does not compile them in again.

/// Each model's name and file.
pub static MODELS: &[(&str, &[u8])] = &[
    ("en", include_bytes!("../en.semrole")),
    ("en-fast", include_bytes!("../en-fast.semrole")),
    #[cfg(feature = "zh")]
    ("zh", include_bytes!("../zh.semrole")),
];

/// The file of the Chinese word segmenter, which is under the terms of `zh`.
#[cfg(feature = "zh")]
pub static SEGMENTER: &[u8] = include_bytes!("../zh.segmenter");

/// Empty, since this build has no Chinese word segmenter.
#[cfg(not(feature = "zh"))]
pub static SEGMENTER: &[u8] = &[];

/// The weights of the English sentence splitter, which are under the terms of `en`.
pub static SPLITTER: &[u8] = include_bytes!("../en.splitter");

/// The weights that tell whether an English event happened, which are under CC BY-SA 4.0.
pub static HAPPENED: &[u8] = include_bytes!("../en.happened");
