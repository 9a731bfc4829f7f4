"""A labelled sentence with its place in the gathered prose, and its form in semrole's JSON."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

PARTICLE = "C-V"


class Argument(NamedTuple):
    """`start` and `end` count tokens, and `end` is exclusive."""

    start: int
    end: int
    role: str

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


@dataclass
class Frame:
    """A particle is always a `C-V` argument here. In JSON it joins the predicate if it stands next to it."""

    predicate: int
    sense: str
    arguments: list[Argument]


@dataclass
class Example:
    source: str
    line: int
    """The paragraph's line in the source's file, from 1."""
    start: int
    """Code points from the start of that line."""
    text: str
    words: list[str]
    """Together they spell the text without its spaces."""
    frames: list[Frame]
    lemmas: dict[str, str] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    """The model's lemma and tag for each spelling. They only guide the look-up of rolesets."""

    def offsets(self) -> list[tuple[int, int]]:
        found, at = [], 0
        for word in self.words:
            at = self.text.index(word, at) + len(word)
            found.append((at - len(word), at))
        return found


def from_json(record: Any) -> Example:
    """Reads a sentence whose `doc` is `SOURCE:LINE`."""
    source, _, line = record["doc"].rpartition(":")
    tokens = record["tokens"]
    frames = [frame_from_json(entry) for entry in record["frames"]]
    # Where a spelling occurs twice, the predicate's lemma and tag are the ones to look up.
    occurrences = [*tokens, *(tokens[frame.predicate] for frame in frames)]
    lemmas = {token["text"]: token["lemma"] for token in occurrences if "lemma" in token}
    tags = {token["text"]: token["tag"] for token in occurrences if "tag" in token}
    words = [token["text"] for token in tokens]
    return Example(source, int(line), record["start"], record["text"], words, frames, lemmas, tags)


def frame_from_json(entry: Any) -> Frame:
    (start, end), at = entry["predicate"]["tokens"], entry["predicate"]["head"]
    arguments = [Argument(one["tokens"][0], one["tokens"][1], one["role"]) for one in entry["arguments"]]
    arguments += [Argument(start, at, PARTICLE), Argument(at + 1, end, PARTICLE)]
    return Frame(at, entry.get("sense", ""), sorted(one for one in arguments if one.start < one.end))


def to_json(example: Example) -> dict[str, Any]:
    tokens = [
        {"text": word, "start": example.start + start, "end": example.start + end}
        for word, (start, end) in zip(example.words, example.offsets(), strict=True)
    ]
    return {
        "doc": f"{example.source}:{example.line}",
        "start": example.start,
        "end": example.start + len(example.text),
        "text": example.text,
        "tokens": tokens,
        "frames": [frame_to_json(frame) for frame in example.frames],
    }


def frame_to_json(frame: Frame) -> dict[str, Any]:
    start, end, arguments = frame.predicate, frame.predicate + 1, []
    for one in frame.arguments:
        if one.role == PARTICLE and (one.end == start or one.start == end):
            start, end = min(start, one.start), max(end, one.end)
        else:
            arguments.append({"role": one.role, "tokens": [one.start, one.end]})
    predicate = {"tokens": [start, end], "head": frame.predicate}
    # A bare lemma says only that no roleset fits, and training must not list it as one.
    return {"predicate": predicate, "sense": frame.sense if "." in frame.sense else "", "arguments": arguments}
