"""The commands that the package installs."""

import signal
import sys

from ._semrole import run_command


def _run(name: str) -> int:
    # Python's own handler would not run until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(name, [name, *sys.argv[1:]])


def semrole() -> int:
    return _run("semrole")


def svm_learn() -> int:
    return _run("svm_learn")


def svm_classify() -> int:
    return _run("svm_classify")
