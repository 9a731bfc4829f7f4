"""The Chinese prose: what each source is, and how to get running text out of it."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from zipfile import ZipFile
from zlib import crc32

from . import Files, Source

Reader = Callable[[Files], Iterable[str]]
HAN = re.compile("[\u4e00-\u9fff]")
UNLICENSED = "No licence text"
# The CRC-32 of each paragraph that shares 15 Han characters in a row with srl4il or UMR, which are tested on.
OVERLAPPING = """
1f4bd8f7 5fe7ce68 63fc5524 745942ef 8ef1ec4a a70d7073 c29d6ccd d173a035 dacb082b e3f4abf2 eb343b8f fd26fac3
"""


def prose(paragraphs: Iterable[str], least: int = 6) -> Iterator[str]:
    """The paragraphs that are mostly Han characters, have at least `least` of them, and overlap no test set."""
    for paragraph in paragraphs:
        checksum = f"{crc32(''.join(paragraph.split()).encode()):08x}"
        if len(HAN.findall(paragraph)) >= max(least, 0.55 * len(paragraph.strip())) and checksum not in OVERLAPPING:
            yield paragraph


def ended(paragraphs: Iterable[str]) -> Iterator[str]:
    """Prose without headings, captions and the like, which end in no stop."""
    return (paragraph for paragraph in prose(paragraphs) if paragraph.rstrip().endswith(tuple("。！？”；")))


def lines(*patterns: str) -> Reader:
    def read(files: Files) -> Iterator[str]:
        for pattern in patterns:
            for path in files.paths(pattern):
                yield from prose(files.text(path).splitlines())

    return read


def contexts(*paths: str) -> Reader:
    """The passages of question-answering files in SQuAD's layout."""

    def read(files: Files) -> Iterator[str]:
        for path in paths:
            for article in json.loads(files.text(path))["data"]:
                yield from prose(paragraph["context"] for paragraph in article["paragraphs"])

    return read


def column(pattern: str, name: str) -> Reader:
    def read(files: Files) -> Iterator[str]:
        for path in files.paths(pattern):
            for row in csv.DictReader(io.StringIO(files.text(path))):
                yield from prose(re.split(r"\\+n", row[name]))

    return read


def field(pattern: str, name: str) -> Reader:
    """One field of JSON lines."""

    def read(files: Files) -> Iterator[str]:
        for path in files.paths(pattern):
            yield from prose(json.loads(line)[name] for line in files.text(path).split("\n") if line.strip())

    return read


def markdown(*patterns: str, every: int = 1) -> Reader:
    """The sentences of Markdown files that have a paragraph per line, without the numbers of articles and items."""

    def read(files: Files) -> Iterator[str]:
        for path in [path for pattern in patterns for path in files.paths(pattern)][::every]:
            for line in ended(files.text(path).splitlines()):
                if not re.search(r"[#|`<&\[]|\*\*", line):
                    yield from prose([re.sub(r"^\s*(第\S+条\S*\s|[-*>]\s|\d+\.\s)", "", line)])

    return read


def broadcasts(files: Files) -> Iterator[str]:
    for path in files.paths("news/202[2-4]*.md")[::4]:
        for paragraph in re.findall(r"<p\b[^>]*>(.*?)</p>", files.text(path)):
            yield from ended([re.sub(r"<strong>.*?</strong>|<[^>]*>|&\w+;", "", paragraph)])


def bulletins(files: Files) -> Iterator[str]:
    return ended(row[-1] for row in json.loads(files.text("FinCUGE_Publish/finna/eval_list.json")))


def flashes(files: Files) -> Iterator[str]:
    rows = json.loads(files.text("FinCUGE_Publish/finnl/train_list.json"))
    return ended(re.sub(r"^【.*?】|（[^（）]*）$", "", row[0]) for row in rows)


def conversations(files: Files) -> Iterator[str]:
    for path in files.paths("data/*/dev.json") + files.paths("data/*/test.json"):
        for conversation in json.loads(files.text(path)):
            yield from prose((turn["message"] for turn in conversation["messages"]), 4)


def bookings(files: Files) -> Iterator[str]:
    with ZipFile(io.BytesIO(files.read("data/crosswoz/val.json.zip"))) as archive:
        for conversation in json.loads(archive.read("val.json")).values():
            yield from prose(turn["content"] for turn in conversation["messages"])


def subtitles(files: Files) -> Iterator[str]:
    """Subtitles have no punctuation, so commas join a speaker's lines, and the turn's last act gives its stop."""
    for path in ("data/CPED/valid_split.csv", "data/CPED/test_split.csv"):
        rows = csv.DictReader(io.StringIO(files.text(path)))
        for _, group in groupby(rows, lambda row: (row["Dialogue_ID"], row["Speaker"])):
            turn = list(group)
            marks = ["？" if row["DA"] == "question" else "，" if n % 3 < 2 else "。" for n, row in enumerate(turn)]
            text = "".join("，".join(row["Utterance"].split()) + mark for row, mark in zip(turn, marks, strict=True))
            yield from prose([re.sub("，$", "。", text)], 4)


def tales(files: Files) -> Iterator[str]:
    """Stories from a cloze test, with their blanks filled."""
    for part in ("dev", "trial"):
        for story in json.loads(files.text(f"data/cmrc2019_{part}.json"))["data"]:
            text = story["context"]
            for number, answer in enumerate(story["answers"], 1):
                text = text.replace(f"[BLANK{number}]", story["choices"][answer])
            yield from ended(text.split())


def lu_xun(files: Files) -> Iterator[str]:
    """His stories and memoirs, up to an editor's notes, without the marks that point to those."""
    for book in ("呐喊", "彷徨", "朝花夕拾"):
        for path in files.paths(f"全集/{book}/*.md"):
            text = re.split(r"注\s*释|\n\s*[⑴①]|\n\s*〔[1１]〕", files.text(path))[0]
            paragraphs = ("".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n|\n(?=　　)", text))
            yield from ended(re.sub(r"[①-⒛]|〔\d+〕", "", paragraph) for paragraph in paragraphs)


def essays(files: Files) -> Iterator[str]:
    """Lines are wrapped, so a paragraph ends where a line ends in a stop."""
    for path in files.paths("relation_extraction/*.txt"):
        for paragraph in re.split(r"(?<=[。！？”])\s*\n", files.text(path)):
            yield from ended(["".join(paragraph.split())])


def abstracts(files: Files) -> Iterator[str]:
    for path in files.paths("benchmark/ts/*.tsv"):
        if not path.endswith("train.tsv"):
            yield from prose(line.split("\t")[1] for line in files.text(path).split("\n") if line)


def cmrc(files: Files) -> Iterator[str]:
    """Its passages lost their foreign names, which left empty brackets."""
    read = contexts("squad-style-data/cmrc2018_dev.json", "squad-style-data/cmrc2018_trial.json")
    return prose(re.sub(r"（[，、；：\s]*）", "", passage) for passage in read(files))


def articles(files: Files) -> Iterator[str]:
    """WikiExtractor's output. It drops templates, which leaves empty brackets."""
    text = "\n".join(json.loads(line)["text"] for line in files.text("wiki_00").split("\n") if line)
    return ended(re.sub(r"（[，、；：\s]*）", "", line) for line in text.split("\n") if "-{" not in line)


def translations(files: Files) -> Iterator[str]:
    return prose((line.split("\t")[1] for line in files.text("cmn.txt").splitlines()), 3)


def readers(files: Files) -> Iterator[str]:
    """Stories from a cloze test, which come cut into words. The lines with a blank are left out."""
    with ZipFile(io.BytesIO(files.read("children_fairy_tale/cft.zip"))) as archive:
        for name in ("cft/cft.test.human", "cft/cft.test.auto"):
            for story in re.split(r"^.*XXXXX.*$", archive.read(name).decode(), flags=re.MULTILINE):
                yield from ended([re.sub(r"\d+ \|\|\||\s", "", story)])


def reports(files: Files) -> Iterator[str]:
    """The bulletins that have no summary, and the reports that questions are asked about, without the question."""
    texts = [row["input"] for row in json.loads(files.text("FinCUGE_Publish/finna/problem_list.json"))]
    texts += [row[0].partition("？")[2] for row in json.loads(files.text("FinCUGE_Publish/finqa/eval_list.json"))]
    return ended(line for text in texts for line in text.splitlines())


def excerpts(files: Files) -> Iterator[str]:
    """Passages with a blank for an idiom, without the sentence that has it."""
    passages = field("datasets/chid/unlabeled.json", "content")(files)
    return ended(re.sub(r"[^。！？]*#idiom#[^。！？]*.?|[^。！？”]+$", "", passage) for passage in passages)


SOURCES = [
    Source(
        "cmrc",
        "ymcui/cmrc2018",
        "c0eb1b6ba219847457e6af3180da722bbeb656af",
        "encyclopedia",
        "Wikipedia's editors; Cui et al. 2019",
        "CC BY-SA 4.0",
        cmrc,
    ),
    Source(
        "xquad",
        "google-deepmind/xquad",
        "7d30520c717524000f0d9d2f9c10a069acd9d285",
        "encyclopedia",
        "Wikipedia's editors; Artetxe et al. 2020",
        "CC BY-SA 4.0",
        contexts("xquad.zh.json"),
    ),
    Source(
        "drcd",
        "DRCKnowledgeTeam/DRCD",
        "b944790de5af02c5fbb7cd9cb1473d27d169eebf",
        "traditional",
        "Wikipedia's editors; Delta Research Center",
        "CC BY-SA 3.0",
        contexts("DRCD_dev.json", "DRCD_test.json"),
    ),
    Source(
        "ntrex-tw",
        "MicrosoftTranslator/NTREX",
        "8561f6a622db9edad1217683e5c83daefd8bb2bf",
        "traditional",
        "Microsoft, translated from news sites",
        "CC BY-SA 4.0",
        lines("NTREX-128/newstest2019-ref.zho-TW.txt"),
    ),
    Source(
        "moztw",
        "moztw/cc0-sentences",
        "0cd8139d28c7ef15086154d2de4fb8210c8fb16e",
        "traditional",
        "MozTW's contributors",
        "CC0",
        lines("zh-TW/g0v_slack_rand0m.txt", "zh-TW/setences.txt", "zh-TW/exam_text.txt"),
    ),
    Source(
        "ntrex",
        "MicrosoftTranslator/NTREX",
        "8561f6a622db9edad1217683e5c83daefd8bb2bf",
        "news",
        "Microsoft, translated from news sites",
        "CC BY-SA 4.0",
        lines("NTREX-128/newstest2019-ref.zho-CN.txt"),
    ),
    Source(
        "wmt21",
        "wmt-conference/wmt21-news-systems",
        "f41750dadbf2ba6ab01ca5380347d253298a3427",
        "news",
        "WMT 2021, from news sites",
        UNLICENSED,
        lines("txt/sources/newstest2021.zh-en.src.zh", "txt/references/newstest2021.en-zh.ref.A.zh"),
    ),
    Source(
        "cec",
        "shijiebei2009/CEC-Corpus",
        "3779039d69e1cb0343ebe4364769136aeb13548a",
        "news",
        "Shanghai University, from news sites",
        UNLICENSED,
        markdown("raw corpus/allSourceText/*.txt"),
    ),
    Source(
        "xinwen-lianbo",
        "DuckBurnIncense/xin-wen-lian-bo",
        "ae8d591d33dd3701a34045e0acb24cd5b70b2ede",
        "news",
        "China Central Television",
        "The collection is MIT; the broadcaster states no terms",
        broadcasts,
    ),
    Source(
        "fincuge-bulletins",
        "supersymmetry-technologies/BBT-FinCUGE-Applications",
        "654d132de56e85075700358baf558ab4d0cd986f",
        "finance",
        "Lu et al. 2023, from news sites",
        UNLICENSED,
        bulletins,
    ),
    Source(
        "fincuge-flashes",
        "supersymmetry-technologies/BBT-FinCUGE-Applications",
        "654d132de56e85075700358baf558ab4d0cd986f",
        "finance",
        "Lu et al. 2023, from news sites",
        UNLICENSED,
        flashes,
    ),
    Source(
        "statutes",
        "LawRefBook/Laws",
        "2f4c5c23716267af9dbebbbbd6cbbf732b101981",
        "law",
        "The congresses and courts of the PRC",
        "Official documents are outside copyright in the PRC",
        markdown("民法典/*.md", "刑法/*.md", "社会法/*.md", "民法商法/*.md", "行政法/*.md", every=2),
    ),
    Source(
        "cases",
        "LawRefBook/Laws",
        "2f4c5c23716267af9dbebbbbd6cbbf732b101981",
        "law",
        "The courts of the PRC",
        "Official documents are outside copyright in the PRC",
        markdown("案例/*.md"),
    ),
    Source(
        "lecard",
        "myx666/LeCaRD",
        "b1a4b72b2050a4aa643e6360d5ff3a6b1fd221e3",
        "law",
        "Ma et al. 2021, from judgments",
        "MIT",
        field("data/query/query.json", "q"),
    ),
    Source(
        "asap",
        "Meituan-Dianping/asap",
        "975122a60065240124df62cb4d5dbfd19ed9ef2c",
        "reviews",
        "Bu et al. 2021, from Dianping's users",
        "Apache 2.0",
        column("data/*_sample.csv", "reviewbody"),
    ),
    Source(
        "eprstmt",
        "CLUEbenchmark/FewCLUE",
        "62a02c6f31cf32814cfe522f78ef088228840f8d",
        "reviews",
        "Xu et al. 2021, from shoppers",
        UNLICENSED,
        field("datasets/eprstmt/unlabeled.json", "sentence"),
    ),
    Source(
        "kdconv",
        "thu-coai/KdConv",
        "653db76432de09a004ba708a68f8bbd5500e6bec",
        "dialogue",
        "Zhou et al. 2020",
        "Apache 2.0",
        conversations,
    ),
    Source(
        "crosswoz",
        "thu-coai/CrossWOZ",
        "df82c9fdff91b9b130f2d6b89110d3870ba6260e",
        "dialogue",
        "Zhu et al. 2020",
        "Apache 2.0",
        bookings,
    ),
    Source(
        "cped",
        "scutcyr/CPED",
        "1e4b81c28a123f22387e06664f37e5dc9322380f",
        "dialogue",
        "Chen et al. 2022, from television series",
        "Apache 2.0",
        subtitles,
    ),
    Source(
        "tales",
        "ymcui/cmrc2019",
        "f3808ee33f74a59aaf78f8635e6d5177c49f7cc2",
        "fiction",
        "Cui et al. 2020, from children's stories",
        "CC BY-SA 4.0",
        tales,
    ),
    Source(
        "lu-xun",
        "Ac-heron/luxun",
        "b859e5043211b9ead7417ba3f5776e81eaf9213c",
        "fiction",
        "Lu Xun",
        "Public domain",
        lu_xun,
    ),
    Source(
        "essays",
        "lancopku/Chinese-Literature-NER-RE-Dataset",
        "021b3c1c6a1449634ecb2bf9c4ac17f2c5c870dd",
        "fiction",
        "Xu et al. 2017, from literary sites",
        UNLICENSED,
        essays,
    ),
    Source(
        "csl",
        "ydli-ai/CSL",
        "0f1ac0626d584cd3c72f8be26d329eb4f967cfd0",
        "science",
        "Li et al. 2022, from journals",
        "Apache 2.0",
        abstracts,
    ),
    Source(
        "how-to-cook",
        "Anduin2017/HowToCook",
        "cbeb536760320efe24f9a61fe354a318d5887e30",
        "instructions",
        "Its contributors",
        "Unlicense",
        markdown("dishes/*.md", "tips/*.md"),
    ),
    Source(
        "wikipedia-1",
        "jastfkjg/Chinese-relation-extraction",
        "9ade3880a18ee52719bdef4b6c3f254041361876",
        "encyclopedia",
        "Wikipedia's editors",
        "CC BY-SA 3.0",
        articles,
    ),
    Source(
        "wikipedia-2",
        "KazuhiraDZ/NLP-Learning",
        "5f02ac2d39d9a3daf2f2ccf8605133471ae89f6c",
        "encyclopedia",
        "Wikipedia's editors",
        "CC BY-SA 3.0",
        articles,
    ),
    Source(
        "tatoeba",
        "jayeew/MachineTranslation-Transformer",
        "914d92902a587a7e6af61984bc4c757378d76b57",
        "dialogue",
        "Tatoeba's contributors",
        "CC BY 2.0 FR",
        translations,
    ),
    Source(
        "readers",
        "ymcui/Chinese-Cloze-RC",
        "6528947e62d6dce6f36a0552235ed4f9ea7d04da",
        "fiction",
        "Cui et al. 2016, from children's stories",
        "CC BY-SA 4.0",
        readers,
    ),
    Source(
        "fincuge-reports",
        "supersymmetry-technologies/BBT-FinCUGE-Applications",
        "654d132de56e85075700358baf558ab4d0cd986f",
        "finance",
        "Lu et al. 2023, from news sites",
        UNLICENSED,
        reports,
    ),
    Source(
        "chid",
        "CLUEbenchmark/FewCLUE",
        "62a02c6f31cf32814cfe522f78ef088228840f8d",
        "news",
        "Xu et al. 2021, from news sites and novels",
        UNLICENSED,
        excerpts,
    ),
    Source(
        "tnews",
        "CLUEbenchmark/FewCLUE",
        "62a02c6f31cf32814cfe522f78ef088228840f8d",
        "news",
        "Xu et al. 2021, from Toutiao's headlines",
        UNLICENSED,
        field("datasets/tnews/unlabeled.json", "sentence"),
    ),
    Source(
        "wmt22",
        "wmt-conference/wmt22-news-systems",
        "20240a2e96a50e823ea8cdf37fd8af52547146e3",
        "news",
        "WMT 2022, from news sites, shops and chats",
        UNLICENSED,
        lines("txt/sources/generaltest2022.zh-en.src.zh", "txt/references/generaltest2022.en-zh.ref.A.zh"),
    ),
]
