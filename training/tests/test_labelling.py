import pytest

from semrole_training.labelling import standoff
from semrole_training.labelling.agreement import agreement
from semrole_training.labelling.corrections import correct_sheet
from semrole_training.labelling.examples import Argument, Example, Frame, to_json
from semrole_training.labelling.held_out import Seen
from semrole_training.labelling.lexicon import Lexicon
from semrole_training.labelling.sheets import sentence_lines

ROLESETS = {"give.01": "transfer", "give_up.07": "quit", "eat.01": "consume"}
ENGLISH = Lexicon(
    "en",
    glosses=ROLESETS,
    aliases={"give": {"give.01": "v", "give_up.07": "v"}, "eat": {"eat.01": "v"}},
    lemmas={"gave": ["give"]},
)
CHINESE = Lexicon("zh", aliases={"点": {"点.01": "v"}, "是": {"是.01": "v"}})


def english():
    text = "She said the cook gave up the plan for the feast today"
    frame = Frame(4, "give.01", [Argument(0, 1, "ARG0"), Argument(6, 8, "ARG2"), Argument(11, 12, "ARGM-LOC")])
    return Example("book", 2, 4, text, text.split(), [frame])


def correct(example, lexicon, *lines):
    return correct_sheet([example], list(lines), lexicon)


def test_edits_change_only_what_they_name():
    fixed = correct(english(), ENGLISH, "1 gave .07 0=the cook -2 1=the plan…feast LOC>TMP").examples[1]
    assert list(sentence_lines(1, fixed, "en"))[1:] == [
        " gave give_up.07 0=the cook C-V=up 1=the plan for the feast TMP=today"
    ]
    assert to_json(fixed)["frames"][0]["predicate"] == {"tokens": [4, 6], "head": 4}
    assert correct(english(), ENGLISH, "1").examples[1] == english()


@pytest.mark.parametrize(
    ("name", "span"), [("the", (6, 7)), ("the#1", (2, 3)), ("the…feast", (6, 11)), ("the#3…today", (9, 12))]
)
def test_a_span_is_the_nearest_unless_counted(name, span):
    example = english()
    example.frames[0].arguments = []
    example.frames[0].predicate = 5
    assert correct(example, ENGLISH, f"1 up 1={name}").examples[1].frames[0].arguments == [(*span, "ARG1")]


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("2", "no entry"),
        ("1 gave 0=the coo", "whole words"),
        ("1 gave 1=plan for", "overlaps"),
        ("1 gave 1=cook…plan", "holds the predicate"),
        ("1 gave eat.01", "no one roleset"),
        ("1 gave BNF=today", "no role"),
        ("1 said 0=She", "no frame"),
    ],
)
def test_a_bad_entry_is_reported_until_a_later_one_replaces_it(line, error):
    assert error in correct(english(), ENGLISH, line).errors[1]
    assert not correct(english(), ENGLISH, line, "1 x").errors


def test_frames_follow_a_recut():
    frames = [Frame(0, "点.01", [Argument(2, 3, "ARG1")]), Frame(4, "是.01", [Argument(5, 6, "ARG1")])]
    example = Example("book", 1, 0, "王强点了头，是他", ["王强点", "了", "头", "，", "是", "他"], frames)
    assert "was re-cut" in correct(example, CHINESE, "1 /王强 点").errors[1]
    fixed = correct(example, CHINESE, "1 /王强 点", "1& 点 0=王强").examples[1]
    assert list(sentence_lines(1, fixed, "zh")) == ["1 王强 点 了 头 ， 是 他", " 点 .01 0=王强 1=头", " 是 .01 1=他"]
    scores = {"words": 100 * 5 / 6.5, "predicates": 50, "senses": 100, "arguments": 40}
    assert agreement([example], [fixed]) == (1, pytest.approx(scores))


def test_stored_labels_hold_no_text_and_refuse_another(tmp_path):
    labels, prose = tmp_path / "labels.jsonl", tmp_path / "book.txt"
    labels.write_text(standoff.to_line(english(), "abc") + "\n")
    assert "cook" not in labels.read_text()
    prose.write_text(f"Title\nOh. {english().text}\n")
    assert list(standoff.join(labels, tmp_path)) == [english()]
    prose.write_text(f"Title\nOh. {english().text.replace('cook', 'king')}\n")
    with pytest.raises(ValueError, match="not the text that was labelled"):
        list(standoff.join(labels, tmp_path))


def test_seven_shared_words_keep_a_sentence_out():
    seen = Seen("en", ["We do n't sell rye bread on Mondays ."])
    assert not seen.admit("Sorry, we don't sell rye bread on holidays.")
    assert seen.admit("Sorry, we don't sell rye bread at night.")
