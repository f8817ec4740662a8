"""The Java binding against the same C calls. The two take turns, so that a slow moment affects both."""

import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import numpy as np

import workloads
from library import BUILD, Array, call, handle, matrix, options
from timing import duration, row, table

BENCHMARKS = Path(__file__).parents[1]
WARM_UPS, TURNS = 3, 15
TITLES = {
    "learn": "`Solver.learn`",
    "create": "`Factor.of`",
    "transform": "`Model.transform`",
    "transform_direct": "`Model.transform`, direct buffers",
    "distances": "`Factor.distances`, 500,000 pairs",
    "kmeans": "`Clustering.kmeans`, 10 clusters",
    "neighbors": "`Neighbors.find`, 200 queries",
    "rbf": "`Kernels.rbf`, rank 50",
    "correlation": "`Correlation`, 400 x 400",
    "learn_nested": "`Solver.learn` from `double[][]`",
    "transform_nested": "`Model.transform` from and to `double[][]`",
}


def with_java(command: str) -> list[str]:
    """A command line that runs `command` where the functions of bindings/java/setup.sh are defined."""
    setup = 'source "$0/cmake/setup.sh"; build=$1; source "$0/bindings/java/setup.sh"'
    return ["bash", "-ec", f"{setup}; {command}", str(BENCHMARKS.parents[1]), str(BUILD)]


def jar(name: str) -> str:
    return str(max((BUILD / "dist").glob(f"{name}-[0-9]*[0-9].jar")))


def c_calls(inputs: dict[str, Array], handles: ExitStack) -> dict[str, Callable[[], None]]:
    points, labels, invalid, i, j = inputs.values()
    keep = handles.enter_context
    one = keep(options(threads=1))
    factor = keep(handle("factor", "factor_create", *matrix(points)))
    queries = keep(handle("factor", "factor_create", *matrix(points[:200])))
    solver = keep(handle("solver", "learn_from_labels", *matrix(points), labels, one))
    model = keep(handle("model", "solver_model", solver))
    out, repaired, distances, found = points.copy(), invalid.copy(), np.ones(len(i)), np.ones(2000, np.int64)

    def make(kind: str, maker: str, *arguments: object) -> None:
        with handle(kind, maker, *arguments):
            pass

    return {
        "learn": lambda: make("solver", "learn_from_labels", *matrix(points), labels, one),
        "create": lambda: make("factor", "factor_create", *matrix(points)),
        "transform": lambda: call("model_transform", model, *matrix(points), one, *matrix(out)),
        "distances": lambda: call("factor_distances", factor, len(i), i, j, one, distances),
        "kmeans": lambda: make("clustering", "kmeans", factor, 10, 1, one),
        "neighbors": lambda: call("neighbors", factor, queries, 10, one, len(found), found, distances),
        "rbf": lambda: make("factor", "factor_rbf", factor, 0.0, 50, 0.0, one),
        "correlation": lambda: call("nearest_correlation", *matrix(invalid), one, *matrix(repaired), None, None),
    }


def compare(name: str, in_c: Callable[[], None], java: "subprocess.Popen[str]") -> None:
    assert java.stdin and java.stdout
    turns = []
    for _ in range(WARM_UPS + TURNS):
        start = time.perf_counter()
        in_c()
        seconds = time.perf_counter() - start
        print(name, file=java.stdin, flush=True)
        turns.append((seconds, float(java.stdout.readline())))
    c_time, java_time = map(median, zip(*turns[WARM_UPS:], strict=True))
    row(TITLES[name], duration(c_time), duration(java_time), f"{java_time / c_time:.2f}")


def run() -> None:
    subprocess.run(with_java("build_jar package_java"), check=True)
    points, labels = workloads.generated(100_000, 64)
    random = np.random.default_rng(0)
    upper = np.triu(random.uniform(-1, 1, (400, 400)), 1)
    i, j = random.integers(len(points), size=(2, 500_000))
    inputs = {"points": points, "labels": labels, "invalid": upper + upper.T + np.eye(400), "i": i, "j": j}

    table("Java against C, on 100,000 x 64 points and one thread", "Call", "C", "Java", "Java / C")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as handles:
        for name, values in inputs.items():
            values.astype(float).tofile(Path(folder) / name)
        calls = c_calls(inputs, handles)
        command = ["java", "-cp", jar("bregkern"), str(BENCHMARKS / "JavaCalls.java"), folder]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as java:
            for name in TITLES:
                compare(name, calls[name.split("_")[0]], java)
