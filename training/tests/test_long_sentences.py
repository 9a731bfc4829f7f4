from random import Random

from semrole_training.corpus import LONGEST
from semrole_training.long_sentences import long_sentences


def clause(text, tags, verb, phrases, arguments):
    tokens = [{"text": word, "tag": tag} for word, tag in zip(text.split(), tags.split(), strict=True)]
    frame = {"predicate": {"tokens": [verb, verb + 1], "head": verb}, "sense": "x.01"}
    frame["arguments"] = [{"role": role, "tokens": span} for role, *span in arguments]
    constituents = [{"label": label, "tokens": span} for label, *span in phrases]
    return {"tokens": tokens, "constituents": constituents, "frames": [frame]}


CORPUS = [
    clause(
        "The baker sold a large loaf .",
        "DT NN VBD DT JJ NN .",
        2,
        [("S", 0, 7), ("NP", 0, 2), ("VP", 2, 6), ("NP", 3, 6)],
        [("ARG0", 0, 2), ("ARG1", 3, 6)],
    ),
    clause(
        "The tenant shall pay the monthly rent .",
        "DT NN MD VB DT JJ NN .",
        3,
        [("S", 0, 8), ("NP", 0, 2), ("VP", 2, 7), ("VP", 3, 7), ("NP", 4, 7)],
        [("ARG0", 0, 2), ("ARGM-MOD", 2, 3), ("ARG1", 4, 7)],
    ),
]


def test_each_verb_keeps_its_roles_and_each_tree_is_nested():
    farthest, longest_subject = 0, 0
    for sentence in long_sentences(CORPUS, 10_000, Random(1)):
        words = [token["text"].lower() for token in sentence["tokens"]]
        assert 25 < len(words) <= LONGEST
        assert len(sentence["frames"]) == words.count("sold") + words.count("pay")
        spans = [phrase["tokens"] for phrase in sentence["constituents"]]
        assert not any(a < c < b < d for a, b in spans for c, d in spans)
        for frame in sentence["frames"]:
            verb, places = frame["predicate"]["head"], {one["role"]: one["tokens"] for one in frame["arguments"]}
            roles = {role: " ".join(words[start:end]) for role, (start, end) in places.items()}
            wanted = {"sold": ("the baker", "a large loaf", None), "pay": ("the tenant", "the monthly rent", "shall")}
            subject, thing, modal = wanted[words[verb]]
            assert roles["ARG0"].startswith(subject)
            assert (roles["ARG1"], roles.get("ARGM-MOD")) == (thing, modal)
            assert roles.get("R-ARG0", "who") in ("who", "which", "that")
            assert tuple(places["ARG0"]) in map(tuple, spans)
            farthest = max(farthest, verb - places["ARG0"][1])
            longest_subject = max(longest_subject, len(roles["ARG0"].split()))
    assert min(farthest, longest_subject) > 100
