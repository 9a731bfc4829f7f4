//! A kernel recipe's examples in SVM-light-TK's syntax.

use std::io::{self, BufWriter, Write};

use semrole_svm::kernel::SparseVector;
use semrole_svm::svmlight::write_example;

use super::examples::Labelled;
use crate::roles::Role;

const NO_ROLE: &str = "none";

/// Features go by their ids, so that files written apart agree. SVM-light counts from 1 and stops short of 27 bits.
const SPARE_BITS: u32 = 6;

/// Writes a line for each example, with its role as the label.
pub fn write(mut all: Labelled, roles: &[Role], out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for (mut example, label) in all.take_examples().into_iter().zip(all.labels) {
        for vector in &mut example.vectors {
            *vector = SparseVector::ones(vector.entries().iter().map(|&(id, _)| (id >> SPARE_BITS) + 1));
        }
        let mut line = label.map_or(NO_ROLE, |role| &roles[role as usize].name).replace(char::is_whitespace, "_");
        write_example(&mut line, &example).map_err(io::Error::other)?;
        writeln!(out, "{line}")?;
    }
    out.flush()
}
