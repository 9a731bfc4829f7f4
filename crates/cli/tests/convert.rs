//! `semrole convert`.

mod common;

use std::io::Read;
use std::process::Stdio;

use common::Scratch;

const TREE: &str = "(TOP (S (NP (NNS Bakers)) (VP (VBP bake))))\n";

#[test]
fn standard_input_is_text_by_default() {
    let (code, out, errors) = Scratch::with(&[("stdin", "It\nrains. We stay.")]).run("convert");
    assert_eq!((code, &*out, &*errors), (0, "It rains.\n\nWe stay.\n\n", ""));
}

#[test]
fn empty_input_gives_empty_output() {
    let scratch = Scratch::with(&[]);
    for (from, to) in
        [("text", "json"), ("conll", "conll2012"), ("trees", "props"), ("JSONL", "pretty"), ("conllup", "jsonl")]
    {
        assert_eq!(scratch.run(&format!("convert --from {from} --to {to}")), (0, String::new(), String::new()));
    }
}

#[test]
fn extensions_choose_formats_on_both_sides() {
    let scratch = Scratch::with(&[("a.mrg", TREE)]);
    assert_eq!(scratch.run("convert a.mrg --out b.conll.gz"), (0, String::new(), String::new()));
    assert_eq!(scratch.run("convert b.conll.gz --to trees").1, TREE);
    assert!(scratch.run("convert b.conll.gz --to json").1.contains(r#""constituents":[{"label":"S","tokens":[0,2]},"#));
}

#[test]
fn bad_input_is_reported_and_the_rest_goes_on() {
    let scratch = Scratch::with(&[("a.mrg", &format!("(TOP (NP \x1b[2J two))\n{TREE}")), ("b.mrg", TREE)]);
    let (code, out, errors) = scratch.run("convert a.mrg missing.mrg b.mrg --to trees");
    assert_eq!((code, out), (1, TREE.repeat(2)));
    let errors: Vec<_> = errors.lines().collect();
    assert!(errors[0].starts_with(r"error: a.mrg:1: `\u{1b}[2J` lacks a tag"), "{errors:?}");
    assert!(errors[1].starts_with("error: missing.mrg: ") && errors.len() == 2, "{errors:?}");
}

#[test]
fn a_wrong_call_exits_with_2() {
    for arguments in ["--to yaml", "--from yaml", "--encoding morse", "--no-such-flag", "--out a.xlsx"] {
        let (code, out, errors) = Scratch::with(&[]).run(&format!("convert {arguments}"));
        assert_eq!((code, &*out), (2, ""));
        assert!(errors.contains(arguments.split(' ').next_back().unwrap()), "{errors}");
    }
}

#[test]
fn an_input_is_never_overwritten() {
    let scratch = Scratch::with(&[("a.mrg", TREE), ("stdin", TREE)]);
    for arguments in ["a.mrg --out ./a.mrg", ". --out a.mrg", "--exclude a.mrg --out a.mrg", "--out stdin"] {
        let (code, _, errors) = scratch.run(&format!("convert {arguments} --to json"));
        assert!(code == 2 && errors.contains("is also an input"), "{arguments}: {errors}");
    }
    assert_eq!([scratch.read("a.mrg"), scratch.read("stdin")], [TREE, TREE]);
}

#[test]
fn a_run_with_nothing_but_errors_keeps_the_old_output() {
    let scratch = Scratch::with(&[("old.json", "old")]);
    assert_eq!(scratch.run("convert missing.txt --out old.json").0, 1);
    assert_eq!(scratch.read("old.json"), "old");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let scratch = Scratch::with(&[("a.mrg", &TREE.repeat(20_000))]);
    let mut child =
        scratch.command("convert a.mrg --to json").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn excluded_sentences_are_dropped_and_counted() {
    let scratch =
        Scratch::with(&[("dev.mrg", TREE), ("test", "It snows"), ("a", "Bakers bake!\nIt rains.\nit snows.")]);
    let (code, out, errors) = scratch.run("convert a --from lines --exclude dev.mrg --exclude test");
    assert_eq!((code, &*out), (0, "It rains.\n\n"));
    assert!(errors.starts_with("dropped 2 of 3 sentences"), "{errors}");
    let (code, out, _) = scratch.run("convert a --from lines --exclude missing");
    assert_eq!((code, &*out), (1, ""));
}

#[test]
fn bad_pointers_fail_the_run_unless_they_are_to_be_skipped() {
    let lines = "a.mrg 0 1 gold bake.01 ----- 0:1-ARG0 1:0-rel\na.mrg 0 7 gold bake.01 ----- 7:0-rel\n";
    let scratch = Scratch::with(&[("a.mrg", TREE), ("a.prop", lines)]);
    let (code, out, errors) = scratch.run("convert a.prop --to props");
    assert_eq!((code, &*out), (1, "-\t(A0*)\nbake\t(V*)\n\n"));
    assert!(errors.starts_with("error: a.prop:2: "), "{errors}");
    let (code, skipping, errors) = scratch.run("convert a.prop --to props --skip-bad");
    assert_eq!((code, skipping), (0, out));
    assert!(errors.ends_with("skipped: 1\n"), "{errors}");
    assert_eq!(scratch.run("convert a.prop --out a.mrg").0, 2);
}

#[test]
fn a_corpus_is_known_without_its_extension_and_prose_stays_prose() {
    let scratch = Scratch::with(&[("a.mrg", TREE), ("prose", "(See (a) first.) 1 cup of it\n\n{\"text\": \"Hi\"}")]);
    for format in ["conll", "conll2012", "conllu", "conllup", "conll2009", "trees", "json"] {
        for name in ["corpus", "corpus.txt", "corpus.conll", "stdin"] {
            assert_eq!(scratch.run(&format!("convert a.mrg --to {format} --out {name}")).0, 0);
            let input = if name == "stdin" { "-" } else { name };
            assert_eq!(scratch.run(&format!("convert {input} --to tokens")).1, "Bakers bake\n", "{format} {name}");
        }
        std::fs::remove_file(scratch.0.path().join("stdin")).unwrap();
    }
    assert!(scratch.run("convert prose --to tokens").1.starts_with("( See ( a )"));
    assert!(scratch.run("convert a.mrg --exclude corpus").2.starts_with("dropped 1 of 1"));
}

#[test]
fn a_folder_of_texts_and_corpora_needs_a_choice() {
    let scratch = Scratch::with(&[("a.mrg", TREE), ("b.txt", "It rains"), ("README.md", "Notes")]);
    let (code, out, errors) = scratch.run("convert .");
    assert!(code == 1 && out.is_empty() && errors.contains("holds both ./b.txt and ./a.mrg"), "{errors}");
    let texts = Scratch::with(&[("a.mrg", TREE), ("b.txt", TREE), ("license-renewal.txt", "It rains")]);
    assert_eq!(texts.run("convert . --from trees --to tokens").1, "Bakers bake\n".repeat(2));
    assert_eq!(texts.run("convert . --from text --to tokens").1, "It rains\n");
    assert_eq!(scratch.run("convert . --from text --to tokens").1, "It rains\n");
    assert_eq!(scratch.run("convert . --from trees --to tokens").1, "Bakers bake\n");
    assert!(Scratch::with(&[]).run("convert .").2.contains("has no files"));
}

#[test]
fn standard_output_cannot_be_an_input_and_is_appended_to() {
    let scratch = Scratch::with(&[("a.mrg", TREE), ("log", "old\n")]);
    let run = |arguments, name| {
        let file = std::fs::File::options().append(true).open(scratch.0.path().join(name)).unwrap();
        scratch.command(arguments).stdout(file).output().unwrap().status.code()
    };
    assert_eq!((run("convert a.mrg --to trees", "a.mrg"), scratch.read("a.mrg")), (Some(2), TREE.into()));
    if cfg!(unix) {
        run("convert a.mrg --to tokens --out /dev/stdout", "log");
        assert_eq!(scratch.read("log"), "old\nBakers bake\n");
    }
}

#[test]
fn prose_with_a_table_or_brackets_is_no_corpus() {
    for start in ["Sales rose.\n\nJan 2020 0 12 15 - - -\nFeb 2020 1 13 16 - - -", "(Photo (Harbor News) (City Desk))"]
    {
        let (code, out, _) = Scratch::with(&[("stdin", &format!("{start}\n\nWe left."))]).run("convert --to tokens");
        assert!(code == 0 && out.ends_with("We left .\n"), "{out}");
    }
}

#[test]
fn skipping_does_not_excuse_the_loss_of_a_file_or_of_everything() {
    let scratch = Scratch::with(&[("a.jsonl", "{oops"), ("cut.json", "[\"We ate.\", \"We le"), ("old.json", "old")]);
    for input in ["a.jsonl", "cut.json"] {
        let (code, _, errors) = scratch.run(&format!("convert {input} --skip-bad -o old.json"));
        assert_eq!((code, scratch.read("old.json")), (1, "old".into()), "{errors}");
    }
    std::fs::write(scratch.0.path().join("b.txt"), b"We ate.\n\n\xc9mile left.\n\nWe paid.").unwrap();
    let (code, out, errors) = scratch.run("convert b.txt --to tokens");
    assert_eq!((code, &*out), (1, "We ate .\nWe paid .\n"));
    assert!(errors.starts_with("error: b.txt:3: ") && errors.contains("with --encoding"), "{errors}");
}

#[test]
fn repeated_errors_are_counted() {
    let (code, _, errors) = Scratch::with(&[("a.jsonl", &"{oops\n".repeat(500))]).run("convert a.jsonl");
    assert_eq!((code, errors.lines().count(), errors.lines().last()), (1, 21, Some("and 480 more errors")));
}

#[test]
fn labels_go_to_an_annotation_tool_and_back() {
    let scratch = Scratch::with(&[("notes.txt", "Bakers sell bread.")]);
    let (_, labelled, _) = scratch.run("label notes.txt --model en-fast --to props");
    assert_eq!(scratch.run("label notes.txt --model en-fast --to brat --out todo").0, 0);
    assert_eq!(scratch.run("convert todo --to props"), (0, labelled, String::new()));
    assert!(scratch.read("todo/annotation.conf").contains("ARGM-TMP"));
    assert!(scratch.run("info en-fast --label-studio").1.contains(r#"<Relation value="ARGM-TMP"/>"#));
    for wrong in ["notes.txt --to brat", "notes.txt --to brat --out todo", "todo --out todo/notes.txt"] {
        assert_eq!(scratch.run(&format!("convert {wrong}")).0, 2, "{wrong}");
    }
}
