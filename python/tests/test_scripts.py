"""The choice of model by script, through each interface."""

import pytest
import spacy

import semrole
from semrole.allennlp import Predictor
from semrole.spark import _frames, _label_rows

CHINESE, RUSSIAN = "工人昨天没有更换水管。", "Рабочие вчера заменили трубу."


def test_the_script_chooses_the_model(labeler, command):
    english, chinese = labeler.stream(["We ate.", CHINESE])
    frame = next(frame for frame in chinese[0].frames if frame.predicate.text == "更换")
    assert (english[0].frames[0].sense, frame.get("ARG0").text, frame.negated) == ("eat.01", "工人", True)
    assert semrole.dumps(labeler.label(CHINESE), "json") == command("label", "--to", "json", stdin=CHINESE)
    assert "更换" in [verb["verb"] for verb in Predictor().predict(CHINESE)["verbs"]]


def test_another_script_is_an_error_alone_and_a_warning_in_other_text(labeler):
    mixed = f"We ate.\n\n{RUSSIAN}\n\nThey left."
    with pytest.raises(semrole.DataError, match="script"):
        labeler.label(RUSSIAN)
    with pytest.warns(semrole.UnlabelledWarning, match="script"):
        assert [len(sentence.frames) for sentence in labeler.label(mixed)] == [1, 0, 1]
    with pytest.warns(semrole.UnlabelledWarning, match="script"):
        assert not labeler.label_tokens(RUSSIAN.split()).frames
    with pytest.warns(semrole.UnlabelledWarning, match="sentence 1 of document 0"):
        found = [([s.text for s in document], len(document.errors)) for document in labeler.stream([mixed, "Go."])]
    assert found == [(["We ate.", RUSSIAN, "They left."], 1), (["Go."], 0)]

    with pytest.warns(semrole.UnlabelledWarning):
        results = Predictor().predict_batch_json([{"sentence": RUSSIAN}, {"sentence": "We ate."}])
    assert [(len(result["words"]), len(result["verbs"])) for result in results] == [(5, 0), (3, 1)]

    nlp = spacy.blank("en")
    nlp.add_pipe("semrole")
    with pytest.warns(semrole.UnlabelledWarning):
        assert [frame.predicate.text for frame in nlp(mixed)._.frames] == ["ate", "left"]


def test_a_spark_row_is_marked_and_keeps_its_other_sentences(labeler):
    ((frames, error),) = _label_rows(labeler, [(f"{RUSSIAN}\n\nWe ate.".encode(), False)], _frames)
    assert [frame["sense"] for frame in frames] == ["eat.01"] and error.startswith("sentence 0 is in a script")


def test_another_language_is_refused_unless_the_user_names_one():
    german = "Der Bäcker verkauft jeden Morgen frisches Brot."
    for labeler, text in [(semrole.Labeler(), german), (semrole.Labeler("en-fast"), CHINESE)]:
        with pytest.raises(semrole.DataError, match="option `language`"):
            labeler.label(text)
    assert not semrole.Labeler("en-fast", language="en").label(german).errors
