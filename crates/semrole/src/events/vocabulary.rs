//! The closed classes of words that events depend on, in both languages.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// A class of words. Verbs are listed by their lemmas.
#[derive(Clone, Copy)]
pub enum Class {
    /// Says how many there are of the noun after "of".
    Quantity,
    /// Qualifies a number: "more than", "at least".
    Degree,
    /// Stands before a person's name and is no part of it.
    Title,
    /// Ends the name of a body or a place, which a title may begin: "General Motors", "King Street".
    Body,
    /// Begins a name that goes on with "of": "Bank of England".
    Institution,
    /// As a common noun, it only introduces the name after "of": "the city of Toronto".
    Region,
    /// Links the parts of a name.
    NameLink,
    /// Ends a name, after a comma too.
    NameSuffix,
    /// Is followed by "and" inside one name.
    Twin,
    /// Names a day or a month.
    Date,
    /// Tells no time or place, though it has that role.
    Vague,
    /// Makes a participant, and so its event, negative.
    Negative,
    Conjunction,
    /// Begins a clause.
    Subordinator,
    /// Its agent is the source of its clause.
    Speech,
    Auxiliary,
    /// A Chinese modal, which is tagged as a verb.
    Modal,
    /// Negates the Chinese modal after it, or is a negative one.
    Denial,
    /// A Chinese verb whose object names the event.
    Light,
    /// What it governs does not come about: "failed to buy".
    Preventing,
    /// The same once it is negated: "was not allowed to buy".
    Enabling,
    /// A Chinese noun that says too little without the word before it: 恐怖分子.
    Bound,
    /// A Chinese noun that a clause describes without giving it a role.
    Circumstance,
    /// Begins what may not be so.
    Condition,
    OpeningQuote,
    ClosingQuote,
    Comma,
}

const LISTS: &[(Class, &str)] = &[
    (
        Class::Quantity,
        "all any both bunch couple dozen dozens each either few fraction group groups half handful hundreds lot lots \
         majority many millions billions trillions more most much neither none number numbers one pair pairs percent cent \
         % percentage plenty portion quarter quarters rest scores series several some tens third thirds thousands \
         total amount amounts tons tonnes pounds litres liters gallons barrels worth variety kind kinds sort sorts",
    ),
    (Class::Degree, "more less fewer than least most up over about around nearly almost only just some as many much"),
    (
        Class::Title,
        "mr mr. mrs mrs. ms ms. miss dr dr. prof prof. professor sir dame president minister secretary chancellor \
         senator sen. sen representative rep. rep congressman congresswoman governor gov. gov mayor judge justice \
         general gen. colonel col. lt. lieutenant sergeant sgt. captain capt. major maj. admiral adm. commander chief \
         chairman chairwoman chair director ceo executive officer commissioner ambassador spokesman spokeswoman \
         spokesperson leader speaker premier attorney sheriff detective inspector superintendent coach manager rev. \
         reverend bishop archbishop cardinal mp councillor councilman councilwoman democrat republican prosecutor \
         state treasurer adviser advisor analyst correspondent reporter scientist \
         singer actor actress author writer journalist activist candidate lawyer economist historian researcher",
    ),
    (
        Class::Body,
        "inc inc. corp corp. co co. ltd ltd. company group motors electric mills dynamics assembly council committee \
         department office ministry university college school hospital court street road avenue park bridge airport \
         league party police staff board agency commission service services center centre house bank association \
         union fund foundation institute museum library act award baseball soccer farm news times guard patrol",
    ),
    (
        Class::Institution,
        "bank university department ministry house church republic court board council institute museum bureau \
         federation association league union office states kingdom city state isle gulf bay sea college academy \
         chamber society school secretary minister president prince duke king queen bishop archbishop mayor governor \
         medal order hall treaty battle",
    ),
    (Class::Region, "city town village state province island region district county country nation capital port"),
    (Class::NameLink, "de del della der den di da du la le van von bin ibn al el &"),
    (Class::NameSuffix, "inc inc. corp corp. co. ltd ltd. llc plc jr jr. sr sr."),
    (Class::Twin, "trinidad bosnia antigua kitts procter marks barnes standard"),
    (
        Class::Date,
        "monday tuesday wednesday thursday friday saturday sunday january february march april june july august \
         september october november december yesterday today tonight tomorrow",
    ),
    (
        Class::Negative,
        "no nobody none nothing noone no-one nowhere neither 没人 无人 没有人 沒人 無人 沒有人 无一 無一",
    ),
    (
        Class::Vague,
        "still already again yet ever just when where often first since soon promptly always never occasionally sometimes \
         已 已经 已經 还 還 仍 再 曾 曾经 曾經 将 將",
    ),
    (Class::Conjunction, "and or nor 和 与 與 及 以及 或 或者 跟 同 、"),
    (Class::Subordinator, "that whether if because although though while when unless how why"),
    (
        Class::Speech,
        "say tell state claim report announce add write argue believe think suggest allege insist warn explain note \
         admit acknowledge confirm deny declare assert contend maintain testify estimate predict expect fear suspect \
         feel hope assume conclude reveal indicate stress emphasize emphasise recall reply respond answer comment \
         remark complain tweet post promise vow ask continue observe speculate reckon suppose concede charge \
         disclose mention caution inform assure shout cry whisper exclaim joke boast swear proclaim reiterate doubt \
         说 說 表示 称 稱 认为 認為 指出 强调 強調 宣布 宣佈 报道 報道 报导 報導 透露 告诉 告訴 声称 聲稱 宣称 宣稱 \
         相信 觉得 覺得 以为 以為 估计 估計 预计 預計 预测 預測 承认 承認 否认 否認 证实 證實 警告 解释 解釋 介绍 介紹 \
         回答 写道 寫道 说道 說道 坦言 补充 補充 怀疑 懷疑 希望 问 問 表明 重申",
    ),
    (Class::Light, "进行 進行 加以 予以 作出 做出"),
    (Class::Preventing, "fail refuse decline neglect prevent bar block ban prohibit forbid avoid refrain"),
    (
        Class::Circumstance,
        "时候 時候 时 時 时间 時間 地方 原因 方式 方法 过程 過程 同时 同時 情况 情況 消息 问题 問題 计划 計劃 机会 機會",
    ),
    (Class::Enabling, "allow permit manage dare bother"),
    (Class::Bound, "分子 人员 人員 人士 方面 当局 當局"),
    (
        Class::Modal,
        "可能 可以 可 能 能够 能夠 会 會 要 应该 應該 应 應 应当 應當 必须 必須 得以 不能 不会 不會 不得 无法 無法 未能",
    ),
    (Class::Denial, "不 没 沒 没有 沒有 未 不能 不会 不會 不得 无法 無法 未能"),
    (Class::Auxiliary, "be have do get"),
    (Class::Condition, "if unless whether until suppose assuming provided once when before"),
    (Class::OpeningQuote, "“ `` 「 «"),
    (Class::ClosingQuote, "” '' 」 »"),
    (Class::Comma, ", ， ; ；"),
];

/// The classes of a word.
#[derive(Clone, Copy, Default)]
pub struct Classes(u32);

impl Classes {
    /// `word` is in lower case.
    pub fn of(word: &str) -> Self {
        static TABLE: LazyLock<FxHashMap<&str, Classes>> = LazyLock::new(|| {
            let mut table = FxHashMap::<_, Classes>::default();
            for &(class, words) in LISTS {
                words.split_whitespace().for_each(|word| table.entry(word).or_default().0 |= 1 << class as u32);
            }
            table
        });
        TABLE.get(word).copied().unwrap_or_default()
    }

    pub fn has(self, class: Class) -> bool {
        self.0 >> class as u32 & 1 == 1
    }
}
