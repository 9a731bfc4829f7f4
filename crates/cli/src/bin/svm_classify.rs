//! `semrole svm classify` under SVM-light-TK's name.

fn main() -> std::process::ExitCode {
    semrole_cli::svm_classify(std::env::args_os()).into()
}
