"""The steps that put words into Chinese skeletons, and the pupil's vocabulary."""

import json
from collections import Counter
from random import Random

from tokenizers import Tokenizer

from semrole_training.batches import WordList, collate
from semrole_training.chinese.boundaries import Standard
from semrole_training.chinese.collocations import Collocations
from semrole_training.chinese.filling import Blanks
from semrole_training.chinese.parses import Parse
from semrole_training.chinese.pupil import vocabulary_of
from semrole_training.chinese.role_words import SIGNALS
from semrole_training.chinese.segmenter import as_characters, spaced
from semrole_training.chinese.skeletons import content_heads, entities_of, read_skeletons
from semrole_training.corpus import labels_of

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
    senses = collate(sentences, labels_of(sentences), WordList()).senses.tolist()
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
