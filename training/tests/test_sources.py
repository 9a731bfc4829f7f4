import re
import subprocess

import pytest

from semrole_training.sources import Source, english, gather, readers
from semrole_training.sources.__main__ import main
from semrole_training.sources.markup import markdown_paragraphs

PAGE = """\ufeff---
title: The front matter is not a paragraph.
---
# A heading is left out, even as a sentence.

The clerk *signed* the [lease](lease.md)
on Monday.

| The table has a sentence in it. |
|---|

    The code has a sentence in it.

- The tenant paid the rent in cash.

The tenant paid the rent in cash.
"""


def commit(clone, files):
    git = ["git", "-C", clone, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for path, text in files.items():
        (clone / path).parent.mkdir(parents=True, exist_ok=True)
        (clone / path).write_bytes(text.encode())
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "-m", "Add pages"]):
        subprocess.run([*git, *arguments], check=True)
    return subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()


def pages(pinned, **limit):
    read = readers.prose(markdown_paragraphs, "docs/*.md", **limit)
    return Source("pages", "owner/name", pinned, "manuals", "The test", "CC0", read)


def test_the_command_gathers_the_prose_of_the_pinned_commit(tmp_path, monkeypatch):
    clone = tmp_path / "clones" / "owner+name"
    pinned = commit(clone, {"docs/café/a page.md": PAGE, "README.md": "This file does not match the pattern."})
    commit(clone, {"docs/café/a page.md": "This sentence was written after the pin."})
    monkeypatch.setattr(english, "SOURCES", [pages(pinned)])
    main(["en", str(tmp_path / "out"), "--clones", str(tmp_path / "clones")])
    expected = b"The clerk signed the lease on Monday.\nThe tenant paid the rent in cash.\n"
    assert (tmp_path / "out" / "pages.txt").read_bytes() == expected


def test_a_limit_on_words_keeps_whole_paragraphs(tmp_path):
    pinned = commit(tmp_path / "owner+name", {"docs/page.md": PAGE})
    assert gather(pages(pinned, words=13), tmp_path, tmp_path).read_text() == "The clerk signed the lease on Monday.\n"


def test_a_missing_commit_is_named_and_nothing_is_written(tmp_path, monkeypatch, capsys):
    commit(tmp_path / "owner+name", {"docs/page.md": PAGE})
    monkeypatch.setattr(english, "SOURCES", [pages("1" * 40)])
    with pytest.raises(SystemExit):
        main(["en", str(tmp_path / "out"), "--clones", str(tmp_path)])
    assert f"owner/name at {'1' * 40}" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("licence", "expected"), [("by", ["Patients were given aspirin."]), ("by-nc", [])])
def test_only_articles_under_cc_by_are_read(licence, expected):
    article = (
        f"<article><license>https://creativecommons.org/licenses/{licence}/4.0/</license><body>"
        '<p>Patients were given aspirin [<xref ref-type="bibr">1</xref>].</p></body></article>'
    )
    assert list(readers.article(article)) == expected


def test_english_sources_are_pinned_and_named_apart():
    assert all(re.fullmatch("[0-9a-f]{40}", source.commit) for source in english.SOURCES)
    assert len({source.name for source in english.SOURCES}) == len(english.SOURCES)
