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
        assert_eq!(sentences, read(RELEASE, InputFormat::Conll));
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
fn wrong_bytes_name_their_line_and_the_flag() {
    let lines = ReadOptions::default().format(InputFormat::Lines);
    let message = "a:2: these bytes are not UTF-8 text; name the file's encoding with --encoding";
    let bytes = b"It is good.\nIt is cr\xe8me.\nIt is gone.";
    assert_start_with(&outcomes_of("a", bytes, &lines), &["It is good.", message, "It is gone."]);
    assert_start_with(&outcomes_of("a", bytes, &ReadOptions::default()), &["It is good.", message]);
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
