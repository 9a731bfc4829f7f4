//! The first line names a format, and the rest is read in it. What reads must write, in every format, without a panic.
#![no_main]

use semrole::formats::{InputFormat, OutputFormat, ReadOptions, Reader, Writer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((Ok(format), text)) = text.split_once('\n').map(|(name, text)| (name.parse::<InputFormat>(), text)) else {
        return;
    };
    let options = ReadOptions::default().format(format);
    let sentences: Vec<_> = match text.split_once('\x0c').filter(|_| format == InputFormat::Brat) {
        // A form feed parts the two files.
        Some((text, annotation)) => {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join("a.txt"), text).unwrap();
            std::fs::write(folder.path().join("a.ann"), annotation).unwrap();
            Reader::from_paths([folder.path()], &options).flatten().collect()
        }
        None => Reader::from_text(text, &options).flatten().collect(),
    };
    for sentence in &sentences {
        assert!(sentence.tree.as_ref().is_none_or(|tree| tree.leaves().len() == sentence.tokens.len()));
        for frame in &sentence.frames {
            assert!(frame.span.contains(&frame.predicate));
            assert!(frame.arguments.iter().all(|argument| !sentence.text_of(&argument.span).is_empty()));
        }
    }
    for format in OutputFormat::all() {
        let mut writer = Writer::new(std::io::sink(), format).constituents(true);
        sentences.iter().for_each(|sentence| _ = writer.write(sentence));
    }
});
