//! A recipe's text.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    drop(semrole::Recipe::parse(text, "recipe"));
});
