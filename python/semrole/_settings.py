"""Arguments that several calls take."""

import operator
from collections.abc import Iterable
from os import PathLike

from .errors import SettingError

Path = str | PathLike[str]

LAYERS = ("trees", "predicates")


def layers(given: str | Iterable[str]) -> tuple[bool, bool]:
    """Whether each of `LAYERS` is named."""
    names = {str(name).strip().lower() for name in (given.split(",") if isinstance(given, str) else given)} - {""}
    if unknown := names.difference(LAYERS):
        raise SettingError(f"`{min(unknown)}` is not a layer; choose from {', '.join(LAYERS)}")
    return "trees" in names, "predicates" in names


def thread_count(threads: int | None) -> int:
    """The number that the library takes, in which 0 stands for all cores."""
    if threads is not None and operator.index(threads) < 0:
        raise SettingError(f"threads is {threads}; give a positive number, or None for all cores")
    return threads or 0


def seed_number(seed: int) -> int:
    if not 0 <= operator.index(seed) < 2**64:
        raise SettingError(f"seed is {seed}; give a number from 0 to 2**64 - 1")
    return seed
