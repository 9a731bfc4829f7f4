//! What events need to know of Chinese.

use crate::language::event_vocabulary::{Class, EventVocabulary};

pub const VOCABULARY: EventVocabulary = EventVocabulary {
    classes: CLASSES,
    copula: "是",

    is_head_final: true,
    title_endings: "总统 總統 总理 總理 主席 长 長 书记 書記 发言人 發言人 教授 经理 主任 首相",
    body_endings: "公司 大学 大學 银行 銀行 集团 集團 政府 部 局 院 会 會 队 党",

    has_particles: false,
    has_negative_existential: true,
    has_unlinked_light_verbs: true,
    has_prenominal_relatives: true,
    orders_triples_by_role: true,

    source_marker_words: 1,
    closes_source: true,
    has_factuality_model: false,
};

const CLASSES: &[(Class, &str)] = &[
    (Class::Negative, "没人 无人 没有人 沒人 無人 沒有人 无一 無一"),
    (Class::Vague, "已 已经 已經 还 還 仍 再 曾 曾经 曾經 将 將"),
    (Class::Conjunction, "和 与 與 及 以及 或 或者 跟 同 、"),
    (
        Class::Speech,
        "说 說 表示 称 稱 认为 認為 指出 强调 強調 宣布 宣佈 报道 報道 报导 報導 透露 告诉 告訴 声称 聲稱 \
         宣称 宣稱 相信 觉得 覺得 以为 以為 估计 估計 预计 預計 预测 預測 承认 承認 否认 否認 证实 證實 警告 \
         解释 解釋 介绍 介紹 回答 写道 寫道 说道 說道 坦言 补充 補充 怀疑 懷疑 希望 问 問 表明 重申",
    ),
    (Class::Light, "进行 進行 加以 予以 作出 做出"),
    (
        Class::Circumstance,
        "时候 時候 时 時 时间 時間 地方 原因 方式 方法 过程 過程 同时 同時 情况 情況 消息 问题 問題 计划 計劃 \
         机会 機會",
    ),
    (Class::Bound, "分子 人员 人員 人士 方面 当局 當局"),
    (
        Class::Modal,
        "可能 可以 可 能 能够 能夠 会 會 要 应该 應該 应 應 应当 應當 必须 必須 得以 不能 不会 不會 不得 \
         无法 無法 未能",
    ),
    (Class::Denial, "不 没 沒 没有 沒有 未 不能 不会 不會 不得 无法 無法 未能"),
    (Class::OpeningQuote, "“ 「"),
    (Class::ClosingQuote, "” 」"),
    (Class::Comma, "， ；"),
];
