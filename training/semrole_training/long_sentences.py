"""Build sentences as long as those of laws and contracts from a treebank's short ones, and print them as JSON.

A treebank has hardly any of over 80 words, so a network learns neither its late positions nor far arguments from it.
The results mean nothing, but their trees and roles are right. There are three shapes:

    CLAUSE ; CLAUSE ; and CLAUSE .
    SUBJECT may : ( a ) VP ; ( b ) VP ; or ( c ) VP .
    SUBJECT who VP , VP , and VP , VP .
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import Any

from .corpus import LONGEST, read_records

SHORTEST = 50
LONGEST_PART = 45

Range = tuple[int, int]
Shared = Mapping[Range, Sequence[tuple[str, Range]]]
"""For an argument outside a part, the spans that take its place, each with a prefix for its role."""


@dataclass(frozen=True)
class Clause:
    """A sentence of a subject, perhaps a modal, a verb phrase and a full stop."""

    record: Any
    subject: Range
    modal: Range | None
    phrase: Range

    @staticmethod
    def whole(record: Any) -> "Clause | None":
        """Any statement, with all its words as the phrase."""
        end, roots = len(record["tokens"]) - 1, [one["label"] for one in record.get("constituents", [])[:1]]
        clause = Clause(record, (0, 0), None, (0, end))
        is_statement = 5 < end <= LONGEST_PART and roots == ["S"] and record["tokens"][end]["text"] == "."
        return clause if is_statement and clause.comes_apart() else None

    def divided(self) -> "Clause | None":
        tokens, end = self.record["tokens"], self.phrase[1]
        phrases = [(phrase["label"], *phrase["tokens"]) for phrase in self.record["constituents"]]
        label, start, verb = phrases[min(1, len(phrases) - 1)]
        if (label, start) != ("NP", 0) or tokens[0]["tag"] == "EX" or ("VP", verb, end) not in phrases:
            return None
        modal = (verb, verb + 1) if tokens[verb]["tag"] == "MD" else None
        clause = Clause(self.record, (0, verb), modal, (verb + bool(modal), end))
        is_finite = clause.tense in ("MD", "VBD", "VBP", "VBZ") and tokens[verb]["text"].isalpha()
        return clause if is_finite and ("VP", *clause.phrase) in phrases and clause.comes_apart() else None

    def comes_apart(self) -> bool:
        """Whether the subject and the modal are the only arguments that cross from one part to another."""
        for frame in self.record["frames"]:
            part = self.subject if frame["predicate"]["head"] < self.subject[1] else self.phrase
            outside = {tuple(one["tokens"]) for one in frame["arguments"] if not holds(part, one["tokens"])}
            if not holds(part, frame["predicate"]["tokens"]) or outside - {self.subject, self.modal}:
                return False
        return True

    @property
    def tense(self) -> str:
        tag: str = self.record["tokens"][self.subject[1]]["tag"]
        return tag


def holds(outer: Range, inner: Sequence[int]) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


@dataclass
class Builder:
    tokens: list[Any] = field(default_factory=list)
    constituents: list[Any] = field(default_factory=list)
    frames: list[Any] = field(default_factory=list)

    def word(self, text: str, tag: str) -> Range:
        self.tokens.append({"text": text, "tag": tag})
        return len(self.tokens) - 1, len(self.tokens)

    @contextmanager
    def phrase(self, label: str) -> Iterator[None]:
        span = [len(self.tokens)]
        self.constituents.append({"label": label, "tokens": span})
        yield
        span.append(len(self.tokens))

    def copy(self, record: Any, part: Range, shared: Shared) -> Range:
        """Add these words with their phrases and frames, and return where they now stand."""
        shift = len(self.tokens) - part[0]

        def moved(span: Sequence[int]) -> Range:
            return span[0] + shift, span[1] + shift

        def places(span: Range) -> Sequence[tuple[str, Range]]:
            return [("", moved(span))] if holds(part, span) else shared[span]

        for at, token in enumerate(record["tokens"][slice(*part)], part[0]):
            loses_capital = at == 0 and shift > 0 and token["text"] != "I" and not token["tag"].startswith("NNP")
            self.word(token["text"].lower() if loses_capital else token["text"], token["tag"])
        inside = (one for one in record["constituents"] if holds(part, one["tokens"]))
        self.constituents += [{"label": one["label"], "tokens": moved(one["tokens"])} for one in inside]
        for frame in (one for one in record["frames"] if holds(part, one["predicate"]["tokens"])):
            predicate = {"tokens": moved(frame["predicate"]["tokens"]), "head": frame["predicate"]["head"] + shift}
            arguments = [
                {"role": prefix + one["role"], "tokens": span}
                for one in frame["arguments"]
                for prefix, span in places(tuple(one["tokens"]))
                if not prefix or one["role"].startswith("ARG")
            ]
            self.frames.append({"predicate": predicate, "sense": frame["sense"], "arguments": arguments})
        return moved(part)

    def verb_phrase(self, clause: Clause, subject: Sequence[tuple[str, Range]], modal: Range | None) -> None:
        shared = {clause.subject: subject} | ({clause.modal: [("", modal)]} if clause.modal and modal else {})
        self.copy(clause.record, clause.phrase, shared)

    def listing(self, clauses: list[Clause], chance: Random) -> Iterator[Clause]:
        """Write the marks between the items, which the caller writes."""
        mark, is_lettered = chance.choice(";;,"), chance.random() < 0.35
        for index, clause in enumerate(clauses):
            if index:
                self.word(mark, ",")
            if 0 < index == len(clauses) - 1:
                self.word(chance.choice(["and", "or"]), "CC")
            if is_lettered:
                with self.phrase("LST"):
                    for text, tag in (("(", "-LRB-"), (ascii_lowercase[index % 26], "LS"), (")", "-RRB-")):
                        self.word(text, tag)
            yield clause

    def predicates(self, clauses: list[Clause], subject: Sequence[tuple[str, Range]], chance: Random) -> None:
        """Verb phrases of one tense that share a subject, and the first one's modal if they have modals."""
        first, modal = clauses[0], None
        with self.phrase("VP"):
            if first.modal:
                modal = self.copy(first.record, first.modal, {})
                if len(clauses) > 1 and chance.random() < 0.5:
                    self.word(":", ":")
            for clause in self.listing(clauses, chance):
                self.verb_phrase(clause, subject, modal)


def whole_clauses(out: Builder, clauses: list[Clause], chance: Random) -> None:
    for clause in out.listing(clauses, chance):
        with out.phrase("S"):
            out.copy(clause.record, (0, clause.phrase[1]), {})


def shared_subject(out: Builder, clauses: list[Clause], chance: Random) -> None:
    out.predicates(clauses, [("", out.copy(clauses[0].record, clauses[0].subject, {}))], chance)


def long_subject(out: Builder, clauses: list[Clause], chance: Random) -> None:
    main, *relative = clauses
    with out.phrase("NP"):
        head = out.copy(main.record, main.subject, {})
        with out.phrase("SBAR"):
            with out.phrase("WHNP"):
                pronoun = out.word(*chance.choice([("who", "WP"), ("which", "WDT"), ("that", "WDT")]))
            with out.phrase("S"):
                out.predicates(relative, [("", head), ("R-", pronoun)], chance)
    subject = (0, len(out.tokens))
    if chance.random() < 0.5:
        out.word(",", ",")
    with out.phrase("VP"):
        out.verb_phrase(main, [("", subject)], main.modal and out.copy(main.record, main.modal, {}))


def long_sentences(records: list[Any], words: int, chance: Random) -> Iterator[Any]:
    """Sentences of `words` words in all. Each doubling of their length is equally likely."""
    statements = list(filter(None, map(Clause.whole, records)))
    clauses = list(filter(None, map(Clause.divided, statements)))
    by_tense, with_noun = defaultdict(list), [one for one in clauses if one.record["tokens"][0]["tag"] != "PRP"]
    for clause in clauses:
        by_tense[clause.tense].append(clause)
    if not with_noun:
        raise ValueError("the corpus needs English tags and trees, and sentences that begin with a noun phrase")
    while words > 0:
        shape = chance.choice([whole_clauses, whole_clauses, shared_subject, shared_subject, long_subject])
        chosen = [chance.choice(with_noun if shape is long_subject else clauses)]
        pool = statements if shape is whole_clauses else by_tense[chosen[0].tense]
        length = SHORTEST * (LONGEST / SHORTEST) ** chance.random()
        while len(chosen) < 2 or sum(one.phrase[1] for one in chosen) < length:
            chosen.append(chance.choice(pool))
        out = Builder()
        with out.phrase("S"):
            shape(out, chosen, chance)
            out.word(".", ".")
        if len(out.tokens) <= LONGEST:
            words -= len(out.tokens)
            yield vars(out)


if __name__ == "__main__":
    cli = argparse.ArgumentParser(prog="python -m semrole_training.long_sentences", description=__doc__)
    cli.add_argument("corpus", type=Path, help="a file with trees from `semrole convert --to json`")
    cli.add_argument("--words", type=int, default=200_000, help="in all")
    args = cli.parse_args()
    for sentence in long_sentences(read_records(args.corpus), args.words, Random(0)):
        print(json.dumps(sentence))
