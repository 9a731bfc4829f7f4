import doctest
import itertools
import json
import pickle
import subprocess

import pandas as pd
import pytest

import semrole

TEXT = "Café 🥖 closed.\r\n\r\nThe baker who sold Maria a loaf may not return.  She found it out."
TREE = "( (S (NP-SBJ (NNS Bakers)) (VP (VBP sell) (NP (JJ fresh) (NN bread))) (. .)) )"


def roles(frame):
    return [(argument.role, argument.text) for argument in frame.arguments]


def test_the_example_in_the_docstring():
    assert doctest.testmod(semrole) == (0, 3)


def test_a_frame_has_heads_negation_modal_and_antecedent(labeler):
    sold, returns = labeler.label("The baker who sold a loaf to Maria may not return.")[0].frames
    assert roles(sold) == [("ARG0", "The baker"), ("R-ARG0", "who"), ("ARG1", "a loaf"), ("ARG2", "to Maria")]
    assert sold.get("R-ARG0").antecedent == sold.get("arg0")
    assert (sold.sense, sold.get("ARG1").head.lemma, sold.get("ARG0").description) == ("sell.01", "loaf", "seller")
    assert (sold.negated, sold.modal, sold.get("ARG4")) == (False, None, None)
    assert (returns.negated, returns.modal) == (True, "may")


def test_a_modal_is_given_in_full(labeler):
    sentences = labeler.label("We can't go. We won’t go. We'll go. We'd go. Should we go?")
    assert [sentence.frames[-1].modal for sentence in sentences] == ["can", "will", "will", "would", "should"]


def test_a_lone_surrogate_in_an_id_is_replaced(labeler):
    documents = labeler.stream([{"text": "We ate.", "id": "a\udc80"}, {"text": "We ate.", "id": "b"}])
    assert [document[0].doc for document in documents] == ["a\ufffd", "b"]


def places(sentences):
    return list(dict.fromkeys((row["doc"], row["sentence"]) for row in semrole.rows(sentences)))


def test_separate_calls_are_written_as_a_stream_is(labeler):
    texts = [TEXT, "", "We ate.", "We ate."]
    documents = [pickle.loads(pickle.dumps(labeler.label(text))) for text in texts]
    for format in ("json", "conll", "conllu", "csv"):
        assert semrole.dumps(documents, format) == semrole.dumps(labeler.stream(texts), format)
    first, _, second, _ = documents
    assert places([first[2], second[0], first[1]]) == [(0, 2), (1, 0), (0, 1)]
    assert places([first + second, labeler.label({"text": "We ate.", "id": 7})])[-2:] == [(1, 0), (7, 0)]


def test_sentences_made_alone_become_documents_of_their_own(labeler):
    made = [semrole.Sentence.from_words(["We", "ate"]), semrole.Sentence.from_tree(TREE)]
    assert [sentence.doc for sentence in labeler.label_sentences(made)] == [0, 1]
    assert places([labeler.label_tokens(["We", "ate"]), labeler.label_tree(TREE)]) == [(0, 0), (1, 0)]
    assert places(labeler.label_sentences(labeler.label(TEXT)[:0:-1])) == [(0, 2), (0, 1)]


@pytest.mark.parametrize("prefix", ["", "\ufeff", "\ud83d \0 "])
def test_offsets_slice_the_string(labeler, prefix):
    text = prefix + TEXT
    sentences = labeler.label(text)[1:]
    frames = [frame for sentence in sentences for frame in sentence.frames]
    spans = [*sentences, *sentences[0].tokens, *(s for f in frames for s in (f.predicate, *f.arguments))]
    assert len(frames) >= 3
    assert [text[span.start : span.end] for span in spans] == [span.text for span in spans]


RUST = """
use semrole::formats::{OutputFormat, Writer};
fn main() -> semrole::Result<()> {
    let mut writer = Writer::new(std::io::stdout(), OutputFormat::Json);
    for sentence in semrole::Labeler::load("en")?.label(&std::env::args().nth(1).unwrap())? {
        writer.write(&sentence)?;
    }
    writer.finish().map(drop)
}
"""


def test_command_rust_and_python_agree(labeler, command, rust):
    sentences = labeler.label(TEXT)
    expected = command("label", "--to", "json", stdin=TEXT)
    assert semrole.dumps(sentences, "json") == expected == subprocess.check_output([rust(RUST), TEXT]).decode()
    for sentence, record in zip(sentences, map(json.loads, expected.splitlines()), strict=True):
        assert sentence.to_dict() == record
        found = [(a.role, a.start, a.end, a.head.index) for f in sentence.frames for a in f.arguments]
        assert found == [(a["role"], a["start"], a["end"], a["head"]) for f in record["frames"] for a in f["arguments"]]


def test_a_stream_has_a_result_for_each_document_whatever_the_batches(labeler, command, monkeypatch):
    documents = [{"text": TEXT, "id": "a"}, {"text": " "}, {"text": "We ate.", "id": 7}, {"text": TEXT}]
    expected = command("label", "--from", "jsonl", "--to", "json", stdin="\n".join(map(json.dumps, documents)))
    monkeypatch.setattr("semrole._labeler.BATCH_WORDS", 3)
    for one in (labeler, semrole.Labeler(threads=1)):
        results = list(one.stream(iter(documents)))
        assert list(map(len, results)) == [3, 0, 1, 3]
        assert semrole.dumps(results, "json") == expected


@pytest.mark.parametrize("text", ["We ate.", ""])
def test_a_stream_can_be_endless(text):
    assert next(semrole.Labeler("en-fast", threads=1).stream(itertools.repeat(text))) is not None


def test_a_stream_yields_what_came_before_a_bad_document(labeler):
    stream = labeler.stream(["We ate.", b"3"])
    assert next(stream)[0].text == "We ate."
    with pytest.raises(TypeError, match="document 1 is bytes"):
        next(stream)


def test_own_tokens_trees_and_predicates(labeler):
    sentence = labeler.label_tokens(["New York", "wants", "to", "sell", "bonds"], predicates=[3])
    assert [roles(frame) for frame in sentence.frames] == [[("ARG0", "New York"), ("ARG1", "bonds")]]
    assert labeler.label_tokens(["We", "ate"], predicates=[]).frames == ()
    sentence = labeler.label_tree(TREE)
    assert sentence.tree == "(TOP (S (NP (NNS Bakers)) (VP (VBP sell) (NP (JJ fresh) (NN bread))) (. .)))"
    assert roles(sentence.frames[0]) == [("ARG0", "Bakers"), ("ARG1", "fresh bread")]
    assert list(labeler.label_sentences([semrole.Sentence.from_tree(TREE)], given="Trees")) == [sentence]


def test_labelling_goes_on_after_a_sentence_without_its_layer(labeler):
    sentences = [semrole.Sentence.from_words(["We", "ate"]), semrole.Sentence.from_tree(TREE)]
    results = labeler.label_sentences(sentences, given="trees")
    with pytest.raises(semrole.DataError, match="no tree"):
        next(results)
    assert [sentence.frames for sentence in results] == [labeler.label_tree(TREE).frames]


def test_settings_and_sentences_survive_pickling(labeler):
    text = "The sale of the shop upset Maria."
    verbs = pickle.loads(pickle.dumps(semrole.Labeler("en-fast", verbs_only=True)))
    assert [frame.predicate.text for frame in verbs.label(text)[0].frames] == ["upset"]
    assert len(labeler.label(text)[0].frames) == 2 and len(pickle.dumps(verbs)) < 1000
    document = labeler.label(TEXT)
    assert pickle.loads(pickle.dumps(document)) == document != labeler.label(TEXT + " No.")
    assert pickle.loads(pickle.dumps(document[1].frames)) == document[1].frames


@pytest.mark.parametrize(
    ("text", "format"),
    [
        ("# sent_id = mine\n1\tGo\tgo\tVERB\tVB\tMood=Imp\t0\troot\t_\tKey=1\n", "conllu"),
        ("d 3 0 Go VB (TOP(VP*)) - - 2 Anna (EVENT) (7)\n", "conll"),
    ],
)
def test_a_pickle_keeps_the_columns_that_no_stage_reads(text, format):
    document = semrole.loads(text, format)
    assert pickle.loads(pickle.dumps(document)) == document


def test_rows_agree_with_the_csv_format(labeler, tmp_path):
    documents = list(labeler.stream([TEXT, "We ate."]))
    semrole.write(documents, tmp_path / "table.csv")
    expected, table = pd.read_csv(tmp_path / "table.csv"), pd.DataFrame(semrole.rows(documents))
    # A column with no values has no type to compare.
    pd.testing.assert_frame_equal(
        table[expected.columns].dropna(axis=1, how="all"), expected.dropna(axis=1, how="all"), atol=1e-4
    )
    assert list(table["antecedent"].dropna()) == ["The baker"]


def test_a_trained_model_scores_saves_and_pickles(corpus, command, tmp_path):
    (tmp_path / "mine").write_text(corpus)
    model = semrole.train(tmp_path / "mine", base="en-fast", name="mine")
    model.save(tmp_path / "mine.semrole")
    labeler = semrole.Labeler(tmp_path / "mine.semrole")
    scores = labeler.evaluate(semrole.loads(corpus, "conll"), given=["trees", "predicates"])
    assert (scores["arguments"]["f1"], model.card["name"], model.language) == (100, "mine", "en")
    flags = ["--model", tmp_path / "mine.semrole", "--given", "trees,predicates", "--json"]
    assert scores == json.loads(command("eval", tmp_path / "mine", *flags))
    data = pickle.dumps(labeler)
    (tmp_path / "mine.semrole").unlink()
    first, second = pickle.loads(data), pickle.loads(data)
    assert first._model is second._model
    assert roles(first.label_tokens(["maids", "wash", "floors"], [1]).frames[0]) == [
        ("Doer", "maids"),
        ("Thing", "floors"),
    ]


def test_a_corpus_can_be_several_files_and_tells_its_language(tmp_path):
    header = "# global.columns = ID FORM UP:PRED UP:ARGSPANS\n"
    for name, (who, verb, what) in {"a": ("工人", "更换", "水管"), "b": ("学生", "阅读", "报纸")}.items():
        rows = f"1 {who} _ _\n2 {verb} {verb} Doer:1|Thing:3\n3 {what} _ _\n"
        (tmp_path / f"{name}.conllup").write_text(header + rows, encoding="utf-8")
    files = sorted(tmp_path.iterdir())
    model = semrole.train(files)
    assert (model.language, semrole.Labeler(model).evaluate(files)["sentences"]) == ("zh", 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp936", "cp950", "utf_16", "big5"])
def test_encodings_go_by_pythons_names(tmp_path, encoding):
    (tmp_path / "in.txt").write_text("工人在上海。", encoding=encoding)
    assert [sentence.text for sentence in semrole.read(tmp_path / "in.txt", encoding=encoding)] == ["工人在上海。"]


def test_a_bad_line_is_named_and_reading_goes_on(tmp_path):
    (tmp_path / "in.jsonl").write_text('{oops\n{"text": "We ate."}\n')
    sentences = semrole.read(tmp_path / "in.jsonl")
    with pytest.raises(semrole.InputError) as caught:
        next(sentences)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.line, next(sentences).text) == (str(tmp_path / "in.jsonl"), 1, "We ate.")


def test_a_failed_write_leaves_the_old_file(labeler, tmp_path):
    (tmp_path / "out.json").write_text("old")
    with pytest.raises(TypeError):
        semrole.write(labeler.stream(["We ate.", b"3"]), tmp_path / "out.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda _: semrole.Labeler("english"), semrole.SettingError, "built-in model"),
        (lambda _: semrole.Labeler(__file__), semrole.ModelError, "not a semrole model"),
        (lambda _: semrole.Labeler(min_score=float("nan")), semrole.SettingError, "0 to 1"),
        (lambda _: semrole.Labeler(threads=-1), semrole.SettingError, "None for all cores"),
        (lambda _: list(semrole.read("missing.txt")), FileNotFoundError, "No such file or directory: .missing.txt"),
        (lambda _: semrole.dumps([], "pdf"), semrole.SettingError, "choose from"),
        (lambda _: semrole.write([], "out.pdf"), semrole.SettingError, "names no format"),
        (lambda _: semrole.train([]), semrole.DataError, "."),
        (lambda it: it.label(b"We ate."), TypeError, "bytes"),
        (lambda it: it.stream("We ate."), TypeError, "single"),
        (lambda it: it.stream(pd.DataFrame({"a": [1], "b": [2]})), semrole.SettingError, "choose from `a`, `b`"),
        (lambda _: semrole.dumps([], "parquet"), semrole.SettingError, "is no text"),
        (lambda it: it.label_tokens("We ate"), TypeError, "list of words"),
        (lambda it: it.label_tokens([]), semrole.DataError, "at least one"),
        (lambda it: it.label_tokens(["We", ""]), semrole.DataError, "word 1 is empty"),
        (lambda it: it.label_tokens(["We", "ate"], [2]), semrole.DataError, "from 0 to 1"),
        (lambda it: it.label_tokens(itertools.repeat("We")), semrole.DataError, "more than 10000 tokens"),
        (lambda it: it.label_tokens([["We", "ate"]]), TypeError, "word 0 is list"),
        (lambda it: it.label_tokens(["We", "ate", "it"], [0, 1, 0]), semrole.DataError, "not a mark"),
        (lambda it: it.label_tokens(["We", "ate"], [False, True]), semrole.DataError, "not a mark"),
        (lambda it: it.label(["We ate."]), TypeError, "`stream` takes many"),
        (lambda _: semrole.train([], seed=-1), semrole.SettingError, "seed is -1"),
        (lambda it: it.label_tree("(S (NP"), semrole.InputError, r"\)"),
        (lambda it: it.label_sentences([], given="tags"), semrole.SettingError, "not a layer"),
        (lambda it: list(it.label_sentences(["We ate."])), TypeError, "expected a Sentence"),
        (lambda it: list(it.label_sentences(semrole.loads("We ate", "tokens"), "trees")), semrole.DataError, "no tree"),
    ],
)
def test_errors_are_specific(labeler, call, error, message):
    with pytest.raises(error, match=message):
        call(labeler)


def test_a_dictionary_is_a_list_or_a_file_and_travels_with_the_labeler(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("更换水管 3 v\n", encoding="utf-8")
    labelers = [semrole.Labeler(dictionary=words) for words in (iter(["更换水管"]), path)]
    path.unlink()
    for labeler in (*labelers, pickle.loads(pickle.dumps(labelers[1]))):
        assert [token.text for token in labeler.label("工人更换水管。")[0].tokens] == ["工人", "更换水管", "。"]
    with pytest.raises(semrole.SettingError, match="has a space"):
        semrole.Labeler(dictionary=["智能 门锁"])


def test_a_model_adapts_to_corrections_and_reports():
    def sale(buyer):
        text = f"We sold bread to {buyer}."
        spans = [("ARG0", 0, 2), ("ARG1", 8, 13), ("Customer", 17, len(text) - 1)]
        arguments = [{"role": role, "start": start, "end": end} for role, start, end in spans]
        return json.dumps({"text": text, "frames": [{"predicate": {"start": 3, "end": 7}, "arguments": arguments}]})

    corrections = semrole.loads("\n".join(map(sale, ["Maria", "the school", "our neighbours"])), "jsonl")
    base = semrole.Model("en-fast")
    adapted = base.adapt(corrections, name="shop")
    assert base.report is None
    assert adapted.report.kept["right"] == 3
    assert adapted.report.after["arguments"]["f1"] > adapted.report.before["arguments"]["f1"]
    assert "warning: " in str(adapted.report) and adapted.card["name"] == "shop"
    (sentence,) = semrole.Labeler(adapted).label("They sold cakes to the tourists.")
    assert [(one.role, one.text) for one in sentence.frames[0].arguments][-1] == ("Customer", "the tourists")

    renamed = semrole.loads(sale("Maria").replace("Customer", "ARG2"), "jsonl")
    scores = [semrole.Labeler(base).evaluate(renamed, "predicates", match=how) for how in ("exact", "head")]
    assert [one["arguments"]["right"] for one in scores] == [2, 3]


def test_the_least_certain_sentence_keeps_its_record():
    odd = "Left right left he them marching on over by for with."
    rows = [{"id": "a", "text": "She sold the car."}, {"id": "b", "text": odd, "page": 3}]
    (sentence,) = semrole.Labeler("en-fast", language="en").least_certain(rows, 1)
    assert (sentence.doc, sentence.text, sentence.meta) == ("b", odd, {"page": 3})
