//! The `semrole` command.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    semrole_cli::semrole(std::env::args_os()).into()
}
