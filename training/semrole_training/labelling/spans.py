"""Finds the tokens that a labeller names by their text, or by `first…last`."""

import re
from itertools import accumulate

Span = tuple[int, int]
"""Tokens, with the end exclusive."""

ELLIPSIS = re.compile(r"…+|\.\.\.?")
QUOTES = str.maketrans("“”‘’", "\"\"''")


def edges_of(words: list[str]) -> list[int]:
    """Where each word starts, and the last ends, among the characters that are not spaces."""
    return [0, *accumulate(map(len, words))]


def split_ordinal(name: str) -> tuple[str, int | None]:
    """`是#2` is the second 是."""
    found = re.fullmatch(r"(.+?)#([1-9]\d*)", name.strip())
    return (found[1], int(found[2])) if found else (name, None)


def occurrences(words: list[str], name: str) -> list[Span]:
    """The runs of whole words that spell the name. Spaces and the shape of quotation marks do not matter."""
    text, ordinal = split_ordinal(name)
    wanted, letters = "".join(text.split()).translate(QUOTES), "".join(words).translate(QUOTES)
    token_at = {edge: token for token, edge in enumerate(edges_of(words))}
    found = [
        (token, token_at[edge + len(wanted)])
        for edge, token in token_at.items()
        if wanted and letters.startswith(wanted, edge) and edge + len(wanted) in token_at
    ]
    return found if ordinal is None else found[ordinal - 1 : ordinal]


def readings(words: list[str], name: str, predicate: int) -> list[Span]:
    """What the name can mean, nearest the predicate first, and then shortest first."""
    found = occurrences(words, name)
    if not found:
        for gap in ELLIPSIS.finditer(name):
            firsts, lasts = occurrences(words, name[: gap.start()]), occurrences(words, name[gap.end() :])
            found += [(start, end) for start, after in firsts for before, end in lasts if after <= before]
    if not found:
        raise ValueError(f"“{name}” is not in the sentence as whole words")
    beside = [(start, end) for start, end in found if not start <= predicate < end]
    if not beside:
        raise ValueError(f"“{name}” holds the predicate; give the parts on either side, the later one as C-")
    return sorted(beside, key=lambda span: (max(predicate - span[1], span[0] - predicate - 1), span[1] - span[0]))


def name_of(words: list[str], span: Span, predicate: int, space: str) -> str:
    start, end = span
    if end - start > 5:
        return space.join(words[start : start + 2]) + "…" + space.join(words[end - 2 : end])
    text = space.join(words[start:end])
    found = occurrences(words, text)
    nearest = len(found) == 1 or readings(words, text, predicate)[0] == span
    return text if nearest else f"{text}#{found.index(span) + 1}"


def name_of_word(words: list[str], at: int) -> str:
    return words[at] if words.count(words[at]) == 1 else f"{words[at]}#{words[: at + 1].count(words[at])}"
