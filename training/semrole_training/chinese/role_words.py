"""The words that signal each role. The skeletons hide them, so they are written down here from the roles' meanings."""

from .skeletons import Node


def weighted(listing: str) -> dict[str, float]:
    """Read words that each may be followed by a weight, which is otherwise 1."""
    words = {word.rstrip("0123456789"): word for word in listing.split()}
    return {word: float(entry[len(word) :] or 1) for word, entry in words.items()}


CORE = "对20 与12 和6 跟6 同3 向10 给8 从6 为5 于8 在12 到4 以4 就2 由3 比2 自 至 对于 往 用 将"
PREPOSITIONS = {
    "ARG0": "由40 与14 和7 跟8 同4 对3 从2 在3 为2 给",
    "ARG1": CORE,
    "ARG2": CORE,
    "ARG3": CORE,
    "ARG4": CORE,
    "ARGM-LOC": "在140 于8 从4 沿 沿着 到",
    "ARGM-TMP": "在70 于22 从12 自10 当8 到6 自从2 截至2 至2 随着 等 直到2 每当 继 趁 经过",
    "ARGM-MNR": "以26 通过18 用18 按5 按照6 根据6 依照2 依据 依 经2 经过3 靠2 凭 凭借 在10 像2 本着 透过2 从2 由",
    "ARGM-PRP": "为32 为了26 因为16 由于16 因12 鉴于",
    "ARGM-BNF": "为60 给28 替5 对3",
    "ARGM-DIR": "向42 从24 往10 对12 朝4 朝着2 自2 由2 到2 给2 跟2 沿着",
    "ARGM-TPC": "对26 对于20 在26 关于10 就12 至于3 针对3 像2",
    "ARGM-ADV": (
        "与9 和5 跟7 同2 比12 较2 对12 对于3 据8 根据6 随着5 随 除了5 "
        "除2 作为5 在12 因为6 由于5 像4 从5 按照2 经过2 如 离2 距 给2"
    ),
    "ARGM-DIS": "因为30 由于8 除了4 除 据2 从2 在2 像2",
}
LOCALIZERS = {
    "ARGM-LOC": "上34 中30 里16 内8 下3 外2 之间2 间 前2 旁 边 之中 当中 以南 以北 以东 以西 之上",
    "ARGM-TMP": "后24 时22 前10 以来8 之后8 以后6 以前2 之前3 来7 中8 内5 里2 间3 起3 初2 底 末 左右 为止2 之际 之内",
    "ARGM-MNR": "下20 上5 中3 之下 般 似的",
    "ARGM-TPC": "上12 中8 里 当中",
    "ARGM-ADV": "外8 之外5 以外3 下8 上8 中8 之下 起",
}
TIMES = (
    "时候24 期间10 时间6 时期8 同时4 过程3 阶段2 年代4 世纪4 月6 小时3 星期2 "
    "周末 初期2 末期 晚年 时代2 日子 前夕 时刻 季节 年间2 早期 后期"
)
CONNECTIVES = (
    "但30 但是26 而24 所以20 因此10 然后10 而且10 不过8 同时6 此外4 "
    "另外5 那么8 那4 于是4 可是7 然而4 并且2 因而2 从而2 "
    "否则2 可2 总之 其次 首先2 接着 例如2 比如2 结果2 不然 况且 再说 加上 反之 为此 进而 只是 则2 其实 当然"
)
INNER_CONNECTIVES = weighted(
    "也14 还8 则14 却10 就8 又4 并3 才2 同时3 因此4 于是 便2 不仅3 不但2 而4 从而2 进而 因而 其实 反而 首先 甚至"
)
"""Those that stand between subject and verb."""

TIME_ADVERBS = (
    "后来6 随后4 最后4 最终3 之后3 此后2 从此2 至今3 一直3 永远2 长期2 一度2 曾经2 经常2 常常 有时2 随时 立即 马上 "
    "同时2 以后2 早已 始终 原来 刚刚 刚 暂时 即将 先后 早日 届时 迄今 偶尔 平时 起初 一向"
)
MANNER_ADVERBS = (
    "积极4 共同5 认真3 直接3 全面2 努力2 正式2 大力2 自动 公开2 "
    "亲自2 迅速2 严格2 依法2 一起3 互相2 相互 主动2 紧急 自由 "
    "顺利 成功 秘密 联合2 仔细 好好 慢慢 这样3 这么2 怎么2 如何2 大声 用力 免费 独立 单独 逐步 悄悄 当面 轻轻"
)

SIGNALS = {(role, "P"): weighted(words) for role, words in PREPOSITIONS.items()}
SIGNALS |= {(role, "LC"): weighted(words) for role, words in LOCALIZERS.items()}
SIGNALS |= {
    ("ARGM-DIS", "AD"): weighted(CONNECTIVES),
    ("ARGM-TMP", "AD"): weighted(TIME_ADVERBS),
    ("ARGM-MNR", "AD"): weighted(MANNER_ADVERBS),
    ("ARGM-LOC", "AD"): weighted("到处3 处处 四处 当场 就地 随处"),
    ("ARGM-PRP", "AD"): weighted("为什么6 为此3 因此2 为何2 故意 特意"),
    ("ARGM-TMP", "NN"): weighted(TIMES),
    ("ARGM-TMP", "M"): weighted("年30 天22 次6 周3 分钟4 秒 日3 岁4 段2 小时2 晚"),
    ("ARGM-FRQ", "M"): weighted("次20 遍3 下4 回 趟 度"),
    ("ARGM-LOC", "PN"): weighted("这里10 那里6 这儿2 那儿2 哪里2 哪儿 此3 这边 那边 其中2"),
    ("ARGM-TMP", "PN"): weighted("这时4 此时3 那时3 此2 何时"),
}

RESERVED = {
    "AD": set(weighted(CONNECTIVES)) - {"则", "其实", "当然", "只是", "可", "首先"}
    | {"后来", "随后", "此后", "之后", "从此", "至今"},
    "NN": set(weighted(TIMES)) - {"过程", "时间"},
    "PN": {"这里", "那里", "这儿", "那儿", "哪里", "哪儿", "这时", "此时", "那时"},
}
"""Words that an adverbial, or an agent, cannot be unless its role lists them."""


def signalling_words(argument: Node, head: int, tags: list[str], heads: list[int]) -> list[int]:
    """The words of an argument that show its role: preposition, localizer, measure word or else the head."""
    marks = [
        at for at in range(argument.first, argument.last + 1) if heads[at] == head and tags[at] in ("P", "LC", "M")
    ]
    measures_head = tags[head] in ("CD", "OD", "DT")
    marks = [at for at in marks if tags[at] != "M" or measures_head]
    return marks if any(tags[at] == "LC" for at in marks) else [*marks, head]
