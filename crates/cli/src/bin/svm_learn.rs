//! `semrole svm learn` under SVM-light-TK's name.

fn main() -> std::process::ExitCode {
    semrole_cli::svm_learn(std::env::args_os()).into()
}
