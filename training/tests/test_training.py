"""Trains tiny networks from encoders made on the spot, and checks that Rust computes what PyTorch does."""

import json
import subprocess
from pathlib import Path

import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from semrole_training.__main__ import command_line
from semrole_training.batches import CERTAIN, WordList
from semrole_training.corpus import Labels, labels_of, read_annotated
from semrole_training.network import Network
from semrole_training.pieces import Speller
from semrole_training.pretrained import Thinning, from_pretrained
from semrole_training.teach import annotate

SEMROLE = Path(__file__).parents[2] / "target/debug/semrole"
CPU = torch.device("cpu")
TEXT = [
    f"{who} {did} {what}{when}."
    for who in ("The baker", "Maria", "A tall NASA pilot")
    for did in ("sold", "didn’t paint", "has washed")
    for what in ("a boat", "the old café tables")
    for when in ("", " on Monday")
]
SHAPE = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 96}
FAMILIES = {
    "bert": lambda size: transformers.BertConfig(vocab_size=size, **SHAPE),
    "roberta": lambda size: transformers.RobertaConfig(vocab_size=size, **SHAPE),
    "mpnet": lambda size: transformers.MPNetConfig(vocab_size=size, **SHAPE),
    "distilbert": lambda size: transformers.DistilBertConfig(vocab_size=size, dim=64, n_layers=2, n_heads=4),
}


def semrole(*arguments, text=None):
    return subprocess.check_output([SEMROLE, *map(str, arguments)], input=text, encoding="utf-8")


def run(*arguments):
    command_line().run([str(argument) for argument in arguments])


def make_encoder(folder, family):
    letters = "abcdefghijklmnopqrstuvwxyz.'"
    words = ["the", "baker", "maria", "sold", "paint", "wash", "##ed", "boat", "table", "monday"]
    pieces = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", *letters, *(f"##{letter}" for letter in letters), *words]
    tokenizer = Tokenizer(models.WordPiece({piece: i for i, piece in enumerate(pieces)}, unk_token="[UNK]"))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.BertNormalizer(), pre_tokenizers.BertPreTokenizer()
    marks = {f"{name}_token": f"[{name.upper()}]" for name in ("cls", "pad", "sep", "unk")}
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, **marks).save_pretrained(folder)
    torch.manual_seed(0)
    model = transformers.AutoModel.from_config(FAMILIES[family](len(pieces))).eval()
    model.save_pretrained(folder)
    return model


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """A folder with a model-labelled corpus and a network trained on it."""
    torch.set_num_threads(1)
    folder = tmp_path_factory.mktemp("work")
    semrole("label", "--from", "lines", "--out", folder / "corpus.conll", text="\n".join(TEXT))
    semrole("convert", folder / "corpus.conll", "--out", folder / "corpus.json")
    make_encoder(folder / "encoder", "bert")
    settings = ["--encoder", folder / "encoder", "--epochs", 60, "--batch-words", 100, "--rate", 2e-3, "--dropout", 0]
    run("train", folder / "corpus.json", "--out", folder / "network.pt", *settings)
    return folder


def tags_by_pytorch(path, sentences):
    network, word_list = Network.load(path), WordList()
    words = word_list.matrix(sentences).long()
    found = annotate([(network, Speller(network.vocabulary, list(word_list.ids), CPU))], words)
    return {(s, w): network.labels.tags[tag] for s, w, tag, weight in found.tags.tolist() if weight > 0.7 * CERTAIN}


@pytest.mark.parametrize("family", FAMILIES)
def test_the_encoder_computes_what_the_published_model_does(tmp_path, family):
    published = make_encoder(tmp_path, family)
    network = from_pretrained(str(tmp_path), Labels(["T"], ["", "01"], ["P"], ["R"]), Thinning(), dropout=0).eval()
    pieces = torch.randint(4, 60, (2, 9))
    ours = network.words.encoder(pieces, torch.zeros_like(pieces))
    torch.testing.assert_close(ours, published(pieces).last_hidden_state, atol=1e-4, rtol=1e-4)


def test_rust_runs_the_exported_network_like_pytorch(work):
    run("export", work / "network.pt", "--out", work / "parser")
    model = work / "tiny.semrole"
    semrole("train", work / "corpus.conll", "--parser", work / "parser", "--out", model)
    scores = json.loads(semrole("eval", work / "corpus.conll", "--model", model, "--json"))
    assert scores["brackets"]["f1"] > 97
    assert scores["arguments"]["f1"] > 97

    # New sentences, in which spelling, shapes and positions all have to agree.
    text = "Monday washed MARIA’s naïve [SEP] boat.\nThe tables sold a baker\nA pilot didn’t paint the tall café."
    output = semrole("label", "--from", "lines", "--model", model, "--to", "json", text=text)
    tokens = [json.loads(line)["tokens"] for line in output.splitlines()]
    wanted = tags_by_pytorch(work / "network.pt", [[token["text"] for token in row] for row in tokens])
    assert len(wanted) > 12
    assert {place: tokens[place[0]][place[1]]["tag"] for place in wanted} == wanted


def test_a_narrow_pupil_learns_from_lessons(work):
    corpus, text, lessons = read_annotated(work / "corpus.json"), work / "text.tokens", work / "lessons.pt"
    semrole("convert", work / "corpus.conll", "--out", text)
    (work / "one.json").write_text((work / "corpus.json").read_text("utf-8").splitlines()[0], encoding="utf-8")
    run("teach", text, "--teachers", work / "network.pt", "--out", lessons, "--batch-words", 100)
    thin = ["--encoder", work / "encoder", "--layers", 1, "--width", 32, "--heads", 2, "--bare", "--activation", "relu"]
    settings = ["--lessons", lessons, "--epochs", 50, "--batch-words", 100, "--rate", 5e-3, "--dropout", 0]
    run("train", work / "one.json", "--out", work / "pupil.pt", *thin, *settings)

    assert Network.load(work / "pupil.pt").labels == labels_of(corpus)
    found = tags_by_pytorch(work / "pupil.pt", [sentence.words for sentence in corpus])
    right = [found.get((s, w)) == tag for s, sentence in enumerate(corpus) for w, tag in enumerate(sentence.tags)]
    assert sum(right) > 0.95 * len(right)


def test_a_file_that_is_not_json_is_named_with_its_line(work):
    with pytest.raises(SystemExit, match=r"corpus\.conll:1: .*semrole convert"):
        run("train", work / "corpus.conll", "--out", work / "never.pt")
