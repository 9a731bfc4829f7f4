import csv
import json
import pickle
from pathlib import Path

import pandas as pd
import pytest

import semrole

SALE = "Police say the old shop was sold by Maria Ito."
ARTICLES = pd.DataFrame(
    {
        "text": [
            "Ann and Bob bought a mill in Rome on Monday.",
            None,
            "Nobody sold the 🥖 shop to Ann.",
            "张伟买了房子。",
        ],
        "year": [2019, 2020, 2021, 2022],
    }
)


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def test_the_json_of_a_sale(command):
    said, sold = lines(command("events", "--to", "json", "--text", SALE))
    assert [said, sold] == [event.to_dict() for event in semrole.events(SALE)]
    assert sold.pop("happened") > 0.5 and sold.pop("score") > 0.5
    assert sold == {
        "doc": 0,
        "sentence": 0,
        "predicate": {"text": "sold", "start": 28, "end": 32},
        "verb": "sell",
        "sense": "sell.01",
        "agent": {"text": "by Maria Ito", "entity": "Maria Ito", "start": 33, "end": 45},
        "patient": {"text": "the old shop", "entity": "shop", "start": 11, "end": 23},
        "others": [],
        "negated": False,
        "source": {"text": "Police", "entity": "Police", "start": 0, "end": 6},
        "triples": [["the old shop", "was sold by", "Maria Ito"]],
    }


def test_a_table_gives_events_with_its_fields():
    events = list(semrole.events(ARTICLES))
    assert [(e.doc, e.meta["year"], e.agent.entity, e.verb, e.negated) for e in events] == [
        (0, 2019, "Ann", "buy", False),
        (0, 2019, "Bob", "buy", False),
        (2, 2021, "Nobody", "sell", True),
        (3, 2022, "张伟", "买", False),
    ]
    assert (events[0].time.entity, events[3].happened) == ("Monday", None)
    for event in events:
        assert ARTICLES.text[event.doc][event.patient.start : event.patient.end] == event.patient.text
    assert pickle.loads(pickle.dumps(events)) == events


def test_every_kind_of_source_gives_the_same(labeler, tmp_path):
    text = '"We left. They stayed," said Ann.'
    (tmp_path / "a.txt").write_text(text)
    document = labeler.label(text)
    semrole.write(document, tmp_path / "a.jsonl")
    sources = [text, [text], {"text": text}, document, [document], tmp_path / "a.txt", tmp_path / "a.jsonl"]
    for source in sources:
        found = [(event.verb, event.source and event.source.entity) for event in semrole.events(source)]
        assert found == [("leave", "Ann"), ("stay", "Ann"), ("say", None)], source
    assert list(semrole.events([])) == list(semrole.events("")) == []


def test_labelled_input_is_not_labelled_again(command, labeler):
    record = labeler.label("Ann bought a mill.")[0].to_dict()
    record["frames"][0]["sense"] = "buy.99"
    line = json.dumps(record)
    assert [event["sense"] for event in lines(command("events", "--to", "json", stdin=line))] == ["buy.99"]
    assert [event.sense for event in semrole.events(semrole.loads(line, "jsonl"))] == ["buy.99"]
    assert lines(command("events", "--to", "json", "--model", "en", stdin=line))[0]["sense"] == "buy.01"


def test_filters(command):
    assert [e.doc for e in semrole.events(ARTICLES, entity="ann")] == [0, 2]
    assert [e.doc for e in semrole.events(ARTICLES, verb=["sell", "买"])] == [2, 3]
    assert [e.agent.entity for e in semrole.events(ARTICLES, sense="buy.01", entity="Bob")] == ["Bob"]
    kept = command("events", "--to", "json", "--verb", "buy,sell", "--entity", "Ito", "--text", SALE)
    assert [event["verb"] for event in lines(kept)] == ["sell"]


def test_rows_are_those_of_parquet_and_csv(command, tmp_path):
    rows = pd.DataFrame(event.to_row() for event in semrole.events(ARTICLES))
    semrole.write_events(ARTICLES, tmp_path / "events.parquet")
    written = pd.read_parquet(tmp_path / "events.parquet")
    written["triples"] = [tuple(map(tuple, json.loads(cell))) for cell in written.triples]
    pd.testing.assert_frame_equal(rows.astype(object).fillna(""), written.astype(object).fillna(""))

    ARTICLES.to_csv(tmp_path / "articles.csv", index=False)
    command("events", tmp_path / "articles.csv", "--out", tmp_path / "events.csv")
    cells = list(csv.DictReader((tmp_path / "events.csv").open(encoding="utf-8-sig")))
    assert [(row["agent"], row["year"]) for row in cells] == list(zip(rows.agent, rows.year.astype(str), strict=True))


def test_a_format_without_events_is_refused(tmp_path):
    with pytest.raises(semrole.SettingError, match="cannot hold events"):
        semrole.write_events(SALE, tmp_path / "events.conll")
    assert list(Path(tmp_path).iterdir()) == []


def test_meanings_reach_python_and_survive_a_pickle(labeler):
    record = labeler.label("Ann sold a mill.")[0].to_dict()
    record["frames"][0] |= {"gloss": "trade", "sense_score": 0.5}
    record["frames"][0]["arguments"][0] |= {"verbnet": "agent", "function": "PAG"}
    (sentence,) = pickle.loads(pickle.dumps(semrole.loads(json.dumps(record), "jsonl")))
    (frame,), row = sentence.frames, next(semrole.rows(sentence))
    wanted = ["propbank", "trade", 0.5, "agent", "PAG"]
    seller = frame.arguments[0]
    assert [frame.inventory, frame.gloss, frame.sense_score, seller.verbnet, seller.function] == wanted
    assert list(row.values())[-5:] == wanted
    assert semrole.dumps(sentence, "csv").splitlines()[1].endswith('"propbank","trade",0.5,"agent","PAG"')


def test_inventories_are_chosen_by_name():
    labeler = pickle.loads(pickle.dumps(semrole.Labeler(inventory="propbank")))
    assert [frame.inventory for frame in labeler.label("Ann left.")[0].frames] == ["propbank"]
    with pytest.raises(semrole.SettingError, match="no inventory"):
        semrole.Labeler(inventory=["propbank", "verbnet"])


def test_lookup(command):
    senses = semrole.lookup("sold")
    assert senses == json.loads(command("lookup", "--json", "sold"))["senses"]
    assert next(one for one in senses if one["sense"] == "sell.01")["roles"][0]["description"].lower() == "seller"
    assert semrole.lookup("xyzzyq") == []
