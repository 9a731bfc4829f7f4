"""The short role names of sheets and corrections: `0`, `TMP`, `C-1`, `R-0`."""

from .examples import PARTICLE

SHARED = "0 1 2 3 4 ADV DIR DIS EXT LOC MNR NEG PRD PRP TMP "
NAMES = {
    "en": (SHARED + "5 A ADJ CAU COM CXN GOL LVB MOD PRR REC 1-DSP").split(),
    "zh": (SHARED + "BNF DGR FRQ TPC SUP").split(),
}
"""The roles of EWT and of the Chinese PropBank."""

SUPPORT = "rel-Sup"


def short(role: str) -> str:
    return role.replace("ARGM-", "").replace("ARG", "").replace(SUPPORT, "SUP")


def long(name: str, language: str) -> str:
    name = short(name).upper()
    if name in ("V", PARTICLE):
        return PARTICLE
    prefix = name[:2] if name.startswith(("C-", "R-")) else ""
    base = name.removeprefix(prefix)
    if base not in NAMES[language]:
        raise ValueError(f"{name} is no role; use {' '.join(NAMES[language])}, with C- or R- if need be")
    if base == "SUP":
        return prefix + SUPPORT
    return prefix + ("ARG" if base[0].isdigit() or base == "A" else "ARGM-") + base


def is_modifier(role: str) -> bool:
    return "ARGM-" in role
