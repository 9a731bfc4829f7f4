//! The data and model files of SVM-light-TK 1.5.
//!
//! ```
//! use semrole_svm::svmlight::Reader;
//!
//! let text = "# a comment\n+1 |BT| (NP (D the) (N fox)) |ET| 3:1 9:0.5 |EV|\n";
//! let records = Reader::new("train.tk", text.as_bytes()).read_all()?;
//! assert_eq!((records[0].line, &records[0].label[..]), (2, "+1"));
//! assert_eq!(records[0].example.vectors[0].entries(), [(3, 1.0), (9, 0.5)]);
//! # Ok::<(), semrole_svm::svmlight::Error>(())
//! ```

mod codes;
mod model_file;
mod reader;
mod syntax;
mod text;

pub use codes::Code;
pub use model_file::ModelFile;
pub use reader::{Error, Reader, Record};
pub use syntax::write_example;
pub use text::{Number, to_bytes};
