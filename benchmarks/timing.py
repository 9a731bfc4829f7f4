"""Running the release build, and what that costs."""

import json
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SEMROLE = Path(os.environ.get("SEMROLE", ROOT / "target/release/semrole"))


def build() -> None:
    """Make a release build, unless the variable SEMROLE names another."""
    if "SEMROLE" not in os.environ:
        targets = ["--bins", "--example", "label", "--example", "events"]
        subprocess.run(["cargo", "build", "--quiet", "--release", *targets], cwd=ROOT, check=True)


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float


def cost(*arguments: object, program: object = SEMROLE) -> Cost:
    """Run a program, start-up included. Its peak memory is never below that of this process, so keep this small."""
    began = time.perf_counter()
    child = subprocess.Popen(list(map(str, [program, *arguments])), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"{program} {arguments} failed")
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def output(*arguments: object) -> list[Any]:
    return [json.loads(line) for line in subprocess.check_output([SEMROLE, *map(str, arguments)]).splitlines()]
