//! `semrole svm`, `svm_learn` and `svm_classify`, run in a scratch folder.

use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use semrole::formats::OutputFile;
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
fn a_wrapper_reads_the_results_through_handles_that_it_opened_first() {
    let folder = folder_with("-1 1:1\n+1 1:3\n");
    let mut handles = [("model", String::new()), ("out", "longer than the new".repeat(9))].map(|(name, old)| {
        fs::write(folder.path().join(name), old).unwrap();
        fs::File::open(folder.path().join(name)).unwrap()
    });
    run(&folder, "svm_learn data model");
    assert!(run(&folder, "svm_classify -v 1 data model out").1.starts_with("Accuracy on test set: 100.00%"));
    let [mut model, mut out] = [String::new(), String::new()];
    handles[0].read_to_string(&mut model).unwrap();
    handles[1].read_to_string(&mut out).unwrap();
    assert_eq!((model, &out[..]), (read(&folder, "model"), "-0.5\n0.5\n"));
}

#[test]
fn ranking_compares_within_queries_at_their_costs() {
    // One pair is violated at any weight below 1, so the weight is C times that pair's mean cost.
    let folder = folder_with("2 qid:1 cost:3 1:2\n5 qid:2 1:-9\n1 qid:1 1:1\n");
    assert_eq!(run(&folder, "svm_learn -v 0 -z p -c 0.125 data model"), (0, String::new()));
    assert_eq!(run(&folder, "svm_classify data model -"), (0, "0.5\n-2.25\n0.25\n".into()));
}

#[test]
fn a_model_remembers_which_of_kelps_representations_it_compares() {
    let folder = folder_with("+1 |BT:a| (A(x)) |ET| |BT:b| (B(x)) |ET|\n-1 |BT:b| (B(y)) |ET| |BT:a| (A(x)) |ET|\n");
    assert_eq!(run(&folder, "svm_learn -v 0 -t 5 --representations b data model"), (0, String::new()));
    assert_eq!(run(&folder, "svm_classify -v 0 data model -"), (0, "1\n-1\n".into()));
    fs::write(folder.path().join("few.klp"), "+1 |BV| a:1 |EV|\n-1 |BV| b:1 |EV|\n").unwrap();
    assert!(run(&folder, "svm_classify few.klp model").1.contains("few.klp:1: the representation `b` is missing"));
    assert_eq!(run(&folder, "svm_learn -v 0 few.klp model").0, 0);
    assert_eq!(run(&folder, "svm_classify -v 0 few.klp model -"), (0, "1\n-1\n".into()));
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
fn an_approximate_model_says_so_and_a_large_exact_job_is_told_of_it() {
    let folder = folder_with(ROLES);
    assert_eq!(run(&folder, "svm_learn -v 0 -t 5 -C + -c 10 --approximate data model"), (0, String::new()));
    assert!(read(&folder, "model").contains("5 # kernel type, approximate\n"));
    assert!(run(&folder, "svm_classify data model").1.starts_with("Accuracy on test set: 100.00%"));
    let folder = folder_with(&"1 |BT| (A a) |ET|\n-1 |BT| (B b) |ET|\n".repeat(25_000));
    assert!(run(&folder, "svm_learn -t 5 data").1.contains("try --approximate"));
}

#[test]
fn small_weights_of_fragments_keep_their_digits() {
    let folder = folder_with("1 |BT| (A b) |ET|\n-1 |BT| (C d) |ET|");
    run(&folder, "svm_learn -t 5 -N 0 -c 1e-9 -e 1e-12 data model");
    assert_eq!(run(&folder, "semrole svm fragments model --class +1").1, "+1\t4e-10\t1\t(A b)\n");
}

#[test]
fn parts_that_the_kernel_passes_over_are_named() {
    let folder = folder_with(ROLES);
    assert!(run(&folder, "svm_learn -F 3 data").1.starts_with("the trees are not used"));
    assert!(run(&folder, "svm_learn -t 5 data").1.starts_with("the vectors are not used"));
    assert!(run(&folder, "svm_learn -t 5 -C * data").1.starts_with("C = "));
}

#[test]
fn wrong_calls_are_refused_by_name() {
    let folder = folder_with(ROLES);
    for (flags, message) in [
        ("-x 1", "-x (leave-one-out estimates) is not supported"),
        ("-t 14", "'-t <TYPE>': `14` is not supported"),
        ("-F -1", "`-1` is not supported"),
        ("-t 5 -u 1", "-u (a kernel of the user's own) is not supported"),
        ("-t 5 -D 0 -F 3", "-D and -F"),
        ("-t 3 --approximate", "--approximate: a sigmoid cannot be approximated"),
        ("-z o", "'o' for '-z"),
        ("-y 1", "'-y'"),
        ("-L -1", "-L: lambda is -1"),
        ("-c -1", "-c: c is -1"),
        ("-a ./model", "named twice"),
        ("-a ./data", "also an input"),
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
        ("", "1 |BV| 1:1 |EV|", "--format kelp"),
        ("-t 5 -W R", "1 |BT| (A b) |ET|", "no example has two trees"),
        ("-t 6 -u 1", "1 |BT| (A b) |ET|", "the tree that -u names"),
        ("-z p", "1 qid:1 1:1\n2 qid:2 1:2", "nothing to rank"),
        ("-t 1 -d 9", "1 1:1\n-1 1:1e9", "data:2: the kernel's value is too large"),
    ] {
        let folder = folder_with(data);
        fs::write(folder.path().join("model"), "old").unwrap();
        let (code, text) = run(&folder, &format!("svm_learn {flags} data model"));
        assert!(code == 1 && text.contains(message), "{text}");
        assert_eq!(read(&folder, "model"), "old");
    }
}

#[test]
fn compressed_and_encoded_files_give_the_same_model() {
    let text = ROLES.replace("rye", "blé");
    let folder = folder_with(&text);
    let learn = |arguments: &str| run(&folder, &format!("svm_learn -t 5 -v 0 {arguments} -"));
    let expected = learn("data");
    assert!(expected.1.contains("(blé)"));

    let latin1: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, flags, bytes) in [
        ("a.tk.gz", "", text.replace('\n', "\r").into_bytes()),
        ("a.tk.xz", "--encoding latin1", latin1),
        ("b.tk", "", utf16),
    ] {
        let mut file = OutputFile::create(folder.path().join(name)).unwrap();
        file.write_all(&bytes).unwrap();
        file.commit().unwrap();
        assert_eq!(learn(&format!("{flags} {name}")), expected, "{name}");
    }
    let (code, message) = learn("a.tk.xz");
    assert!(code == 1 && message.starts_with("error: a.tk.xz:4: ") && message.contains("--encoding"), "{message}");

    assert_eq!(run(&folder, "svm_learn -t 5 -v 0 data model.gz").0, 0);
    let expected_scores = run(&folder, "svm_classify data model.gz -");
    assert_eq!(expected_scores.0, 0);
    fs::write(folder.path().join("model"), expected.1.chars().map(|c| c as u8).collect::<Vec<_>>()).unwrap();
    assert!(run(&folder, "svm_classify data model -").1.contains("with --model-encoding"));
    assert_eq!(run(&folder, "svm_classify --model-encoding latin1 data model -"), expected_scores);
}

#[test]
fn predictions_replace_neither_data_nor_model() {
    let folder = folder_with(ROLES);
    run(&folder, "svm_learn data model");
    let model = read(&folder, "model");
    assert_eq!(run(&folder, "svm_classify - -").0, 2);
    for line in ["svm_classify data model ./model", "svm_classify data model data", "svm_classify - model data"] {
        assert_eq!(run(&folder, line).0, 2, "{line}");
    }
    assert_eq!((read(&folder, "data"), read(&folder, "model")), (ROLES.into(), model));
}

/// A shell that first runs `setup`, and then becomes `semrole svm` with these arguments.
#[cfg(unix)]
fn limited(folder: &TempDir, setup: &str, arguments: &str) -> Command {
    let mut command = Command::new("sh");
    let script = format!("{setup}; exec \"$0\" svm {arguments} --threads 1");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_semrole")]).current_dir(folder);
    command
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_files() {
    let data: String = (1..=300).map(|id| format!("{} {id}:1 1000:1 2000:1 3000:1\n", id % 2 * 2 - 1)).collect();
    let folder = folder_with(&data);
    run(&folder, "svm_learn data model");
    ["out", "alphas"].iter().for_each(|name| fs::write(folder.path().join(name), "old").unwrap());
    // In blocks of 512 or 1,024 bytes. The alphas fit, and the model does not.
    for (blocks, arguments) in [(8, "learn -c 0.5 -a alphas data out"), (1, "classify data model out")] {
        let output = limited(&folder, &format!("trap '' XFSZ; ulimit -f {blocks}"), arguments).output().unwrap();
        assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("error: out: "));
        assert_eq!((read(&folder, "out"), read(&folder, "alphas")), ("old".into(), "old".into()));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
    }
}

#[cfg(unix)]
#[test]
fn a_run_that_is_stopped_leaves_the_old_file() {
    let folder = folder_with(ROLES);
    run(&folder, "svm_learn data model");
    fs::write(folder.path().join("out"), "old").unwrap();
    for (signal, arguments) in [("TERM", "learn - out"), ("KILL", "classify - model out")] {
        let mut child = limited(&folder, ":", arguments).stdin(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        // More than a batch and a pipe's buffer, so `classify` has written predictions.
        stdin.write_all(ROLES.repeat(10_000).as_bytes()).unwrap();
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
        assert!(!child.wait().unwrap().success());
        assert_eq!(read(&folder, "out"), "old");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_a_limit_is_refused_in_little_memory() {
    for (data, message) in [
        (format!("1 |BT| {} |ET|", "(A ".repeat(5_000_000)), "data:1: a tree has over 100000 nodes"),
        (format!("1 {}|ET|", "|BT|".repeat(10_000_000)), "data:1: the example has over 100000 trees"),
        ("1 1:1 ".repeat(12_000_000), "data:1: this line is longer than 64 MB"),
    ] {
        let output = limited(&folder_with(&data), "ulimit -v 600000", "learn -t 5 data").output().unwrap();
        let text = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && text.contains(message), "{text}");
    }
}

#[test]
fn a_line_without_features_is_scored_as_it_was_learned() {
    // With two examples, both lie on the margin.
    let folder = folder_with("+1 |BT| (A b) |ET|\n-1 |BT| (A c) |ET| 1:1\n");
    for kernel in ["-t 1", "-t 2"] {
        assert_eq!(run(&folder, &format!("svm_learn -v 0 -c 100 {kernel} data")).0, 0);
        let (_, scores) = run(&folder, "svm_classify -v 0 data svm_model -");
        let scores: Vec<f64> = scores.lines().map(|line| line.parse().unwrap()).collect();
        assert!((scores[0] - 1.0).abs() < 1e-3 && (scores[1] + 1.0).abs() < 1e-3, "{kernel}: {scores:?}");
    }
}

#[test]
fn a_title_of_one_word_is_no_class() {
    let (code, message) = run(&folder_with(&format!("Roles\n{ROLES}")), "svm_learn -t 5 data");
    assert!(code == 1 && message.contains("data:1: the label `Roles`") && message.contains("title"), "{message}");
}

#[test]
fn scores_have_eight_digits_at_any_size() {
    let folder = folder_with("0 1:1\n");
    let settings: String = "dgsr".chars().map(|flag| format!("1 # kernel parameter -{flag}\n")).collect();
    for (weight, score) in [
        ("0", "0"),
        ("-1.234567891", "-1.2345679"),
        ("0.999999999", "1"),
        ("1.234567891e-9", "1.2345679e-9"),
        ("1.234567891e-20", "1.2345679e-20"),
        ("123456789.1", "123456790"),
    ] {
        let model = format!("SVM-light Version V6.02\n0\n{settings}1\n1\n2\n0\n{weight} 1:1\n");
        fs::write(folder.path().join("model"), model).unwrap();
        assert_eq!(run(&folder, "svm_classify data model -"), (0, format!("{score}\n")));
    }
}
