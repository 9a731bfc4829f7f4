"""What the segmenter in Rust knows besides its training text."""

from pathlib import Path

from .boundaries import jieba_entries
from .prepare import predicates_of, write_lines
from .skeletons import read_skeletons


def write_dictionary(folder: Path) -> None:
    """Write `dictionary.tsv` (word, count, class) and `simplified.tsv` (character, its simplified form)."""
    from opencc import OpenCC

    entries = jieba_entries()
    for word, count in predicates_of(read_skeletons(folder / "train.json")).items():
        entries[word] = (entries.get(word, (count, ""))[0], "predicate")
    write_lines((f"{word}\t{count}\t{kind}" for word, (count, kind) in entries.items()), folder / "dictionary.tsv")

    taiwan, hong_kong = OpenCC("tw2s").convert, OpenCC("hk2s").convert
    forms = {old: hong_kong(old) if taiwan(old) == old else taiwan(old) for old in map(chr, range(0x3400, 0xA000))}
    write_lines((f"{old}\t{new}" for old, new in forms.items() if new != old), folder / "simplified.tsv")
