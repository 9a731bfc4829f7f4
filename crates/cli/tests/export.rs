//! `semrole export`.

mod common;

use common::Scratch;

#[test]
fn a_model_of_format_1_becomes_a_parser_folder_or_a_model_of_format_2() {
    let scratch = Scratch::with(&[("stdin", "The baker sold a boat.")]);
    let bytes = |name| std::fs::read(scratch.0.path().join(name)).unwrap();
    std::fs::write(scratch.0.path().join("old"), include_bytes!("../../semrole/tests/fixtures/format-1.semrole"))
        .unwrap();
    for command in ["export old --out new.semrole", "export new.semrole --out a/b", "export a/b --out c"] {
        assert_eq!(scratch.run(command), (0, String::new(), String::new()));
    }
    assert_eq!(bytes("new.semrole")[8], 2);
    assert!(bytes("a/b/network.safetensors") == bytes("c/network.safetensors"));
    assert!(scratch.read("c/parser.json").contains(r#""name":"propbank""#));
    assert_eq!(scratch.run("label --model old --to json"), scratch.run("label --model new.semrole --to json"));
}
