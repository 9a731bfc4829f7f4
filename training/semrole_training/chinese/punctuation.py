"""The marks that a tree's punctuation most likely was."""

from collections.abc import Iterator
from random import Random

from .skeletons import VERBS, Node

LISTS = {"NP", "QP", "ADJP", "ADVP", "UCP", "DNP", "VCD", "DP", "CLP"}
QUOTES = ["“”"] * 6 + ["「」", "《》", "《》"]


def punctuate(tree: Node, tags: list[str], entities: list[str], chance: Random) -> dict[int, str]:
    marks: dict[int, str] = {}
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
            marks[opening], marks[closing] = pair[0], pair[1]
        for place, child in enumerate(node.children):
            if child.label == "PU" and child.first not in marks:
                marks[child.first] = chance.choice(lone_marks(node, place, tags))
    return marks


def pairs(node: Node, last: int) -> Iterator[tuple[int, int]]:
    """The brackets and quotes among a phrase's children."""
    marks = [child.first for child in node.children if child.label == "PU"]
    if len(marks) < 2:
        return
    if node.label in LISTS and len(marks) % 2 == 0 and (marks[0] == node.first or marks[-1] == node.last):
        yield from zip(marks[::2], marks[1::2], strict=True)
    elif marks[0] == node.first and (node.first > 0 or marks[-1] < last or marks[-2] == last - 1):
        yield marks[0], marks[-1]
    elif node.label in ("VP", "NP") and marks[-1] == node.last and marks[-1] - marks[-2] > 1 and node.last < last:
        yield marks[-2], marks[-1]


def lone_marks(node: Node, place: int, tags: list[str]) -> str:
    """Marks to choose from, the likelier ones repeated."""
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
