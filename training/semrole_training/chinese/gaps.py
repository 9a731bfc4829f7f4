"""The arguments that the skeletons lack.

The Chinese PropBank reaches many arguments through empty elements, and CoNLL-2012 dropped those. A frame that may have
lost one must not teach that there is none.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..corpus import Frame, Sentence
from .skeletons import VERBS, Node, Skeleton

NUMBERED = ("ARG0", "ARG1", "ARG2", "ARG3", "ARG4")
MOVING = {"BA", "LB", "SB"}
"""The tags of 把 and 被."""


class Excerpt(NamedTuple):
    """Some words of a skeleton, with the frames that are whole within them."""

    words: slice
    sentence: Sentence


def excerpts(skeleton: Skeleton) -> Iterator[Excerpt]:
    """The sentence with its whole frames, and then, each on its own, the clauses whose subject may lie outside them."""
    sentence, whole = skeleton.sentence, []
    clauses: dict[tuple[int, int], list[Frame]] = defaultdict(list)
    for frame in sentence.frames:
        path = path_to(frame.predicate, skeleton.tree)
        depth = next((at for at, node in enumerate(path) if node.label == "IP"), None)
        if depth is None or path[0].label not in VERBS:
            whole.append(frame)
        elif not lacks_object(frame, path[: depth + 2], sentence):
            clause = path[depth]
            if not lacks_subject(frame, clause):
                whole.append(frame)
            elif pivot := pivot_of(clause, sentence):
                whole.append(replace(frame, arguments=[(*pivot, "ARG0"), *frame.arguments]))
            elif frame.arguments:
                clauses[clause.first, clause.last].append(frame)
    left_out = {frame.predicate for frame in sentence.frames} - {frame.predicate for frame in whole}
    yield Excerpt(slice(None), replace(sentence, frames=whole, undecided=sentence.undecided | left_out))
    for (first, last), frames in clauses.items():
        words = slice(first, last + 1)
        yield Excerpt(words, Sentence(sentence.words[words], [], [], [within(f, first, last) for f in frames], False))


def path_to(word: int, tree: Node) -> list[Node]:
    """From the word's leaf up to the root."""
    path = [tree]
    while path[-1].children:
        path.append(next(child for child in path[-1].children if child.last >= word))
    return path[::-1]


def lacks_object(frame: Frame, path: list[Node], sentence: Sentence) -> bool:
    """Whether the verb has no ARG1, though it stands under 把 or 被, or before what may be a colon and a quotation."""
    is_moved = any(child.label in MOVING and child.last < frame.predicate for node in path for child in node.children)
    may_quote = sentence.tags[frame.predicate + 1 : frame.predicate + 3] == ["PU", "PU"]
    return (is_moved or may_quote) and all(role != "ARG1" for _, _, role in frame.arguments)


def lacks_subject(frame: Frame, clause: Node) -> bool:
    has_own = any(child.label == "NP" and child.last < frame.predicate for child in clause.children)
    reaches_out = any(
        role in NUMBERED and not clause.first <= first <= clause.last for first, _, role in frame.arguments
    )
    return not has_own and not reaches_out


def pivot_of(clause: Node, sentence: Sentence) -> tuple[int, int] | None:
    """The object that is also the subject of the clause after it, as 学生 is in 鼓励 学生 参观."""
    if MOVING.intersection(sentence.tags[clause.first : clause.last]):
        return None
    for frame in sentence.frames:
        objects = [
            (first, last) for first, last, role in frame.arguments if role in NUMBERED and first > frame.predicate
        ]
        if (clause.first, clause.last) in objects:
            return next((span for span in objects if span[1] + 1 == clause.first), None)
    return None


def within(frame: Frame, first: int, last: int) -> Frame:
    arguments = [(i - first, j - first, role) for i, j, role in frame.arguments if first <= i and j <= last]
    return Frame(frame.predicate - first, frame.sense, arguments)
