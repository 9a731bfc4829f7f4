"""Labels of single words' senses in real text: sheets for a language model to answer, and its answers stand-off.

NNN.txt is a sheet and NNN.json its occurrences. The answers, NNN.fix, are lines like `charge.05 1 2 5-7`, with `none`
for words that have no frame and `skip` for those that cannot be decided.
"""

import argparse
import json
import math
import random
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ..files import read_lines, replacing, write_lines
from ..sources.english import SOURCES
from . import standoff
from .examples import Example, Frame, from_json
from .folder import Folder
from .held_out import Seen
from .lexicon import Lexicon, sentences_of
from .selection import is_dev, is_junk
from .sheets import LIMIT, brief, particles

WORDS, VERB_LINES, NOMINALS = 2_500_000, 16_000, 900
LONGEST, CONTEXT, PARTICLE_REACH = 50, 9, 4
"""In tokens."""

NONE, SKIP = "none", "skip"
LIGHT = {f"{verb}.LV" for verb in ("have", "make", "take", "do", "give", "get", "pay")}

Word = tuple[str, str]
"""A lemma, and its part of speech as the frame files' letter."""


@dataclass
class Occurrence:
    sentence: Example
    at: int
    rolesets: list[str]
    traits: tuple[str, ...]
    """What a lemma's chosen occurrences should differ in."""


def tag(program: Path, prose: Path, folder: Path) -> list[Path]:
    """Tags random paragraphs, as many words of each genre."""
    genres = {source.name: source.genre for source in SOURCES}
    sources = Counter(genres.values())
    for name, genre in genres.items():
        if (out := folder / f"{name}.jsonl").exists():
            continue
        paragraphs = list(enumerate(read_lines(prose / f"{name}.txt"), 1))
        random.Random(name).shuffle(paragraphs)
        documents, left = [], WORDS // (len(sources) * sources[genre])
        for line, text in paragraphs:
            if left > 0:
                documents.append(json.dumps({"id": f"{name}:{line}", "text": text}) + "\n")
                left -= len(text.split())
        options = ["--model", "en-fast", "--threads", "1", "--from", "jsonl", "--to", "json", "--skip-bad"]
        with replacing(out) as partial, partial.open("wb") as file:
            subprocess.run([program, "label", *options], input="".join(documents).encode(), stdout=file, check=True)
    return [folder / f"{name}.jsonl" for name in genres]


def part_of(tags: list[str], at: int) -> str:
    """Empty for a word that cannot have a frame, such as an adjective before its noun."""
    if tags[at].startswith("JJ"):
        return "" if "".join(tags[at + 1 : at + 2]).startswith(("NN", "JJ", "HYPH")) else "j"
    return "v" if tags[at].startswith("VB") else "n" * (tags[at] in ("NN", "NNS"))


def rolesets_of(word: Word, after: list[str], lexicon: Lexicon) -> list[str]:
    """A phrasal roleset needs its particle among the words `after`, or in the lemma, as in "takeover"."""
    lemma, part = word
    return [
        roleset
        for roleset, parts in lexicon.aliases.get(lemma, {}).items()
        if part in parts
        and (roleset in LIGHT or not roleset.endswith(".LV"))
        and all(one in after or lemma.endswith(one) and not roleset.startswith(lemma) for one in particles(roleset))
    ]


def occurrences(record: Any, lexicon: Lexicon) -> Iterator[tuple[Word, Occurrence]]:
    sentence = from_json(record)
    if len(sentence.words) > LONGEST or is_dev(sentence) or is_junk(sentence, "en"):
        return
    guesses = {frame.predicate: frame.sense for frame in sentence.frames if frame.arguments}
    sentence.frames, sentence.lemmas, sentence.tags = [], {}, {}
    tags, lemmas = ([token.get(key, "") for token in record["tokens"]] for key in ("tag", "lemma"))
    for at, lemma in enumerate(map(str.lower, lemmas)):
        if not (part := part_of(tags, at)) or lemma == "be" or (lemma in ("have", "do") and at not in guesses):
            continue
        after = slice(at + 1, at + 1 + PARTICLE_REACH)
        rolesets = rolesets_of((lemma, part), [word.lower() for word in sentence.words[after]], lexicon)
        if len(rolesets) > (part == "v"):
            following = list(zip(tags[after], lemmas[after], strict=True))
            shape = " ".join(text if tag in ("IN", "RP", "TO") else tag[:2] for tag, text in following[:2])
            noun = next((text for tag, text in following if tag.startswith("NN")), "")
            traits = (guesses.get(at, ""), shape, noun, sentence.source, tags[at])
            yield (lemma, part), Occurrence(sentence, at, rolesets, traits)


def varied(found: list[Occurrence], count: int, is_new: Callable[[str], bool]) -> list[Occurrence]:
    """Each next occurrence is the one least like those before it."""
    pool, chosen = random.Random(1).sample(found, min(len(found), 20 * count)), list[Occurrence]()
    used: Counter[tuple[int, str]] = Counter()
    while pool and len(chosen) < count:
        likeness = [sum(used[trait] for trait in enumerate(one.traits)) for one in pool]
        if is_new((best := pool.pop(likeness.index(min(likeness)))).sentence.text):
            chosen.append(best)
            used.update(enumerate(best.traits))
    return chosen


def quotas(found: dict[Word, list[Occurrence]]) -> dict[Word, int]:
    """How many lines each word gets, the most valuable first, with verbs and other words mixed evenly."""
    senses = {word: len({roleset for one in own for roleset in one.rolesets}) for word, own in found.items()}
    worth = {word: math.log1p(len(own)) * math.sqrt(senses[word] + (word[1] != "v")) for word, own in found.items()}
    verbs = [word for word in found if word[1] == "v"]
    nominals = sorted(found.keys() - verbs, key=lambda word: (-len(found[word]), word))[:NOMINALS]
    for tenths in range(5, 100):
        counts = {word: min(max(6, round(worth[word] * tenths / 10)), 40, len(found[word])) for word in verbs}
        if sum(counts.values()) >= VERB_LINES:
            break
    counts |= {word: min(max(5, round(worth[word])), 12) for word in nominals}
    place = {
        word: rank / len(kind)
        for kind in (verbs, nominals)
        for rank, word in enumerate(sorted(kind, key=lambda word: -worth[word]))
    }
    return {word: counts[word] for word in sorted(place, key=place.__getitem__)}


def treebank_uses(train: Path, lexicon: Lexicon) -> dict[Word, Counter[str]]:
    """How often the treebank gives each word each roleset, or none."""
    uses: dict[Word, Counter[str]] = defaultdict(Counter)
    stems = cache(lambda form: set(lexicon.stems(form, "")))
    for rows in sentences_of(train):
        tags = [row[4] for row in rows]
        for at, row in enumerate(rows):
            if part := part_of(tags, at):
                for lemma in {row[3].lower()} if row[4] in ("NN", "JJ", "VB") else stems(row[3]):
                    uses[lemma, part][NONE if row[7] == "-" else row[7]] += 1
    return uses


def heading(word: Word, chosen: list[Occurrence], lexicon: Lexicon, uses: Counter[str]) -> list[str]:
    lines = [f"# {word[0]} {word[1]}" + f" (none={uses[NONE]})" * (word[1] != "v")]
    for roleset in sorted({roleset for one in chosen for roleset in one.rolesets}):
        lines.append(brief([roleset], {roleset}, lexicon, 60, 18) + f" ={uses[roleset]}" * (roleset in uses))
    return lines


def excerpt(one: Occurrence) -> str:
    text, offsets = one.sentence.text, one.sentence.offsets()
    (start, end), shown = offsets[one.at], offsets[max(0, one.at - CONTEXT + 1) : one.at + CONTEXT + 1]
    return f"{text[shown[0][0] : start]}*{text[start:end]}*{text[end : shown[-1][1]]}"


def write_sheets(groups: Iterable[tuple[list[str], list[Occurrence]]], folder: Folder) -> None:
    sheets: list[tuple[list[str], list[str]]] = []
    for head, chosen in groups:
        excerpts = [excerpt(one) for one in chosen]
        if not sheets or len("\n".join(sheets[-1][0])) + len("\n999 ".join(head + excerpts)) >= LIMIT:
            sheets.append(([], []))
        lines, records = sheets[-1]
        lines += head + [f"{number} {text}" for number, text in enumerate(excerpts, len(records) + 1)]
        rolesets = sorted({roleset for one in chosen for roleset in one.rolesets})
        records += (json.dumps([vars(one.sentence), one.at, rolesets]) for one in chosen)
    for number, (lines, records) in enumerate(sheets, 1):
        write_lines(records, folder.file(number, "json"))
        write_lines(lines, folder.file(number, "txt"))


def make_sheets(args: argparse.Namespace) -> None:
    if any(args.sheets.glob("*.fix")):
        raise ValueError(f"{args.sheets} has answers, which new sheets would not fit; name another with --sheets")
    lexicon = Folder(args.role_sheets).lexicon
    is_new = cache(Seen("en", read_lines(args.role_sheets / "reserved.txt")).admit)
    found = defaultdict(list)
    for path in tag(args.semrole, args.prose, args.sheets / "tagged"):
        for line in read_lines(path):
            for word, one in occurrences(json.loads(line), lexicon):
                found[word].append(one)
    uses = treebank_uses(args.shared / "data/en/ewt/train.conll.xz", lexicon)
    chosen = {word: own for word, count in quotas(found).items() if (own := varied(found[word], count, is_new))}
    write_sheets(((heading(word, own, lexicon, uses[word]), own) for word, own in chosen.items()), Folder(args.sheets))
    print("lines by part of speech:", dict(Counter(part for (_, part), own in chosen.items() for _ in own)))


def answered(fix: Path) -> list[tuple[Example, int, str]]:
    """Each occurrence on a sheet with its answer. The error lists every fault."""
    records = dict(enumerate(map(json.loads, read_lines(fix.with_suffix(".json"))), 1))
    answers = defaultdict(list)
    for answer, *runs in filter(None, map(str.split, read_lines(fix))):
        for run in runs:
            first, _, last = run.partition("-")
            if not (first.isdecimal() and (last or first).isdecimal() and {int(first), int(last or 1)} <= {*records}):
                raise ValueError(f"{fix}: `{run}` after {answer} is no number or range from 1 to {len(records)}")
            for number in range(int(first), int(last or first) + 1):
                answers[number].append(answer)
    faults = [
        f"{number} has {' and '.join(answers[number]) or 'no answer'}; give one of {' '.join(rolesets)} {NONE} {SKIP}"
        for number, (_, _, rolesets) in records.items()
        if len(answers[number]) != 1 or answers[number][0] not in (*rolesets, NONE, SKIP)
    ]
    if faults:
        raise ValueError("\n".join([f"{fix}:", *faults]))
    return [(Example(**sentence), at, answers[number][0]) for number, (sentence, at, _) in records.items()]


def store(args: argparse.Namespace) -> None:
    sentences: dict[tuple[str, int, int], Example] = {}
    for fix in sorted(args.sheets.glob("*.fix")):
        for one, at, answer in answered(fix):
            if answer != SKIP:
                sentences.setdefault((one.source, one.line, one.start), one).frames.append(Frame(at, answer, []))
    if not sentences:
        raise ValueError(f"{args.sheets} has no answers; write NNN.fix for a sheet NNN.txt")
    commits = {source.name: source.commit for source in SOURCES}
    write_lines((standoff.to_line(one, commits[one.source]) for _, one in sorted(sentences.items())), args.labels)
    print(f"{len(sentences)} sentences, {sum(len(one.frames) for one in sentences.values())} labels")


def to_json(example: Example) -> dict[str, Any]:
    """Without `arguments`, so that training takes them to be unknown rather than absent.

    It has only the words near a label, as the sheets did. The others would cost time and teach nothing.
    """
    places = [frame.predicate for frame in example.frames]
    start, end = max(0, min(places) - CONTEXT + 1), max(places) + CONTEXT
    senses = sorted((frame.predicate - start, frame.sense) for frame in example.frames)
    return {
        "tokens": [{"text": word} for word in example.words[start:end]],
        "frames": [{"predicate": {"tokens": [at, at + 1]}, "sense": sense} for at, sense in senses if sense != NONE],
        "no_frame": [at for at, sense in senses if sense == NONE],
    }


def join(args: argparse.Namespace) -> None:
    write_lines((json.dumps(to_json(one)) for one in standoff.join(args.labels, args.prose)), args.out)


def main(arguments: list[str] | None = None) -> None:
    jobs = {"sheets": make_sheets, "store": store, "join": join}
    parser = argparse.ArgumentParser(prog="python -m semrole_training.labelling.senses", description=__doc__)
    parser.add_argument("job", choices=jobs)
    for option, default, summary in [
        ("--sheets", "runs/sheets/senses", "the sheets' folder"),
        ("--role-sheets", "runs/sheets/en", "the folder that `semrole_training.labelling sheets en` made"),
        ("--prose", "runs/prose/en", "the gathered text"),
        ("--shared", "../shared", "the folder with data/"),
        ("--semrole", "semrole", "the program that tags the text"),
        ("--labels", "training/data/en/sense-labels.jsonl", "the stand-off labels"),
        ("--out", "runs/en/sensed.json", "where `join` writes semrole's JSON lines"),
    ]:
        parser.add_argument(option, type=Path, default=Path(default), help=f"{summary} (default: {default})")
    args = parser.parse_args(arguments)
    try:
        jobs[args.job](args)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
