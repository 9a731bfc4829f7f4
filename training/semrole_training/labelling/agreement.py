"""Scores two labellings of the same sentences against each other. Characters are compared, since words may differ."""

from collections.abc import Iterable

from .examples import PARTICLE, Example

LAYERS = ("words", "predicates", "senses", "arguments")


def items(example: Example) -> dict[str, set[tuple[object, ...]]]:
    at = example.offsets()
    return {
        "words": set(at),
        "predicates": {at[frame.predicate] for frame in example.frames},
        "senses": {(at[frame.predicate], frame.sense) for frame in example.frames},
        "arguments": {
            (at[frame.predicate], role, at[start][0], at[end - 1][1])
            for frame in example.frames
            for start, end, role in frame.arguments
            if role != PARTICLE
        },
    }


def agreement(first: Iterable[Example], second: Iterable[Example]) -> tuple[int, dict[str, float]]:
    """How many sentences both have, and each layer's F1. Senses are the share that agree on common predicates."""
    others = {(one.source, one.line, one.start): one for one in first}
    pairs = [(items(one), items(others[key])) for one in second if (key := (one.source, one.line, one.start)) in others]
    both = {layer: sum(len(one[layer] & other[layer]) for one, other in pairs) for layer in LAYERS}
    mean = {layer: sum(len(one[layer]) + len(other[layer]) for one, other in pairs) / 2 for layer in LAYERS}
    mean["senses"] = both["predicates"]
    return len(pairs), {layer: 100 * both[layer] / mean[layer] for layer in LAYERS if mean[layer]}
