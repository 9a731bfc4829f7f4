"""Sentences with trees and roles whose words are masked, but for the predicates."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..corpus import LONGEST, Sentence, read_records, sentence

VERBS = {"VV", "VA", "VC", "VE"}
COMPOUND_VERBS = {"VCD", "VCP", "VNV", "VPT", "VRD", "VSB"}
FUNCTION_WORDS = {"AS", "BA", "CC", "DEC", "DEG", "DER", "DEV", "ETC", "FLR", "LB", "LC", "MSP", "P", "PU", "SB", "SP"}


@dataclass
class Node:
    label: str
    first: int
    last: int
    children: list["Node"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Skeleton:
    sentence: Sentence
    """Its words are empty where they are masked."""
    tree: Node


def read_skeletons(path: Path) -> list[Skeleton]:
    """Read `semrole convert --to json`."""
    records = read_records(path)
    annotated = {record["doc"] for record in records if record["frames"]}
    return [skeleton(record, record["doc"] in annotated) for record in records]


def skeleton(record: Any, annotated: bool) -> Skeleton:
    masked = sentence(record, annotated)
    words = [""] * len(masked.words)
    for frame, entry in zip(masked.frames, record["frames"], strict=True):
        words[frame.predicate] = entry["sense"].rpartition(".")[0]
    tree = tree_of(masked.tags, record.get("constituents", []))
    # A main verb without a frame is a gap in the corpus, and must not teach that such verbs have none.
    gaps = frozenset(at for at in main_verbs(tree) if not words[at])
    return Skeleton(replace(masked, words=words, undecided=gaps), tree)


def predicates_of(skeletons: Iterable[Skeleton]) -> Counter[str]:
    return Counter(word for skeleton in skeletons for word in skeleton.sentence.words if word)


def tree_of(tags: list[str], phrases: list[Any]) -> Node:
    nodes = [Node(phrase["label"], phrase["tokens"][0], phrase["tokens"][1] - 1) for phrase in phrases]
    nodes += [Node(tag, at, at) for at, tag in enumerate(tags)]
    stack = [Node("TOP", 0, len(tags) - 1)]
    for node in sorted(nodes, key=lambda node: node.first):
        while stack[-1].last < node.first:
            stack.pop()
        stack[-1].children.append(node)
        stack.append(node)
    return stack[0]


def main_verbs(tree: Node) -> Iterator[int]:
    """The verbs that are no modals and no second halves of compounds."""
    for node in tree.walk():
        labels = [child.label for child in node.children]
        if node.label == "VP" and "VP" not in labels:
            yield from (child.first for child in node.children if child.label in VERBS | {"VRD"})


def content_heads(tree: Node) -> list[int]:
    """Each word's head as spaCy's Chinese model would choose it: function words, modals and copulas are dependents."""
    heads = list(range(tree.last + 1))

    def head_word(node: Node) -> int:
        if not node.children:
            return node.first
        words = [head_word(child) for child in node.children]
        head = words[head_child(node.label, [child.label for child in node.children])]
        for word in words:
            heads[word] = head
        return head

    head_word(tree)
    return heads


def head_child(label: str, children: list[str]) -> int:
    preferred: list[set[str]] = []
    if label == "VP":
        preferred = [{"VP"}, (VERBS | COMPOUND_VERBS) - {"VC"}]
    elif label in ("IP", "CP", "TOP"):
        preferred = [{"VP"}, {"IP"}]
    elif label in ("QP", "DP"):
        preferred = [{"CD", "OD", "DT"}]
    elif label in COMPOUND_VERBS:
        preferred = [VERBS]
    content = [at for at, child in enumerate(children) if child not in FUNCTION_WORDS] or [0]
    return next((at for wanted in preferred for at in content if children[at] in wanted), content[-1])


def read_rows(path: Path) -> list[list[list[str]]]:
    """The columns of the same sentences in CoNLL-2012's layout, which has the entities that JSON lacks."""
    blocks = path.read_text(encoding="utf-8").split("\n\n")
    sentences = ([line.split() for line in block.splitlines() if line and line[0] != "#"] for block in blocks)
    return [rows for rows in sentences if 0 < len(rows) <= LONGEST]


def entities_of(rows: list[list[str]]) -> list[str]:
    types, current = [], ""
    for mark in (row[10] for row in rows):
        current = mark.strip("(*)") or current
        types.append(current)
        current = "" if mark.endswith(")") else current
    return types
