//! A folder of finished work, so that a run that was stopped goes on where it was.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use semrole::formats::{InputFormat, OutputFile, OutputFormat, ReadOptions, Reader, Writer};
use semrole::{Error, Sentence, Trainer};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

pub struct Checkpoints(PathBuf);

impl Checkpoints {
    pub fn open(folder: &Path) -> semrole::Result<Self> {
        fs::create_dir_all(folder).map_err(Error::io(folder))?;
        Ok(Checkpoints(folder.into()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> semrole::Result<()> {
        let mut file = OutputFile::create(self.path(name))?;
        file.write_all(bytes).map_err(Error::io(self.path(name)))?;
        file.commit()
    }

    /// What `work` gave before, or else gives now. `key` must say all that the result depends on.
    pub fn once<T: Serialize + DeserializeOwned>(
        &self,
        key: &str,
        work: impl FnOnce() -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let name = format!("{:016x}.json", xxh3_64(key.as_bytes()));
        if let Some(result) = fs::read(self.path(&name)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
            return Ok(result);
        }
        let result = work()?;
        self.write(&name, &serde_json::to_vec(&result)?)?;
        Ok(result)
    }

    /// Gives trees to the sentences that lack them. The treebank `name` keeps those that the trainer's parser made.
    pub fn parse(&self, name: &str, mut corpus: Vec<Sentence>, trainer: &Trainer) -> anyhow::Result<Vec<Sentence>> {
        let (path, words) = (self.path(name), |sentence: &Sentence| sentence.words().collect::<Vec<_>>().join(" "));
        let kept =
            Reader::from_paths(path.exists().then_some(&path), &ReadOptions::default().format(InputFormat::Trees));
        let kept: HashMap<_, _> = kept.flatten().map(|sentence| (words(&sentence), sentence)).collect();
        for sentence in corpus.iter_mut().filter(|sentence| sentence.tree.is_none()) {
            if let Some(parsed) = kept.get(&words(sentence)) {
                sentence.tree.clone_from(&parsed.tree);
                sentence
                    .tokens
                    .iter_mut()
                    .zip(&parsed.tokens)
                    .for_each(|(token, known)| token.tag.clone_from(&known.tag));
            }
        }
        let is_new: Vec<_> = corpus.iter().map(|sentence| sentence.tree.is_none()).collect();
        let corpus = trainer.parse(corpus)?;
        if is_new.contains(&true) {
            let mut writer = Writer::new(OutputFile::create(&path)?, OutputFormat::Trees);
            let new = corpus.iter().zip(is_new).filter_map(|(sentence, is_new)| is_new.then_some(sentence));
            kept.values().chain(new).try_for_each(|sentence| writer.write(sentence))?;
            writer.finish()?.commit()?;
        }
        Ok(corpus)
    }
}
