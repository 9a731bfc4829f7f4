//! What is particular to a language.

/// A language that semrole has rules for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English, in the conventions of the English Web Treebank.
    #[default]
    #[serde(rename = "en")]
    English,
}
