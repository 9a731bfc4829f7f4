import os

import pytest
from pyspark.sql.functions import col, udf

import semrole
from semrole.spark import MAX_BYTES, RUN_BYTES, with_events, with_frames


def test_two_executors_give_the_local_result_and_mark_bad_rows(spark, labeler):
    texts = [f"The 🥖 baker who sold {count} loaves may not return. We ate." for count in range(40)]
    # These are too long to go back to Spark together.
    texts += [" " * RUN_BYTES] * 16 + [""]
    rows = [text.encode() for text in texts] + [None, b"caf\xe9", b"a " * MAX_BYTES]
    df = spark.createDataFrame(enumerate(rows), "id int, data binary").repartition(8)
    df = df.select("id", col("data").cast("string").alias("my.text"))
    # A worker is a child of its executor's own daemon.
    labelled = with_frames(df, "my.text").withColumn("daemon", udf(lambda _: os.getppid())("id"))
    found = sorted(labelled.drop("my.text").collect())

    assert len({row.daemon for row in found}) == 2
    for row, document in zip(found, labeler.stream(texts), strict=False):
        assert row.frames_error is None
        assert [
            (
                f.sentence,
                f.sense,
                f.negated,
                f.modal,
                f.predicate.start,
                [(a.role, a.start, a.end, a.score) for a in f.arguments],
            )
            for f in row.frames
        ] == [
            (
                s.number,
                f.sense,
                f.negated,
                f.modal,
                f.predicate.start,
                [(a.role, a.start, a.end, a.score) for a in f.arguments],
            )
            for s in document
            for f in s.frames
        ]
    assert [(row.frames, row.frames_error) for row in found[len(texts) :]] == [
        (None, None),
        (None, "the text is not UTF-8 at byte 3"),
        (None, "the text is over 10,000,000 bytes; split it"),
    ]


def test_columns_are_checked_before_any_work(spark):
    df = spark.createDataFrame([], "text string, Frames int")
    with pytest.raises(semrole.SettingError, match="`frames` already"):
        with_frames(df)
    with pytest.raises(semrole.SettingError, match="holds int"):
        with_frames(df, "Frames", "roles")
    assert with_frames(df, output="roles").columns == ["text", "Frames", "roles", "roles_error"]


def test_events(spark):
    text = "Police say Ann and Bob sold Maria the shop."
    found, empty = with_events(spark.createDataFrame([(text,), (None,)], "text string")).collect()
    assert (empty.events, found.events_error) == (None, None)
    assert [(e.verb, e.agent.entity, [o.entity for o in e.others], e.happened, e.triples) for e in found.events] == [
        (e.verb, e.agent.entity, [o.entity for o in e.others], e.happened, list(map(list, e.triples)))
        for e in semrole.events(text)
    ]
