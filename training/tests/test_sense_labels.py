import json
from collections import Counter

import pytest

from semrole_training.corpus import read_annotated
from semrole_training.labelling import senses
from semrole_training.labelling.examples import Example
from semrole_training.labelling.folder import Folder
from semrole_training.labelling.lexicon import Lexicon

TEXT = "Police charged him, and his shares fell."
WORDS = ["Police", "charged", "him", ",", "and", "his", "shares", "fell", "."]


def test_answers_reach_training_without_the_text_being_stored(tmp_path):
    (tmp_path / "wikinews.txt").write_text(f"A title\nIt was late. {TEXT}\n")
    sentence = Example("wikinews", 2, 13, TEXT, WORDS, [])
    glosses = {"charge.01": "ask a price", "charge.05": "accuse", "share.01": "divide", "fall.01": "move down"}
    lexicon = Lexicon("en", glosses, {roleset: {} for roleset in glosses})
    groups = []
    for word, at in [(("charge", "v"), 1), (("share", "n"), 6), (("fall", "v"), 7)]:
        chosen = [senses.Occurrence(sentence, at, [name for name in glosses if name.startswith(word[0])], ())]
        groups.append((senses.heading(word, chosen, lexicon, Counter()), chosen))
    senses.write_sheets(groups, Folder(tmp_path))
    assert "2 Police charged him, and his *shares* fell." in (tmp_path / "001.txt").read_text()

    labels, out = tmp_path / "labels.jsonl", tmp_path / "out.json"
    options = [f"--sheets={tmp_path}", f"--prose={tmp_path}", f"--labels={labels}", f"--out={out}"]
    for answers, fault in [
        ("charge.05 1\nnone 2", "3 has no answer"),
        ("charge.05 1\nnone 1-3", "1 has charge.05 and none"),
        ("charge.05 1-2\nskip 3", "2 has charge.05; give one of share.01"),
        ("none 1-4", "`1-4` after none is no number or range from 1 to 3"),
    ]:
        (tmp_path / "001.fix").write_text(answers)
        with pytest.raises(SystemExit, match=fault):
            senses.main(["store", *options])

    (tmp_path / "001.fix").write_text("charge.05 1\nnone 2\nskip 3\n")
    senses.main(["store", *options])
    assert "Police" not in labels.read_text()
    senses.main(["join", *options])
    assert json.loads(out.read_text()) == {
        "tokens": [{"text": word} for word in WORDS],
        "frames": [{"predicate": {"tokens": [1, 2]}, "sense": "charge.05"}],
        "no_frame": [6],
    }
    [learnt] = read_annotated(out, partial=True)
    assert not learnt.frames[0].has_arguments
    assert 6 not in learnt.undecided and 7 in learnt.undecided
