//! Reading and writing sentences.
//!
//! ```
//! use semrole::formats::{InputFormat, OutputFormat, ReadOptions, Reader, Writer};
//!
//! let options = ReadOptions::default().format(InputFormat::Trees);
//! let mut writer = Writer::new(Vec::new(), OutputFormat::Trees);
//! for sentence in Reader::from_text("( (S (NP-SBJ (NNS Bakers)) (VP (VBP bake))) )", &options) {
//!     writer.write(&sentence?)?;
//! }
//! assert_eq!(writer.finish()?, b"(TOP (S (NP (NNS Bakers)) (VP (VBP bake))))\n");
//! # Ok::<(), semrole::Error>(())
//! ```
//!
//! A format is one module, a row of a table in `format` and an arm in `dispatch`. Its reader implements `Advance`, or
//! for a corpus `Parse`, and its writer `Render`.

mod columns;
mod dictionary;
mod dispatch;
mod documents;
mod folders;
mod format;
mod held_out;
mod io;
mod json;
mod lexicon;
mod markup;
mod options;
mod parse;
mod predictions;
mod provenance;
mod reader;
mod recognition;
mod records;
mod render;
mod results;
mod standoff;
mod tables;
mod tally;
mod text;
mod tree_files;
mod trees;
mod writer;
mod xml;

pub use format::{InputFormat, OutputFormat};
pub use held_out::HeldOut;
pub use io::encoding::Encoding;
pub(crate) use io::files::open;
pub use io::lines::TextLines;
pub use io::output::{OutputFile, OutputFolder};
pub(crate) use io::settings::{from_toml, read_text};
pub use options::ReadOptions;
pub use parse::MAX_TOKENS;
pub use predictions::Predictions;
pub use reader::Reader;
#[doc(hidden)]
pub use records::text_column;
pub use results::events::EVENT_FORMATS;
pub use results::html::html_fragment;
pub(crate) use trees::penn::push_escaped;
pub use writer::Writer;
