"""Plain paragraphs out of XML, Markdown and tables, and the test that tells English prose from the rest."""

import csv
import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt

NOT_PROSE = re.compile(r"[<>{}|\\^_=~*#\ufffd\x00-\x08\x0e-\x1f\x7f-\x9f]|://|www\.|&\w+;|\[\[|\( ?\)|\[ ?\]|\.{5}")
LAST_MARK = re.compile(r"[.?!…][\"'”’)]*$")
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
FRONT_MATTER = re.compile(r"\A---\r?\n.*?\n---\r?\n", re.DOTALL)
MARKDOWN = MarkdownIt().enable("table")


def tidy(paragraph: str) -> str:
    return " ".join(paragraph.translate(INVISIBLE).split())


def is_prose(paragraph: str) -> bool:
    """Whether a tidy paragraph is whole sentences, mostly of small letters, with no markup or address left in it."""
    return (
        paragraph.count(" ") >= 4
        and LAST_MARK.search(paragraph[-6:]) is not None
        and NOT_PROSE.search(paragraph) is None
        and len(re.sub("[^a-z]+", "", paragraph)) >= 0.6 * len(paragraph)
    )


def xml_text(element: Element, without: frozenset[str] = frozenset()) -> str:
    """An element's text, less that of the tags in `without`."""
    parts = [element.text or ""]
    for child in element:
        tag = child.tag.rpartition("}")[2]
        parts += [" " if tag == "br" else "" if tag in without else xml_text(child, without), child.tail or ""]
    return "".join(parts)


def markdown_paragraphs(text: str) -> Iterator[str]:
    """Paragraphs and list items, without headings, tables, images and blocks of code."""
    tokens = MARKDOWN.parse(FRONT_MATTER.sub("", text))
    for opening, inline in zip(tokens, tokens[1:], strict=False):
        if opening.type == "paragraph_open":
            yield "".join(
                " " if token.type.endswith("break") else token.content
                for token in inline.children or []
                if token.type not in ("image", "html_inline")
            )


def rows(text: str, delimiter: str = ",") -> Iterator[dict[str, str]]:
    """The rows of a table with a header. Only comma-separated tables quote their fields."""
    table = io.StringIO(text, newline="")
    return csv.DictReader(table, delimiter=delimiter, quoting=csv.QUOTE_MINIMAL if delimiter == "," else csv.QUOTE_NONE)
