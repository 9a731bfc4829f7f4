//! Kernel recipes, FrameNet and the paper's tables, through the command.

mod common;

use std::fs;

use common::Scratch;

const NOUNS: [&str; 8] = ["baker", "pilot", "child", "nurse", "sailor", "farmer", "judge", "clerk"];

fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    NOUNS.into_iter().flat_map(|subject| NOUNS.map(|object| (subject, object)))
}

fn squeezed(table: &str) -> String {
    table.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn propbank() -> String {
    let sentence = |(number, (subject, object))| {
        let (verb, sense) = if number % 2 == 0 { ("helped", "help") } else { ("called", "call") };
        let rows = [
            format!("{subject} NN (TOP(S(NP*) - - (ARG0*)"),
            format!("{verb} VBD (VP* {sense} {sense}.01 (V*)"),
            format!("{object} NN (NP*) - - (ARG1*)"),
            "today RB (ADVP*)))) - - (ARGM-TMP*)".into(),
        ];
        rows.iter().enumerate().map(|(word, row)| format!("doc {number} {word} {row}\n")).collect::<String>() + "\n"
    };
    pairs().enumerate().map(sentence).collect()
}

/// A release with two frames, each with one verb and two elements.
fn with_framenet() -> Scratch {
    let scratch = Scratch::with(&[]);
    for (frame, verb, elements) in
        [("Assistance", "help", ["Helper", "Helped"]), ("Contact", "call", ["Caller", "Called"])]
    {
        let layer = |name, labels: &[(&str, usize, usize)]| {
            let label = |(name, start, length): &_| {
                let end: usize = start + length - 1;
                format!(r#"<label name="{name}" start="{start}" end="{end}"/>"#)
            };
            format!(r#"<layer rank="1" name="{name}">{}</layer>"#, labels.iter().map(label).collect::<String>())
        };
        let sentences = pairs().map(|(subject, object): (&str, &str)| {
            let at = subject.len() + 5;
            let target = layer("Target", &[("Target", at, 6)]);
            let elements = layer("FE", &[(elements[0], 0, at - 1), (elements[1], at + 7, object.len() + 4)]);
            let text = format!("<text>The {subject} {verb}ed the {object} .</text>");
            format!("<sentence>{text}<annotationSet>{target}{elements}</annotationSet></sentence>")
        });
        let unit = format!(r#"<lexUnit name="{verb}.v" frame="{frame}">{}</lexUnit>"#, sentences.collect::<String>());
        let defined = elements.map(|name| format!(r#"<FE name="{name}"><definition>the {name} one</definition></FE>"#));
        let frame = format!(r#"<frame name="{frame}">{}<lexUnit name="{verb}.v"/></frame>"#, defined.concat());
        for (folder, xml) in [("fn/lu", unit), ("fn/frame", frame)] {
            fs::create_dir_all(scratch.0.path().join(folder)).unwrap();
            fs::write(scratch.0.path().join(format!("{folder}/{verb}.xml")), xml).unwrap();
        }
    }
    scratch
}

#[test]
fn a_kernel_recipe_labels_raw_text_and_shows_its_fragments() {
    let scratch = Scratch::with(&[("a.conll", &propbank()), ("stdin", "Sailors helped farmers today")]);
    assert_eq!(scratch.run("train a.conll --recipe moschitti-paf --parser en-fast --out m").0, 0);
    let (_, json, _) = scratch.run("label --model m --to json");
    assert!(json.contains(r#""role":"ARG0""#) && json.contains(r#""role":"ARG1""#), "{json}");
    let (_, fragments, _) = scratch.run("svm fragments m --class ARG0 --top 3");
    assert!(fragments.lines().count() == 3 && fragments.contains("(S NP VP)"), "{fragments}");
    let (code, _, message) = scratch.run("svm fragments en-fast");
    assert!(code == 1 && message.contains("moschitti-paf"), "{message}");
    assert!(scratch.run("svm classify a.conll m").2.contains("`semrole label`"));
    for verb in ["help", "Helped"] {
        assert_eq!(scratch.run(&format!("verbs {verb} a.conll -m en-fast")).1, "call\t1.0000\t32\t(S NP (VP V NP))\n");
    }
}

#[test]
fn a_recipe_can_approximate_its_kernel() {
    let recipe = "name = 'near'\n[classify]\nfeatures = []\nstructures = ['paf']\nkernel = { approximate = true }\n";
    let scratch = Scratch::with(&[("a.conll", &propbank()), ("near.toml", recipe)]);
    assert_eq!(scratch.run("train a.conll --recipe near.toml --out m").0, 0);
    assert!(semrole::Model::load(scratch.0.path().join("m")).unwrap().kernel_svms().unwrap().kernel().approximate);
    let scores = squeezed(&scratch.run("eval a.conll --model m --given trees,predicates").1);
    assert!(scores.contains("ARG0 64 64 64") && scores.contains("ARG1 64 64 64"), "{scores}");
}

#[cfg(feature = "zh")]
#[test]
fn verbs_takes_the_language_from_the_corpus() {
    let sentence = |number: usize, verb: &str| {
        format!(
            "d {number} 0 学生 NN (TOP(IP(NP*) - - (ARG0*)\nd {number} 1 {verb} VV (VP* {verb} {verb}.01 (V*)\n\
             d {number} 2 面包 NN (NP*)))) - - (ARG1*)\n\n"
        )
    };
    let scratch = Scratch::with(&[("a.conll", &(sentence(0, "买") + &sentence(1, "吃")))]);
    assert_eq!(scratch.run("verbs 买 a.conll --min-uses 1").1, "吃\t1.0000\t1\t(IP NP (VP V NP))\n");
}

#[test]
fn a_framenet_release_gives_a_model_for_raw_text() {
    let scratch = with_framenet();
    fs::write(scratch.0.path().join("stdin"), "The cook called the mayor.").unwrap();
    assert_eq!(scratch.run("train fn --parser en-fast --out m").0, 0);
    let (_, json, _) = scratch.run("label --model m --to json");
    for part in [r#""sense":"Contact""#, r#""role":"Caller","description":"the caller one","text":"The cook""#] {
        assert!(json.contains(part), "{json}");
    }
    let (_, table, message) = scratch.run("framenet-tables fn --parser en-fast");
    assert!(squeezed(&table).ends_with("| 100.0 | 100.0 | 100.0 | 100.0 | 100.0 |"), "{table}{message}");
}

#[test]
fn the_tables_are_made_and_a_second_run_reuses_their_results() {
    let scratch = with_framenet();
    fs::write(scratch.0.path().join("a.conll"), propbank()).unwrap();
    let command = "moschitti-tables --train a.conll --dev a.conll --test a.conll --framenet fn --parser en-fast -o out";
    let (code, tables, message) = scratch.run(command);
    assert_eq!(code, 0, "{message}");
    for part in [
        "Trained on 192 arguments",
        "| ARGM | 100.0 (95.4) |",
        "| ARG4 | 0.0 (70.5) |",
        "| Helper | 100.0 |",
        "100.0 (90.0)",
    ] {
        assert!(squeezed(&tables).contains(part), "{tables}");
    }
    assert_eq!(scratch.read("out/moschitti-figure-5.svg").matches("<polyline").count(), 2);

    let kept = fs::read_dir(scratch.0.path().join("out")).unwrap().map(|entry| entry.unwrap().path());
    for path in kept.filter(|path| path.extension().is_some_and(|extension| extension == "json")) {
        fs::write(path, r#"{"trained_on":7,"answers":[[0,0],[1,0]]}"#).unwrap();
    }
    assert!(squeezed(&scratch.run(command).1).contains("| Accuracy | 50.0 (90.5) |"));
    assert!(scratch.run(&format!("{command} --limit 150")).1.contains("Trained on 150 arguments"));
    assert_eq!(scratch.run("moschitti-tables --framenet a.conll").0, 2);
}
