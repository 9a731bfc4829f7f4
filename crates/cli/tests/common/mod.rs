//! The real binary, run in a scratch folder.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub struct Scratch(pub TempDir);

impl Scratch {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Scratch(folder)
    }

    /// `semrole` with these arguments. Standard input is the file `stdin`, if there is one.
    pub fn command(&self, arguments: &str) -> Command {
        let stdin = fs::File::open(self.0.path().join("stdin")).map_or(Stdio::null(), Stdio::from);
        let mut command = Command::new(env!("CARGO_BIN_EXE_semrole"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).stdin(stdin);
        command
    }

    /// The exit code, standard output and standard error.
    pub fn run(&self, arguments: &str) -> (i32, String, String) {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}
