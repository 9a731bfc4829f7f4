"""The join of masked trees and roles to UD's words, on two tiny clones."""

import lzma

import pytest

from semrole_training.propbank import main

CELLS = ["NNS (TOP(S(NP*) - - (ARG0*)", "GW (ADVP* - - *", "RB *) - - *", "VBP (VP*))) bake bake.01 (V*)"]
MASKED = ["[WORD]"] * 4


def columns(document, words, number=0, gap=" "):
    rows = (f"{document} {number} {at} {word} {CELLS[at]}\n" for at, word in enumerate(words))
    return "".join(rows).replace(" ", gap) + "\n"


def conllu(document, words, number=1):
    rows = [f"{at}\t{word}" + "\t_" * 8 for at, word in enumerate(words, 1)]
    return "\n".join([f"# sent_id = email-{document}-{number:04}", "1-2\tboth", *rows, "3.1\tunspoken", "", ""])


def name(document):
    return f"google/ewt/email/00/{document}.xml"


@pytest.fixture
def files():
    made = {
        "ud/en_ewt-ud-train.conllu": conllu("a-1", ["#cooks", "rare\xadly", "bake"])
        + conllu("a-1", ["We", "all", "do", "bake"], 2),
        "ud/en_ewt-ud-dev.conllu": conllu("treeless", ["Hello"]) + conllu("b", ["(", "*", "é", "bake"]),
        "ud/en_ewt-ud-test.conllu": conllu("c", ["You", "so", "too", "bake"]),
        f"release/data/{name('a-1')}.gold_skel": "".join(columns(name("a-1"), MASKED, n, "   ") for n in (0, 1)),
    }
    for document in (name("b"), name("c"), "ontonotes/x"):
        made[f"release/data/{document}.gold_skel"] = columns(document, MASKED, gap="   ")
    for split in ("train", "dev", "test"):
        made[f"release/docs/evaluation/ontonotes-{split}-list.txt"] = "ontonotes/absent\nontonotes/x\n"
    return made


def join(folder, files, newline="\n"):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8", newline=newline)
    main([str(folder / part) for part in ("release", "ud", "out")])
    return {path.name: lzma.decompress(path.read_bytes()).decode() for path in folder.glob("out/*/*")}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_each_skeleton_gets_its_words(tmp_path, files, newline):
    first, second = ["#cooks", "rare", "ly", "bake"], ["We", "all", "do", "bake"]
    assert join(tmp_path, files, newline) == {
        "train.conll.xz": columns(name("a-1"), first) + columns(name("a-1"), second, 1),
        "dev.conll.xz": columns(name("b"), ["(", "*", "é", "bake"]),
        "test.conll.xz": columns(name("c"), ["You", "so", "too", "bake"]),
        **{f"ontonotes.{split}.conll.xz": columns("ontonotes/x", MASKED) for split in ("train", "dev", "test")},
    }


@pytest.mark.parametrize(
    ("test_file", "message"),
    [
        (conllu("c", ["You", "bake"]), r"c\.xml\.gold_skel: sentence 0 has 4 words, but UD has 2; check out"),
        (conllu("c", MASKED) + conllu("c", MASKED, 2), r"c\.xml\.gold_skel has 1 sentences, but UD has 2; check out"),
        (conllu("other", MASKED), r"UD lacks the words of .*c\.xml\.gold_skel"),
        ("\n1\tYou\n", r"test\.conllu:2: this sentence has no `# sent_id"),
    ],
)
def test_sources_that_do_not_match_are_named_and_nothing_is_written(tmp_path, files, test_file, message):
    with pytest.raises(SystemExit, match=message):
        join(tmp_path, files | {"ud/en_ewt-ud-test.conllu": test_file})
    assert not (tmp_path / "out").exists()


def test_a_wrong_folder_is_named(tmp_path):
    with pytest.raises(SystemExit, match="no skeletons in data/google/ewt"):
        join(tmp_path, {})
