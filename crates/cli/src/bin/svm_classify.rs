//! `semrole svm classify` under SVM-light-TK's name, and without the built-in models.

#![expect(dead_code, reason = "the modules also serve other commands")]

#[path = "../report.rs"]
mod report;
#[path = "../svm/mod.rs"]
mod svm;

fn main() -> std::process::ExitCode {
    svm::run_alone("svm_classify", svm::classify::run)
}
