use std::fs;
use std::io::Write;
use std::path::Path;

use semrole::formats::{InputFormat, OutputFile, OutputFormat, Predictions, ReadOptions, Reader};
use semrole::{DocumentId, Sentence};

use crate::{RELEASE, assert_start_with, outcomes, read, write};

fn save(path: &Path, bytes: impl AsRef<[u8]>) {
    let mut file = OutputFile::create(path).unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    file.commit().unwrap();
}

/// What a file with these bytes gives, with its path left out of messages.
fn outcomes_of(name: &str, bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    let found = outcomes(Reader::from_paths([&path], options));
    found.iter().map(|line| line.replace(path.to_str().unwrap(), name)).collect()
}

#[test]
fn extensions_choose_format_and_compression() {
    let folder = tempfile::tempdir().unwrap();
    for (name, magic) in [("a.conll.gz", &b"\x1f\x8b"[..]), ("a.v4_gold_conll.XZ", b"\xfd7zXZ"), ("a.CONLL", b"shop")] {
        let path = folder.path().join(name);
        save(&path, RELEASE);
        let bytes = fs::read(&path).unwrap();
        assert!(bytes.starts_with(magic));
        let sentences: Vec<_> = Reader::from_paths([&path], &ReadOptions::default()).map(Result::unwrap).collect();
        assert_eq!(write(&sentences, OutputFormat::Conll), RELEASE);
        assert_eq!(sentences[0].origin.file.as_deref(), path.to_str());
        assert_eq!(outcomes_of(name, bytes.repeat(2), &ReadOptions::default()).len(), 4);
        if name != "a.CONLL" {
            let cut = outcomes_of(name, &bytes[..bytes.len() - 9], &ReadOptions::default());
            assert!(cut.last().unwrap().contains("damaged, cut off or misnamed"), "{cut:?}");
        }
    }
}

#[test]
fn marks_and_named_encodings_give_the_same_text() {
    let text = "Crème is sold.";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (bytes, encoding) in [
        ([b"\xef\xbb\xbf", text.as_bytes()].concat(), "utf-8"),
        ([b"\xef\xbb\xbf", text.as_bytes()].concat(), "gbk"),
        ([b"\xff\xfe", &*little].concat(), "utf-8"),
        ([b"\xfe\xff", &*big].concat(), "utf-8"),
        (little, "UTF_16LE"),
        (b"Cr\xe8me is sold.".to_vec(), "latin-1"),
    ] {
        for format in [InputFormat::Text, InputFormat::Lines] {
            let options = ReadOptions::default().format(format).encoding(encoding.parse().unwrap());
            assert_eq!(outcomes_of("a", &bytes, &options), [text], "{encoding}");
        }
    }
}

#[test]
fn wrong_bytes_name_their_line_and_cost_no_more() {
    let lines = ReadOptions::default().format(InputFormat::Lines);
    let message = "a:2: these bytes are not UTF-8 text; name the file's encoding with the option `encoding`";
    let bytes = b"It is good.\nIt is cr\xe8me.\nIt is gone.";
    assert_start_with(&outcomes_of("a", bytes, &lines), &["It is good.", message, "It is gone."]);
    assert_start_with(&outcomes_of("a", bytes, &ReadOptions::default()), &["It is good.", message, "It is gone."]);
    let long =
        [&b"\x93Hi\x94 there.\n\n"[..], "Café shut.\n\n".repeat(20_000).as_bytes(), b"It is cr\xe8me. It is gone."]
            .concat();
    let found = outcomes_of("a", long, &ReadOptions::default());
    assert_start_with(&found[20_000..], &["Café shut.", "a:40003: these bytes", "It is gone."]);
    assert_start_with(
        &outcomes_of("a.md", b"Caf\xe9 shut.\n\nWe left.", &ReadOptions::default()),
        &["a.md:1:", "We left."],
    );
    assert_start_with(&outcomes_of("a", b"caf\xc3", &ReadOptions::default()), &["a:1: these bytes are not UTF-8"]);
    assert_start_with(&outcomes_of("a", b"H\0i\0.\0", &ReadOptions::default()), &["a:1: these bytes are not UTF-8"]);
    let gbk = lines.encoding("gbk".parse().unwrap());
    assert_start_with(&outcomes_of("a", b"\xcb\xae\n\xff\n", &gbk), &["水", "a:2: these bytes are not GBK"]);
}

#[test]
fn a_folder_is_read_in_order_and_a_corpus_without_its_notes() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (name, text) in [("c.txt", "Third."), ("b/empty", ""), ("a.md", "First."), (".hidden", "No.")] {
        save(&folder.path().join(name), text);
    }
    let open = || Reader::from_paths([folder.path()], &ReadOptions::default());
    let found: Vec<_> = open().map(Result::unwrap).map(|sentence| (sentence.document, sentence.text)).collect();
    assert_eq!(found, [(DocumentId::Number(0), "First.".into()), (DocumentId::Number(2), "Third.".into())]);
    save(&folder.path().join("b/one.mrg"), "(NP (NN rye))");
    assert!(outcomes(open())[0].contains("holds both"));
    let corpus = ReadOptions::default().fallback(InputFormat::Conll);
    assert_eq!(outcomes(Reader::from_paths([folder.path()], &corpus)), ["rye"]);
}

#[test]
fn an_unfinished_file_leaves_the_old_one_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    save(&path, "old");
    OutputFile::create(&path).unwrap().write_all(b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn predictions_pair_with_gold_sentences() {
    let folder = tempfile::tempdir().unwrap();
    let gold = read(RELEASE, InputFormat::Conll);
    let spans = |sentence: &Sentence| -> Vec<_> {
        sentence.frames.iter().map(|frame| (frame.span.clone(), frame.arguments.clone())).collect()
    };
    for (name, format) in [("out", OutputFormat::Props), ("out.conll", OutputFormat::Conll)] {
        let path = folder.path().join(name);
        save(&path, write(&gold, format));
        let open = || Predictions::open(&path, &ReadOptions::default()).unwrap();
        let mut predictions = open();
        for sentence in &gold {
            assert_eq!(spans(&predictions.next_for(sentence).unwrap()), spans(sentence));
        }
        assert!(predictions.next_for(&gold[0]).unwrap_err().to_string().contains("ends after 2 sentences"));
        assert!(open().next_for(&gold[1]).unwrap_err().to_string().contains("sentence 1 has 7 tokens, but 2"));
        assert!(open().finish().unwrap_err().to_string().contains("has more sentences"));
    }
}

#[test]
fn files_that_hold_no_text_are_refused_by_name_or_by_their_start() {
    for (name, bytes, message) in [
        ("a.pdf", &b"%PDF-1.7\n"[..], "a.pdf is a PDF file; extract its text first, as `pdftotext"),
        ("a", b"%PDF-1.7\n", "a is a PDF file"),
        ("a.DOCX", b"PK\x03\x04", "a.DOCX is a Word file"),
        ("a.txt", b"{\\rtf1\\ansi We ate.}", "a.txt is an RTF file"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0", "a.txt is an image"),
        ("a", b"PK\x03\x04\x14\0", "a is an archive"),
        ("a", b"\x1f\x8b\x08\0", "a is compressed"),
        ("a", b"BMW sold cars.", "BMW sold cars."),
    ] {
        assert_start_with(&outcomes_of(name, bytes, &ReadOptions::default()), &[message]);
    }
}

#[test]
fn what_is_passed_over_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let trees = "(NP (NN rye))\n(S (-NONE- *))\n(NP (NN oats))";
    for (name, text) in [("a.mrg", trees), ("README", "Notes."), ("b.png", ""), ("c.js", "go()")] {
        save(&folder.path().join(name), text);
    }
    let mut reader = Reader::from_paths([folder.path()], &ReadOptions::default());
    assert_eq!(reader.by_ref().map(|sentence| sentence.unwrap().number).collect::<Vec<_>>(), [0, 2]);
    let warnings = reader.take_warnings();
    assert!(
        warnings[0].contains("README, b.png, c.js") && warnings[1].contains("a.mrg:2: this tree is empty"),
        "{warnings:?}"
    );
}

#[test]
fn tables_pages_and_subtitles_are_known_without_their_extension() {
    for text in [
        "id;body\n1;We ate it all.\n",
        "[\n {\"body\": \"We ate it all.\"}]",
        "<!DOCTYPE html><style>p {}</style>We ate it all.",
        "1\n00:00:01,000 --> 00:00:02,000\nWe ate it all.\n",
    ] {
        assert_eq!(outcomes_of("a", text, &ReadOptions::default()), ["We ate it all."]);
    }
    assert_eq!(
        outcomes_of("a", "Yes, we ate.\nNo, we left.\n", &ReadOptions::default()),
        ["Yes, we ate.", "No, we left."]
    );
}

#[test]
fn a_stray_byte_in_a_json_array_costs_only_its_record() {
    let array = b"[{\"text\": \"We ate.\"},\n{\"text\": \"Cr\xe8me ]}\"},\xa0\n{\"text\": \"A\0\"}, {\"text\":\xff \"B\"}, \"Zo\xc3\xab\", 1]";
    let bad = "a.json:2: these bytes are not UTF-8 text; name the file's encoding";
    assert_start_with(
        &outcomes_of("a.json", array, &ReadOptions::default()),
        &["We ate.", bad, "a.json:3: control character", "a.json:3: these bytes", "Zoë", "a.json:3:"],
    );
}

#[test]
fn numbers_that_only_python_writes_are_empty_cells() {
    let records = [r#"{"n": NaN, "text": "NaN \"I\" NaN\\", "m": [-Infinity, Infinity]}"#, r#"{"text": "We ate."}"#];
    for json in [records.join("\n"), format!("[{}]", records.join(", "))] {
        assert_eq!(outcomes_of("a.json", json, &ReadOptions::default()), [r#"NaN "I" NaN\"#, "We ate."]);
    }
}

#[test]
fn a_page_is_in_the_encoding_that_it_declares() {
    for head in [
        "<meta charset=latin1>",
        "<!-- <meta charset=gbk> --><META HTTP-EQUIV='Content-Type' CONTENT='text/html; Charset=ISO-8859-1'>",
        "<?xml version=\"1.0\" encoding=\"windows-1252\"?>",
    ] {
        for body in [&b"Cr\xe8me."[..], "Crème.".as_bytes()] {
            assert_eq!(outcomes_of("a.html", [head.as_bytes(), body].concat(), &ReadOptions::default()), ["Crème."]);
        }
    }
    let gbk = ReadOptions::default().encoding("gbk".parse().unwrap());
    assert_eq!(outcomes_of("a.html", b"<meta charset=latin1>\xcb\xae", &gbk), ["水"]);
}

#[test]
fn sitemaps_and_settings_beside_pages_are_no_corpus() {
    let folder = tempfile::tempdir().unwrap();
    save(&folder.path().join("index.html"), "<p>We ate.</p>");
    save(&folder.path().join("manifest.json"), r#"{"name": "Shop"}"#);
    save(&folder.path().join("sitemap.xml"), "<?xml version=\"1.0\"?>\n<urlset><url/></urlset>");
    let mut reader = Reader::from_paths([folder.path()], &ReadOptions::default());
    assert!(reader.take_warnings()[0].contains("sitemap.xml"));
    assert_eq!(outcomes(reader), ["We ate."]);
    save(&folder.path().join("sell.xml"), "<frameset></frameset>");
    assert!(outcomes(Reader::from_paths([folder.path()], &ReadOptions::default()))[0].contains("holds both"));
}
