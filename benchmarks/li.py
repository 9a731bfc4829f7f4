"""Time the selection of pairs, training CD+Top10 and labelling with it, the last against BERT-base in the same run.

Needs torch and transformers. The machine should be otherwise idle.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from timing import build, cost, output

COPIES = 10


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("train", type=Path, help="EWT's training part in the PropBank release's columns")
    cli.add_argument("test", type=Path, help="its test part")
    cli.add_argument("--large", type=Path, help="a larger corpus to train on, such as OntoNotes")
    cli.add_argument("--runs", type=int, default=3)
    args = cli.parse_args()
    build()

    common = ["--parser", "none", "--threads", 1]
    for criterion in ("fisher", "gain"):
        used = cost("select-features", args.train, "--criterion", criterion, *common)
        print(f"selecting by {criterion}: {used.cpu:.1f} CPU seconds, {used.megabytes:.0f} MB")

    sentences = output("convert", args.test, "--to", "json")
    with tempfile.TemporaryDirectory() as folder:
        model, text = Path(folder, "model"), Path(folder, "test.conll")
        for corpus in filter(None, (args.large, args.train)):
            used = cost("train", corpus, "--dev", args.test, "--recipe", "CD+Top10", "--out", model, *common)
            print(f"training on {corpus.name}: {used.cpu:.1f} CPU seconds, {used.megabytes:.0f} MB")
        cost("convert", *[args.test] * COPIES, "--out", text)
        label = ["label", text, "--model", model, "--given", "trees,predicates", "--to", "props", "--threads", 1]
        words = COPIES * sum(len(sentence["tokens"]) for sentence in sentences)
        speeds = sorted(words / cost(*label).cpu for _ in range(args.runs))
    speed = statistics.median(speeds)
    print(f"labelling: {speed:,.0f} words per CPU second ({speeds[0]:,.0f} to {speeds[-1]:,.0f})")

    # Imported last: a child's peak memory starts from that of the process that made it.
    import bert

    theirs = bert.words_per_second(sentences[::10], bf16=False)
    print(f"BERT-base: {theirs:.0f} words per CPU second; semrole is {speed / theirs:,.0f} times as fast")


if __name__ == "__main__":
    main()
