//! Another system's output, to be scored.

use std::path::Path;

use super::columns::block::Block;
use super::columns::table::Table;
use super::format::InputFormat;
use super::io::input::Input;
use super::options::ReadOptions;
use super::reader::Reader;
use super::recognition::recognise;
use crate::sentence::MASK;
use crate::{Error, Result, Sentence};

/// A system's output, read in step with the gold sentences that it was made from.
///
/// The file holds props, unless it is in another annotated format.
pub struct Predictions {
    name: String,
    source: Source,
    paired: usize,
}

enum Source {
    Props(Input, Block),
    Sentences(Box<Reader>),
}

impl Predictions {
    /// Opens the file. `-` stands for standard input.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self> {
        let path = path.as_ref();
        let options = options.clone().format(None);
        let source = if path.is_dir() {
            Source::Sentences(Reader::from_paths([path], &options.fallback(InputFormat::Conll)).into())
        } else {
            let mut input = Input::open(path, options.encoding, Default::default())?;
            let named = InputFormat::of_path(path).filter(|own| own.is_structured());
            match (named, recognise(&mut input, &options)?.filter(|found| found.is_structured())) {
                (None, None) => Source::Props(input, Block::default()),
                (Some(InputFormat::Conll) | None, found @ Some(_)) | (found, _) => {
                    Source::Sentences(Reader::from_input(input, &options.format(found)).into())
                }
            }
        };
        Ok(Predictions { name: path.display().to_string(), source, paired: 0 })
    }

    /// The prediction for the next gold sentence. From props it has the gold words, and frames without senses.
    pub fn next_for(&mut self, gold: &Sentence) -> Result<Sentence> {
        self.paired += 1;
        let (name, number, wanted) = (&self.name, self.paired, gold.tokens.len());
        let too_short = || Error::Data(format!("{name} ends after {} sentences, but the gold has more", number - 1));
        let mismatch =
            |found| format!("sentence {number} has {found} tokens, but {wanted} in the gold; they must agree");
        match &mut self.source {
            Source::Props(input, block) => {
                if !block.read(input, |_| ())? {
                    return Err(too_short());
                }
                let frames = Table::new(block).and_then(|table| match table.height == wanted {
                    true => table.frames(0, 1..table.width),
                    false => Err((0, mismatch(table.height))),
                });
                let frames = frames.map_err(|fault| block.error(input, fault))?;
                let words = Sentence::from_words(gold.words());
                Ok(Sentence { document: gold.document.clone(), number: gold.number, frames, ..words })
            }
            Source::Sentences(reader) => match reader.next().ok_or_else(too_short)?? {
                sentence if sentence.tokens.len() != wanted => {
                    Err(Error::Data(format!("{name}: {}", mismatch(sentence.tokens.len()))))
                }
                sentence if is_another(&sentence, gold) => Err(Error::Data(format!(
                    "{name}: sentence {number} has other words than the gold; they must agree"
                ))),
                sentence => Ok(sentence),
            },
        }
    }

    /// Checks that no sentence is left over.
    pub fn finish(self) -> Result<()> {
        let has_more = match self.source {
            Source::Props(mut input, mut block) => block.read(&mut input, |_| ())?,
            Source::Sentences(mut reader) => reader.next().is_some(),
        };
        match has_more {
            true => Err(Error::Data(format!("{} has more sentences than the gold's {}", self.name, self.paired))),
            false => Ok(()),
        }
    }
}

/// Whether most words differ. Some may, since systems spell marks in their own ways.
fn is_another(predicted: &Sentence, gold: &Sentence) -> bool {
    let differs =
        |(a, b): &(&str, &str)| !a.eq_ignore_ascii_case(b) && b.chars().all(char::is_alphabetic) && *a != MASK;
    2 * predicted.words().zip(gold.words()).filter(differs).count() > gold.tokens.len()
}
