"""Data frames, series and records."""

import json
import pickle

import pandas as pd
import pytest

import semrole


@pytest.fixture
def reviews():
    columns = {
        "body": ["We ate the soup.", None, "She never sold the shop."],
        "score": [5, 3, 1],
        "day": pd.to_datetime(["2024-05-01 10:00", None, "2024-05-03 00:00"]),
        "tags": [["a"], [], ["b", "c"]],
    }
    return pd.DataFrame(columns, index=pd.Index([30, 20, 10], name="row"))


def test_a_data_frame_keeps_its_index_and_columns(labeler, reviews):
    documents = pickle.loads(pickle.dumps(list(labeler.stream(reviews))))
    assert [(one.doc, len(one), one.meta["score"]) for one in documents] == [(30, 1, 5), (20, 0, 3), (10, 1, 1)]
    table = pd.DataFrame(semrole.rows(documents)).drop_duplicates("doc").set_index("doc")
    assert table["meta_score"].to_dict() == {30: 5, 10: 1} and table.day[10] == reviews.day[10]
    assert next(labeler.label_sentences(documents)).meta == documents[0].meta
    first = next(labeler.stream(reviews, text_column="body", id_column="score"))
    assert (first.doc, first.meta["row"]) == (5, 30)


def test_a_series_keeps_its_labels_and_a_missing_text_ends_nothing(labeler):
    days = pd.date_range("2024-05-01", periods=4)
    series = pd.Series(["We ate.", float("nan"), pd.NA, "We left."], index=days, dtype=object)
    assert [(one.doc, len(one)) for one in labeler.stream(series)] == list(zip(days, [1, 0, 0, 1], strict=True))
    with pytest.warns(semrole.UnlabelledWarning, match="no key `body`"):
        documents = list(labeler.stream([{"n": 1}, {"body": "We ate."}], text_column="body"))
    assert [(len(one), len(one.errors)) for one in documents] == [(0, 1), (1, 0)]


def test_a_number_is_text_and_no_cell_ends_the_stream(labeler):
    cells = [42, 4.5, ["We", "ate"], "We left."]
    for source in (pd.DataFrame({"text": cells}), pd.Series(cells), [{"text": cell} for cell in cells]):
        with pytest.warns(semrole.UnlabelledWarning, match="document 2 is list"):
            texts = [[sentence.text for sentence in one] for one in labeler.stream(source)]
        assert texts == [["42"], ["4.5"], [], ["We left."]]
    assert next(labeler.stream([42]))[0].text == "42"


def test_a_position_is_never_taken_for_an_id(labeler):
    records = [{"id": 1, "text": "We ate."}, {"id": None, "text": "We left."}]
    for source in (records, pd.DataFrame(records, dtype=object)):
        assert [one.doc for one in labeler.stream(source, id_column="id")] == [1, "no-id-1"]
    with pytest.warns(semrole.LossWarning, match="the id 0 is also"):
        list(labeler.stream(["We ate.", {"id": 0, "text": "We left."}]))


def test_python_and_the_command_agree_on_parquet_from_pyarrow(labeler, command, reviews, tmp_path):
    reviews.to_parquet(tmp_path / "in.parquet")
    command("label", tmp_path / "in.parquet", "--id-column", "row", "--out", tmp_path / "command.parquet")
    semrole.write(labeler.stream(reviews), tmp_path / "python.parquet")
    table = pd.read_parquet(tmp_path / "command.parquet")
    pd.testing.assert_frame_equal(table.drop(columns="file"), pd.read_parquet(tmp_path / "python.parquet"))
    assert table.iloc[-1][["doc", "meta_score", "day", "tags"]].tolist() == [10, 1, reviews.day[10], '["b","c"]']

    first = next(labeler.label_sentences(semrole.read(tmp_path / "in.parquet", id_column="row")))
    assert (first.doc, first.file, first.meta["day"]) == (30, str(tmp_path / "in.parquet"), "2024-05-01T10:00:00")


def test_an_empty_document_is_written_too(labeler, reviews):
    lines = map(json.loads, semrole.dumps(labeler.stream(reviews), "documents").splitlines())
    assert [(line["doc"], len(line["sentences"])) for line in lines] == [(30, 1), (20, 0), (10, 1)]


def test_what_a_folder_passes_over_is_a_warning(tmp_path):
    (tmp_path / "a.md").write_text("We **ate**.")
    (tmp_path / "b.pdf").write_text("%PDF")
    with pytest.warns(semrole.LossWarning, match="b.pdf"):
        assert [sentence.text for sentence in semrole.read(tmp_path)] == ["We **ate**."]


def test_frames_go_to_annotation_tools_and_back(labeler, tmp_path):
    def frames(sentences):
        return [(row["sense"], row["role"], row["text"]) for row in semrole.rows(sentences)]

    document = labeler.label("We ate the soup. She sold the shop.")
    semrole.write(document, tmp_path / "todo", "brat")
    assert frames(semrole.read(tmp_path / "todo")) == frames(document)
    accepted = semrole.dumps(document, "label-studio").replace('"predictions"', '"annotations"')
    assert frames(semrole.loads(accepted, "label-studio")) == frames(document)
    with pytest.raises(semrole.SettingError, match="folder"):
        semrole.dumps(document, "brat")
