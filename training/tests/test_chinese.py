"""The steps that train the Chinese network."""

import json
from random import Random

import numpy as np

from semrole_training.chinese.names import SURNAMES, with_names
from semrole_training.chinese.skeletons import read_skeletons
from semrole_training.chinese.treebanks import Arc, condition, read_treebank


def test_a_skeleton_shows_its_tags_and_predicates_and_documents_without_roles_are_left_out(tmp_path):
    tokens = [{"text": "[WORD]", "tag": tag} for tag in ["NN", "VV", "PU"]]
    frame = {"predicate": {"tokens": [1, 2]}, "sense": "更换.01", "arguments": [{"role": "ARG0", "tokens": [0, 1]}]}
    records = [{"doc": doc, "tokens": tokens, "frames": frames} for doc, frames in [(0, [frame]), (0, []), (1, [])]]
    (tmp_path / "train.json").write_text("".join(json.dumps(record) + "\n" for record in records))
    found = [sentence.words for sentence in read_skeletons(tmp_path / "train.json")]
    assert found == [["<NN>", "更换", "<PU>"], ["<NN>", "<VV>", "<PU>"]]


def treebank(tmp_path, *rows):
    path = tmp_path / "treebank"
    lines = ("{}\t{}\t_\t_\t{}\t_\t{}\t{}\t_\t_\n".format(*row.split()) for row in rows)
    path.write_text("# a comment\n" + "".join(lines) + "\n", encoding="utf-8")
    (sentence,) = read_treebank(path)
    return sentence


def test_a_word_with_two_heads_is_one_word_with_two_arcs(tmp_path):
    sentence = treebank(tmp_path, "1 他 PN 2 Agt", "1 他 PN 3 Agt", "2 去 VV 0 Root", "3 买 VV 2 ePurp")
    assert sentence.words == ["他", "去", "买"]
    assert sentence.arcs == [Arc(1, 0, {"ARG0"}), Arc(2, 0, {"ARG0"})]


def test_an_arc_gives_its_words_probability_to_the_spans_that_fit():
    rows = np.array([[0, 0, 0, 0, 100], [0, 0, 1, 0, 300], [0, 0, 1, 1, 500], [0, 3, 3, 1, 900], [1, 0, 0, 1, 700]])
    assert condition(rows, 0, Arc(2, 0, frozenset({"ARG0"})), ["ARG0", "ARG1"]) == 0.4
    assert rows[:, 4].tolist() == [250, 750, 0, 900, 700]
    assert condition(rows, 0, Arc(2, 3, frozenset({"ARG0"})), ["ARG0", "ARG1"]) == 0
    assert rows[3, 4] == 900


def test_a_name_takes_a_pronouns_place():
    ((name, *rest),) = with_names([["他", "笑", "了"], ["天", "亮", "了"]], Random(0))
    assert rest == ["笑", "了"] and set(name) & set(SURNAMES)
