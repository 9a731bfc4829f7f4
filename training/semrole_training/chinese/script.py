"""Traditional characters. Every step works on simplified text, and the finished model maps the one to the other."""

from collections.abc import Iterator

from opencc import OpenCC

simplify = OpenCC("tw2s").convert


def simplified_forms() -> dict[str, str]:
    """Each character that changes when it stands alone."""
    hong_kong = OpenCC("hk2s").convert
    forms = {old: hong_kong(old) if simplify(old) == old else simplify(old) for old in map(chr, range(0x3400, 0xA000))}
    return {old: new for old, new in forms.items() if new != old}


def traditional_spellings(pieces: list[str]) -> Iterator[tuple[str, str]]:
    """Pairs of a spelling and its piece."""
    known = set(pieces)
    for old, new in simplified_forms().items():
        yield from ((mark + old, mark + new) for mark in ("", "##") if mark + new in known)
    for region in ("s2tw", "s2hk", "s2t"):
        convert = OpenCC(region).convert
        yield from ((convert(piece), piece) for piece in pieces)
