import json

import pytest

from semrole_training.corpus import read_annotated
from semrole_training.labelling import targets

WORDS = ["In", "May", "we", "sold", "arms", "along", "roads"]
UNITS = {
    "in": {"Temporal_collocation": "in (preposition)", "Fields": "in regard (preposition)"},
    "may": {"Calendric_unit": "May (noun)"},
    "sold": {"Commerce_sell": "sell (verb)"},
    "arms": {"Weapon": "arms (noun)", "Body_parts": "arm (noun)"},
    "along": {"Accompaniment": "along with (preposition)"},
}


def test_answers_complete_a_full_text_without_its_words_being_stored(tmp_path):
    corpus, lexicon, labels, out = (tmp_path / name for name in ("corpus", "lexicon", "labels", "out"))
    predicate = {"text": "sold", "tokens": [3, 4], "head": 3}
    sale = {"predicate": predicate, "inventory": "framenet", "sense": "Commerce_sell", "arguments": []}
    place = {"doc": "a", "start": 0, "end": 31, "text": " ".join(WORDS)}
    corpus.write_text(json.dumps(place | {"tokens": [{"text": word} for word in WORDS], "frames": [sale]}))
    entries = {word: [{"sense": frame, "uses": [use]} for frame, use in own.items()] for word, own in UNITS.items()}
    lexicon.write_text("\n".join(json.dumps({"word": word, "senses": senses}) for word, senses in entries.items()))

    def run(*arguments):
        targets.main(list(map(str, arguments)))

    run("sheets", corpus, lexicon, tmp_path)
    assert (tmp_path / "000.txt").read_text().splitlines()[:2] == [
        "0: [0 In] [1 May] we sold/Commerce_sell [4 arms] along roads",
        "  0 In: Temporal_collocation",
    ]
    for answers, fault in [("", "0 has no line"), ("0: 0 Fields", "`0 Fields` is not"), ("0: 3 skip", "`3 skip` is")]:
        (tmp_path / "000.fix").write_text(answers)
        with pytest.raises(SystemExit, match=fault):
            run("check", corpus, lexicon, tmp_path / "000.fix")

    (tmp_path / "000.fix").write_text("0: 0 Temporal_collocation, 4 skip")
    run("store", corpus, lexicon, tmp_path, labels)
    assert "arms" not in labels.read_text()
    run("join", corpus, labels, out)
    (sentence,) = read_annotated(out)
    found = [(frame.predicate, frame.sense, frame.has_arguments) for frame in sentence.frames]
    assert found == [(3, "Commerce_sell", True), (0, "Temporal_collocation", False)]
    assert (sentence.all_predicates, sentence.undecided) == (True, {4})

    corpus.write_text(corpus.read_text().replace("In May", "In June"))
    with pytest.raises(SystemExit, match="lacks 1 of the labelled sentences"):
        run("join", corpus, labels, out)
