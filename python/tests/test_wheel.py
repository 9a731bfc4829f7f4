"""The wheel that `scripts/test` built, alone in a new environment outside the checkout."""

import email
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
WHEELS = ROOT / "target/test-wheel"
# Each licence that the wheel declares, with its file and some of its words.
LICENCES = {
    "MIT": ("LICENSE-MIT", "Permission is hereby granted"),
    "Apache-2.0": ("LICENSE-APACHE", "Grant of Patent License"),
    "CC-BY-SA-4.0": ("LICENSES/CC-BY-SA-4.0.txt", "Attribution-ShareAlike 4.0 International Public License"),
    "LicenseRef-semrole-zh": ("LICENSES/LicenseRef-semrole-zh.txt", "No licence covers all of the data"),
}


@pytest.fixture
def dist_info():
    (wheel,) = WHEELS.glob("semrole-*-abi3-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        yield next(path for path in zipfile.Path(archive).iterdir() if path.name.endswith(".dist-info"))


def test_the_wheel_needs_nothing_else(tmp_path):
    (wheel,) = WHEELS.glob("semrole-*-abi3-*.whl")
    programs = tmp_path / "env/bin"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    subprocess.run([*pip, "install", "--quiet", "--no-index", wheel], check=True)

    def run(program, *arguments):
        environment = {"PATH": os.defpath}
        return subprocess.run([programs / program, *arguments], cwd=tmp_path, env=environment, capture_output=True)

    script = "import semrole, semrole.allennlp; print(semrole.Labeler().label('We ate.')[0].frames[0].sense)"
    assert run("python", "-c", script).stdout == b"eat.01\n"
    assert b"eat.01" in run("semrole", "label", "--text", "We ate.").stdout
    assert run("semrole", "label", "--model", "nothing", "--text", "We ate.").returncode == 2
    assert b"Usage: svm_learn" in run("svm_learn", "--help").stdout


def test_the_stubs_match_the_compiled_module(tmp_path):
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "semrole._semrole"], cwd=tmp_path, check=True)


def test_the_wheel_holds_the_text_of_each_licence_that_it_declares(dist_info):
    expression = email.message_from_bytes((dist_info / "METADATA").read_bytes())["License-Expression"]
    assert set(re.findall(r"[\w.-]+", expression)) - {"AND", "OR"} == set(LICENCES)
    for file, words in LICENCES.values():
        assert words in (dist_info / "licenses" / file).read_text(encoding="utf-8")


def test_the_notices_name_each_linked_crate_and_the_libraries_inside_them(dist_info):
    notices = (dist_info / "licenses/THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    command = "cargo tree --locked -p semrole-python --edges normal,no-proc-macro --prefix none"
    tree = subprocess.check_output(command.split(), cwd=ROOT, text=True)
    crates = set(re.findall(r"^(?!semrole)\S+ v\S+", tree, re.MULTILINE))
    assert any(crate.startswith("pyo3 ") for crate in crates)
    assert not {crate for crate in crates if f"\n{crate} (" not in notices}, "run scripts/notices.py"
    for library in ["For Zstandard software", "XZ Utils", "Daan Leijen", "UNICODE LICENSE V3", "Apache Arrow"]:
        assert library in notices
