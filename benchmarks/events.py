"""Measure `semrole events`.

events.py triples SENTENCES   writes the triples of tokenized sentences as rows: sentence, relation, subject, object
events.py happened VERBS      scores `happened` on rows of a verb's position, 1 or 0, and the tokens, compressed as .xz
events.py speed TEXT          compares its CPU time with that of `semrole label`, and both inventories with one
"""

import argparse
import json
import lzma
import resource
import subprocess
from pathlib import Path
from statistics import mean
from typing import Any


def events(program: str, sentences: list[str]) -> list[dict[str, Any]]:
    command = [program, "events", "--from", "tokens", "--language", "en", "--to", "json"]
    output = subprocess.check_output(command, input="\n".join(sentences).encode())
    return [json.loads(line) for line in output.splitlines()]


def triples(program: str, path: Path) -> None:
    sentences = path.read_text(encoding="utf-8").splitlines()
    for event in events(program, sentences):
        for subject, relation, rest in event["triples"]:
            print(sentences[event["sentence"]].strip(), relation, subject, rest, sep="\t")


def happened(program: str, path: Path) -> None:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        rows = [line.rstrip("\n").split("\t") for line in lines]
    starts, end = {}, 0
    for sentence in dict.fromkeys(tokens for _, _, tokens in rows):
        starts[sentence], end = end, end + len(sentence) + 1
    found = {event["predicate"]["start"]: event["happened"] for event in events(program, list(starts))}
    places = (starts[text] + sum(len(word) + 1 for word in text.split(" ")[: int(at)]) for at, _, text in rows)
    pairs = [(found.get(place), label == "1") for place, (_, label, _) in zip(places, rows, strict=True)]
    scored = [(probability, label) for probability, label in pairs if probability is not None]
    print(f"{len(scored)} of {len(rows)} verbs have an event")
    print(f"accuracy on those: {mean((probability >= 0.5) == label for probability, label in scored):.1%}")
    print(f"with the rest taken to have happened: {mean((p is None or p >= 0.5) == label for p, label in pairs):.1%}")
    for fifth in range(5):
        inside = [pair for pair in scored if min(int(pair[0] * 5), 4) == fifth]
        print(f"{len(inside):5} at {mean(p for p, _ in inside):.2f}: {mean(label for _, label in inside):.2f} happened")


def speed(program: str, path: Path) -> None:
    def seconds(verb: str, model: str, *flags: str) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [program, verb, str(path), "--model", model, "--threads", "1", "--to", "json", *flags]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    for model in ("en", "en-fast"):
        runs = [(seconds("label", model), seconds("events", model)) for _ in range(3)]
        label, own = map(min, zip(*runs, strict=True))
        print(f"{model}: label {label:.2f} s, events {own:.2f} s, ratio {own / label:.2f}")
    runs = [(seconds("label", "en"), seconds("label", "en", "--inventory", "propbank,framenet")) for _ in range(3)]
    one, both = map(min, zip(*runs, strict=True))
    print(f"PropBank {one:.2f} s, with FrameNet {both:.2f} s, ratio {both / one:.2f}")


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (triples, happened, speed)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("file", type=Path)
    parser.add_argument("--program", default="target/release/semrole")
    arguments = parser.parse_args()
    jobs[arguments.job](arguments.program, arguments.file)
