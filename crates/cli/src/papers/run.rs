//! What the experiments share: their flags, and how FrameNet is read, parsed and split.

use std::path::{Path, PathBuf};

use semrole::formats::{ReadOptions, Reader};
use semrole::lexicon::Lexicon;
use semrole::{Model, Sentence, Trainer};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::checkpoints::Checkpoints;
use crate::input;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Run {
    /// The folder for the results, and for checkpoints from which a second run goes on
    #[arg(long, short, value_name = "FOLDER", default_value = "runs/tables")]
    pub out: PathBuf,

    /// The model whose parser makes FrameNet's trees
    #[arg(long, value_name = "NAME|PATH", default_value = "en")]
    pub parser: PathBuf,

    /// The same seed gives the same split of FrameNet
    #[arg(long, default_value_t = 0)]
    pub seed: u64,

    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<usize>,
}

impl Run {
    pub fn trainer(&self, report: &Report) -> semrole::Result<Trainer> {
        Ok(self.trainer_from(&Model::load(&self.parser)?, report))
    }

    fn trainer_from(&self, model: &Model, report: &Report) -> Trainer {
        Trainer::from_model(model).threads(self.threads.unwrap_or(0)).progress(report.stages())
    }

    /// The parsed sentences of a release, and a trainer with its frames.
    pub fn read(&self, release: &Path, report: &Report) -> anyhow::Result<(Vec<Sentence>, Trainer)> {
        let frames =
            Lexicon::for_corpus(Some(release), &[])?.filter(|_| release.join("lu").is_dir()).ok_or_else(|| {
                let problem = "is not a FrameNet release; name the folder that holds `frame` and `lu`";
                semrole::Error::Setting(format!("{} {problem}", release.display()))
            })?;
        let model = Model::load(&self.parser)?;
        let trainer = self.trainer_from(&model, report).lexicon(frames);
        let corpus = input::all(Reader::from_paths([release.join("lu")], &ReadOptions::default()), report)?;
        // Named by the model's bytes, so that another parser never meets these trees.
        let treebank = format!("framenet-{:016x}.trees", xxh3_64(&model.to_bytes()));
        Ok((Checkpoints::open(&self.out)?.parse(&treebank, corpus, &trainer)?, trainer))
    }

    /// Training, dev and test sentences, with these percentages in the last two.
    ///
    /// A sentence's text draws its lot, so one that several lexical units share is in one part only.
    pub fn split(&self, corpus: Vec<Sentence>, dev: u64, test: u64) -> [Vec<Sentence>; 3] {
        let mut parts: [Vec<Sentence>; 3] = Default::default();
        for sentence in corpus {
            let lot = xxh3_64_with_seed(sentence.text.as_bytes(), self.seed) % 100;
            parts[usize::from(lot < test + dev) + usize::from(lot < test)].push(sentence);
        }
        parts
    }
}
