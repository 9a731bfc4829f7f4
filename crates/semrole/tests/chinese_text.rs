//! Chinese text: sentences, words, the choice of a model by script, and the built-in model's frames.
#![cfg(feature = "zh")]

use proptest::prelude::*;
use semrole::formats::{InputFormat, ReadOptions, Reader};
use semrole::{Given, Labeler, Language, Sentence};

fn texts(text: &str) -> Vec<String> {
    Language::Chinese.sentences(text).into_iter().map(|sentence| sentence.text).collect()
}

fn words(text: &str) -> String {
    Language::Chinese.sentence(text).unwrap().words().collect::<Vec<_>>().join(" ")
}

fn frames(sentence: &Sentence) -> Vec<String> {
    let show = |frame: &semrole::Frame| {
        let arguments = frame.arguments.iter().map(|a| format!(" {}={}", a.role, sentence.text_of(&a.span)));
        format!("{}{}", frame.sense, arguments.collect::<String>())
    };
    sentence.frames.iter().map(show).collect()
}

#[test]
fn sentences_end_at_the_bars() {
    for marked in [
        "雨停了。|我们出发吧！|好吗？！|好。",
        "雨停了.|我们出发吧!|好吗?",
        "她喊：“开饭了。”|孩子们答：「来了！」|门开了。",
        "她喊:\"开饭了。\"|孩子们来了。|\"真香。\"",
        "他问“好吗？”，然后走了。",
        "他读过《谁动了我的伞？》这本书。|书很薄（只有十页！）但是有趣。",
        "1. 先洗米。|2. 再加3.5升水。",
        "步骤如下：1.洗米；2.加水。",
        "步骤如下\n|一、洗米\n|（2）加水",
        "咖啡很好喝\n|服务员上菜太慢了\n|我们等了很久，\n然后走了",
        "米价涨到4.5。|面价是3.|油价没变。",
        "标题\n\u{3000}\u{3000}|正文从这里\n开始。",
        "馬克．吐溫寫了這本書。|J. K. 罗琳也写书。",
        "她喊：＂开饭了。＂|他说：'好。'|我说：“算了……”|“好吗？”他问。|门开了。",
        "他走了。[1]|我们留下了。😀|他加入了NBA.|他很高兴.",
        "请访问www.example.org/a?b=1。|谢谢。",
    ] {
        let expected: Vec<_> = marked.split('|').map(str::trim).collect();
        assert_eq!(texts(&marked.replace('|', "")), expected);
    }
}

#[test]
fn words_follow_the_treebank_in_both_scripts() {
    for spaced in [
        "工人 昨天 在 上海 更换 了 水管 。",
        "學生 在 圖書館 閱讀 報紙 。",
        "她 买 了 三 本 书 。",
        "你 怎麼 知道 這麼 多 ？",
        "2019年 5月 ， 价格 上涨 了 3.5% 。",
        "他 用 Python 写 了 1,200 行 代码 ……",
    ] {
        assert_eq!(words(&spaced.replace(' ', "")), spaced);
    }
}

#[test]
fn the_script_suggests_the_language() {
    for text in [
        "好!",
        "我用Visual Studio Code写代码。",
        "他喜欢Taylor Swift的歌",
        "學習",
        "Tom喜欢Mary.",
        "请运行 npm run build 命令。",
        "他读了《The Lord of the Rings》。",
    ] {
        assert_eq!(Language::of_text(text), Language::Chinese, "{text}");
    }
    for text in ["", "12。", "Café", "The name 孔子 means Master Kong.", "He visited 北京.", "孔夫子 visited Paris."]
    {
        assert_eq!(Language::of_text(text), Language::English, "{text}");
    }
}

#[test]
fn each_paragraph_is_split_and_labelled_in_its_language() {
    let text = "工人昨天在上海更换了水管。\n\nThe baker sells bread.\n\n工人昨天在台北更換了水管。";
    let sentences = Labeler::by_script().label(text).unwrap();
    let expected = [
        ["更换.01 ARG0=工人 ARGM-TMP=昨天 ARGM-LOC=在上海 ARG1=水管"],
        ["sell.01 ARG0=The baker ARG1=bread"],
        ["更换.01 ARG0=工人 ARGM-TMP=昨天 ARGM-LOC=在台北 ARG1=水管"],
    ];
    assert_eq!(sentences.iter().map(frames).collect::<Vec<_>>(), expected);
    for format in [InputFormat::Text, InputFormat::Lines] {
        let read = Reader::from_text(text, &ReadOptions::default().format(format)).map(Result::unwrap);
        assert!(read.map(|one| one.tokens.len()).eq(sentences.iter().map(|one| one.tokens.len())));
    }
}

#[test]
fn words_tell_modifiers_apart() {
    let labeler = Labeler::load("zh").unwrap();
    for (text, argument) in [
        ("他在厨房里煮了面条。", "ARGM-LOC=在厨房里"),
        ("他在日出前煮了面条。", "ARGM-TMP=在日出前"),
        ("他为妹妹煮了面条。", "ARGM-BNF=为妹妹"),
        ("他用铁锅煮了面条。", "ARGM-MNR=用铁锅"),
        ("但是他煮了面条。", "ARGM-DIS=但是"),
    ] {
        let found = frames(&labeler.label(text).unwrap()[0]).concat();
        assert!(found.contains(argument), "{found}");
    }
}

#[test]
fn an_embedded_clause_gets_the_subject_that_controls_it() {
    let labeler = Labeler::load("zh").unwrap();
    for (text, frame) in [
        ("学生决定参观工厂。", "参观.01 ARG0=学生 ARG1=工厂"),
        ("老师鼓励学生参观工厂。", "参观.01 ARG0=学生 ARG1=工厂"),
        ("为了保护森林，政府关闭了工厂。", "保护.01 ARG1=森林 ARG0=政府"),
        ("法律禁止出售象牙。", "出售.01 ARG1=象牙"),
    ] {
        let found = frames(&labeler.label(text).unwrap()[0]);
        assert!(found.iter().any(|one| one == frame), "{found:?}");
    }
}

#[test]
fn rules_add_what_the_corpus_does_not_mark() {
    let labeler = Labeler::load("zh").unwrap();
    for (text, frame) in [
        ("小偷被警察抓住了。", "抓住.01 ARG1=小偷 ARG0=警察"),
        ("大桥去年被拆除。", "拆除.01 ARG1=大桥 ARGM-TMP=去年"),
        ("他把门关上了。", "关上.01 ARG0=他 ARG1=门"),
        ("他说：“我明天去北京。”", "说.01 ARG0=他 ARG1=我明天去北京"),
    ] {
        assert_eq!(frames(&labeler.label(text).unwrap()[0])[0], frame);
    }
}

#[test]
fn debris_radicals_and_line_breaks_change_no_role() {
    let labeler = Labeler::by_script();
    for text in [
        "工人\u{200c}更换了\u{200c}水管。\u{2060}",
        "工人更\n换了水管。",
        "工人更\u{200b}换\u{ad}了水管。",
        "工人更换了\u{fffd}\u{fffd}水管😀\u{e123}。",
        "<p>工人<b>更换</b>了&nbsp;水管。</p>",
        "⼯⼈更换了⽔管。",
    ] {
        let found: Vec<_> = labeler.label(text).unwrap().iter().flat_map(frames).collect();
        let expected = if text.starts_with('⼯') {
            "更换.01 ARG0=⼯⼈ ARG1=⽔管"
        } else {
            "更换.01 ARG0=工人 ARG1=水管"
        };
        assert_eq!(found, [expected], "{text:?}");
    }
}

#[test]
fn languages_may_alternate_within_a_paragraph() {
    for gap in ["\n", " ", ""] {
        let parts = ["工人更换了水管。", "Dr. Vale didn't sell bread.", "司机关闭了车门。"];
        let alone: Vec<_> =
            parts.iter().flat_map(|part| Labeler::by_script().split(part)).map(|one| one.tokens).collect();
        assert!(Labeler::by_script().split(&parts.join(gap)).into_iter().map(|one| one.tokens).eq(alone), "{gap:?}");
    }
    assert_eq!(Labeler::by_script().split("He visited\n北京 and said \"你好。\" to us.").len(), 1);
    assert_eq!(Labeler::by_script().split("我们用了 deep learning models\n来解决这个问题。").len(), 1);
    for text in ["He left. 工人昨天更换了水管.", "He left.\n工人昨天更换了水管\nShe ate it."] {
        assert_eq!(Labeler::by_script().split(text)[1].word(0), "工人");
    }
}

#[test]
fn faces_are_no_script_and_japanese_is_not_chinese() {
    let is_read = |text: &str| Labeler::by_script().label(text).is_ok();
    assert!(["(ﾉﾟ▽ﾟ)ﾉ", "Σ(っ °Д °;)っ", "ヽ(ﾟДﾟ)ﾉ", "(ノಠ益ಠ)ノ彡┻━┻", "今天赢了(ﾉ´ヮ`)ﾉ*:･ﾟ"].into_iter().all(is_read));
    assert!(["He wrote 食べる and 飲む there.", "He met Владимир Владимирович."].into_iter().all(is_read));
    assert!(
        !["東京都知事が記者会見を開いた。", "나는 밥을 먹었다.", "Ο φούρναρης πουλά ψωμί."].into_iter().any(is_read)
    );
}

#[test]
fn another_script_gets_no_frames_and_fails_only_a_document_that_is_mostly_in_it() {
    let labeler = Labeler::by_script();
    let lines = ["Пекарь продаёт хлеб", "厨师 切 了 土豆", "パン屋 が パン を 売る", "Let α = β"];
    let sentences =
        labeler.label_sentences(lines.map(|line| Sentence::from_words(line.split(' ')))).map(Result::unwrap);
    let found: Vec<_> = sentences.map(|one| (labeler.check_script(&one).is_ok(), !one.frames.is_empty())).collect();
    assert_eq!(found, [(false, false), (true, true), (false, false), (true, true)]);

    assert_eq!(labeler.label("He wrote this. Пекарь продаёт хлеб. Nobody read it.").unwrap().len(), 3);
    assert!(labeler.label("Пекарь продаёт хлеб.").unwrap_err().to_string().contains("no built-in model covers"));
}

#[test]
fn a_masked_tree_shows_its_language_by_its_labels() {
    let tree = "(TOP (IP (NP (NN [WORD])) (VP (VV 更换) (AS [WORD]) (NP (NN [WORD]))) (PU [WORD])))";
    let trees = Reader::from_text(tree, &ReadOptions::default().format(InputFormat::Trees)).map(Result::unwrap);
    let labeler = Labeler::by_script().given(Given { trees: true, predicates: false });
    let sentence = labeler.label_sentences(trees).next().unwrap().unwrap();
    assert_eq!(frames(&sentence), ["更换.01 ARG0=[WORD] ARG1=[WORD]"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn tokens_hold_every_visible_character_once(text in "[工人水管學一二a-cW0-2０.,．。！？“”\"（）《》…·%@'\\- \n\u{3000}\u{301}😀𠮷]{0,60}") {
        let mut kept = String::new();
        for sentence in Language::Chinese.sentences(&text) {
            for at in 0..sentence.tokens.len() {
                prop_assert_eq!(&text[sentence.bytes_of(&(at..at + 1))], sentence.word(at));
                kept.push_str(sentence.word(at));
            }
        }
        prop_assert_eq!(kept.replace('\n', ""), text.split_whitespace().collect::<String>());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn in_any_mix_of_scripts_each_visible_character_is_in_one_labelled_token(
        text in r"([^\x00]{1,4}|\s|\n\n|\p{Cyrillic}{4}|工人|更换了水管|。|the cook |sold it\. ){0,40}",
        format in prop::sample::select(vec![InputFormat::Text, InputFormat::Lines]),
    ) {
        static LABELER: std::sync::LazyLock<Labeler> = std::sync::LazyLock::new(Labeler::by_script);
        let read = Reader::from_text(&text, &ReadOptions::default().format(format)).map(Result::unwrap);
        let mut rest: Vec<_> = text.chars().map(Some).collect();
        for sentence in LABELER.label_sentences(read).map(Result::unwrap) {
            for (chars, word) in sentence.token_chars().zip(sentence.words()) {
                prop_assert_eq!(rest[chars].iter_mut().map(Option::take).collect::<Option<String>>(), Some(word.into()));
            }
        }
        let is_invisible = |c: &char| c.is_whitespace() || c.is_control() || matches!(*c as u32, 0xad | 0x34f | 0x180e | 0x200b..=0x206f | 0xfeff);
        prop_assert!(rest.iter().flatten().all(is_invisible));
    }
}
