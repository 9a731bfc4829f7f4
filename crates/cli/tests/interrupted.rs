//! A run that cannot finish leaves the old file as it was, and nothing beside it.
#![cfg(target_os = "linux")]

mod common;

use std::io::Write;
use std::process::{Command, Stdio};

use common::Scratch;

const SENTENCE: &str = "d 0 0 cooks NNS (TOP(S(NP*) - - (A0*)\nd 0 1 wash VBP (VP*))) wash wash.01 (V*)\n\n";

fn assert_untouched(scratch: &Scratch) {
    assert_eq!(scratch.read("old"), "old");
    assert_eq!(scratch.0.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_full_disk_is_reported() {
    let scratch = Scratch::with(&[("in.conll", &SENTENCE.repeat(500)), ("old", "old")]);
    for job in ["train --parser none", "convert --to json", "label --model en-fast --to json"] {
        // With the signal ignored, a limit on the size of files fails a write as a full disk does.
        let line = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {job} in.conll --out old");
        let mut shell = Command::new("sh");
        let output = shell.args(["-c", &line, env!("CARGO_BIN_EXE_semrole")]).current_dir(&scratch.0).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && errors.starts_with("error: old: "), "{job}: {errors}");
        assert_untouched(&scratch);
    }
    let (code, _, errors) = scratch.run("convert in.conll --out /dev/full");
    assert!(code == 1 && errors.contains("/dev/full: No space left"), "{errors}");
}

#[test]
fn a_kill_leaves_no_draft() {
    let scratch = Scratch::with(&[("in.conll", ""), ("old", "old")]);
    for job in ["train --parser none", "convert --to json", "label --model en-fast --to json"] {
        let mut command = scratch.command(&format!("{job} - --from conll --out old"));
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        // This is more than a pipe holds, so the run is under way once it has been taken.
        child.stdin.as_ref().unwrap().write_all(SENTENCE.repeat(5000).as_bytes()).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert_untouched(&scratch);
    }
}
