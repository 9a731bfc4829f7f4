"""Measure how well `semrole train` learns other schemes, and how `semrole adapt` keeps and follows corrections.

DATA is the folder with en/wlp, en/ewt, en/framenet and zh/fewfc.tar.xz.
"""

import argparse
import json
import random
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from timing import cost, output

FRAMES = ["Arriving", "Cause_harm", "Commerce_buy", "Judgment", "Placing", "Removing", "Self_motion", "Statement"]
CORRECTED = 30

Record = dict[str, Any]


def write(records: list[Record], path: Path) -> Path:
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def scores(corpus: Path, model: object, *flags: str) -> Any:
    return output("eval", corpus, "--model", model, "--json", *flags)[0]


def halves(records: list[Record], folder: Path, name: str) -> tuple[Path, Path]:
    random.Random(0).shuffle(records)
    return write(records[:300], folder / f"{name}-train.json"), write(records[300:700], folder / f"{name}-test.json")


def financial_events(archive: Path) -> Iterator[Record]:
    """FewFC's sentences, with spans by characters."""
    with tarfile.open(archive) as files:
        lines = files.extractfile("fewfc/rearranged/train_base.json")
        assert lines is not None
        for record in map(json.loads, lines):
            frames = []
            for event in record["events"]:
                spans = [
                    {"role": one["role"], "start": one["span"][0], "end": one["span"][1]} for one in event["mentions"]
                ]
                trigger = next(span for span in spans if span["role"] == "trigger")
                arguments = [span for span in spans if span is not trigger]
                frames.append({"predicate": trigger, "sense": event["type"], "arguments": arguments})
            yield {"text": record["content"], "frames": frames}


def renamed_frames(archive: Path, folder: Path) -> list[Record]:
    """The sentences of a few frames, under names that the network has not learnt."""
    with tarfile.open(archive, "r|xz") as files:
        for member in files:
            if "/lu/" in member.name and (file := files.extractfile(member)):
                text = file.read()
                if any(f'frame="{name}"'.encode() in text[:2000] for name in FRAMES):
                    (folder / Path(member.name).name).write_bytes(text)
    records = output("convert", *sorted(folder.glob("lu*.xml")), "--from", "framenet", "--to", "json")
    for frame in (frame for record in records for frame in record["frames"]):
        frame["inventory"] = "custom"
    return records


def schemes(data: Path, folder: Path) -> None:
    wlp = data / "en/wlp"
    corpora = {f"WLP, {size}": (wlp / f"train{size}.jsonl.xz", wlp / "dev400.jsonl.xz") for size in (100, 300)}
    corpora["Eight FrameNet frames, 300"] = halves(
        renamed_frames(data / "en/framenet/fn17.tar.xz", folder), folder, "fn"
    )
    corpora["FewFC, 300"] = halves(list(financial_events(data / "zh/fewfc.tar.xz")), folder, "fewfc")
    print("| Corpus, sentences | Predicates given | From tokens | By overlap | CPU seconds |\n|---|--:|--:|--:|--:|")
    for name, (train, test) in corpora.items():
        model, given = folder / "own.semrole", ["--given", "predicates"]
        seconds = cost("train", train, "--out", model, "--threads", 1).cpu
        figures = [
            scores(test, model, *flags)["arguments"]["f1"] for flags in (given, [], [*given, "--match", "overlap"])
        ]
        print("|", name, "|", *(f"{figure:.1f} |" for figure in [*figures, seconds]), flush=True)


def without_preposition(record: Record, frame: Record) -> None:
    for argument in (argument for argument in frame["arguments"] if argument["role"] == "ARG2"):
        start, end = argument["tokens"]
        argument |= {
            "role": "Recipient",
            "tokens": [start + (record["tokens"][start]["text"] == "to" and end - start > 1), end],
        }


def swapped(_: Record, frame: Record) -> None:
    for argument in frame["arguments"]:
        argument["role"] = {"ARG1": "ARG2", "ARG2": "ARG1"}.get(argument["role"], argument["role"])


def own_names(_: Record, frame: Record) -> None:
    names = {"ARG0": "Needer", "ARG1": "Needed"}
    frame["sense"] = "Need"
    frame["arguments"] = [one | {"role": names[one["role"]]} for one in frame["arguments"] if one["role"] in names]


Change = Callable[[Record, Record], None]
CHANGES: dict[str, tuple[str, Change, list[str]]] = {
    'ARG2 of "give" becomes `Recipient`, without its "to"': ("give.01", without_preposition, ["Recipient"]),
    'ARG1 and ARG2 of "send" change places': ("send.01", swapped, ["ARG1", "ARG2"]),
    '"need" gets a sense and two roles of its own, and no modifiers': ("need.01", own_names, ["Needer", "Needed"]),
}


def corrected(records: list[Record], sense: str, change: Change) -> Iterator[Record]:
    """The sentences with that sense of a verb, each with that one frame, corrected."""
    for record in records:
        is_verb = [token["tag"].startswith("V") for token in record["tokens"]]
        own = [
            frame
            for frame in record.get("frames", [])
            if frame["sense"] == sense and is_verb[frame["predicate"]["head"]]
        ]
        if own:
            arguments = [{"role": one["role"], "tokens": one["tokens"]} for one in own[0]["arguments"]]
            change(record, frame := {"predicate": own[0]["predicate"], "sense": sense, "arguments": arguments})
            yield record | {"frames": [frame]}


def corrections(data: Path, folder: Path) -> None:
    train, dev, test = (
        output("convert", data / f"en/ewt/{part}.conll.xz", "--to", "json") for part in ("train", "dev", "test")
    )
    print("\n| Correction | Kept | Followed | Change elsewhere |\n|---|--:|--:|--:|")
    for name, (sense, change, roles) in CHANGES.items():
        lessons = write(
            random.Random(0).sample(list(corrected(train, sense, change)), CORRECTED), folder / "fixes.json"
        )
        model, given, lemma = folder / "adapted.semrole", ["--given", "predicates"], sense.partition(".")[0]
        cost("adapt", lessons, "--model", "en", "--out", model)

        def frames(records: list[Record]) -> list[Any]:
            return [
                [(f["sense"], [(a["role"], a["tokens"]) for a in f["arguments"]]) for f in r["frames"]] for r in records
            ]

        found, wanted = (
            output("label", lessons, "--model", model, *given, "--to", "json"),
            output("convert", lessons, "--to", "json"),
        )
        kept = sum(ours == theirs for ours, theirs in zip(frames(found), frames(wanted), strict=True))
        unseen = scores(write(list(corrected(dev + test, sense, change)), folder / "unseen.json"), model, *given)[
            "roles"
        ]
        right, gold = (sum(unseen[role][key] for role in roles) for key in ("right", "gold"))
        others = [r | {"frames": [f for f in r.get("frames", []) if not f["sense"].startswith(lemma)]} for r in test]
        before, after = (
            scores(write(others, folder / "others.json"), one, *given)["arguments"]["f1"] for one in ("en", model)
        )
        print(f"| {name} | {kept} of {CORRECTED} | {right} of {gold} | {after - before:+.2f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    with tempfile.TemporaryDirectory() as scratch:
        for job in (schemes, corrections):
            job(parser.parse_args().data, Path(scratch))
