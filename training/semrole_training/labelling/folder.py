"""A language's sheets on disk: NNN.txt to read, NNN.json for the checker, and the labeller's NNN.fix."""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path

from ..files import read_lines, write_lines
from .corrections import Outcome, correct_sheet
from .examples import Argument, Example, Frame
from .lexicon import Lexicon
from .sheets import render

SIZE = 50
SPLITS = {"dev": range(1, 11), "train": range(11, 901), "second": range(901, 905)}
"""The sheets' numbers. Those of `second` repeat the first of dev."""


@dataclass
class Folder:
    path: Path

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(**json.loads((self.path / "lexicon.json").read_bytes()))

    def keep_lexicon(self, lexicon: Lexicon) -> None:
        write_lines([json.dumps(asdict(lexicon), ensure_ascii=False)], self.path / "lexicon.json")

    def file(self, number: int, extension: str) -> Path:
        return self.path / f"{number:03}.{extension}"

    def numbers(self, split: str, extension: str = "json") -> list[int]:
        return [number for number in SPLITS[split] if self.file(number, extension).exists()]

    def write(self, number: int, examples: list[Example]) -> None:
        write_lines((json.dumps(asdict(one), ensure_ascii=False) for one in examples), self.file(number, "json"))
        write_lines([render(examples, self.lexicon)], self.file(number, "txt"))

    def read(self, number: int) -> list[Example]:
        records = [json.loads(line) for line in read_lines(self.file(number, "json"))]
        for record in records:
            record["frames"] = [
                Frame(frame["predicate"], frame["sense"], [Argument(*one) for one in frame["arguments"]])
                for frame in record["frames"]
            ]
        return [Example(**record) for record in records]

    def correct(self, number: int) -> Outcome:
        return correct_sheet(self.read(number), read_lines(self.file(number, "fix")), self.lexicon)
