//! Scoring predicted sentences against gold ones.
//!
//! ```
//! use semrole::evaluation::Scorer;
//! use semrole::{Argument, Frame, Sentence};
//!
//! let mut gold = Sentence::from_words(["Bakers", "sell", "bread"]);
//! gold.frames.push(Frame::new(1));
//! gold.frames[0].arguments.push(Argument::new("ARG0", 0..1));
//! let predicted = gold.clone();
//! gold.frames[0].arguments.push(Argument::new("ARG1", 2..3));
//!
//! let mut scorer = Scorer::default();
//! scorer.add(&gold, &predicted)?;
//! let arguments = scorer.scores().arguments.unwrap();
//! assert_eq!((arguments.precision(), arguments.recall()), (100.0, 50.0));
//! # Ok::<(), semrole::Error>(())
//! ```

mod scorer;
mod scores;
mod segmentation;

pub use scorer::{Matching, Scorer};
pub use scores::{Accuracy, Counts, Scores};
pub use segmentation::Segmentation;
