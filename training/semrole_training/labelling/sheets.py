"""Writes a sheet: sentences with the model's frames, and the rolesets that the labeller may choose from."""

import re
from collections.abc import Iterator
from itertools import filterfalse

from . import roles
from .auxiliaries import is_auxiliary
from .examples import Example, Frame
from .lexicon import Lexicon
from .spans import name_of, name_of_word

LIMIT = 28_000
"""Characters."""

WIDTHS = [(60, 36, 99), (44, 26, 99), (36, 20, 4), *((width, width // 2 + 2, 1) for width in range(36, 6, -2))]
"""Ever terser look-ups: the characters of a gloss and of a role, and how many rival rolesets get their roles."""

FILLER = re.compile(r"\b(the|an?|thing|entity|logical subject|being)\b ?|^to ")

KNOWN = ("be.", "be_all.", "have.", "do.")
"""The conventions explain these, so no sheet does."""


def render(examples: list[Example], lexicon: Lexicon) -> str:
    """The sheet with the fullest look-ups that fit."""
    for widths in WIDTHS:
        shown: set[str] = set()
        lines = (line for number, one in enumerate(examples, 1) for line in block(number, one, lexicon, widths, shown))
        if len(sheet := "\n".join(lines)) < LIMIT:
            break
    return sheet


def block(number: int, example: Example, lexicon: Lexicon, widths: tuple[int, ...], shown: set[str]) -> Iterator[str]:
    yield from sentence_lines(number, example, lexicon.language)
    entries = []
    for frame in filterfalse(is_auxiliary, example.frames):
        own = rivals(example, frame, lexicon)
        if new := [roleset for roleset in own if roleset not in shown]:
            shown.update(new)
            if lexicon.language == "zh":
                entries.append(" ".join(entry(roleset, lexicon) for roleset in new))
            else:
                detailed = {frame.sense, *own[: widths[2]]}
                entries.append(
                    brief(new, detailed, lexicon, widths[0] * (len(own) > 1 or not own[0].endswith(".01")), widths[1])
                )
    if entries:
        yield " : " + " | ".join(entries)


def sentence_lines(number: int, example: Example, language: str) -> Iterator[str]:
    words, space = example.words, " " * (language == "en")
    yield f"{number} {' '.join(words)}"
    if auxiliaries := list(filter(is_auxiliary, example.frames)):
        yield " aux " + " ".join(name_of_word(words, frame.predicate) for frame in auxiliaries)
    for frame in filterfalse(is_auxiliary, example.frames):
        sense = frame.sense if "." in frame.sense else ".XX"
        if language == "zh" or sense.rpartition(".")[0] == words[frame.predicate].lower():
            sense = "." + sense.rpartition(".")[2]
        arguments = (
            f"{roles.short(role)}={name_of(words, (start, end), frame.predicate, space)}"
            for start, end, role in frame.arguments
        )
        yield " ".join(["", name_of_word(words, frame.predicate), sense, *arguments])


def rivals(example: Example, frame: Frame, lexicon: Lexicon) -> list[str]:
    """The predicate's rolesets, without those of another part of speech or of a particle that is not there."""
    word = example.words[frame.predicate]
    found = lexicon.rolesets(word, example.lemmas.get(word, ""))
    if lexicon.language == "zh":
        return list(found)
    part = {"V": "v", "N": "n", "J": "jv"}.get(example.tags.get(word, "")[:1], "vnj")
    after = {later.lower() for later in example.words[frame.predicate :][:8]}
    return [
        roleset
        for roleset, parts in found.items()
        if not roleset.startswith(KNOWN)
        and (roleset == frame.sense or set(parts) & set(part) and after >= set(particles(roleset)))
    ]


def particles(roleset: str) -> list[str]:
    return roleset.rpartition(".")[0].split("_")[1:]


def entry(roleset: str, lexicon: Lexicon) -> str:
    numbered = lexicon.roles[roleset].items()
    if lexicon.language == "zh":
        return " ".join([roleset, f"n={lexicon.counts[roleset]}", *(f"A{role}:{count}" for role, count in numbered)])
    return f"{roleset} {lexicon.glosses[roleset]} ({'; '.join(f'{role} {text}' for role, text in numbered)})"


def brief(rolesets: list[str], detailed: set[str], lexicon: Lexicon, gloss_width: int, role_width: int) -> str:
    """English entries, without a repeated name or what goes without saying, such as that ARG0 is the agent."""
    parts, previous = [], ""
    for roleset in rolesets:
        name, _, number = roleset.rpartition(".")
        parts += [f".{number}" if name == previous else roleset, clip(lexicon.glosses[roleset], name, gloss_width)]
        previous = name
        if roleset in detailed and (numbered := lexicon.roles[roleset]):
            described = (f"{role} {clip(text, name, role_width)}".strip() for role, text in numbered.items())
            parts.append(f"({','.join(described)})")
    return " ".join(filter(None, parts))


def clip(text: str, name: str, width: int) -> str:
    """Whole words of a description, without the phrases that only repeat the roleset's name."""
    obvious = rf"agent|theme|patient|({re.escape(name[:-1])}\w*( up| out| off| on)?)?"
    phrases = (phrase.strip() for phrase in re.split("[,;:/()]", FILLER.sub("", text.lower())))
    text = "/".join(phrase for phrase in phrases if not re.fullmatch(obvious, phrase))
    if len(text) > width:
        cut = re.fullmatch(r"(.*)[ /][^ /]*", text[: width + 1])
        text = cut[1] if cut else re.split("[ /]", text)[0]
    return text if width else ""
