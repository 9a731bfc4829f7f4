//! `semrole info`.

use std::fmt::Write as _;
use std::io::{self, Write as _};
use std::path::PathBuf;

use semrole::formats::{OutputFormat, Writer};
use semrole::{Inventory, Model, Recipe};

use crate::report::printable;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in model or a model file [default: list what is built in]
    model: Option<PathBuf>,

    /// Print the model's recipe, or the built-in recipe with this name, as a start for your own
    #[arg(long, value_name = "NAME")]
    recipe: Option<Option<PathBuf>>,

    /// Print a labelling configuration for Label Studio, with the model's roles
    #[arg(long, requires = "model", conflicts_with = "recipe")]
    label_studio: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let text = match (args.model.as_ref().map(Model::load).transpose()?, &args.recipe) {
        (_, Some(Some(name))) => Recipe::load(name)?.text().to_owned(),
        (Some(model), Some(None)) => model.recipe().text().to_owned(),
        (None, Some(None)) => Recipe::default().text().to_owned(),
        (Some(model), None) if args.label_studio => {
            String::from_utf8(Writer::new(Vec::new(), OutputFormat::LabelStudioConfig).roles(model.roles()).finish()?)?
        }
        (Some(model), None) => describe(&model)?,
        (None, None) => overview()?,
    };
    Ok(io::stdout().write_all(printable(&text).as_bytes())?)
}

fn overview() -> anyhow::Result<String> {
    let mut text = format!("semrole {}\n\nmodels\n", env!("CARGO_PKG_VERSION"));
    for name in Model::built_in() {
        writeln!(text, "  {name:<10}{}", Model::load(name)?.card().description)?;
    }
    writeln!(text, "\nrecipes\n  {}", Recipe::names().collect::<Vec<_>>().join(", "))?;
    Ok(text)
}

fn describe(model: &Model) -> anyhow::Result<String> {
    let card = model.card();
    let mut text = String::new();
    let mut field = |name: &str, values: &[String]| {
        let mut lines = values.iter().filter(|value| !value.is_empty()).enumerate();
        lines.try_for_each(|(index, value)| writeln!(text, "{:<13}{value}", if index == 0 { name } else { "" }))
    };
    let parser = if model.parser().is_some() { "included" } else { "none; the model needs --given trees" };
    let roles: Vec<_> = model.roles().collect();
    let scores = card.scores.iter().map(|(name, figure)| format!("{name}: {figure}"));
    field("name", std::slice::from_ref(&card.name))?;
    field("description", std::slice::from_ref(&card.description))?;
    field("language", &[model.language().to_string()])?;
    field("inventories", &[model.inventories().map(Inventory::name).collect::<Vec<_>>().join(", ")])?;
    field("recipe", &[model.recipe().name().into()])?;
    field("parser", &[parser.into()])?;
    field("senses", &[model.lexicon().iter().len().to_string()])?;
    field("roles", &roles.chunks(8).map(|line| line.join(" ")).collect::<Vec<_>>())?;
    field("terms", std::slice::from_ref(&card.terms))?;
    field("data", &card.data)?;
    field("scores", &scores.collect::<Vec<_>>())?;
    Ok(text)
}
