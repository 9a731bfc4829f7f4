import pickle

import pytest
import spacy
from spacy.tokens import Doc, DocBin

TEXT = "  The baker who  sold\nMaria a loaf may not return. She ate it."


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("semrole")
    return nlp


def summary(doc):
    return [
        (
            f.sense,
            f.negated,
            f.modal,
            [(a.role, a.span.text, a.head.text, a.score, str(a.antecedent)) for a in f.arguments],
        )
        for f in doc._.frames
    ]


def test_frames_are_those_of_the_labeler(nlp, labeler):
    expected = [
        (
            f.sense,
            f.negated,
            f.modal,
            [(a.role, a.text, a.head.text, a.score, str(a.antecedent and a.antecedent.text)) for a in f.arguments],
        )
        for sentence in labeler.label(TEXT)
        for f in sentence.frames
    ]
    doc = nlp(TEXT)
    assert summary(doc) == expected and len(expected) >= 3
    assert doc[-4:]._.frames == [doc[-3]._.frame] and doc[-3]._.frame.sense == "eat.01" and doc[-2]._.frame is None


@pytest.mark.parametrize("pipes", [["semrole"], ["sentencizer", "semrole"]])
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("zh", "工人昨天更换了水管。司机关闭了车门。"),
        ("en", "We ate. <p>The baker <b>sold</b> Maria a loaf.</p>"),
        ("en", "We ate. The R&amp;D team doesn&#39;t&nbsp;sell **bread**."),
    ],
)
def test_spacys_tokens_change_no_role(labeler, pipes, language, text):
    nlp = spacy.blank(language)
    for pipe in pipes:
        nlp.add_pipe(pipe)
    frames = [frame for sentence in labeler.label(text) for frame in sentence.frames]
    expected = [(f.predicate.text, [(a.role, a.text) for a in f.arguments]) for f in frames]
    doc = nlp(text)
    assert [(f.predicate.text, [(a.role, a.span.text) for a in f.arguments]) for f in doc._.frames] == expected
    assert len(expected) >= 2 and doc.has_annotation("SENT_START") == ("sentencizer" in pipes)


def test_spacys_own_tokens_and_sentences_count(nlp):
    words, starts = ["New York", "sells", "bonds", "we", "buy", "them"], [True, False, False] * 2
    doc = nlp(Doc(nlp.vocab, words=words, sent_starts=starts))
    assert [[(a.role, a.span.start, a.span.end) for a in f.arguments] for f in doc._.frames] == [
        [("ARG0", 0, 1), ("ARG1", 2, 3)],
        [("ARG0", 3, 4), ("ARG1", 5, 6)],
    ]


def test_batches_and_processes_give_the_same(nlp):
    texts = [TEXT, "", " \n", "We ate."] * 2
    expected = [summary(nlp(text)) for text in texts]
    assert list(map(summary, nlp.pipe(texts, batch_size=3))) == expected
    assert list(map(summary, nlp.pipe(texts, batch_size=3, n_process=2))) == expected


def test_frames_survive_storage_and_merged_tokens(nlp):
    doc = nlp(TEXT)
    (stored,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(spacy.blank("en").vocab)
    assert summary(stored) == summary(doc) == summary(pickle.loads(pickle.dumps(doc)))
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[1:3])
    assert [argument.span.text for argument in doc._.frames[-1].arguments] == ["She", "it"]
    (stored,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(nlp.vocab)
    assert summary(stored) == summary(doc) == summary(doc.copy())


def test_a_document_is_stored_and_copied_after_merge_entities():
    nlp = spacy.blank("en")
    nlp.add_pipe("semrole")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "GPE", "pattern": "New York City"}])
    nlp.add_pipe("merge_entities")
    doc = nlp("We visited New York City")
    (stored,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(nlp.vocab)
    for one in (doc, stored, doc.copy()):
        assert [(a.span.start, a.span.end) for a in one._.frames[0].arguments] == [(0, 1), (2, 3)]
        assert not list(one.spans["semrole"])


def test_a_pipeline_is_saved_and_loaded(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    assert summary(spacy.load(tmp_path)(TEXT)) == summary(nlp(TEXT))


def test_both_inventories_and_the_lexicons_facts_reach_the_document():
    nlp = spacy.blank("en")
    nlp.add_pipe("semrole", config={"inventory": "propbank,framenet"})
    doc = nlp("The baker sold Maria a loaf.")
    roleset, frame = doc[2:3]._.frames
    assert (roleset.inventory, roleset.sense, roleset.arguments[0].function) == ("propbank", "sell.01", "PAG")
    assert roleset.gloss and roleset.sense_score > 0.5
    assert (frame.inventory, frame.sense, frame.arguments[0].role) == ("framenet", "Commerce_sell", "Seller")
