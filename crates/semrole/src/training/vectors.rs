//! The role examples, for other solvers.

use std::io::{self, BufWriter, Write};

use rustc_hash::FxHashMap;
use semrole_svm::kernel::{Example, SparseVector};
use semrole_svm::svmlight::write_record;

use super::examples;
use super::labelled::Labelled;
use super::{Trainer, inventory};
use crate::roles::Role;
use crate::{Error, Result, Sentence};

const NO_ROLE: &str = "none";

/// Features go by their ids, so that files written apart agree. SVM-light counts from 1 and stops short of 27 bits.
const SPARE_BITS: u32 = 6;

impl Trainer {
    /// Writes the examples of the recipe's `classify` step in LIBSVM's format, for use with other solvers.
    ///
    /// Roles are numbered from 1 in alphabetical order, and 0 stands for no role. A recipe with a kernel gives
    /// SVM-light-TK's syntax instead, with the roles' names as labels.
    pub fn write_vectors(&self, corpus: Vec<Sentence>, out: impl Write) -> Result<()> {
        if let Some(trainer) = self.for_framenet(&corpus)? {
            return trainer.write_vectors(corpus, out);
        }
        let (all, roles) = self.role_examples(corpus)?;
        let has_kernel = self.recipe.classify.kernel.is_some();
        let written = if has_kernel { write_svmlight(all, &roles, out) } else { write_libsvm(&all, out) };
        written.map_err(Error::io("the vectors"))
    }

    /// The examples of the recipe's `classify` step, each with its role if it has one.
    pub fn examples(&self, corpus: Vec<Sentence>) -> Result<Vec<(Example, Option<String>)>> {
        let (mut all, roles) = self.role_examples(corpus)?;
        let name = |label: Option<u32>| Some(roles[label? as usize].name.to_string());
        Ok(all.take_examples().into_iter().zip(all.labels.into_iter().map(name)).collect())
    }

    fn role_examples(&self, corpus: Vec<Sentence>) -> Result<(Labelled, Vec<Role>)> {
        let (corpus, _) = self.prepare(corpus)?;
        let roles = inventory::roles(&corpus)?;
        let (mut all, recipe) = (Labelled::default(), self.with_pairs(&corpus, &roles)?.recipe);
        self.gather("roles", &corpus, examples::classification(&recipe, Default::default(), &roles), |part| {
            all.append(part)
        });
        Ok((all, roles))
    }
}

fn write_libsvm(all: &Labelled, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    let mut numbers = FxHashMap::default();
    for (row, label) in all.rows().zip(&all.labels) {
        let mut number = |id| {
            let next = numbers.len() + 1;
            *numbers.entry(id).or_insert(next)
        };
        let row: std::collections::BTreeSet<_> = row.iter().map(|&id| number(id)).collect();
        write!(out, "{}", label.map_or(0, |class| class + 1))?;
        row.iter().try_for_each(|number| write!(out, " {number}:1"))?;
        writeln!(out)?;
    }
    out.flush()
}

fn write_svmlight(mut all: Labelled, roles: &[Role], out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for (mut example, label) in all.take_examples().into_iter().zip(all.labels) {
        for vector in &mut example.vectors {
            *vector = SparseVector::ones(vector.entries().iter().map(|&(id, _)| (id >> SPARE_BITS) + 1));
        }
        let role = label.map_or(NO_ROLE, |role| &roles[role as usize].name).replace(char::is_whitespace, "_");
        write_record(&mut out, &role, &example)?;
    }
    out.flush()
}
