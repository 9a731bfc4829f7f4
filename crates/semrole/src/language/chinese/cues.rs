//! Words that suggest a time or a place. The tags alone say much, so masked words have cues too.

#[rustfmt::skip]
pub fn is_time_cue(word: &str, tag: &str) -> bool {
    match tag {
        "NT" => true,
        "LC" => is_time_localizer(word),
        "NN" | "M" | "AD" | "P" => matches!(word,
            "年" | "月" | "日" | "天" | "周" | "星期" | "小时" | "分钟" | "世纪" | "年代" | "时候" | "时间" | "时期" | "期间"
            | "阶段" | "已" | "已经" | "曾" | "曾经" | "正在" | "即将" | "刚" | "刚刚" | "一直" | "经常" | "常常" | "总是"
            | "随后" | "然后" | "后来" | "先后" | "同时" | "至今" | "迄今" | "立即" | "马上" | "永远" | "终于" | "当" | "自从"
            | "截至" | "直到"),
        _ => false,
    }
}

fn is_time_localizer(word: &str) -> bool {
    matches!(
        word,
        "时" | "前" | "后" | "以前" | "以后" | "之前" | "之后" | "以来" | "来" | "起" | "初" | "末" | "之际" | "为止"
    )
}

#[rustfmt::skip]
pub fn is_place_cue(word: &str, tag: &str) -> bool {
    match tag {
        "LC" => !is_time_localizer(word),
        "P" => matches!(word, "在" | "于" | "沿" | "沿着"),
        "PN" => matches!(word, "这里" | "那里" | "哪里" | "这儿" | "那儿" | "哪儿" | "这边" | "那边"),
        "NR" => word.ends_with(['国', '省', '市', '县', '区', '州', '镇', '村', '岛', '洲', '京', '港', '湾', '海', '江']),
        "NN" => matches!(word,
            "地区" | "地方" | "当地" | "各地" | "全国" | "国内" | "国外" | "境内" | "海外" | "世界" | "城市" | "农村" | "现场"
            | "附近" | "周围" | "东部" | "南部" | "西部" | "北部" | "中部"),
        _ => false,
    }
}
