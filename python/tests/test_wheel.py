"""The wheel that `scripts/test` built, alone in a new environment outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

WHEELS = Path(__file__).resolve().parents[2] / "target/test-wheel"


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
