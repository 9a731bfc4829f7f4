//! The first line names a format, and the rest is read in it. What reads must write, in every format, without a panic.
#![no_main]

use semrole::formats::{InputFormat, OutputFormat, ReadOptions, Reader, Writer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((Ok(format), text)) = text.split_once('\n').map(|(name, text)| (name.parse::<InputFormat>(), text)) else {
        return;
    };
    let sentences: Vec<_> = Reader::from_text(text, &ReadOptions::default().format(format)).flatten().collect();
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
