"""Which words stand where in parsed text, and drawing a word that suits several contexts at once."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from random import Random

from .parses import Parse

MARKERS = {"P", "LC", "DEG", "DEC", "BA", "LB"}
OPEN_CLASSES = {"NN", "NR", "NT", "VV", "VA", "JJ", "CD", "OD", "FW", "URL"}
PRODUCTIVE = {"NR", "NT", "CD", "OD", "FW", "URL"}

CANDIDATES = 10
TRUST = 0.85
"""Contexts overlap, so each counts a little less than it would alone."""


def markers_of(tags: Sequence[str], heads: Sequence[int]) -> list[list[int]]:
    """For each word, the function words that tie it to its head."""
    markers: list[list[int]] = [[] for _ in tags]
    for at, tag in enumerate(tags):
        if tag in MARKERS and heads[at] != at:
            markers[heads[at]].append(at)
    return markers


def contexts(at: int, parse: Parse, markers: list[int]) -> list[Hashable]:
    """What is known around a word. Words that are still empty give no context."""
    words, tags, heads, _, entities = parse
    tag, head, last = tags[at], heads[at], len(tags) - 1
    found: list[Hashable] = [(tag, "between", tags[at - 1] if at else "", tags[at + 1] if at < last else "")]
    if at and words[at - 1]:
        found.append((tag, "after", words[at - 1]))
    if at < last and words[at + 1]:
        found.append((tag, "before", words[at + 1]))
    if entities[at]:
        found.append((tag, "entity", entities[at]))
    if head != at:
        marks = "".join(words[marker] if tags[marker] == "P" else tags[marker] for marker in markers)
        found.append((tag, "link", tags[head], at < head, marks))
        if words[head]:
            found.append(dependent(tag, words[head], at < head, marks))
        if tag in ("P", "M") and words[heads[head]]:
            found.append((tag, "beyond", words[heads[head]], head < heads[head]))
    return found


def dependent(tag: str, head: str, precedes: bool, marks: str = "") -> Hashable:
    return (tag, "under", head, precedes, marks)


class Tally:
    """The words seen in one context, with Witten and Bell's estimate of how often an unseen one comes."""

    def __init__(self, words: list[str]) -> None:
        self.words, self.counts = words, Counter(words)
        self.each = 1 / (len(words) + len(self.counts))
        self.unseen = len(self.counts) * self.each


class Collocations:
    def __init__(self, parses: Sequence[Parse], known: Container[str]) -> None:
        """A word that is rare and not `known` is likely an error of segmentation, and is never drawn."""
        sound = sound_entries(parses, known)
        self.seen: dict[Hashable, list[str]] = defaultdict(list)
        self.tallies: dict[Hashable, Tally] = {}
        for parse in parses:
            for at, markers in enumerate(markers_of(parse.tags, parse.heads)):
                if word := sound.get((parse.words[at], parse.tags[at])):
                    for context in (parse.tags[at], *contexts(at, parse, markers)):
                        self.seen[context].append(word)
        if "NN" not in self.seen:
            raise ValueError("the prose has no nouns to draw from; give more of it")

    def tally(self, context: Hashable) -> Tally:
        if context not in self.tallies:
            self.tallies[context] = Tally(self.seen[context])
        return self.tallies[context]

    def evidence(self, tag: str, around: Iterable[Hashable]) -> tuple[Tally, list[Tally]]:
        """The tag's words, or the nouns if the text lacks that tag, and the words of each context that it has."""
        base = self.tally(tag if tag in self.seen else "NN")
        return base, [self.tally(context) for context in around if context in self.seen]

    def draw(self, tag: str, around: Iterable[Hashable], chance: Random, barred: Container[str] = ()) -> str:
        """Draw candidates from single contexts, then one of them by how well it suits all (importance resampling)."""
        base, tallies = self.evidence(tag, around)
        candidates, weights = [], []
        for source in chance.choices([base, *tallies], k=CANDIDATES):
            word = chance.choice(base.words if chance.random() < source.unseen else source.words)
            product, total = lift(word, base, tallies)
            candidates.append(word)
            weights.append(product / total * (1e-9 if word in barred else 1))
        return chance.choices(candidates, weights)[0]

    def choose(self, tag: str, around: Iterable[Hashable], chance: Random, choices: Mapping[str, float]) -> str:
        """Draw one of `choices`, by its own weight and the contexts."""
        base, tallies = self.evidence(tag, around)
        # The root keeps the role's own weights in charge.
        weights = [weight * min(lift(word, base, tallies)[0], 100) ** 0.7 for word, weight in choices.items()]
        return chance.choices(list(choices), weights)[0]


def lift(word: str, base: Tally, tallies: list[Tally]) -> tuple[float, float]:
    """The product, and 1 plus the sum, of how much likelier each context makes the word."""
    rarity = len(base.words) / base.counts.get(word, 1)
    product = total = 1.0
    for tally in tallies:
        ratio = tally.counts.get(word, 0) * tally.each * rarity + tally.unseen
        product *= ratio
        total += ratio
    return product**TRUST, total


def sound_entries(parses: Sequence[Parse], known: Container[str]) -> dict[tuple[str, str], str]:
    """The words and tags that are unlikely to be the tagger's errors, each word as one shared string."""
    entries = Counter(entry for parse in parses for entry in zip(parse.words, parse.tags, strict=True))
    words = Counter(word for parse in parses for word in parse.words)

    def is_sound(word: str, tag: str, count: int) -> bool:
        if not word[0].isalnum() or count < 0.04 * words[word]:
            return False
        return count >= 8 or (tag in OPEN_CLASSES and (word in known or tag in PRODUCTIVE))

    return {(word, tag): word for (word, tag), count in entries.items() if is_sound(word, tag, count)}
