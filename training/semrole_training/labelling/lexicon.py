"""The rolesets that a word can have: PropBank's frame files for English, the skeletons' counts for Chinese."""

import lzma
import os
import re
import tarfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

ENDINGS = {
    "": [""],
    "s": [""],
    "es": ["", "is"],
    "ies": ["y"],
    "ed": ["", "e"],
    "ied": ["y"],
    "ing": ["", "e"],
    "ying": ["ie"],
    "er": ["", "e"],
    "est": ["", "e"],
    "ier": ["y"],
    "iest": ["y"],
}
BRITISH = [("is(?=e|ation)", "iz"), ("yse", "yze"), ("our", "or"), ("re$", "er"), ("ence$", "ense"), ("-", "")]


@dataclass
class Lexicon:
    language: str
    glosses: dict[str, str] = field(default_factory=dict)
    roles: dict[str, dict[str, str]] = field(default_factory=dict)
    """By roleset and number: a description for English, a count for Chinese."""
    counts: dict[str, int] = field(default_factory=dict)
    aliases: dict[str, dict[str, str]] = field(default_factory=dict)
    """By lemma and roleset, the parts of speech, as the frame files' letters."""
    lemmas: dict[str, list[str]] = field(default_factory=dict)

    def rolesets(self, word: str, lemma: str = "") -> dict[str, str]:
        """The word's rolesets with their parts of speech, the commonest first."""
        found: dict[str, str] = defaultdict(str)
        for stem in self.stems(word, lemma):
            for roleset, parts in self.aliases.get(stem, {}).items():
                found[roleset] += parts
        return dict(sorted(found.items(), key=lambda item: (-self.counts.get(item[0], 0), "_" in item[0], item[0])))

    def stems(self, word: str, lemma: str) -> list[str]:
        if self.language == "zh":
            return [word] if word in self.aliases else [simplifier(region)(word) for region in ("t2s", "tw2s")]
        word = word.lower()
        stems = [lemma.lower(), *self.lemmas.get(word, [])]
        for ending, restored in ENDINGS.items():
            if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= 2:
                stems += [stem + end for end in restored if len(stem + end) > 2 or not ending]
                stems += [stem[:-1]] if len(ending) > 1 and stem[-1] == stem[-2] else []
        return stems + [re.sub(british, american, stem) for stem in stems for british, american in BRITISH]

    def sense(self, wanted: str, word: str, lemma: str = "", current: str = "") -> str:
        """The roleset that a labeller means by `sell.01`, by `.01`, by `.XX` (none fits), or by nothing."""
        name, _, number = wanted.rpartition(".")
        own = list(self.rolesets(word, lemma))
        if self.language == "zh":
            if not wanted and own:
                return own[0]
            name = own[0].rpartition(".")[0] if own else simplifier("tw2s")(word)
            return f"{name}.{number if number.isdigit() else '01'}"
        if number == "XX" or not (wanted or own):
            return (lemma or word).lower()
        if name:
            # The stems miss some irregular and derived forms, which at least begin like their roleset.
            if wanted in own or (wanted in self.glosses and len(os.path.commonprefix([name, word.lower()])) >= 3):
                return wanted
        else:
            fitting = [roleset for roleset in own if roleset.endswith(wanted)]
            if wanted and (same := current.rpartition(".")[0] + wanted) in fitting:
                return same
            if len(fitting) == 1 or not wanted:
                return fitting[0]
        raise ValueError(f"{wanted} names no one roleset of {word}; give .XX or one of: {self.menu(own)}")

    def menu(self, rolesets: list[str]) -> str:
        return "; ".join(f"{roleset} {self.glosses[roleset][:24]}" for roleset in rolesets)


@cache
def simplifier(region: str) -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC(region).convert
    return convert


def sentences_of(path: Path) -> Iterator[list[list[str]]]:
    """The cells of each sentence in a file of columns."""
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as file:
        for block in file.read().split("\n\n"):
            if rows := [line.split() for line in block.split("\n") if line.strip() and not line.startswith("#")]:
                yield rows


def english(data: Path) -> Lexicon:
    lexicon = Lexicon("en")
    with tarfile.open(data / "en/frames/propbank-frames-3.1.tar.xz") as archive:
        for member in archive:
            if member.name.endswith(".xml") and (file := archive.extractfile(member)):
                for roleset in ElementTree.parse(file).iter("roleset"):
                    add_roleset(lexicon, roleset)
    counts = Counter(row[7] for rows in sentences_of(data / "en/ewt/train.conll.xz") for row in rows)
    lexicon.counts = {roleset: count for roleset, count in counts.items() if roleset in lexicon.glosses}
    for rows in sentences_of(data / "en/ewt/train.ud-r2.16.conllu.xz"):
        for _, form, lemma, tag, *_ in rows:
            if tag in ("VERB", "AUX", "NOUN", "ADJ") and lemma not in lexicon.stems(form, ""):
                lexicon.lemmas.setdefault(form.lower(), []).append(lemma)
    return lexicon


def add_roleset(lexicon: Lexicon, roleset: ElementTree.Element) -> None:
    name = roleset.attrib["id"]
    lexicon.glosses[name] = " ".join(roleset.get("name", "").split())
    numbered = (role for role in roleset.iter("role") if role.get("n", "").isdigit())
    lexicon.roles[name] = {role.attrib["n"]: " ".join(role.get("descr", "").split()) for role in numbered}
    aliases = [((alias.text or "").strip().lower(), alias.get("pos", "")) for alias in roleset.iter("alias")]
    for alias, part in aliases or [(name.rpartition(".")[0], "v")]:
        # A light-verb alias such as `make_decision` begins with the support verb, which does not evoke the roleset.
        if part != "l" or name.endswith(".LV"):
            for spelling in dict.fromkeys([alias.split("_")[0], re.sub("[-_]", "", alias)]):
                parts = lexicon.aliases.setdefault(spelling, {})
                parts[name] = parts.get(name, "") + part.replace("l", "v")
        elif (verb := alias.split("_")[0]) != alias:
            lexicon.aliases.setdefault(verb, {})[f"{verb}.LV"] = "v"
            lexicon.glosses.setdefault(f"{verb}.LV", "light verb")
            lexicon.roles.setdefault(f"{verb}.LV", {})


def chinese(data: Path) -> Lexicon:
    counts: Counter[str] = Counter()
    roles: dict[str, Counter[str]] = defaultdict(Counter)
    for rows in sentences_of(data / "zh/masked/train.gold.conll.xz"):
        for column, row in enumerate((row for row in rows if row[7] != "-"), 11):
            roleset = f"{row[6]}.{row[7]}"
            counts[roleset] += 1
            roles[roleset].update(set(re.findall(r"\(ARG(\d)", "".join(cells[column] for cells in rows))))
    lexicon = Lexicon("zh", counts=dict(counts))
    for roleset, used in roles.items():
        lexicon.roles[roleset] = {number: str(count) for number, count in sorted(used.items())}
        lexicon.aliases.setdefault(roleset.rpartition(".")[0], {})[roleset] = "v"
    return lexicon
