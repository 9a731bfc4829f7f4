"""Trains tiny networks from encoders made on the spot, and checks that Rust computes what PyTorch does."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from semrole_training.__main__ import command_line
from semrole_training.batches import CERTAIN, WordList
from semrole_training.chinese import __main__ as chinese
from semrole_training.chinese.teacher import word_vectors
from semrole_training.corpus import read_annotated
from semrole_training.initial import load_network
from semrole_training.labels import Inventory, Labels, labels_of
from semrole_training.lexicon import Lexicon
from semrole_training.network import Network
from semrole_training.parser_folder import read_folder, write_folder
from semrole_training.pretrained import Thinning, from_pretrained
from semrole_training.scorer import Scorer
from semrole_training.sense_sentences import record_of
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
LABELS = Labels(["T"], ["P"], [Inventory("propbank", ["", "01"], ["R"])])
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
    found = annotate([Scorer(network, word_list, Lexicon(), CPU)], words)
    return {(s, w): network.labels.tags[tag] for s, w, tag, weight in found.tags.tolist() if weight > 0.7 * CERTAIN}


@pytest.mark.parametrize("family", FAMILIES)
def test_the_encoder_computes_what_the_published_model_does(tmp_path, family):
    published = make_encoder(tmp_path, family)
    network = from_pretrained(str(tmp_path), LABELS, Thinning(), dropout=0).eval()
    pieces, padding = torch.randint(4, 60, (3, 9)), torch.arange(9) >= torch.tensor([[5], [9], [2]])
    ours = network.encoder(network.encoder.embed(pieces, torch.zeros_like(pieces)), padding, slice(None))
    theirs = published(pieces, attention_mask=(~padding).long()).last_hidden_state
    torch.testing.assert_close(ours[~padding], theirs[~padding], atol=1e-4, rtol=1e-4)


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


def test_a_narrow_student_learns_from_soft_labels(work):
    corpus, text, lessons = read_annotated(work / "corpus.json"), work / "text.tokens", work / "lessons.pt"
    semrole("convert", work / "corpus.conll", "--out", text)
    (work / "one.json").write_text((work / "corpus.json").read_text("utf-8").splitlines()[0], encoding="utf-8")
    run("teach", text, "--teachers", work / "network.pt", "--out", lessons, "--batch-words", 100)
    thin = ["--encoder", work / "encoder", "--layers", 1, "--width", 32, "--heads", 2, "--bare", "--activation", "relu"]
    settings = ["--lessons", lessons, "--epochs", 50, "--batch-words", 100, "--rate", 5e-3, "--dropout", 0]
    run("train", work / "one.json", "--out", work / "student.pt", *thin, *settings)

    assert Network.load(work / "student.pt").labels == labels_of(corpus)
    found = tags_by_pytorch(work / "student.pt", [sentence.words for sentence in corpus])
    right = [found.get((s, w)) == tag for s, sentence in enumerate(corpus) for w, tag in enumerate(sentence.tags)]
    assert sum(right) > 0.95 * len(right)


def test_frozen_layers_stay_and_blending_goes_back_to_the_start(work, tmp_path):
    start, tuned, blended = work / "network.pt", tmp_path / "tuned.pt", tmp_path / "blended.pt"
    run("train", work / "corpus.json", "--init", start, "--freeze", 1, "--epochs", 20, "--rate", 5e-3, "--out", tuned)
    run("blend", tuned, "--start", start, "--share", 0.25, "--out", blended)
    before, after, between = (Network.load(path).encoder.layers for path in (start, tuned, blended))
    assert torch.equal(before[0].expand.weight, after[0].expand.weight)
    first, last = before[1].expand.weight, after[1].expand.weight
    assert (first - last).abs().max() > 0.01
    torch.testing.assert_close(between[1].expand.weight, 0.25 * first + 0.75 * last, atol=5e-4, rtol=0)


def test_a_borrowed_vector_is_the_mean_of_its_words_pieces(work, monkeypatch):
    monkeypatch.setattr("semrole_training.chinese.teacher.LAYERS", 2)
    words = ["Maria", "washed", "the", "cat"]
    found = word_vectors(str(work / "encoder"), [words[:2], words], CPU)[tuple(words)]
    spelt = transformers.AutoTokenizer.from_pretrained(work / "encoder")(words, add_special_tokens=False).input_ids
    pieces = torch.tensor([[0, *(piece for word in spelt for piece in word), 2]])
    states = transformers.AutoModel.from_pretrained(work / "encoder")(pieces).last_hidden_state[0, 1:-1]
    wanted = torch.stack([own.mean(0) for own in states.split([len(word) for word in spelt])])
    torch.testing.assert_close(found.float(), wanted, atol=5e-3, rtol=0)


def test_the_chinese_steps_teach_a_student_the_labelled_roles(work, tmp_path, monkeypatch):
    monkeypatch.setattr("semrole_training.chinese.teacher.LAYERS", 2)
    swapped = (work / "corpus.json").read_text().replace('"ARG1"', '"A"').replace('"ARG0"', '"ARG1"')
    for name in ("labelled", "labelled-dev"):
        (tmp_path / f"{name}.json").write_text(swapped.replace('"A"', '"ARG0"'))
    (tmp_path / "skeletons.json").write_text((work / "corpus.json").read_text())
    (tmp_path / "constructions.txt").write_text("sell.01 [1 Maria] {sold} [0 a table] .\n")
    (tmp_path / "prose.tokens").write_text("Maria sold the tall baker .\n")
    for name in ("semeval", "gsd"):
        (tmp_path / f"{name}.conll").write_text("1\tMaria\t_\t_\tNR\t_\t2\tAgt\n2\tsold\t_\t_\tVV\t_\t0\tRoot\n")
    reading, training = ["--encoder", work / "encoder"], ["--init", work / "network.pt", "--epochs", 60, "--rate", 3e-3]
    for step, *flags in [["read-labelled", *reading], ["teacher", *training], ["read-prose", *reading], ["teach"]]:
        chinese.command_line().run([step, *map(str, [tmp_path, *flags])])
    chinese.command_line().run(["student", *map(str, [tmp_path, *training])])

    student, word_list = read_folder(tmp_path / "parser"), WordList()
    words = word_list.matrix([["Maria", "sold", "a", "boat", "."]]).long()
    arguments = annotate([Scorer(student, word_list, Lexicon(), CPU)], words).frames["propbank"].arguments.tolist()
    roles = student.labels.inventories[0].roles
    found = {(i, j, roles[role]) for _, i, j, role, weight in arguments if weight > CERTAIN / 2}
    assert found == {(0, 0, "ARG1"), (2, 3, "ARG0")}


def test_a_file_that_is_not_json_is_named_with_its_line(work):
    with pytest.raises(SystemExit, match=r"corpus\.conll:1: .*semrole convert"):
        run("train", work / "corpus.conll", "--out", work / "never.pt")


def frame(at, sense, inventory, *arguments):
    spans = [{"role": role, "tokens": [start, end]} for role, start, end in arguments]
    return {"predicate": {"tokens": [at, at + 1]}, "sense": sense, "inventory": inventory, "arguments": spans}


def record(words, frames):
    starts = [sum(len(word) + 1 for word in words[:at]) for at in range(len(words))]
    tokens = [{"text": w, "start": start, "end": start + len(w)} for w, start in zip(words, starts, strict=True)]
    return json.dumps({"text": " ".join(words), "tokens": tokens, "frames": frames})


@pytest.fixture(scope="module")
def two_inventories(work):
    """A network that goes on from the first one. `sold` has two rolesets, which differ in its object's role."""
    rolesets, frames = [], []
    for who in ("Maria", "Baker", "Pilot"):
        for what, sense, role in (("boat", "sell.01", "ARG1"), ("table", "sell.02", "ARG2")):
            words = [who, "sold", what, "."]
            rolesets.append(record(words, [frame(1, sense, "propbank", ("ARG0", 0, 1), (role, 2, 3))]))
            sale = frame(1, "Commerce_sell", "framenet", ("Seller", 0, 1), ("Goods", 2, 3))
            vehicle = frame(2, "Vehicle", "framenet", ("Vehicle", 2, 3))
            frames.append(record(words, [sale, vehicle] if what == "boat" else [sale]))
    (work / "rolesets.json").write_text("\n".join(rolesets))
    (work / "frames.json").write_text("\n".join(frames))
    (work / "pb").mkdir()
    (work / "fn").mkdir()
    roleset = (
        '<roleset id="sell.0{0}" name="sense {0}"><alias pos="v">sell</alias><role n="{0}" descr="wares"/></roleset>'
    )
    (work / "pb/sell.xml").write_text(f"<frameset>{roleset.format(1)}{roleset.format(2)}</frameset>")
    for name, unit in (("Commerce_sell", "sell.v"), ("Vehicle", "boat.n")):
        (work / f"fn/{name}.xml").write_text(f'<frame name="{name}"><lexUnit name="{unit}"/></frame>')
    entries = semrole("lookup", "--json", "--frames", work / "pb", "--frames", work / "fn", "sold", "boat")
    (work / "lexicon.json").write_text(entries)
    corpora = [work / "rolesets.json", work / "frames.json", "--lexicon", work / "lexicon.json"]
    settings = ["--epochs", 80, "--batch-words", 100, "--rate", 2e-3, "--head-rate", 5e-3, "--dropout", 0]
    run("train", *corpora, "--init", work / "network.pt", "--out", work / "two.pt", *settings)
    run("export", work / "two.pt", "--out", work / "two")
    return work / "two"


def test_every_head_scores_in_rust_as_in_pytorch(two_inventories):
    words = ["Maria", "didn’t", "paint", "NASA’s", "naïve", "boat", "."]
    command = [SEMROLE.parent / "examples/scores", two_inventories, *words]
    rust = json.loads(subprocess.check_output(command))

    def check(found, wanted):
        wanted = wanted.detach()
        # What is left is the rounding of each layer's input to a byte.
        torch.testing.assert_close(torch.tensor(found), wanted, rtol=0, atol=0.04 * float(wanted.abs().max()))

    def check_words(found, wanted):
        check(found["classes"], wanted.classes[0])
        check(found["pairs"], wanted.pairs[0])

    network, word_list = read_folder(two_inventories), WordList()
    matrix = word_list.matrix([words]).long()
    states = Scorer(network, word_list, Lexicon(), CPU).states(matrix)
    first, last = torch.arange(len(words)), torch.full([len(words)], len(words) - 1)
    check(rust["states"], states[0])
    check_words(rust["words"], network.words(states))
    check(rust["phrases"], network.phrases(states[0], torch.stack([first, last], dim=1)))
    assert list(network.inventories) == ["propbank", "framenet"]
    for found, heads in zip(rust["inventories"], network.inventories.values(), strict=True):
        senses = torch.arange(heads.senses.keys.num_embeddings)
        check_words(found["words"], heads.words(states))
        check(found["senses"], heads.senses(states[0], senses.expand(len(words), -1)))
        value = heads.senses.value(heads.senses.values(senses[-1:]))
        check(found["roles"], heads.roles(states[0], first[:1], value, first[None], last[None])[0])


def test_one_model_gives_rolesets_and_frames(work, two_inventories):
    def train(corpus, out, *flags):
        semrole("train", work / corpus, "--dev", work / corpus, "--recipe", "framenet-encoder", "--out", out, *flags)

    train("rolesets.json", work / "pb.semrole", "--parser", two_inventories, "--frames", work / "pb")
    train("frames.json", work / "both.semrole", "--parser", work / "pb.semrole", "--add", "--frames", work / "fn")
    flags = ["--model", work / "both.semrole", "--inventory", "propbank,framenet", "--language", "en"]
    output = semrole("label", *flags, "--from", "lines", "--to", "json", text="Maria sold boat.\nBaker sold table.")
    found = [
        [(f["inventory"], f["sense"], [(a["role"], a["text"]) for a in f["arguments"]]) for f in sentence["frames"]]
        for sentence in map(json.loads, output.splitlines())
    ]
    assert found[0] == [
        ("propbank", "sell.01", [("ARG0", "Maria"), ("ARG1", "boat")]),
        ("framenet", "Commerce_sell", [("Seller", "Maria"), ("Goods", "boat")]),
        ("framenet", "Vehicle", [("Vehicle", "boat")]),
    ]
    assert found[1][0] == ("propbank", "sell.02", [("ARG0", "Baker"), ("ARG2", "table")])


def test_a_frame_without_examples_learns_from_its_sister(work, two_inventories, tmp_path):
    (tmp_path / "relations.xml").write_text(
        '<frameRelations xmlns="http://framenet.icsi.berkeley.edu"><frameRelationType name="Inheritance">'
        '<frameRelation subFrameName="Commerce_sell" superFrameName="Giving">'
        '<FERelation subFEName="Seller" superFEName="Donor"/></frameRelation>'
        '<frameRelation subFrameName="Vehicle" superFrameName="Giving"/></frameRelationType></frameRelations>'
    )
    sales = tmp_path / "sales.json"
    sales.write_text(record(["Maria", "sold", "."], [frame(1, "Commerce_sell", "framenet", ("Goods", 0, 1))]))

    def vehicle_after(*flags):
        out = tmp_path / "out.pt"
        run("train", sales, "--init", work / "two.pt", "--freeze", 2, "--epochs", 10, "--out", out, *flags)
        return vehicle(out)

    def vehicle(path):
        network = Network.load(path)
        return network.heads("framenet").senses.values.weight[network.labels.inventories[1].senses.index("Vehicle")]

    assert torch.equal(vehicle_after(), vehicle(work / "two.pt"))
    assert (vehicle_after("--relations", tmp_path / "relations.xml") - vehicle(work / "two.pt")).abs().max() > 1e-3
    with pytest.raises(SystemExit, match="holds no relations"):
        vehicle_after("--relations", sales)


def test_a_student_keeps_the_labels_that_its_teachers_lack(work, two_inventories, tmp_path):
    text, lessons, student = tmp_path / "text.tokens", tmp_path / "lessons.pt", tmp_path / "student.pt"
    text.write_text("Maria sold boat .")
    with pytest.raises(SystemExit, match="lacks roles"):
        run("teach", text, "--teachers", work / "two.pt", work / "network.pt", "--out", lessons)
    run("teach", text, "--teachers", work / "network.pt", work / "two.pt", "--out", lessons)
    run("train", work / "corpus.json", "--lessons", lessons, "--init", work / "two.pt", "--epochs", 1, "--out", student)
    before, after = (Network.load(path) for path in (work / "two.pt", student))
    assert set(after.labels.inventories[0].roles) == set(before.labels.inventories[0].roles)
    assert after.labels.inventories[1] == before.labels.inventories[1]
    assert torch.equal(after.heads("framenet").roles.output.weight, before.heads("framenet").roles.output.weight)


def test_a_folder_is_read_and_written_back_unchanged(two_inventories, tmp_path):
    write_folder(read_folder(two_inventories), tmp_path)
    before, after = read_folder(two_inventories), read_folder(tmp_path)
    assert before.labels == after.labels
    torch.testing.assert_close(after.state_dict(), before.state_dict())


def test_a_built_in_model_learns_new_roles_and_keeps_its_tags(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{SEMROLE.parent}{os.pathsep}{os.environ['PATH']}")
    sentences = [[verb, "the", thing, "."] for verb in ("Shake", "Rinse", "Label") for thing in ("tube", "flask")]
    corpus = [record(words, [frame(0, "Action", "custom", ("Vessel", 2, 3))]) for words in sentences]
    (tmp_path / "lab.json").write_text("\n".join(corpus))
    run("train", tmp_path / "lab.json", "--init", "en-fast", "--epochs", 30, "--out", tmp_path / "lab.pt")

    network, word_list = load_network(str(tmp_path / "lab.pt")), WordList()
    words = word_list.matrix([["Rinse", "the", "beaker", "."]]).long()
    found = annotate([Scorer(network, word_list, Lexicon(), CPU)], words)
    roles, arguments = network.labels.inventories[0].roles, found.frames["propbank"].arguments.tolist()
    assert [(i, j, roles[role]) for _, i, j, role, weight in arguments if weight > CERTAIN / 2] == [(2, 2, "Vessel")]
    tags = [network.labels.tags[tag] for _, _, tag, weight in found.tags.tolist() if weight > CERTAIN / 2]
    assert tags == ["VB", "DT", "NN", "."]


def test_a_network_file_of_the_first_release_opens(work, tmp_path):
    network = Network.load(work / "network.pt")
    state, labels = network.state_dict(), network.labels
    (own,) = labels.inventories
    ours = "inventories.propbank."
    old = {f"words.{name}" if name.startswith("encoder.") else name: v for name, v in state.items() if ours not in name}
    old |= {name.removeprefix(ours): value for name, value in state.items() if name.startswith(f"{ours}roles.")}
    for name in ("words.project.weight", "words.project.bias"):
        parts = zip(
            state[name].split(network.words.parts), state[ours + name].split([len(own.numbers), 48, 48]), strict=True
        )
        old[name] = torch.cat([part for pair in parts for part in pair])
    old["words.distances.table"] = torch.cat([state["words.distances.table"], state[f"{ours}words.distances.table"]], 1)
    names = {"tags": labels.tags, "senses": own.numbers, "phrases": labels.phrases, "roles": own.roles}
    saved = {"size": vars(network.size), "labels": names, "vocabulary": vars(network.vocabulary), "state": old}
    torch.save(saved, tmp_path / "old.pt")

    opened = Network.load(tmp_path / "old.pt")
    assert opened.labels == labels
    torch.testing.assert_close(list(opened.parameters()), list(network.parameters()))


def test_a_written_sentence_joins_only_an_adjacent_particle():
    (apart,) = record_of("give_up.07 [0 She] [TMP finally] {gave} [1 the habit] {up} .")["frames"]
    assert apart["predicate"] == {"tokens": [2, 3], "head": 2}
    spans = [(argument["role"], *argument["tokens"]) for argument in apart["arguments"]]
    assert spans == [("ARG0", 0, 1), ("ARGM-TMP", 1, 2), ("ARG1", 3, 5), ("C-V", 5, 6)]
    (joined,) = record_of("give_up.07 [0 those] [R-0 who] {gave} {up}")["frames"]
    assert (joined["predicate"]["tokens"], joined["arguments"][1]["role"]) == ([2, 4], "R-ARG0")
