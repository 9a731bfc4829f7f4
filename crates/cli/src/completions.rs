//! `semrole completions`.

use std::io::{self, Write};

use clap_complete::Shell;

#[derive(clap::Args)]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, command: clap::Command) -> anyhow::Result<()> {
    // The generator panics where it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut without_wildcards(command), "semrole", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// The script for fish would hold SVM-light's `-?` without quotes, and fail on it.
fn without_wildcards(command: clap::Command) -> clap::Command {
    let command = command.mut_args(|flag| if flag.get_short() == Some('?') { flag.short(None) } else { flag });
    command.mut_subcommands(without_wildcards)
}
