"""The senses that each word can have, from `semrole lookup --json` and from the corpus."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from .corpus import Sentence, inventory_of
from .files import read_objects

Key = tuple[str, str]
"""An inventory, and a word in lower case or a sense."""


@dataclass(frozen=True)
class Definition:
    gloss: str
    roles: dict[str, str]
    """Each role's description."""


@dataclass
class Lexicon:
    senses: defaultdict[Key, set[str]] = field(default_factory=lambda: defaultdict(set))
    definitions: dict[Key, Definition] = field(default_factory=dict)

    def read(self, path: Path) -> None:
        for record in read_objects(path, "senses", "semrole lookup --json"):
            for entry in record["senses"]:
                inventory, roles = inventory_of(entry), entry["roles"]
                self.senses[inventory, record["word"].lower()].add(entry["sense"])
                descriptions = {role["role"]: role.get("description", "") for role in roles}
                self.definitions[inventory, entry["sense"]] = Definition(entry.get("gloss", ""), descriptions)

    def learn(self, sentences: Iterable[Sentence]) -> None:
        """Let each word have the senses that it has in these sentences."""
        for sentence in sentences:
            for frame in sentence.frames:
                self.senses[sentence.inventory, sentence.words[frame.predicate].lower()].add(frame.sense)

    def of_word(self, inventory: str, word: str) -> list[str]:
        return sorted(self.senses.get((inventory, word.lower()), ()))

    def defined(self, inventory: str) -> dict[str, Definition]:
        return {sense: definition for (name, sense), definition in self.definitions.items() if name == inventory}
