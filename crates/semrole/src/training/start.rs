//! Setting a trainer up from the names that a user gives.

use std::path::{Path, PathBuf};

use super::Trainer;
use crate::lexicon::Lexicon;
use crate::{Error, Language, Model, Parser, Result, Sentence};

impl Trainer {
    /// A trainer with the parser of this model, of this parser folder, or of `none`.
    ///
    /// Without a `parser`, that of the language's built-in model serves. Without a `language`, it is the named
    /// model's, or else the corpus's.
    pub fn for_corpus(corpus: &[Sentence], language: Option<Language>, parser: Option<&Path>) -> Result<Self> {
        let likely = language.unwrap_or_else(|| Language::of_corpus(corpus));
        let base = match parser {
            Some(name) if name == Path::new("none") => return Ok(Trainer::new(likely)),
            Some(folder) if folder.is_dir() => return Ok(Trainer::new(likely).parser(Parser::read(folder)?)),
            Some(name) => Model::load(name)?,
            None => Model::load(likely.to_string())?,
        };
        if language.is_some_and(|language| language != base.language) {
            let (name, its) = (&base.card.name, base.language);
            return Err(Error::Setting(format!("the parser of `{name}` is for {its}, not {likely}")));
        }
        Ok(Trainer::from_model(&base))
    }
}

impl Lexicon {
    /// The frame files for a corpus: those of the first of `folders`, to which the later ones add VerbNet roles and
    /// function tags. Without any folder, those of the FrameNet release that `corpus` is or lies in.
    pub fn for_corpus(corpus: Option<&Path>, folders: &[PathBuf]) -> Result<Option<Self>> {
        let Some((first, later)) = folders.split_first() else {
            return corpus.and_then(release_frames).map(Lexicon::read).transpose();
        };
        let mut lexicon = Lexicon::read(first)?;
        later.iter().try_for_each(|folder| Lexicon::read(folder).map(|links| lexicon.link(&links)))?;
        Ok(Some(lexicon))
    }
}

fn release_frames(corpus: &Path) -> Option<PathBuf> {
    let has = |folder: &Path, name| folder.join(name).is_dir();
    let is_release = |folder: &&Path| has(folder, "frame") && (has(folder, "lu") || has(folder, "fulltext"));
    corpus.canonicalize().ok()?.ancestors().take(3).find(is_release).map(|release| release.join("frame"))
}
