"""The characters that a tree's masked punctuation most likely was."""

from collections.abc import Iterator
from random import Random

from .skeletons import VERBS, Node

LISTS = {"NP", "QP", "ADJP", "ADVP", "UCP", "DNP", "VCD", "DP", "CLP"}
QUOTES = ["“”"] * 6 + ["「」", "《》", "《》"]


def punctuate(tree: Node, tags: list[str], entities: list[str], chance: Random) -> dict[int, str]:
    punctuation: dict[int, str] = {}
    for node in tree.walk():
        for opening, closing in pairs(node, tree.last):
            title = entities[opening + 1] in ("WORK_OF_ART", "LAW")
            pair = (
                "（）"
                if node.label == "PRN"
                else "《》"
                if title
                else chance.choice(QUOTES if node.label == "NP" else QUOTES[:7])
            )
            punctuation[opening], punctuation[closing] = pair[0], pair[1]
        for place, child in enumerate(node.children):
            if child.label == "PU" and child.first not in punctuation:
                punctuation[child.first] = chance.choice(unpaired(node, place, tags))
    return punctuation


def pairs(node: Node, last: int) -> Iterator[tuple[int, int]]:
    """The brackets and quotes among a phrase's children."""
    places = [child.first for child in node.children if child.label == "PU"]
    if len(places) < 2:
        return
    if node.label in LISTS and len(places) % 2 == 0 and (places[0] == node.first or places[-1] == node.last):
        yield from zip(places[::2], places[1::2], strict=True)
    elif places[0] == node.first and (node.first > 0 or places[-1] < last or places[-2] == last - 1):
        yield places[0], places[-1]
    elif node.label in ("VP", "NP") and places[-1] == node.last and places[-1] - places[-2] > 1 and node.last < last:
        yield places[-2], places[-1]


def unpaired(node: Node, place: int, tags: list[str]) -> str:
    """Punctuation to choose from, the likelier ones repeated."""
    at = node.children[place].first
    before, after = node.children[max(place - 1, 0)], node.children[min(place + 1, len(node.children) - 1)]
    closes = at > 0 and tags[at - 1] == "PU"
    if at == len(tags) - 1:
        return "。。。”" if closes else "。。。？？！" if tags[at - 1] == "SP" else "。" * 40 + "？？！！.；"
    if at == len(tags) - 2 and tags[-1] == "PU":
        return "。。！”"
    if at == 0:
        return "“"
    if node.label == "VP" and before.label in VERBS | {"AS"} and after.label in ("IP", "CP", "PU"):
        return "：：，" if tags[at + 1] == "PU" else "，" * 6 + "："
    if node.label == "VP" and before.label == "PU":
        return "“"
    if node.label == "PRN":
        return "，——：" if place == 0 else "，"
    if node.label in LISTS and "IP" not in (before.label, after.label):
        if before.label == after.label == "NR":
            return "、" * 8 + "·"
        return "、" * 12 + "，" if before.label == after.label or node.label == "UCP" else "、，，，："
    if before.label == after.label and max(before.last - before.first, after.last - after.first) < 3:
        return "、、，" if node.label == "VP" else "，" * 9 + "、"
    return "，" * 25 + ",；" if before.label == after.label else "，" * 25 + ","
