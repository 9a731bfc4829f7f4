//! The data and model files of SVM-light and SVM-light-TK, and KeLP's data files.
//!
//! ```
//! use std::io::BufRead;
//!
//! use semrole_svm::svmlight::{Reader, write_record};
//!
//! let file = "# a comment\n+1 |BT| (NP (D the) (N fox)) |ET| 9:.5 3:1\n".as_bytes();
//! let records = Reader::new("train.tk", file.lines()).read_all()?;
//! assert_eq!((records[0].line, &records[0].label[..]), (2, "+1"));
//! assert_eq!(records[0].example.vectors[0].entries(), [(3, 1.0), (9, 0.5)]);
//!
//! let mut copy = Vec::new();
//! write_record(&mut copy, "-1", &records[0].example)?;
//! assert_eq!(copy, b"-1 |BT| (NP (D (the))(N (fox))) |ET| 3:1 9:0.5 |EV|\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod codes;
mod fields;
mod kelp;
mod model_file;
mod number;
mod reader;
mod record;
mod settings;
mod syntax;
mod writer;

pub use codes::{Code, KernelType};
pub use model_file::ModelFile;
pub use number::Number;
pub use reader::{ReadError, Reader};
pub use record::Record;
pub use writer::write_record;
