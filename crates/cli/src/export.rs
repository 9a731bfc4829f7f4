//! `semrole export`.

use std::path::PathBuf;

use anyhow::Context as _;
use semrole::{Model, Parser};

#[derive(clap::Args)]
pub struct Args {
    /// A built-in model, a model file or a parser folder
    model: PathBuf,

    /// The folder for the parser's files; or, with a name that ends in .semrole, the file for the whole model
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
}

pub fn run(Args { model, out }: &Args) -> anyhow::Result<()> {
    if out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("semrole")) {
        Model::load(model)?.save(out)?;
    } else if model.is_dir() && !Model::is_at(model) {
        Parser::read(model)?.write(out)?;
    } else {
        let lacking = || format!("{} has no parser to export", model.display());
        Model::load(model)?.parser().with_context(lacking)?.write(out)?;
    }
    Ok(())
}
