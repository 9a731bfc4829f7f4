"""What training tells of a new model."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Report:
    """Scores on sentences that the model has not learnt from, with predicates given. It prints as a table."""

    after: dict[str, Any] | None
    """The new model's, as `Labeler.evaluate` gives them."""
    before: dict[str, Any] | None
    """Those of the model that it started from, unless that has other roles."""
    kept: dict[str, Any] | None
    """After `adapt`, how many of the corrected frames (`total`) come out exactly as corrected (`right`)."""
    warnings: list[str]
    """What limits the model, and the remedy."""
    table: str = field(repr=False)

    def __str__(self) -> str:
        return "\n".join([*self.table.splitlines(), *(f"warning: {warning}" for warning in self.warnings)])
