"""Turn the sentences written for rare senses and constructions, training/data/*/*.txt, into semrole's JSON.

A line is a roleset and then tokens, with the predicate's in braces and each argument in brackets after its role:

    give_up.07 [0 She] [TMP finally] {gave} [1 the habit] {up} .

With `none` in place of a roleset, the word in braces has no frame.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from .corpus import PARTICLE
from .files import read_lines
from .labelling import roles

PART = re.compile(r"\[(?P<role>\S+) (?P<argument>[^\]]+)\]|\{(?P<predicate>[^}]+)\}|(?P<word>\S+)")


def record_of(line: str, language: str = "en") -> dict[str, Any]:
    sense, text = line.split(maxsplit=1)
    words: list[str] = []
    pieces = []
    arguments: list[dict[str, Any]] = []
    for part in PART.finditer(text):
        start = len(words)
        words += (part["argument"] or part["predicate"] or part["word"]).split()
        if part["predicate"]:
            pieces.append([start, len(words)])
        elif part["role"]:
            arguments.append({"role": roles.long(part["role"], language), "tokens": [start, len(words)]})
    if not pieces:
        raise ValueError(f"no word of `{line}` is in braces")
    tokens = [{"text": word} for word in words]
    if sense == "none":
        return {"tokens": tokens, "frames": [], "no_frame": [start for start, _ in pieces]}
    predicate, *particles = pieces
    if particles and particles[0][0] == predicate[1]:
        predicate[1] = particles.pop(0)[1]
    arguments += [{"role": PARTICLE, "tokens": span} for span in particles]
    arguments.sort(key=lambda argument: argument["tokens"])
    frame = {"predicate": {"tokens": predicate, "head": predicate[0]}, "sense": sense, "arguments": arguments}
    return {"tokens": tokens, "frames": [frame]}


if __name__ == "__main__":
    for path in sys.argv[1:]:
        for each in filter(str.strip, read_lines(Path(path))):
            print(json.dumps(record_of(each)))
