//! The model files that ship inside semrole. Each is under the terms of its data, which its card states.
//!
//! They have a crate of their own so that a change to the code does not compile them in again.

/// Each model's name and file.
pub static MODELS: &[(&str, &[u8])] =
    &[("en", include_bytes!("../en.semrole")), ("en-fast", include_bytes!("../en-fast.semrole"))];
