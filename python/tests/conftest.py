import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import semrole

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def labeler():
    return semrole.Labeler()


@pytest.fixture(scope="session")
def command():
    """Runs the command that the package installed, and gives its output."""

    def run(*arguments, stdin=""):
        program = Path(sys.executable).with_name("semrole")
        return subprocess.check_output([program, *map(str, arguments)], input=stdin.encode()).decode()

    return run


@pytest.fixture(scope="session")
def corpus():
    """Three-word sentences with the roles `Doer` and `Thing`, in the columns of the PropBank release."""
    pairs = [(who, what) for who in ("cooks", "pilots", "nurses", "we") for what in ("pans", "cars", "socks", "cups")]
    return "".join(
        f"d {n} 0 {who} NNS (TOP(S(NP*) - - (Doer*)\n"
        f"d {n} 1 wash VBP (VP* wash wash.01 (V*)\n"
        f"d {n} 2 {what} NNS (NP*)))) - - (Thing*)\n\n"
        for n, (who, what) in enumerate(pairs * 2)
    )


@pytest.fixture(scope="session")
def rust(tmp_path_factory):
    """Compiles a Rust program against the libraries, and gives its path."""
    subprocess.run(["cargo", "build", "--quiet", "--locked"], cwd=ROOT, check=True)
    built = ROOT / "target/debug"
    crates = [f"--extern={name}={built}/lib{name}.rlib" for name in ("semrole", "semrole_svm", "semrole_tree")]

    def compile(source):
        program = tmp_path_factory.mktemp("rust") / "program"
        flags = ["--edition=2024", "-Awarnings", f"-Ldependency={built}/deps", *crates]
        subprocess.run(["rustc", "-", "-o", program, *flags], input=source.encode(), cwd=ROOT, check=True)
        return program

    return compile


@pytest.fixture(scope="session")
def spark():
    """A cluster of two executor processes on this machine."""
    if not shutil.which("java"):
        pytest.skip("Spark needs Java")
    import pyspark
    from pyspark.sql import SparkSession

    home = Path(pyspark.__file__).parent
    scala = next(home.glob("jars/scala-library-*")).name.split("-")[2].rsplit(".", 1)[0]
    os.environ.update(SPARK_HOME=str(home), SPARK_SCALA_VERSION=scala, PYSPARK_PYTHON=sys.executable)
    os.environ.update(SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_HOSTNAME="localhost")
    settings = {
        "spark.ui.enabled": "false",
        "spark.scheduler.minRegisteredResourcesRatio": "1",
        "spark.scheduler.maxRegisteredResourcesWaitingTime": "300s",
        "spark.sql.adaptive.enabled": "false",
        "spark.locality.wait": "0",
    }
    session = SparkSession.builder.master("local-cluster[2,1,1024]").config(map=settings).getOrCreate()
    yield session
    session.stop()
