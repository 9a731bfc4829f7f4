"""Putting plausible words into skeletons. The trees and roles stay gold; each filling draws the words anew."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from random import Random

from .collocations import Collocations, contexts, dependent, markers_of
from .parses import Parse
from .punctuation import punctuate
from .role_words import INNER_CONNECTIVES, RESERVED, SIGNALS, signalling_words
from .skeletons import Node, Skeleton, content_heads

NOUNS = {"NN", "NR", "PN"}


def transitive_verbs(skeletons: Iterable[Skeleton]) -> set[str]:
    """The verbs whose ARG1 often follows them."""
    sides: Counter[tuple[str, bool]] = Counter()
    for sentence in (skeleton.sentence for skeleton in skeletons):
        for frame in sentence.frames:
            verb = sentence.words[frame.predicate]
            sides.update((verb, first > frame.predicate) for first, _, role in frame.arguments if role == "ARG1")
    return {verb for verb, follows in sides if follows and 3 * sides[verb, True] >= sides[verb, False]}


class Blanks:
    """What one skeleton says about each of its masked words."""

    def __init__(self, skeleton: Skeleton, entities: list[str], transitive: set[str]) -> None:
        self.skeleton, self.entities = skeleton, entities
        sentence, heads = skeleton.sentence, content_heads(skeleton.tree)
        self.heads, self.markers = heads, markers_of(sentence.tags, heads)
        self.choices: dict[int, Mapping[str, float]] = {}
        self.barred: dict[int, set[str]] = {}
        self.slots: dict[int, list[Hashable]] = {}
        self.moved: set[int] = set()
        phrases = (node for node in skeleton.tree.walk() if node.label == "VP")
        self.inner_adverbs = {child.first for node in phrases for child in node.children if child.label == "ADVP"}
        for frame in sentence.frames:
            for first, last, role in frame.arguments:
                self.note(Node(role, first, last), frame.predicate, transitive)

        def depth(at: int) -> int:
            return 0 if heads[at] == at else 2 + depth(heads[at])

        # Heads come before their dependents, but a preposition before its object.
        self.order = sorted(range(len(heads)), key=lambda at: depth(at) - 3 * (sentence.tags[at] == "P"))

    def note(self, argument: Node, predicate: int, transitive: set[str]) -> None:
        tags, heads, role = self.skeleton.sentence.tags, self.heads, argument.label
        inside = range(argument.first, argument.last + 1)
        head = next(at for at in reversed(inside) if heads[at] == at or heads[at] not in inside)
        for at in signalling_words(argument, head, tags, heads):
            if role == "ARGM-DIS" and tags[at] == "AD" and at in self.inner_adverbs:
                self.choices[at] = INNER_CONNECTIVES
            elif (role, tags[at]) in SIGNALS:
                self.choices[at] = SIGNALS[role, tags[at]]
            elif role in ("ARG0", "ARGM-ADV", "ARGM-LOC") and tags[at] in RESERVED:
                self.barred[at] = RESERVED[tags[at]]
        if role in ("ARG0", "ARG1") and tags[head] in NOUNS:
            # Wherever it stands, an agent is like the verb's usual subjects and a patient like its usual objects.
            verb = self.skeleton.sentence.words[predicate]
            precedes = role == "ARG0" or verb not in transitive
            governed = heads[head] == predicate
            if not governed or self.markers[head] or precedes != (head < predicate):
                self.slots.setdefault(head, []).append(dependent(tags[head], verb, precedes))
            if governed and precedes != (head < predicate):
                self.moved.add(head)

    def fill(self, collocations: Collocations, chance: Random) -> list[str]:
        words, tags = list(self.skeleton.sentence.words), self.skeleton.sentence.tags
        for at, mark in punctuate(self.skeleton.tree, tags, self.entities, chance).items():
            words[at] = words[at] or mark
        parse = Parse(words, tags, self.heads, [], self.entities)
        for at in (at for at in self.order if not words[at]):
            around = contexts(at, parse, self.markers[at])
            if at in self.moved:
                around = around[:1]
            around += self.slots.get(at, [])[:2]
            if at in self.choices:
                words[at] = collocations.choose(tags[at], around, chance, self.choices[at])
            else:
                words[at] = collocations.draw(tags[at], around, chance, self.barred.get(at, ()))
        return words
