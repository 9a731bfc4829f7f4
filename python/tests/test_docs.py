"""The examples of the README and the docs, run on small files of the kinds that they name."""

import csv
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import semrole

ROOT = Path(__file__).resolve().parents[2]
PAGES = {page.name: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
PROGRAMS = r"(?:semrole|svm_learn|svm_classify)"

# What cannot be made here: particular corpora, those in formats that semrole only reads, and a trained network.
NOT_AT_HAND = re.compile(r"--from (pointers|frames)|fndata|li-tables|--parser parser")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.MULTILINE | re.DOTALL)


def commands(page):
    """The lines of shell that start one of our programs."""
    prose = re.sub(r"^```.*?^```", "", PAGES[page], flags=re.MULTILINE | re.DOTALL)
    text = "\n".join([*re.findall(r"^ {4}(.*)", prose, re.MULTILINE), *blocks(page, "sh")])
    text = re.sub(r"\\\n\s*", "", text).replace("cargo run --release -- ", "semrole ")
    return re.findall(rf"^(?:.*\| )?{PROGRAMS} .*", text, re.MULTILINE)


@pytest.fixture
def files(tmp_path, monkeypatch, corpus):
    """Makes each file and folder that some text names, in a new working folder."""
    monkeypatch.chdir(tmp_path)
    sentences = semrole.loads(corpus, "conll")
    shutil.copytree(ROOT / "examples", "examples")

    def make(text):
        for name in re.findall(r"[\w.-]+\.[a-z]\w+|[\w-]+/(?=[\s\"]|$)", text):
            if name.endswith("/"):
                Path(name).mkdir(exist_ok=True)
                semrole.write(sentences, f"{name}part.conll")
            elif name.endswith(".conllup"):
                Path(name).write_text(blocks("training.md", "conllup")[0])
            elif name == "reviews.csv":
                Path(name).write_text("id,body,stars\n1,The baker sold me a stale loaf.,2\n")
            elif name == "articles.csv" and not Path(name).exists():
                Path(name).write_text("date,body\n2024-03-01,Acme bought a mill in Leeds.\n")
            elif name == "export.json":
                tasks = semrole.dumps(sentences, "label-studio")
                Path(name).write_text(tasks.replace('"predictions"', '"annotations"'), encoding="utf-8")
            elif name.endswith(".txt"):
                Path(name).write_text("".join(sentence.text + "\n\n" for sentence in sentences))
            elif re.search(r"\.(conll|conllu|mrg|trees|props)(\.[gx]z)?$", name):
                semrole.write(sentences, name)
            elif name.endswith(".tk"):
                lines = (f"{(-1) ** n:+} |BT| {one.tree} |ET| {n % 2 + 1}:1 |EV|\n" for n, one in enumerate(sentences))
                Path(name).write_text("".join(lines))
            elif name.endswith(".semrole") and not Path(name).exists() and re.search(f"(--model|export) {name}", text):
                # The command that would have made it needs a corpus that is not at hand.
                semrole.train(sentences, base="en-fast").save(name)

    return make


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_commands(page, files):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for line in commands(page):
        if NOT_AT_HAND.search(line):
            # The flags before it are still checked.
            line = shlex.join([*shlex.split(line, comments=True), "--help"])
        files(line)
        run = subprocess.run(["bash", "-o", "pipefail", "-c", line], env=environment, input=b"", capture_output=True)
        assert run.returncode == 0, f"{line}\n{run.stderr.decode()}"


def check_shown_output(page, command, *flags):
    shown = blocks(page, "text")[0]
    found = command("label", *flags, "--text", shown.splitlines()[0])
    assert re.sub(r"\d\.\d\d", "", found).strip() == re.sub(r"\d\.\d\d", "", shown).strip()


def test_the_readme_shows_the_real_output(command):
    check_shown_output("README.md", command)


def test_the_readme_shows_the_real_events(command):
    heading, _, *rows = re.search(r"(^\|.*\n)+", PAGES["README.md"], re.MULTILINE)[0].splitlines()
    names, *shown = ([cell.strip() for cell in row.split("|")[1:-1]] for row in [heading, *rows])
    events = csv.DictReader(command("events", ROOT / "examples/news.csv", "--to", "csv").splitlines())
    assert [[event[name] for name in names] for event in events] == shown


def test_every_role_of_the_built_in_models_is_explained(command):
    explained = set(re.findall(r"`([\w-]+)`", PAGES["concepts.md"])) | {"ARG3", "ARG4"}
    for model in ("en", "en-fast", "zh"):
        roles = re.search(r"^roles(.*?)^\S", command("info", model), re.MULTILINE | re.DOTALL)[1].split()
        assert "ARG0" in roles
        assert {role for role in roles if explained.isdisjoint([role, re.sub("^[CR]-", "", role)])} == set()


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    prose = re.sub(r"^```.*?^```|`.*?`", "", PAGES[page], flags=re.MULTILINE | re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = folder / (path or page)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], path


def test_the_first_corpus_gives_the_output_shown(command, files):
    files("shop.conllup")
    command("train", "shop.conllup", "--out", "shop.semrole")
    check_shown_output("training.md", command, "--model", "shop.semrole")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_python(page, files, request):
    names = {}
    for block in blocks(page, "python"):
        if "spark." in block:
            names["spark"] = request.getfixturevalue("spark")
        files(block)
        exec(compile(block, page, "exec"), names)


def test_rust(files, rust):
    examples = [block for page in PAGES for block in blocks(page, "rust")]
    # As in rustdoc, `# ` marks a line that only completes the example.
    bodies = [re.sub(r"^# (Ok::.*)?", "", example, flags=re.MULTILINE) for example in examples]
    files("".join(bodies))
    scopes = "".join(f"{{\n{body}}}\n" for body in bodies)
    subprocess.run([rust(f"fn main() -> Result<(), Box<dyn std::error::Error>> {{\n{scopes}Ok(())\n}}")], check=True)
    assert examples
