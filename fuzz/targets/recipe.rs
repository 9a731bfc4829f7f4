//! A recipe's text.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| _ = semrole::Recipe::parse(text, "recipe"));
