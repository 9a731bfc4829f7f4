import json

from semrole.allennlp import Predictor

SENTENCE = "The baker has wanted to sell bread."


def test_the_shape_is_allennlps(command):
    predictor = Predictor()
    result = predictor.predict(sentence=SENTENCE)
    assert result["words"] == ["The", "baker", "has", "wanted", "to", "sell", "bread", "."]
    assert [verb["verb"] for verb in result["verbs"]] == ["wanted", "sell"]
    assert result["verbs"][1] == {
        "verb": "sell",
        "description": "[ARG0: The baker] has wanted to [V: sell] [ARG1: bread] .",
        "tags": ["B-ARG0", "I-ARG0", "O", "O", "O", "B-V", "B-ARG1", "O"],
    }
    assert result == predictor.predict_tokenized(result["words"]) == predictor.predict_json({"sentence": SENTENCE})
    assert result == json.loads(command("label", "--text", SENTENCE, "--to", "allennlp"))


def test_each_input_has_one_result_and_is_not_split():
    texts = ["", "We ate. They left.", " \n", "The sale"]
    results = Predictor("en-fast").predict_batch_json([{"sentence": text} for text in texts])
    assert [(len(result["words"]), len(result["verbs"])) for result in results] == [(0, 0), (6, 2), (0, 0), (2, 0)]


def test_from_path_stands_in_for_an_archive_and_a_light_verb_keeps_its_subject():
    text = "The council did not make a decision."
    for path in ["https://example.org/structured-prediction-srl-bert.tar.gz", "srl.tar.gz", "en"]:
        (verb,) = Predictor.from_path(path, cuda_device=0).predict(sentence=text)["verbs"]
        assert verb["description"].startswith("[ARG0: The council] did [ARGM-NEG: not] [V: make]")
