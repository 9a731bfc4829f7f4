"""What a sentence holds. Offsets count characters in the document, so they slice the labelled string."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Token:
    """A word or a punctuation mark. `index` is its position in the sentence; `tag` and `lemma` are empty if unknown."""

    index: int
    text: str
    start: int
    end: int
    tag: str
    lemma: str


@dataclass(frozen=True, slots=True)
class Span:
    """Adjacent tokens. `tokens` has their positions in the sentence, and `head` is the main one, where it is known."""

    text: str
    start: int
    end: int
    tokens: range
    head: Token | None


@dataclass(frozen=True, slots=True)
class Argument(Span):
    """A span that fills a role, such as `ARG0` or `ARGM-TMP`. `C-X` continues an `X`, and `R-X` stands for one."""

    role: str
    description: str | None
    """What the role means for this sense, such as "seller"."""
    score: float | None
    """The probability that span and role are right, where a model gave them."""
    antecedent: Argument | None = None
    """What a relative pronoun stands for: "the baker" for "who" in "the baker who left"."""
    verbnet: str | None = None
    """VerbNet's name for the role, such as "recipient", where the lexicon has it."""
    function: str | None = None
    """PropBank's function tag for the role, such as `PAG` for an agent, where the lexicon has it."""


@dataclass(frozen=True, slots=True)
class Frame:
    """A predicate and its arguments, from left to right."""

    predicate: Span
    sense: str
    """The roleset, such as `sell.01`, or the bare lemma where no roleset lists the word."""
    arguments: tuple[Argument, ...]
    negated: bool
    """Whether a modifier such as "not" or "never" negates the predicate."""
    modal: str | None
    """The modal that qualifies the predicate, in full and in lower case: "may", and "will" for "won't"."""
    inventory: str | None = None
    """Whose sense and roles these are: `propbank`, `framenet` or `custom`."""
    gloss: str | None = None
    """What the sense means, where the lexicon has that."""
    sense_score: float | None = None
    """The probability that the sense is the right one of the word's, where a model chose it."""

    def get(self, role: str) -> Argument | None:
        """The first argument with this role, if there is one."""
        role = role.upper()
        return next((argument for argument in self.arguments if argument.role.upper() == role), None)
