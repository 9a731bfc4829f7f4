//! A user's dictionary of Chinese words.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use semrole_segmenter::OwnWords;

use super::segmenter::{SEGMENTER, is_soft};
use crate::language::is_blank;
use crate::{Error, Result};

const LONGEST: usize = 100;

/// Words that stay whole when Chinese text is cut into tokens: names, products, terms of a trade.
///
/// A word is found in either script and any letter case, wherever it does not end inside a number or a Latin word.
/// Of two that overlap, the longer wins. It is cheap to clone.
///
/// ```
/// # #[cfg(feature = "zh")] {
/// let labeler = semrole::Labeler::by_script().dictionary(semrole::Dictionary::new(["智能门锁"])?);
/// assert_eq!(labeler.split("工人安装了智能门锁。")[0].word(3), "智能门锁");
/// # }
/// # Ok::<(), semrole::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Dictionary(Option<Arc<(Vec<String>, OwnWords)>>);

impl Dictionary {
    /// A dictionary of these words. No token holds a space, so a word that does is an error.
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let checked = |word: &str| Self::check(word.trim_matches(is_blank)).map_err(Error::Setting);
        let mut words = words.into_iter().map(|word| checked(word.as_ref())).collect::<Result<Vec<_>>>()?;
        words.retain(|word| !word.is_empty());
        if words.is_empty() {
            return Ok(Dictionary(None));
        }
        let segmenter = SEGMENTER.as_ref().ok_or_else(|| {
            Error::Setting("a dictionary is for Chinese text, but this build lacks the feature `zh`".into())
        })?;
        let own = segmenter.own_words(words.iter().map(String::as_str));
        Ok(Dictionary(Some(Arc::new((words, own)))))
    }

    /// The words, as they were given.
    pub fn words(&self) -> &[String] {
        self.0.as_ref().map_or(&[], |both| &both.0)
    }

    pub(crate) fn check(word: &str) -> Result<String, String> {
        match word.contains(is_blank) {
            true => Err(format!("`{word}` has a space, and no token crosses one; give each part as a word of its own")),
            false if word.chars().count() > LONGEST => {
                Err(format!("a word may have {LONGEST} characters; give a list of words, not a text"))
            }
            false => Ok(word.into()),
        }
    }

    /// The tokens of one sentence in `text`, cut anew around the dictionary's words, unless it is empty.
    pub(crate) fn cut_anew(&self, text: &str, tokens: &[Range<usize>]) -> Option<Vec<Range<usize>>> {
        Some(SEGMENTER.as_ref()?.keep_whole(&self.0.as_ref()?.1, text, tokens, is_soft))
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dictionary({} words)", self.words().len())
    }
}
