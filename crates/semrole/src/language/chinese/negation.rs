//! Adverbs that negate their verb.

use std::ops::Range;

use crate::Sentence;

/// The Chinese PropBank counts negation among the adverbials. One inside a longer adverbial is another verb's.
pub fn is_negator(sentence: &Sentence, mut span: Range<usize>) -> bool {
    span.len() <= 2 && span.any(|word| is_negative(sentence.plain_word(word)))
}

/// Whole words only, since 不断 ("constantly") and 不仅 ("not only") negate nothing.
#[rustfmt::skip]
fn is_negative(word: &str) -> bool {
    !word.is_ascii() && matches!(word,
        "不" | "没" | "没有" | "未" | "别" | "勿" | "莫" | "甭" | "并不" | "并未" | "并没有" | "从不" | "从未" | "从没"
        | "尚未" | "绝不" | "决不" | "毫不" | "永不" | "不再" | "不曾" | "未曾" | "不要" | "不用" | "不必" | "不太"
        | "沒" | "沒有" | "別" | "並不" | "並未" | "並沒有" | "從不" | "從未" | "從沒" | "絕不" | "決不")
}
