"""Words and arcs that people have labelled: SemEval-2016's semantic arcs, and the dependencies of UD's GSD.

An arc names one word of an argument, and at most hints at its role. So it is no frame, but it can correct a teacher's.
"""

import logging
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..batches import CERTAIN, Batch
from ..corpus import PROPBANK
from ..files import read_lines
from ..teach import SoftLabels

log = logging.getLogger(__name__)

NUMBERED = frozenset({"ARG0", "ARG1", "ARG2", "ARG3", "ARG4"})
ROLES = {
    "Agt": frozenset({"ARG0"}),
    **dict.fromkeys(["Pat", "Cont", "Prod", "nsubjpass", "nsubj:pass"], NUMBERED - {"ARG0"}),
    **dict.fromkeys(["Exp", "Aft", "nsubj", "dobj", "obj", "iobj"], NUMBERED),
}
"""The roles that each kind of arc can stand for."""


@dataclass(frozen=True)
class Arc:
    head: int
    dependent: int
    roles: frozenset[str]


@dataclass(frozen=True)
class Annotated:
    words: list[str]
    tags: list[str]
    arcs: list[Arc]


def read_treebank(path: Path) -> list[Annotated]:
    """Read CoNLL-X or CoNLL-U. In SemEval's files, a word with several heads has a row for each."""
    rows = (line.split("\t") for line in read_lines(path) if not line.startswith("#"))
    return [annotated(list(block)) for is_word, block in groupby(rows, lambda row: len(row) > 7) if is_word]


def annotated(rows: list[list[str]]) -> Annotated:
    words = list({row[0]: row for row in rows}.values())
    arcs = [Arc(int(row[6]) - 1, int(row[0]) - 1, ROLES[row[7]]) for row in rows if row[7] in ROLES]
    # UD hangs a copula's subject on the noun, and a modal has no roles.
    arcs = [arc for arc in arcs if words[arc.head][4] == "VV"]
    return Annotated([row[1] for row in words], [row[4] for row in words], arcs)


def corrected(soft: SoftLabels, sentences: list[Annotated]) -> list[Batch]:
    """The batches, where those of their sentences that have arcs are conditioned on these."""
    ids, names = soft.word_list.ids, soft.labels.inventories[0].roles
    arcs = {tuple(ids[word] for word in sentence.words): sentence.arcs for sentence in sentences}
    batches, beliefs = [], []
    for batch in soft.batches:
        frames = batch.frames[PROPBANK]
        known = [arcs.get(tuple(filter(None, row)), []) for row in batch.words.tolist()]
        arguments = frames.arguments.clone()
        for owner, (sentence, at) in enumerate(frames.predicates[:, :2].tolist()):
            beliefs += [condition(arguments.numpy(), owner, arc, names) for arc in known[sentence] if arc.head == at]
        batches.append(batch._replace(frames={PROPBANK: frames._replace(arguments=arguments)}))
    agreed = sum(belief > 0.5 for belief in beliefs)
    log.info("the teachers agree with %d of %d arcs", agreed, len(beliefs))
    return batches


def condition(arguments: NDArray[np.int32], predicate: int, arc: Arc, names: list[str]) -> float:
    """Give all probability at the arc's word to the spans whose role fits, and return how much they had.

    If the teachers saw no such span, the two schemes likely differ there, and nothing changes.
    """
    owner, first, last, role, weight = arguments.T
    covering = np.flatnonzero((owner == predicate) & (first <= arc.dependent) & (arc.dependent <= last))
    fitting = weight[covering] * np.array([names[each] in arc.roles for each in role[covering]], dtype=bool)
    if belief := int(fitting.sum()):
        weight[covering] = fitting * CERTAIN // belief
    return belief / CERTAIN
