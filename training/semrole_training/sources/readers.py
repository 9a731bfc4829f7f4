"""Readers of the English sources. Each gives the paragraphs of one file, and `prose` makes a source's reader of it."""

import csv
import html
import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from xml.etree import ElementTree

from . import Files
from .markup import is_prose, markdown_paragraphs, rows, tidy, xml_text

Reader = Callable[[str], Iterable[str]]

PAGE_FURNITURE = re.compile(
    r"click here|sign up|subscri|newsletter|getty|photo[: ]|image (caption|copyright)|media (caption|playback)"
    r"|copyright|all rights reserved|contributed to this|follow \w+ on|read more|read or share"
    r"|story highlights|\bwatch:|\(also on",
    re.IGNORECASE,
)


def prose(reader: Reader, *patterns: str, words: int = 2_000_000) -> Callable[[Files], Iterator[str]]:
    """Reads the prose of the files that match, up to a number of words.

    Files are taken in the order of their paths' checksums, so that the limit leaves a fair sample of them.
    """

    def read(files: Files) -> Iterator[str]:
        paths = {path for pattern in patterns for path in files.paths(pattern)}
        seen: set[str] = set()
        left = words
        for path in sorted(paths, key=lambda path: (zlib.crc32(path.encode()), path)):
            # A paragraph with bytes that are not UTF-8 gets U+FFFD, and so does not count as prose.
            for paragraph in map(tidy, reader(files.read(path).decode("utf-8-sig", errors="replace"))):
                if paragraph not in seen and is_prose(paragraph):
                    seen.add(paragraph)
                    left -= paragraph.count(" ") + 1
                    if left < 0:
                        return
                    yield paragraph

    return read


def lines(text: str) -> list[str]:
    return text.splitlines()


def column(name: str, delimiter: str = ",") -> Reader:
    """Reads the lines of one column of a table."""
    return lambda text: (line for row in rows(text, delimiter) for line in row[name].splitlines())


def ebook(text: str) -> Iterator[str]:
    """A chapter of a Standard Ebook. Front and back matter give nothing."""
    if re.search('<body[^>]*"bodymatter', text):
        for paragraph in ElementTree.fromstring(text).iterfind(".//{*}p"):
            yield xml_text(paragraph, without=frozenset({"a"}))


def mallard(text: str) -> Iterator[str]:
    """A page of GNOME's help, without its credits and editors' comments."""
    page = ElementTree.fromstring(text)
    aside = {p for tag in ("info", "comment", "table") for p in page.iterfind(f".//{{*}}{tag}//{{*}}p")}
    for paragraph in page.iterfind(".//{*}p"):
        # A link without text, or a row of keys or menus, is worded only when the page is shown.
        unworded = any(not child.text or not child.text.strip() for child in paragraph)
        if paragraph not in aside and not unworded:
            yield xml_text(paragraph)


def article(text: str) -> Iterator[str]:
    """The abstract and body of an article in JATS, if it is under CC BY, without bracketed reference numbers."""
    licence = re.search("<license.*?</license>", text, re.DOTALL)
    if not licence or "creativecommons.org/licenses/by/" not in licence[0] or re.search("(?i)commercial", licence[0]):
        return
    root = ElementTree.fromstring(text)
    for path in (".//abstract//p", "body/p", "body//sec/p"):
        for paragraph in root.iterfind(path):
            for raised in paragraph.iterfind(".//sup[xref]"):
                raised.tag = "citation"
            for reference in paragraph.iterfind(".//xref[@ref-type='bibr']"):
                if not re.search("[A-Za-z]|[0-9]{4}", "".join(reference.itertext())):
                    reference.tag = "citation"
            plain = xml_text(paragraph, without=frozenset({"citation", "fig", "table-wrap"}))
            plain = re.sub(r"\s*[\[(][\s,;–−-]*[\])]", "", plain)
            yield re.sub(r"(?<=[.,])[,–−-]+(?=\s|$)", "", plain)


def opinions(text: str) -> Iterator[str]:
    """Courts' decisions, without the reporters' page numbers and footnote marks."""
    for decision in json.loads(text).values():
        for line in decision["text"].splitlines():
            yield re.sub(r"\*+\d+ ?|\[\d+\]", "", line).replace("`", "'")


def reports(text: str) -> Iterator[str]:
    """The paragraphs around TAT-QA's tables."""
    for table in json.loads(text):
        for paragraph in table["paragraphs"]:
            yield re.sub(r"^(\(\w\)|[•·]) *", "", paragraph["text"])


def transcript(text: str) -> Iterator[str]:
    """Each speaker's turn in Rev's format, which has a word per row. Marks of noises are left out."""
    spoken = (row for row in rows(text, "|") if not row["token"].startswith("<"))
    for _, turn in groupby(spoken, key=lambda row: row["speaker"]):
        yield " ".join(row["token"] + row["punctuation"] for row in turn)


def address(text: str) -> list[str]:
    """A speech or minutes on one line, without the audience's noises, in runs of five sentences."""
    text = re.sub(r"—\((?:applause|laughter)\)|[(\[](?:applause|laughter)[^)\]]*[)\]]", "", text, flags=re.IGNORECASE)
    sentences = re.split(r"(?<=[a-z]{3}[.?!])\s+(?=[A-Z])", text)
    return [" ".join(sentences[start : start + 5]) for start in range(0, len(sentences), 5)]


def unheaded(text: str) -> list[str]:
    """The runs of `address` into which no heading, roll call or formal vote has run."""
    formal = r"^[a-z]|[A-Z]{5}|(?:[.?] |^)(?:[A-Z][a-z']+ (?:(?:of|on|in|and|the) )*){4}|unanimous vote|Voting (for|ag)"
    return [run for run in address(text) if not re.search(formal, run)]


def reddit(text: str) -> Iterator[str]:
    """GoEmotions' comments, but for those in which a name is masked."""
    for line in text.splitlines():
        if "[" not in line:
            yield line.split("\t")[0].strip('"').replace('""', '"')


def wikinews(text: str) -> Iterator[str]:
    """Articles, without the speakers' names in interviews."""
    for line in column("text")(text):
        yield re.sub(r"^\s*\(\(.*?\)\)", "", line)


def statutes(text: str) -> Iterator[str]:
    """A title of the US Code without its notes and headings. A list stays in the sentence that it completes."""
    for section in re.findall(r"^-STATUTE-\n(.*?)^-[A-Z]", text.replace("\r", ""), re.DOTALL | re.MULTILINE):
        section = re.sub(r"^ +\(\w+\) [A-Z][^\n.]{0,52}[a-z]\n(?= +[A-Z(])", "", section, flags=re.MULTILINE)
        section = tidy(re.sub(r"\(!\d+\)", "", re.sub(r"(?<=[a-z])-\n +", "-", section)))
        for provision in re.split(r"(?<=[a-z0-9)]\.) (?=\(\w+\)[ (])", section):
            provision = re.sub(r"^(\(\w+\) ?)+([A-Z][^.]*\. - (\(\w+\) ?)*)*", "", provision)
            if provision[:1].isupper() and ". - " not in provision and "Pub. L." not in provision:
                yield provision


def news(text: str) -> list[str]:
    """An article of Baly et al. The Wall Street Journal is left out, as the treebanks are drawn from it."""
    story = json.loads(text)
    if "Wall Street Journal" in story["source"]:
        return []
    return [line for line in story["content_original"].splitlines() if not PAGE_FURNITURE.search(line)]


def numbered(text: str) -> Iterator[str]:
    """Lines that begin with a number and a tab."""
    return (line.partition("\t")[2] for line in text.splitlines())


def passages(text: str) -> Iterator[str]:
    """GAP's passages, with straight quotation marks for its pairs of ticks."""
    return (re.sub("``|''", '"', passage) for passage in column("Text", "\t")(text))


def film_reviews(text: str) -> Iterator[str]:
    for _, review in csv.reader(text.split("\n")[1:-1], delimiter="\t"):
        yield from review.split("<br />")


def posts(text: str) -> Iterator[str]:
    """The posts or the comments in a dump of a Stack Exchange site, but for those with formulas or code."""
    for row in ElementTree.fromstring(text):
        found = re.findall("<p>(.*?)</p>", row.get("Body", ""), re.DOTALL)
        for paragraph in found or [row.get("Text", "")]:
            if "<code>" not in paragraph and paragraph.count("$") < 2:
                yield html.unescape(re.sub("<[^>]*>", "", paragraph))


def lektor(text: str) -> Iterator[str]:
    """The body of a post in Lektor's format."""
    return markdown_paragraphs(text.partition("\nbody:")[2])


def elements(tag: str) -> Reader:
    """Reads the lines of every XML element with this tag, in any namespace."""
    return lambda text: (
        line for element in ElementTree.fromstring(text).iterfind(f".//{{*}}{tag}") for line in lines(xml_text(element))
    )


def values(key: str) -> Reader:
    """Reads what stands under a key, at any depth of a JSON file. A list of strings is one paragraph."""

    def read(text: str) -> list[str]:
        found: list[str | list[str]] = []
        json.loads(text, object_hook=lambda entry: found.append(entry[key]) if key in entry else None)
        return [value if isinstance(value, str) else " ".join(value) for value in found]

    return read
