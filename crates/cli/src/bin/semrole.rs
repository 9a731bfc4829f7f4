//! The `semrole` command.

fn main() -> std::process::ExitCode {
    semrole_cli::semrole(std::env::args_os()).into()
}
