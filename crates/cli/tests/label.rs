//! `semrole label`, `train`, `eval` and `info`.

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use common::Scratch;
use serde_json::{Value, json};

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Three-word sentences with the roles `Doer` and `Thing`.
fn corpus(objects: &[&str]) -> String {
    let clauses =
        ["cooks", "pilots", "nurses", "they"].into_iter().flat_map(|who| objects.iter().map(move |o| (who, o)));
    let rows = clauses.enumerate().map(|(n, (who, what))| {
        format!(
            "d {n} 0 {who} NNS (TOP(S(NP*) - - (Doer*)\nd {n} 1 wash VBP (VP* wash wash.01 (V*)\n\
             d {n} 2 {what} NNS (NP*)))) - - (Thing*)\n\n"
        )
    });
    rows.collect()
}

#[test]
fn json_follows_the_contract_and_counts_code_points() {
    let (code, out, errors) = Scratch::with(&[("stdin", "Café!\n\nThe baker sells bread.")]).run("label --to json");
    assert_eq!((code, &*errors), (0, ""));
    let sentence = &json_lines(&out)[1];
    assert_eq!((&sentence["doc"], &sentence["start"], &sentence["end"]), (&json!(0), &json!(7), &json!(29)));
    assert_eq!(sentence["tokens"][2], json!({"text": "sells", "start": 17, "end": 22, "tag": "VBZ", "lemma": "sell"}));
    assert_eq!(sentence["frames"][0]["sense"], "sell.01");
    let mut argument = sentence["frames"][0]["arguments"][0].clone();
    assert!(argument.as_object_mut().unwrap().remove("score").unwrap().as_f64().unwrap() > 0.9);
    let expected = json!({
        "role": "ARG0", "description": "seller", "text": "The baker", "start": 7, "end": 16, "tokens": [0, 2], "head": 1,
        "function": "PAG", "verbnet": "agent"
    });
    assert_eq!(argument, expected);
}

#[test]
fn empty_input_and_text_without_letters_are_no_errors() {
    assert_eq!(Scratch::with(&[]).run("label"), (0, String::new(), String::new()));
    let (code, out, _) = Scratch::with(&[]).run("label --to json --text -->12:30!!");
    assert_eq!((code, &json_lines(&out)[0]["frames"]), (0, &json!([])));
}

#[test]
fn a_bad_line_is_named_and_the_rest_go_on() {
    let scratch =
        Scratch::with(&[("in.jsonl", "{\"text\": \"We ate.\"}\n{oops\n{\"id\": \"z\", \"text\": \"It fell.\"}\n")]);
    let (code, out, errors) = scratch.run("label in.jsonl --model en-fast --to json");
    assert_eq!((code, json_lines(&out).len(), &json_lines(&out)[1]["doc"]), (1, 2, &json!("z")));
    assert!(errors.starts_with("error: in.jsonl:2: "), "{errors}");
}

#[test]
fn wrong_calls_exit_with_2_and_bad_files_with_1() {
    let scratch = Scratch::with(&[("junk", "not a model"), ("a.txt", "We ate.")]);
    for (arguments, expected, message) in [
        ("label a.txt --model english", 2, "neither a file nor a built-in model (en, "),
        ("label a.txt --min-score 7", 2, "from 0 to 1"),
        ("label a.txt --model junk", 1, "junk: this is not a semrole model"),
        ("label a.txt --given trees", 1, "tree"),
        ("label a.txt --given predicates", 1, "predicate"),
        ("label missing.txt", 1, "missing.txt"),
    ] {
        let (code, out, errors) = scratch.run(arguments);
        assert!(code == expected && out.is_empty() && errors.contains(message), "{arguments}: {code} {errors}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let scratch = Scratch::with(&[("stdin", &"The cook washed the pans.\n".repeat(5000))]);
    let mut command = scratch.command("label --model en-fast --from lines --to json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn a_trained_model_is_described_scored_and_used() {
    let (train, dev) = (corpus(&["pans", "boats", "cars", "floors"]), corpus(&["plates"]));
    let scratch = Scratch::with(&[("train.conll", &train), ("dev.conll", &dev), ("card.toml", "terms = 'ours'")]);
    let (code, _, errors) = scratch.run("train train.conll --dev dev.conll --parser en-fast --card card.toml --out m");
    assert!(code == 0 && errors.contains("dev F1, trees and predicates given: 100.00"), "{errors}");

    let (_, info, _) = scratch.run("info m");
    for line in ["roles        Doer Thing", "terms        ours", "16 sentences with 16 predicates, from train.conll"] {
        assert!(info.contains(line), "{info}");
    }
    assert_eq!(scratch.run("label dev.conll --model m --given trees --out found.props").0, 0);
    assert!(scratch.read("found.props").contains("(Thing*)"));
    for how in ["--model m --given trees", "--predicted found.props"] {
        let scores = &json_lines(&scratch.run(&format!("eval dev.conll --json {how}")).1)[0];
        assert_eq!((&scores["arguments"]["right"], &scores["arguments"]["f1"]), (&json!(8), &json!(100.0)));
    }
}

#[test]
fn a_bad_corpus_leaves_the_old_model_alone() {
    let broken = corpus(&["pans", "boats"]).replacen("(Thing*)", "(Thing*", 1);
    let scratch = Scratch::with(&[("bad.conll", &broken), ("m", "old")]);
    let (code, _, errors) = scratch.run("train bad.conll --parser none --out m");
    assert!(code == 1 && errors.contains("bad.conll:3: "), "{errors}");
    assert_eq!(scratch.read("m"), "old");
    assert_eq!(scratch.run("train bad.conll --out bad.conll").0, 2);
}

#[cfg(feature = "zh")]
#[test]
fn each_document_gets_the_model_of_its_script() {
    let lines = ["厨师切了土豆。", "Пекарь продаёт хлеб.", "The cook sold bread."]
        .map(|text| json!({"text": text}).to_string());
    let (code, out, errors) = Scratch::with(&[("stdin", &lines.join("\n"))]).run("label --from jsonl --to json");
    let senses: Vec<_> = json_lines(&out).iter().map(|sentence| sentence["frames"][0]["sense"].clone()).collect();
    assert_eq!((code, senses), (1, vec![json!("切.01"), Value::Null, json!("sell.01")]));
    assert!(errors.starts_with("error: sentence 0 of document 1 is in a script that no built-in model"), "{errors}");
}

#[test]
fn a_quotation_in_another_script_is_kept_with_a_warning() {
    let scratch = Scratch::with(&[("stdin", "He wrote this. Пекарь продаёт хлеб. Nobody read it.")]);
    let (code, out, errors) = scratch.run("label --to trees");
    assert_eq!((code, out.lines().count()), (0, 3));
    assert!(errors.starts_with("warning: sentence 1 of document 0") && errors.contains("1 of its 3"), "{errors}");
}

#[test]
fn a_program_that_waits_for_each_answer_gets_it() {
    let scratch = Scratch::with(&[]);
    let mut command = scratch.command("label --model en-fast --from lines --to json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut questions, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (line, sense) in [("We ate.", "eat.01"), ("They sell bread.", "sell.01")] {
        writeln!(questions, "{line}").unwrap();
        assert_eq!(json_lines(&answers.next().unwrap().unwrap())[0]["frames"][0]["sense"], sense);
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn completions_know_the_subcommands_and_formats() {
    for shell in ["bash", "zsh", "fish"] {
        let (code, script, _) = Scratch::with(&[]).run(&format!("completions {shell}"));
        assert!(code == 0 && script.contains("select-features") && script.contains("conll2009"), "{shell}");
        assert!(!script.contains("-s ?"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_although_input_may_still_come() {
    let scratch = Scratch::with(&[]);
    let mut command = scratch.command("label --model en-fast --from lines");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    drop(child.stdout.take());
    writeln!(questions, "We ate.").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn predictions_are_read_in_any_format_and_must_have_the_gold_words() {
    let (gold, other) = (corpus(&["pans"]), corpus(&["cars"]).replace(" wash V", " sell V"));
    let scratch = Scratch::with(&[("gold.conll", &gold), ("same", &gold), ("other.conll", &other)]);
    assert_eq!(json_lines(&scratch.run("eval gold.conll --predicted same --json").1)[0]["arguments"]["f1"], 100.0);
    assert!(scratch.run("eval gold.conll --predicted other.conll").2.contains("sentence 1 has other words"));
}

#[test]
fn a_model_replaces_no_corpus_and_may_be_compressed() {
    let scratch = Scratch::with(&[("a.conll", &corpus(&["pans"])), ("b.conll", "old")]);
    assert_eq!(
        (scratch.run("train a.conll --parser none --out b.conll").0, scratch.read("b.conll")),
        (2, "old".into())
    );
    assert_eq!(scratch.run("train a.conll --parser none --out m.gz").0, 0);
    assert!(scratch.run("info m.gz").1.contains("Doer Thing"));
}

#[test]
fn a_table_is_labelled_with_its_other_columns() {
    let scratch = Scratch::with(&[("in.csv", "key;body;note\nr1;We ate it.;They say it is good\nr2;;\n")]);
    let (code, _, errors) = scratch.run("label in.csv");
    assert!(code == 1 && errors.contains("`key`, `body`, `note` with --text-column"), "{errors}");
    let flags = "--model en-fast --text-column body --id-column key";
    let lines = json_lines(&scratch.run(&format!("label in.csv {flags} --to documents")).1);
    assert_eq!(lines[1], json!({"doc": "r2", "file": "in.csv", "meta": {"note": null}, "sentences": [], "errors": []}));
    assert_eq!(scratch.run(&format!("label in.csv {flags} --out roles.parquet")), (0, String::new(), String::new()));
    let row = &json_lines(&scratch.run("convert roles.parquet --id-column doc --to json").1)[0];
    let found = [&row["doc"], &row["text"], &row["meta"]["role"], &row["meta"]["file"], &row["meta"]["note"]];
    assert_eq!(found, ["r1", "We", "ARG0", "in.csv", "They say it is good"]);
}

#[test]
fn each_input_on_a_pipe_is_answered_once_and_at_once() {
    let records = [r#"{"text": "We ate. We left."}"#, "", "{oops", r#"{"text": " "}"#];
    for (flags, lines, sizes) in
        [("", records, [2, 0, 0, 0]), ("--from lines", ["We ate.", "", "Go.", " "], [1, 0, 1, 0])]
    {
        let scratch = Scratch::with(&[]);
        let mut command = scratch.command(&format!("label --model en-fast --to documents --skip-bad {flags}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (mut questions, mut answers) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for (number, (line, size)) in lines.into_iter().zip(sizes).enumerate() {
            writeln!(questions, "{line}").unwrap();
            let answer = &json_lines(&answers.next().unwrap().unwrap())[0];
            assert_eq!((&answer["doc"], answer["sentences"].as_array().unwrap().len()), (&json!(number), size));
        }
        drop(questions);
        assert!(answers.next().is_none() && child.wait().unwrap().success());
    }
}

#[test]
fn a_treebank_gains_frames_and_keeps_every_column() {
    let rows = "# global.columns = STANZA:ID STANZA:FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC MY:NAME\n\
        # sent_id = a\n1-2 We've _ _ _ _ _ _ _ _ x\n1 We us PRON P Case=Nom 3 mine 3:a A=1 B-PER\n\
        2 've have AUX _ _ 1 odd 1:b _ O\n3 eaten eet VERB V Tense=Past 0 root 0:root _ O\n";
    let scratch = Scratch::with(&[("a.conllup", rows)]);
    let out = scratch.run("label a.conllup --to conllup").1.replace('\t', " ");
    let expected = "# sent_id = a\n1-2 We've _ _ _ _ _ _ _ _ _ _ _ x\n1 We us PRON P Case=Nom 3 mine 3:a A=1 _ _ _ B-PER\n\
        2 've have AUX _ _ 1 odd 1:b _ _ _ _ O\n3 eaten eet VERB V Tense=Past 0 root 0:root _ eat.01 A0:1 A0:1-1 O\n\n";
    assert!(out.contains("UP:ARGSPANS MY:NAME\n") && out.ends_with(expected), "{out}");
    assert!(scratch.run("label a.conllup --to conllu").1.contains("\tA=1|MY:NAME=B-PER\n"));
}

#[test]
fn props_name_a_predicate_as_the_input_does_or_else_by_its_lemma() {
    let gold = "d 0 0 We PRP * - - (ARG0*)\nd 0 1 found VBD * find discover.07 (V*\nd 0 2 out RP * - - *)\n";
    let scratch = Scratch::with(&[("a.conll", gold)]);
    let lemma = |arguments| scratch.run(arguments).1.lines().nth(1).unwrap().split('\t').next().unwrap().to_owned();
    assert_eq!(
        ["convert a.conll --to props", "label a.conll --given predicates --to props"].map(lemma),
        ["discover"; 2]
    );
    assert_eq!(lemma("label a.conll --to props"), "find");
}

#[test]
fn conll2009_says_when_it_cannot_keep_spans() {
    let scratch = Scratch::with(&[("stdin", "The baker sold bread.")]);
    assert_eq!(scratch.run("label --to conll2009").2, "");
    scratch.run("label --out a.json");
    assert!(
        scratch.run("convert a.json --to conll2009").2.contains("the spans of 1 of the 2 arguments cannot be read")
    );
}

#[test]
fn conll2012_always_spells_a_tree() {
    let scratch = Scratch::with(&[("a.conll", "d/1 0 0 Hi UH * - -\nd/1 0 1 :)\\ NFP * - -\n")]);
    assert_eq!(scratch.run("convert a.conll --out b.conll2012").0, 0);
    assert!(scratch.read("b.conll2012").contains("Hi UH (TOP(NOPARSE* - - - - * -\nd/1 0 1 :-RRB--BSL- NFP *)) "));
    assert_eq!(scratch.run("convert b.conll2012 --to conll").1.trim_end(), scratch.read("a.conll").trim_end());
    assert!(scratch.run("convert a.conll --to conllu").1.contains("# sent_id = d_1-0\n"));
}

#[test]
fn chinese_has_universal_relations_in_conllu() {
    let tree = "(IP (NP (PN 他)) (VP (PP (P 在) (LCP (NP (NN 家)) (LC 里))) \
        (VP (VV 看) (AS 了) (NP (QP (CD 三) (CLP (M 本))) (NP (NN 书))))))";
    let out = Scratch::with(&[("a.mrg", tree)]).run("convert a.mrg --to conllu").1;
    let links: Vec<_> = out
        .lines()
        .filter(|line| line.contains('\t'))
        .map(|line| line.split('\t').collect::<Vec<_>>()[6..8].join(" "))
        .collect();
    assert_eq!(links, ["5 nsubj", "3 case", "5 obl", "3 case", "0 root", "5 aux", "9 nummod", "7 clf", "5 obj"]);
}
