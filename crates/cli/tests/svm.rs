//! `semrole svm`, `svm_learn` and `svm_classify`, run in a scratch folder.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const ROLES: &str = "\
agent |BT| (S (NP (N bakers)) (VP (V bake))) |ET| 1:1 |EV|
agent |BT| (S (NP (N millers)) (VP (V grind))) |ET| 1:1 |EV|
theme |BT| (VP (V bake) (NP (N bread))) |ET| 2:1 |EV|
theme |BT| (VP (V grind) (NP (N rye))) |ET| 2:1 |EV|
time |BT| (VP (V bake) (ADVP (R daily))) |ET| 2:1 3:1 |EV|
";

fn folder_with(data: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("data"), data).unwrap();
    folder
}

/// The exit code, and standard output followed by standard error. Standard input is the file `data`.
fn run(folder: &TempDir, line: &str) -> (i32, String) {
    let mut words = line.split_whitespace();
    let program = match words.next().unwrap() {
        "svm_learn" => env!("CARGO_BIN_EXE_svm_learn"),
        "svm_classify" => env!("CARGO_BIN_EXE_svm_classify"),
        _ => env!("CARGO_BIN_EXE_semrole"),
    };
    let stdin = Stdio::from(fs::File::open(folder.path().join("data")).unwrap());
    let output = Command::new(program).args(words).current_dir(folder).stdin(stdin).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_script_for_svm_light_runs_with_its_defaults() {
    let folder = folder_with("-1 1:1\n+1 1:3 |BV| 1:-9\n");
    let (code, messages) = run(&folder, "svm_learn -q 20 -n 5 -h 100 -f 0 -a alphas data");
    assert!(code == 0 && messages.starts_with("C = 0.25,"), "{messages}");
    assert_eq!(read(&folder, "alphas"), "-0.25\n0.25\n");
    assert!(read(&folder, "svm_model").starts_with("SVM-light Version V5.01-TK-1.5\n0 # kernel type\n"));

    let (_, summary) = run(&folder, "svm_classify data svm_model");
    assert!(summary.starts_with("Accuracy on test set: 100.00% (2 correct, 0 incorrect, 2 total)\nPrecision/recall"));
    assert_eq!(read(&folder, "svm_predictions"), "-0.5\n0.5\n");
    assert_eq!(run(&folder, "svm_classify -v 0 -f 0 - svm_model -"), (0, "0.5:-1 -0.5:+1\n0.5:+1 -0.5:-1\n".into()));
}

#[test]
fn regression_stays_within_its_tube() {
    let folder = folder_with("0 1:0\n2 1:1\n4 1:2\n");
    assert_eq!(run(&folder, "svm_learn -v 0 -z r -w 0.5 -c 100 -a alphas - model"), (0, String::new()));
    assert_eq!(run(&folder, "svm_classify data model -"), (0, "0.5\n2\n3.5\n".into()));
    assert_eq!(read(&folder, "alphas"), "0\n0\n0.75\n0\n0\n-0.75\n");
}

#[test]
fn names_train_one_against_all() {
    let folder = folder_with(ROLES);
    assert_eq!(run(&folder, "semrole svm learn -t 5 -C + -T 0.3 -c 10 --threads 3 data model").0, 0);
    let (_, summary) = run(&folder, "semrole svm classify data model out");
    assert_eq!(summary, "Accuracy on test set: 100.00% (5 correct, 0 incorrect, 5 total)\n");
    let out = read(&folder, "out");
    let first: Vec<_> = out.lines().next().unwrap().split(['\t', ':']).collect();
    assert_eq!([first[0], first[1], first[3], first[5]], ["agent", "agent", "theme", "time"]);

    let (_, fragments) = run(&folder, "semrole svm fragments model --class agent --top 1");
    assert!(fragments.starts_with("agent\t0.") && fragments.ends_with("\t1\t(S NP VP)\n"), "{fragments}");
    assert_eq!(run(&folder, "semrole svm fragments model --class nobody").0, 2);
}

#[test]
fn wrong_calls_are_refused_by_name() {
    let folder = folder_with(ROLES);
    for (flags, message) in [
        ("-x 1", "-x (leave-one-out estimates) is not supported"),
        ("-t 11", "'-t <TYPE>': `11` is not supported"),
        ("-W R", "`R` is not supported"),
        ("-z p", "'p' for '-z"),
        ("-y 1", "'-y'"),
        ("-L -1", "-L: lambda is -1"),
        ("-c -1", "-c: c is -1"),
        ("-a model", "named twice"),
        ("-a ./data", "named twice"),
    ] {
        let (code, text) = run(&folder, &format!("svm_learn {flags} data model"));
        assert!(code == 2 && text.contains(message), "{text}");
    }
    assert_eq!(run(&folder, "svm_learn -t 5 - data").0, 2);
    assert_eq!((read(&folder, "data"), fs::read_dir(&folder).unwrap().count()), (ROLES.into(), 1));
}

#[test]
fn bad_input_leaves_the_old_model() {
    for (flags, data, message) in [
        ("", "", "data: there are no examples"),
        ("", "1 1:1\n-1 1:x", "data:2: `1:x` is not a feature"),
        ("", "1 1:1\n0 2:1", "data:2: the label `0` asks for transduction"),
        ("", "1 1:1\n2 2:1", "data:2: the label `2` has the sign of all others"),
        ("", "1 1:1\n-1 2:1\n+l 1:1", "data:3: the label `+l` is not a number"),
        ("", "1 |BT| (A b) |ET|", "for trees, use -t 5"),
        ("-t 5", "1 1:1", "no example has a tree"),
        ("-t 1 -d 9", "1 1:1\n-1 1:1e9", "data:2: the kernel's value is too large"),
    ] {
        let folder = folder_with(data);
        fs::write(folder.path().join("model"), "old").unwrap();
        let (code, text) = run(&folder, &format!("svm_learn {flags} data model"));
        assert!(code == 1 && text.contains(message), "{text}");
        assert_eq!(read(&folder, "model"), "old");
    }
}
