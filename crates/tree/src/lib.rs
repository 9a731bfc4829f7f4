//! Ordered labelled trees and their bracket notation.
//!
//! ```
//! let tree: semrole_tree::Tree = "(S (NP (N bakers)) (VP (V bake)))".parse()?;
//! let phrases: Vec<_> = tree.root().children().map(|node| (node.label(), node.span())).collect();
//! assert_eq!(phrases, [("NP", 0..1), ("VP", 1..2)]);
//! # Ok::<(), semrole_tree::SyntaxError>(())
//! ```

mod brackets;
mod builder;
mod tree;

pub use brackets::{SyntaxError, SyntaxErrorKind};
pub use builder::Builder;
pub use tree::{Node, Tree};
