"""Readers of the English sources. Each gives the paragraphs of one file, and `prose` makes a source's reader of it."""

import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from xml.etree import ElementTree

from . import Files
from .markup import is_prose, rows, tidy, xml_text

Reader = Callable[[str], Iterable[str]]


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
    """A speech on one line, without the audience's noises, in runs of five sentences."""
    text = re.sub(r"—\((?:applause|laughter)\)|[(\[](?:applause|laughter)[^)\]]*[)\]]", "", text, flags=re.IGNORECASE)
    sentences = re.split(r"(?<=[a-z]{3}[.?!])\s+(?=[A-Z])", text)
    return [" ".join(sentences[start : start + 5]) for start in range(0, len(sentences), 5)]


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
