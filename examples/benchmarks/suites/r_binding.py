"""Calls from R beside the C calls that give the same results, in alternation, and nearPD."""

import ctypes
import os
import subprocess
import sysconfig
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

import workloads
from library import BUILD, Array, call, get, handle, matrix, options
from suites.correlation import uniform_entries
from timing import duration, row, table, times

PACKAGE = Path(__file__).parents[3] / "bindings/r"
ROUNDS = 9


class Session:
    def __init__(self, process: "subprocess.Popen[str]", folder: Path) -> None:
        self.process, self.folder = process, folder

    def evaluate(self, code: str) -> tuple[float, float]:
        """The seconds and the result."""
        assert self.process.stdin is not None and self.process.stdout is not None
        print(code, file=self.process.stdin, flush=True)
        seconds, result = map(float, self.process.stdout.readline().split())
        return seconds, result

    def share(self, name: str, values: Array) -> Array:
        """Gives R the values, and returns them in R's layout."""
        values.astype(float).T.tofile(self.folder / name)
        self.evaluate(f"length({name} <- drop(read_matrix('{self.folder / name}', {len(values)})))")
        return np.asfortranarray(values)


def read_factor(factor: ctypes.c_void_p) -> Array:
    out = np.empty([get(ctypes.c_int64, "factor_" + extent, factor) for extent in ("rows", "columns")], order="F")
    call("factor_read", factor, *matrix(out))
    return out


def learn(x: Array, labels: Array, settings: ctypes.c_void_p) -> float:
    with (
        handle("factor", "factor_borrow", *matrix(x)) as factor,
        handle("constraints", "constraints_create") as constraints,
    ):
        call("constraints_add_labels", constraints, factor, len(x), labels, 0, 1.0, settings)
        with handle("solver", "solver_create", factor, constraints, settings) as solver:
            call("solver_solve", solver, None)
            with handle("factor", "solver_factor", solver) as learned:
                read_factor(learned)
            return float(get(ctypes.c_double, "solver_objective", solver))


def rbf(x: Array, settings: ctypes.c_void_p) -> float:
    with (
        handle("factor", "factor_borrow", *matrix(x)) as points,
        handle("factor", "factor_rbf", points, 0.0, 100, 0.0, settings) as factor,
    ):
        return float(read_factor(factor)[0, 0])


def transform(model: ctypes.c_void_p, x: Array, settings: ctypes.c_void_p) -> float:
    out = np.empty((len(x), get(ctypes.c_int64, "model_output_columns", model)), order="F")
    call("model_transform", model, *matrix(x), settings, *matrix(out))
    return float(out[0, 0])


def kmeans(x: Array, settings: ctypes.c_void_p) -> float:
    with (
        handle("factor", "factor_borrow", *matrix(x)) as factor,
        handle("clustering", "kmeans", factor, 10, 1, settings) as clustering,
    ):
        call("clustering_labels", clustering, len(x), np.empty(len(x), np.int64))
        return float(get(ctypes.c_double, "clustering_inertia", clustering))


def neighbors(x: Array, settings: ctypes.c_void_p) -> float:
    rows, distances = np.empty(5 * len(x), np.int64), np.empty(5 * len(x))
    with handle("factor", "factor_borrow", *matrix(x)) as factor:
        call("neighbors", factor, None, 5, settings, len(rows), rows, distances)
    return float(distances[0])


def repair(x: Array, settings: ctypes.c_void_p) -> float:
    return float(get(ctypes.c_double, "nearest_correlation", *matrix(x), settings, *matrix(np.empty_like(x)), None))


def unfold(x: Array, settings: ctypes.c_void_p) -> float:
    with (
        handle("factor", "factor_borrow", *matrix(x)) as points,
        handle("unfolding", "unfold", points, 8, 2, settings) as unfolding,
        handle("factor", "unfolding_embedding", unfolding) as embedding,
    ):
        read_factor(embedding)
        return float(get(ctypes.c_double, "unfolding_distortion", unfolding))


def compare(session: Session, name: str, code: str, in_c: Callable[[], float]) -> None:
    r_times, c_times = [], []
    for _ in range(ROUNDS):
        seconds, r_result = session.evaluate(code)
        start = time.perf_counter()
        c_result = in_c()
        c_times.append(time.perf_counter() - start)
        r_times.append(seconds)
    r_time, c_time = median(r_times), median(c_times)
    cells = f"{duration(c_time)} ({c_result:.6g})", f"{duration(r_time)} ({r_result:.6g})"
    row(name, *cells, f"{r_time / c_time:.2f}")


def against_c(session: Session, settings: ctypes.c_void_p) -> None:
    def case(name: str, code: str, function: Callable[..., float], *arguments: object) -> None:
        compare(session, name, code, partial(function, *arguments, settings))

    table("R beside C", "Call", "C", "R", "R / C")
    for rows, columns in ((5000, 64), (20_000, 128)):
        points, classes = workloads.generated(rows, columns)
        x, size = session.share("x", points), f"{rows:,} x {columns}"
        firsts = np.unique(classes, return_index=True)[1]
        labels = session.share("y", np.argsort(np.argsort(firsts))[classes])  # R numbers classes as they appear.
        code = "{k <- kernel_factor(x); s <- label_constraints(k, y); set.seed(1); learn_kernel(k, s)$objective}"
        case(f"`learn_kernel`, {size}", code, learn, x, labels)
        case(f"`kernel_from_data`, {size}", "(k <- kernel_from_data(x))$factor[1]", rbf, x)
        with (
            handle("factor", "factor_borrow", *matrix(x)) as source,
            handle("factor", "factor_rbf", source, 0.0, 100, 0.0, settings) as factor,
            handle("model", "factor_model", factor) as model,
        ):
            case(f"`predict`, {size}", "predict(k, x)[1]", transform, model, x)
    case(f"`kernel_kmeans`, {size}", "kernel_kmeans(x, 10, 1)$tot.withinss", kmeans, x)
    x = session.share("x", workloads.generated(4000, 32)[0])
    case("`kernel_neighbors`, 4,000 x 32", "kernel_neighbors(x)$distance[1]", neighbors, x)
    angle, height = np.random.default_rng(0).uniform((5, 0), (14, 15), (2000, 2)).T
    x = session.share("x", np.column_stack([angle * np.cos(angle), height, angle * np.sin(angle)]))
    case("`unfold`, 2,000 points", "unfold(x)$distortion", unfold, x)
    for count in (200, 500):
        x = session.share("x", uniform_entries(count))
        case(f"`nearest_correlation`, n = {count}", "nearest_correlation(x)$distance", repair, x)


def against_near_pd(session: Session, blas: str, sizes: tuple[int, ...]) -> None:
    session.evaluate("Matrix::nearPD(diag(2))$normF")
    for size in sizes:
        session.share("x", uniform_entries(size))
        peer, ours = (
            sorted(session.evaluate(code) for _ in range(3))[1]
            for code in ("Matrix::nearPD(x, corr = TRUE, maxit = 1000)$normF", "nearest_correlation(x)$distance")
        )
        cells = (f"{duration(seconds)} ({found:.7g})" for seconds, found in (peer, ours))
        row(blas, size, *cells, times(peer[0] / ours[0]))


@contextmanager
def start_r(folder: str, *blas: str) -> Iterator[Session]:
    """`blas` names the libraries, in Debian's folders, that R is to use for its own linear algebra."""
    preloaded = " ".join(f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/{name}.so.3" for name in blas)
    environment = os.environ | {"R_LIBS": folder, "LD_PRELOAD": preloaded}
    command = ["Rscript", str(Path(__file__).with_suffix(".R"))]
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as r:
        yield Session(r, Path(folder))


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        install = ["R", "CMD", "INSTALL", "--clean", "-l", folder, str(PACKAGE)]
        environment = os.environ | {"BREGKERN_BUILD": str(BUILD.resolve())}
        subprocess.run(install, env=environment, check=True, capture_output=True)
        with start_r(folder, "openblas-serial/libblas", "openblas-serial/liblapack") as session:
            seed = int(session.evaluate("sample.int(.Machine$integer.max, 1)")[1])
            with options(threads=1, seed=seed) as settings:
                against_c(session, settings)
            table("Nearest correlation from R", "R's BLAS", "n", "nearPD", "nearest_correlation", "Ratio")
            against_near_pd(session, "OpenBLAS", (200, 500))
        with start_r(folder, "blas/libblas", "lapack/liblapack") as session:
            against_near_pd(session, "reference", (200,))
