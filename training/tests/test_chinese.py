"""The steps that put words into Chinese skeletons, and the student's vocabulary."""

import json
from collections import Counter
from random import Random

import numpy as np
from tokenizers import Tokenizer

from semrole_training.batches import Collator, WordList
from semrole_training.chinese.boundaries import Standard, gsd_line
from semrole_training.chinese.collocations import Collocations
from semrole_training.chinese.filling import Blanks
from semrole_training.chinese.gaps import excerpts
from semrole_training.chinese.names import SURNAMES, with_names
from semrole_training.chinese.parses import Parse
from semrole_training.chinese.role_words import SIGNALS
from semrole_training.chinese.segmenter import as_characters, spaced
from semrole_training.chinese.skeletons import content_heads, entities_of, read_skeletons, skeleton
from semrole_training.chinese.student import vocabulary_of
from semrole_training.chinese.treebanks import Arc, condition, read_treebank
from semrole_training.labels import labels_of

TAGS = ["NN", "P", "NR", "VV", "NN", "PU"]
PHRASES = [("IP", 0, 6), ("NP", 0, 1), ("VP", 1, 5), ("PP", 1, 3), ("NP", 2, 3), ("VP", 3, 5), ("NP", 4, 5)]
HEADS = [3, 2, 3, 3, 3, 3]
TEXT = ["工人 在 上海 更换 水管 。", "学生 在 北京 阅读 报纸 。"]


def skeletons(tmp_path, *modifiers):
    """A sentence with each role for its prepositional phrase; `None` leaves its verb without a frame."""

    def row(modifier):
        spans = [("ARG0", [0, 1]), (modifier, [1, 3]), ("ARG1", [4, 5])]
        arguments = [{"role": role, "tokens": span} for role, span in spans]
        return {
            "doc": "d",
            "tokens": [{"text": "[WORD]", "tag": tag} for tag in TAGS],
            "constituents": [{"label": label, "tokens": span} for label, *span in PHRASES],
            "frames": [{"predicate": {"tokens": [3, 4]}, "sense": "更换.01", "arguments": arguments}] * bool(modifier),
        }

    path = tmp_path / "train.json"
    path.write_text("".join(json.dumps(row(modifier)) + "\n" for modifier in modifiers))
    return read_skeletons(path)


def test_content_words_are_heads(tmp_path):
    assert content_heads(skeletons(tmp_path, "ARGM-LOC")[0].tree) == HEADS


def test_words_suit_the_verb_and_the_role(tmp_path):
    collocations = Collocations([Parse(line.split(), TAGS, HEADS, [], [""] * 6) for line in TEXT * 50], set())
    chance = Random(0)
    place, beneficiary = (
        Counter(" ".join(Blanks(one, [""] * 6, {"更换"}).fill(collocations, chance)) for _ in range(50))
        for one in skeletons(tmp_path, "ARGM-LOC", "ARGM-BNF")
    )
    assert place.most_common(1)[0][0] == TEXT[0]
    assert {line.split()[1] for line in beneficiary} <= set(SIGNALS["ARGM-BNF", "P"])


def test_a_role_has_its_words_even_where_the_text_lacks_their_tag(tmp_path):
    collocations = Collocations([Parse(["水管"], ["NN"], [0], [], [""])], {"水管"})
    words = Blanks(skeletons(tmp_path, "ARGM-BNF")[0], [""] * 6, set()).fill(collocations, Random(0))
    assert words[1] in SIGNALS["ARGM-BNF", "P"]


def test_a_main_verb_without_a_frame_is_not_taught_to_be_no_predicate(tmp_path):
    sentences = [skeleton.sentence for skeleton in skeletons(tmp_path, "ARGM-LOC", None)]
    senses = Collator(labels_of(sentences), WordList())(sentences).frames["propbank"].numbers.tolist()
    assert [word for sentence, word, *_ in senses if sentence == 1] == [0, 1, 2, 4, 5]


def test_entities_cover_their_brackets():
    rows = [[""] * 10 + [mark] for mark in ["(ORG*", "*", "*)", "*", "(GPE)"]]
    assert entities_of(rows) == ["ORG", "ORG", "ORG", "", "GPE"]


def test_sources_are_brought_to_one_standard():
    standard = Standard([["他", "不", "是", "孩子", "们"], ["不", "是", "住", "在"]], Counter({"住在": 20}))
    assert standard.gold == [["他", "不", "是", "孩子们"], ["不", "是", "住在"]]
    assert standard.line(["这个", "不是", "三十本", "本子"]) == "这 个 不 是 三十 本 本子"


def test_a_doubtful_boundary_has_no_label_and_numbers_stay_whole():
    assert as_characters("工人 更\t换").tags == ["B", "I", "B", ""]
    assert "".join(spaced("重4.75吨", [0] * 6)) == " 重 4.75 吨"


def test_common_words_are_one_piece_and_digits_are_alike():
    tokenizer = Tokenizer.from_str(vocabulary_of({"水管": 9, "工": 9, "2019年": 9}).tokenizer)
    spelt = [tokenizer.encode(word).tokens for word in ["水管", "水管工", "１９８７年"]]
    assert spelt == [["水管"], ["水管", "##工"], ["0000年"]]


def test_traditional_spellings_share_the_simplified_ids():
    counts = {"更换": 9, "着": 9, "著": 9, "著名": 9, "电": 9}
    tokenizer = Tokenizer.from_str(vocabulary_of(counts).tokenizer)
    for traditional, simplified in [("更換", "更换"), ("著", "着"), ("電換", "电换")]:
        assert tokenizer.encode(traditional).ids == tokenizer.encode(simplified).ids != [0]


def frames_by_excerpt(tags, phrases, frames):
    """Each excerpt's frames, as their predicates with their arguments."""
    record = {
        "tokens": [{"text": "[WORD]", "tag": tag} for tag in tags.split()],
        "constituents": [{"label": label, "tokens": span} for label, *span in phrases],
        "frames": [
            {
                "predicate": {"tokens": [at, at + 1]},
                "sense": "做.01",
                "arguments": [{"role": role, "tokens": span} for role, *span in arguments],
            }
            for at, arguments in frames.items()
        ],
    }
    return [{f.predicate: f.arguments for f in each.sentence.frames} for each in excerpts(skeleton(record, True))]


def test_a_clause_without_its_subject_is_learnt_out_of_that_subjects_sight():
    phrases = [("IP", 0, 4), ("NP", 0, 1), ("VP", 1, 4), ("IP", 2, 4), ("VP", 2, 4), ("NP", 3, 4)]
    found = frames_by_excerpt("PN VV VV NN", phrases, {1: [("ARG0", 0, 1), ("ARG1", 2, 4)], 2: [("ARG1", 3, 4)]})
    assert found == [{1: [(0, 0, "ARG0"), (2, 3, "ARG1")]}, {0: [(1, 1, "ARG1")]}]


def test_a_pivot_is_the_subject_of_the_clause_after_it():
    phrases = [("IP", 0, 4), ("NP", 0, 1), ("VP", 1, 4), ("NP", 2, 3), ("IP", 3, 4), ("VP", 3, 4)]
    found = frames_by_excerpt("PN VV NN VV", phrases, {1: [("ARG0", 0, 1), ("ARG1", 2, 3), ("ARG2", 3, 4)], 3: []})
    assert found[0][3] == [(2, 2, "ARG0")]


def test_a_passive_without_its_patient_teaches_nothing():
    phrases = [("IP", 0, 3), ("NP", 0, 1), ("VP", 1, 3), ("VP", 2, 3)]
    assert frames_by_excerpt("NN SB VV", phrases, {2: []}) == [{}]
    assert frames_by_excerpt("NN SB VV", phrases, {2: [("ARG1", 0, 1)]}) == [{2: [(0, 0, "ARG1")]}]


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


def test_gsds_cuts_before_a_suffix_are_in_doubt(tmp_path):
    sentence = treebank(tmp_path, "1 参观 VV 0 root", "2 图书 NN 3 nmod", "3 馆 SFN 1 dobj")
    assert gsd_line(sentence, Standard([], Counter()), set()) == "参观 图书\t馆"


def test_an_arc_gives_its_words_probability_to_the_spans_that_fit():
    rows = np.array([[0, 0, 0, 0, 100], [0, 0, 1, 0, 300], [0, 0, 1, 1, 500], [0, 3, 3, 1, 900], [1, 0, 0, 1, 700]])
    assert condition(rows, 0, Arc(2, 0, frozenset({"ARG0"})), ["ARG0", "ARG1"]) == 0.4
    assert rows[:, 4].tolist() == [250, 750, 0, 900, 700]
    assert condition(rows, 0, Arc(2, 3, frozenset({"ARG0"})), ["ARG0", "ARG1"]) == 0
    assert rows[3, 4] == 900


def test_a_name_takes_a_pronouns_place():
    ((name, *rest),) = with_names([["他", "笑", "了"], ["天", "亮", "了"]], Random(0))
    assert rest == ["笑", "了"] and set(name) & set(SURNAMES)
