"""Applies a labeller's corrections, which name only what differs from the sheet. README.md has their syntax."""

import re
from bisect import bisect_left, bisect_right
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import pairwise

from . import roles
from .examples import PARTICLE, Argument, Example, Frame
from .lexicon import Lexicon
from .sheets import particles, rivals
from .spans import Span, edges_of, name_of_word, occurrences, readings, split_ordinal

ROLE = r"(?:[CR]-)?(?:(?:ARG)?\d(?:-DSP)?|(?:ARGM-)?[A-Z]{3}|A|V|Sup|rel-Sup)"
OPERATION = re.compile(rf"(?<=\s)(?=[-+]?{ROLE}=|-{ROLE}(?:\s|$)|{ROLE}>{ROLE}(?:\s|$))")
HEAD = re.compile(r"([-+]?)\s*(\S+?)(\s+[a-z ]+?)??(?:(\s+[^\s.]*|)(\.(?:\d\d+|LV|XX)))?\s*(!?)")
"""A sign, the predicate, its particles, a roleset's name and its number, and `!`."""


@dataclass
class Outcome:
    examples: dict[int, Example] = field(default_factory=dict)
    """The sentences that are right or were corrected, by their id."""
    errors: dict[int, str] = field(default_factory=dict)
    notes: dict[int, list[str]] = field(default_factory=dict)
    """What was chosen where an edit has several likely readings."""


def correct_sheet(examples: list[Example], lines: list[str], lexicon: Lexicon) -> Outcome:
    outcome, entries = Outcome(), read_entries(lines)
    for number, example in enumerate(examples, 1):
        if number not in entries:
            outcome.errors[number] = "no entry"
        elif entries[number] != ["x"]:
            correction = Correction(example, lexicon)
            try:
                outcome.examples[number] = correction.apply(entries[number])
                outcome.notes[number] = correction.notes
            except ValueError as error:
                outcome.errors[number] = str(error)
    return outcome


def read_entries(lines: list[str]) -> dict[int, list[str]]:
    """Each id's edits. A later entry replaces an earlier, unless `&` follows its id. A line without an id goes on."""
    entries: dict[int, list[str]] = {}
    for line in filter(None, map(str.strip, lines)):
        if re.fullmatch(r"(ok\s+)?\d[\d\s]*(\sok)?", line):
            entries |= {int(number): [] for number in re.findall(r"\d+", line)}
        elif found := re.fullmatch(r"(\d+)(&?)\s+(.+)", line):
            earlier = entries.pop(int(found[1]), [])
            entries[int(found[1])] = (earlier if found[2] else []) + split_edits(found[3])
        elif entries:
            entries[next(reversed(entries))] += split_edits(line)
    return entries


def split_edits(text: str) -> list[str]:
    return [edit.strip() for edit in text.split("|") if edit.strip()]


class Correction:
    """One sentence while it is being edited."""

    def __init__(self, example: Example, lexicon: Lexicon) -> None:
        self.example, self.lexicon = deepcopy(example), lexicon
        self.named = {name_of_word(example.words, frame.predicate): frame for frame in self.example.frames}
        self.loose: list[tuple[Span, str, Frame]] = []
        """Frames whose predicate was re-cut, with the words that it now touches and its name on the sheet."""
        self.notes: list[str] = []

    def apply(self, edits: list[str]) -> Example:
        self.recut([edit[1:].strip() for edit in edits if edit.startswith("/")])
        # Deletions come first, so that a deleted frame cannot be taken over or stand in another's way.
        for edit in sorted(edits, key=lambda edit: not edit.startswith("-")):
            if not edit.startswith("/"):
                try:
                    self.edit_frame(edit)
                except ValueError as error:
                    raise ValueError(f"{edit.split()[0]}: {error}") from None
        for _, name, _ in self.loose:
            raise ValueError(f"{name} was re-cut; name the new word that takes its frame, or write -{name}")
        self.example.frames.sort(key=lambda frame: frame.predicate)
        for frame in self.example.frames:
            self.check(frame)
        return self.example

    def recut(self, cuts: list[str]) -> None:
        example, old = self.example, edges_of(self.example.words)
        letters = "".join(example.words)
        for cut in cuts:
            edges, places = edges_of(example.words), occurrences(example.words, cut)
            if not places:
                raise ValueError(f"/{cut}: these characters are not whole words of the sentence")
            for start, end in places:
                first, last = edges_of(example.words)[start], edges_of(example.words)[end]
                inner = [first + edge for edge in edges_of(split_ordinal(cut)[0].split())]
                edges = sorted({*inner, *(edge for edge in edges if not first < edge < last)})
            example.words = [letters[start:end] for start, end in pairwise(edges)]
        spaces = edges_of(example.text.split())
        if not set(spaces) <= set(edges := edges_of(example.words)):
            raise ValueError("a re-cut joins words that have a space between them in the text")

        def widened(start: int, end: int) -> Span:
            return bisect_right(edges, old[start]) - 1, bisect_left(edges, old[end])

        example.frames = []
        for name, frame in self.named.items():
            start, end = widened(frame.predicate, frame.predicate + 1)
            if (edges[start], edges[start + 1]) == (old[frame.predicate], old[frame.predicate + 1]):
                example.frames.append(frame)
            else:
                self.loose.append(((start, end), name, frame))
            frame.predicate = start
            moved = (Argument(*widened(one.start, one.end), one.role) for one in frame.arguments)
            frame.arguments = [one for one in moved if (one.start, one.end) != (start, end)]

    def edit_frame(self, edit: str) -> None:
        head, *operations = (part.strip() for part in OPERATION.split(edit))
        if not (found := HEAD.fullmatch(head)):
            raise ValueError(f"cannot read “{head}”; write the predicate, then any roleset, then ROLE=span")
        sign, name, particle, lemma, number, afresh = found.groups("")
        if sign == "-":
            if operations:
                raise ValueError("a deleted frame has no arguments; put | before the next edit")
            return self.delete(name)
        frame = self.frame_of(name, sign == "+")
        word = self.example.words[frame.predicate]
        wanted = lemma.strip() + number
        if afresh or sign:
            frame.arguments = []
        if (
            not frame.sense
            or (wanted and not frame.sense.endswith(wanted))
            or (lemma.strip() and wanted != frame.sense)
        ):
            frame.sense = self.lexicon.sense(wanted, word, self.example.lemmas.get(word, ""), frame.sense)
            if not wanted and self.lexicon.language == "en":
                self.note_sense(frame)
        self.edit_arguments(frame, operations + [f"V={particle}"] * bool(particle))
        at, expected = frame.predicate + 1, particles(frame.sense)
        follows = expected and [later.lower() for later in self.example.words[at : at + len(expected)]] == expected
        free = not any(one.role == PARTICLE or one.overlaps(at, at + len(expected)) for one in frame.arguments)
        if (number or sign or afresh) and follows and free and not {"-V", "-C-V"} & set(operations):
            frame.arguments = sorted([*frame.arguments, Argument(at, at + len(expected), PARTICLE)])

    def note_sense(self, frame: Frame) -> None:
        """The sheet has no look-up for a word without a frame, so the labeller has not seen what it could be."""
        word, own = self.example.words[frame.predicate], rivals(self.example, frame, self.lexicon)
        if "." not in frame.sense:
            self.notes.append(f"{word} has no roleset")
        elif len(own) > 1:
            self.notes.append(f"{word} got the first of: {self.lexicon.menu(own[:6])}")

    def delete(self, name: str) -> None:
        frame = self.named.get(name) or self.frame_of(name, False)
        self.example.frames = [other for other in self.example.frames if other is not frame]
        self.loose = [entry for entry in self.loose if entry[2] is not frame]

    def frame_of(self, name: str, new: bool) -> Frame:
        """A name is that on the sheet, or else a word of the sentence as re-cut."""
        words, framed = self.example.words, {frame.predicate: frame for frame in self.example.frames}
        if not new and (frame := self.named.get(name)) and framed.get(frame.predicate) is frame:
            return frame
        word, ordinal = split_ordinal(name)
        places = [at for at, other in enumerate(words) if other == word]
        places = places if ordinal is None else places[ordinal - 1 : ordinal]
        if not places:
            raise ValueError("the sentence has no such word")
        heirs = {at: frame for (start, end), _, frame in reversed(self.loose) for at in range(start, end)}
        bare = [at for at in places if at not in framed]
        if new:
            places = bare or places
        elif not (places := [at for at in bare if at in heirs] or [at for at in places if at in framed]):
            raise ValueError(f"it has no frame; add one with +{name}")
        if len(places) > 1:
            raise ValueError("say which: " + " or ".join(name_of_word(words, at) for at in places))
        if (at := places[0]) not in framed:
            kept = heirs[at].arguments if at in heirs else []
            framed[at] = Frame(at, "", [one for one in kept if not one.overlaps(at, at + 1)])
            self.example.frames.append(framed[at])
            self.loose = [entry for entry in self.loose if not entry[0][0] <= at < entry[0][1]]
        return framed[at]

    def edit_arguments(self, frame: Frame, operations: list[str]) -> None:
        language, words = self.lexicon.language, self.example.words
        before, old, settings = frame.arguments, dict(enumerate(frame.arguments)), []
        for operation in operations:
            left, equals, text = operation.partition("=")
            name, arrow, renamed = left.lstrip("+-").partition(">")
            role = roles.long(name, language)
            if equals and not left.startswith("-"):
                settings.append((readings(words, text, frame.predicate), role, text, not left.startswith("+")))
                continue
            spans = readings(words, text, frame.predicate) if equals else [one[:2] for one in before]
            meant = [index for index, one in enumerate(before) if one.role == role and one[:2] in spans]
            if not meant:
                raise ValueError(f"{operation}: the frame has no such argument")
            if len(meant) > 1 and not equals:
                raise ValueError(f"{operation}: there are several; write -{name}=span, or NEWROLE=span")
            if arrow:
                old[meant[0]] = before[meant[0]]._replace(role=roles.long(renamed, language))
            else:
                old.pop(meant[0], None)
        # A setting replaces the sheet's argument of that number, but not one that was just renumbered.
        replaced = {role for _, role, _, replaces in settings if replaces and not roles.is_modifier(role)}
        kept = [one for index, one in old.items() if one != before[index] or one.role not in replaced]
        new: list[Argument] = []
        for spans, role, text, _ in sorted(settings, key=lambda setting: len(setting[0])):
            start, end = self.choose(frame, spans, role, text, kept, new)
            kept = [one for one in kept if not gives_way(one, start, end, role)]
            new.append(Argument(start, end, role))
        frame.arguments = sorted(kept + new)

    def choose(
        self, frame: Frame, spans: list[Span], role: str, text: str, kept: list[Argument], new: list[Argument]
    ) -> Span:
        """The first reading that clashes with no other argument. A doubtful choice leaves a note."""

        def clashes(span: Span) -> bool:
            return any(one.overlaps(*span) for one in new + [one for one in kept if not gives_way(one, *span, role)])

        def displaces(span: Span) -> bool:
            return any(one.overlaps(*span) and one.role != role for one in kept)

        (start, end), *others = [span for span in spans if not clashes(span)] or spans[:1]
        words = self.example.words
        literal = bool(occurrences(words, text))
        if literal:
            doubtful = others and (displaces((start, end)) or (start > frame.predicate and role == "ARG0"))
        else:
            doubtful = others and (displaces((start, end)) or not all(map(displaces, others)))
        if doubtful:
            context = " ".join([*words[:start][-1:], f"[{' '.join(words[start:end])}]", *words[end : end + 1]])
            self.notes.append(f"{words[frame.predicate]} {roles.short(role)} read as: {context}")
        return start, end

    def check(self, frame: Frame) -> None:
        words = self.example.words

        def shown(one: Argument) -> str:
            return f"{roles.short(one.role)}=[{' '.join(words[one.start : one.end])}]"

        name = name_of_word(words, frame.predicate)
        for one, other in pairwise(sorted([*frame.arguments, Argument(frame.predicate, frame.predicate + 1, "V")])):
            if one.end > other.start:
                raise ValueError(f"{name}: {shown(one)} overlaps {shown(other)}; set or remove both")
        present = {one.role for one in frame.arguments}
        for one in frame.arguments:
            if one.role.startswith("C-ARG") and one.role[2:] not in present:
                raise ValueError(f"{name}: {shown(one)} continues nothing")


def gives_way(argument: Argument, start: int, end: int, role: str) -> bool:
    """Whether a new argument takes this one's place: it covers it, or it is the same role with other bounds."""
    covered = start <= argument.start and argument.end <= end
    return covered or (argument.role == role and argument.overlaps(start, end))
