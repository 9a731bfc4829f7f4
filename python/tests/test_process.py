"""Threads, signals, `fork` and memory."""

import multiprocessing
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import semrole
from semrole.sklearn import gram_matrix

TEXT = "The baker sold Maria a loaf on Monday. "


def work(labeler, path):
    return labeler.label(TEXT * 100), semrole.Labeler(path).label(TEXT), gram_matrix(["(A b)", "(A c)"]).tolist()


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_child_process_uses_and_loads_models(labeler, method, tmp_path):
    semrole.Model("en-fast").save(tmp_path / "model")
    expected = work(labeler, tmp_path / "model")
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply_async(work, [labeler, tmp_path / "model"]).get(timeout=120) == expected


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_uses_the_model_that_it_inherited(tmp_path):
    semrole.Model("zh").save(tmp_path / "model")
    model = semrole.Model(tmp_path / "model")
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(id, [model]).get(timeout=120) == id(model)


def test_threads_can_share_a_labeler(labeler):
    texts = [f"She sold {count} loaves." for count in range(40)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(labeler.label, texts)) == list(map(labeler.label, texts))


def test_python_runs_while_a_batch_is_labelled(labeler):
    worker, steps = threading.Thread(target=labeler.label, args=(TEXT * 400,)), 0
    worker.start()
    while worker.is_alive():
        steps += 1
        time.sleep(0.001)
    assert steps > 5


def test_a_document_of_several_batches_comes_back_whole():
    document, after = semrole.Labeler("en-fast", threads=1).stream([TEXT * 12_000, TEXT])
    assert [sentence.start for sentence in document] == [len(TEXT) * n for n in range(12_000)]
    assert all(sentence.frames for sentence in document) and len(after) == 1


# Each would take minutes.
JOBS = {
    "label": f"job = lambda: semrole.Labeler(threads=1).label({TEXT!r} * 300_000)",
    "evaluate": f"gold = semrole.loads({TEXT * 60!r}, 'lines') * 20_000\n"
    "job = lambda: semrole.Labeler(threads=1).evaluate(gold)",
    "train": "corpus = semrole.Labeler().label('We wash pans, and they dry the cups with a towel.') * 300_000\n"
    "job = lambda: semrole.train(corpus, own_trees=True, threads=1)",
    "svm": "import numpy as np; from semrole.sklearn import TreeKernelSVC; draw = np.random.default_rng(1)\n"
    "job = lambda: TreeKernelSVC(C=1e4, n_jobs=2).fit(draw.normal(size=(30_000, 5)), draw.integers(0, 9, 30_000))",
}


@pytest.mark.parametrize("job", JOBS)
def test_ctrl_c_ends_a_long_call(job):
    script = (
        f"import semrole\n{JOBS[job]}\ntry:\n print(flush=True); job()\nexcept KeyboardInterrupt:\n print('stopped')"
    )
    assert interrupted([sys.executable, "-c", script]) == (0, b"stopped\n", b"")


def test_ctrl_c_ends_the_command(tmp_path):
    (tmp_path / "long.txt").write_text(TEXT * 300_000)
    code, _, errors = interrupted([sys.executable, "-m", "semrole", "label", "--threads", "1", tmp_path / "long.txt"])
    assert (code, errors) == (-signal.SIGINT, b"")


def interrupted(command):
    """Sends Ctrl-C a little after the first line of output. A shell's background jobs would otherwise ignore it."""
    heed = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=heed) as child:
        try:
            child.stdout.readline()
            time.sleep(2)
            child.send_signal(signal.SIGINT)
            out, errors = child.communicate(timeout=90)
        finally:
            child.kill()
    return child.returncode, out, errors


def test_many_calls_leave_memory_and_threads_flat():
    labeler, process = semrole.Labeler("en-fast"), psutil.Process()

    def after(calls):
        assert all(labeler.label(f"She sold {count} loaves.")[0].frames for count in range(calls))
        return process.memory_info().rss, process.num_threads()

    (memory, threads), (later_memory, later_threads) = after(300), after(3000)
    assert later_memory - memory < 2e6 and later_threads <= threads
