//! Adverbs that negate their verb.

/// Whole words only, since 不断 ("constantly") and 不仅 ("not only") negate nothing.
#[rustfmt::skip]
pub fn is_negator(word: &str) -> bool {
    matches!(word,
        "不" | "没" | "没有" | "未" | "别" | "勿" | "莫" | "甭" | "并不" | "并未" | "并没有" | "从不" | "从未" | "从没"
        | "尚未" | "绝不" | "决不" | "毫不" | "永不" | "不再" | "不曾" | "未曾" | "不要" | "不用" | "不必" | "不太"
        | "沒" | "沒有" | "別" | "並不" | "並未" | "並沒有" | "從不" | "從未" | "從沒" | "絕不" | "決不")
}
