//! Propositions that point into a treebank's files, as PropBank and the Chinese PropBank ship them.
//!
//! ```text
//! tree file         tree leaf annotator frameset inflection pointers with labels...
//! shop/bread_01.mrg 0    1    gold      sell.01  -----      0:1-ARG0 1:0-rel 2:1-ARG1
//! ```

mod proposition;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use proposition::Proposition;

use super::treebank::Trees;
use crate::formats::documents::Documents;
use crate::formats::io::input::Input;
use crate::formats::parse::Parse;
use crate::formats::tree_files;
use crate::{DocumentId, Error, Result, Sentence};

/// Reads `pointers`: every sentence of each tree file that is named, with its frames.
#[derive(Default)]
pub struct Pointers {
    /// By tree file. The lines may be in any order, so all are read first.
    propositions: IndexMap<String, Vec<Proposition>>,
    next_file: usize,
    current: Option<Document>,
    /// What the last tree gave.
    ready: VecDeque<Result<Sentence>>,
}

/// An open tree file.
struct Document {
    input: Input,
    trees: Trees,
    /// The position of the next tree.
    position: usize,
    /// Those for the trees to come, in the order of trees and predicates.
    propositions: VecDeque<Proposition>,
}

impl Parse for Pointers {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        let mut line = String::new();
        while input.read_line(&mut line)? {
            let text = line.trim_start_matches('\u{feff}').trim();
            if !text.is_empty() && !text.starts_with('#') {
                let (file, proposition) =
                    Proposition::parse(text, input.line()).map_err(|problem| input.error_at(input.line(), problem))?;
                self.propositions.entry(file.to_owned()).or_default().push(proposition);
            }
            line.clear();
        }
        loop {
            if let Some(item) = self.ready.pop_front() {
                return item.map(Some);
            }
            if let Some(document) = &mut self.current {
                if !document.read_tree(input, documents, &mut self.ready) {
                    self.current = None;
                }
            } else if let Some((file, propositions)) = self.propositions.get_index_mut(self.next_file) {
                self.next_file += 1;
                self.current = Some(Document::open(file, std::mem::take(propositions), input, documents)?);
            } else {
                return Ok(None);
            }
        }
    }
}

impl Document {
    fn open(
        file: &str,
        mut propositions: Vec<Proposition>,
        pointers: &Input,
        documents: &mut Documents,
    ) -> Result<Self> {
        let found = documents.tree_files.find(file, Path::new(pointers.name()));
        let path = found.map_err(|problem| pointers.error_at(propositions[0].line, problem))?;
        let input = Input::open(&path, pointers.encoding(), Arc::default())?;
        documents.begin(Some(DocumentId::Name(tree_files::stem(file).into())));
        propositions.sort_by_key(|proposition| (proposition.tree, proposition.leaf));
        Ok(Document { input, trees: Trees::default(), position: 0, propositions: propositions.into() })
    }

    /// Adds the faults of the next tree's lines to `ready`, and then its sentence. Returns whether more may follow.
    fn read_tree(
        &mut self,
        pointers: &Input,
        documents: &mut Documents,
        ready: &mut VecDeque<Result<Sentence>>,
    ) -> bool {
        let (line, tree) = match self.trees.next_tree(&mut self.input) {
            Ok(Some(found)) => found,
            Ok(None) => {
                let problem = format!("{} has only {} trees, numbered from 0", self.input.name(), self.position);
                ready.extend(self.propositions.drain(..).map(|left| Err(pointers.error_at(left.line, &problem))));
                return false;
            }
            Err(mut error) => {
                if let Error::Input { ends_file, .. } = &mut error {
                    // The trees after it cannot be numbered.
                    *ends_file = true;
                }
                ready.push_back(Err(error));
                return false;
            }
        };
        let number = self.position;
        self.position += 1;
        let own = self.propositions.iter().take_while(|proposition| proposition.tree == number).count();
        let propositions = self.propositions.drain(..own);
        let (tree, mut sentence) = match tree {
            Ok((tree, sentence)) => (tree, sentence.unwrap_or_default()),
            Err(problem) => {
                ready.push_back(Err(self.input.error_at(line, problem)));
                return true;
            }
        };
        let target = proposition::Target::new(&tree);
        for proposition in propositions {
            match proposition.frame(&target, &sentence) {
                Ok(frame) => sentence.frames.push(frame),
                Err(problem) => ready.push_back(Err(pointers.error_at(proposition.line, problem))),
            }
        }
        if !sentence.tokens.is_empty() {
            ready.push_back(Ok(Sentence { number, ..documents.append(sentence) }));
        }
        true
    }
}
