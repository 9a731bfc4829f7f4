//! `semrole svm classify` under SVM-light-TK's name.

/// It asks for huge pages. With small ones, a fifth to a third of a run goes in page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    semrole_cli::svm_classify(std::env::args_os()).into()
}
