"""Nearest correlation matrices, against R's nearPD and against one eigendecomposition."""

import ctypes
import subprocess
import tempfile
from functools import partial

import numpy as np
import scipy.linalg

from library import Array, call, matrix, options, status_name
from timing import Timed, duration, row, table, timed, times
from workloads import uniform_entries

NEAR_PD = """
arguments <- commandArgs(TRUE); n <- as.integer(arguments[2]); x <- matrix(readBin(arguments[1], double(), n * n), n)
invisible(Matrix::nearPD(diag(2))); repeats <- ceiling(2000 / n^1.5)
seconds <- system.time(for (r in seq_len(repeats)) found <- Matrix::nearPD(x, corr = TRUE, maxit = 1000))[[3]]
cat(seconds / repeats, found$normF)
"""


def pairwise_complete(size: int) -> Array:
    """Of a five-factor model, with 30% of the observations missing."""
    random = np.random.default_rng(0)
    shape = (max(size // 2, 12), size)
    seen = (random.random(shape) > 0.3).astype(float)
    x = seen * (
        random.standard_normal((shape[0], 5)) @ random.standard_normal((5, size)) / 2 + random.standard_normal(shape)
    )
    counts, sums = seen.T @ seen, x.T @ seen
    spreads = (x * x).T @ seen - sums * sums / counts
    found = (x.T @ x - sums * sums.T / counts) / np.sqrt(spreads * spreads.T)
    return np.asarray(np.triu(found, 1) + np.triu(found, 1).T + np.eye(size))


def repair(given: Array) -> float:
    status, distance = ctypes.c_int32(), ctypes.c_double()
    with options(threads=1) as settings:
        results = (*matrix(np.empty_like(given)), ctypes.byref(status), ctypes.byref(distance))
        call("nearest_correlation", *matrix(given), settings, *results)
    assert status_name(status.value) == "optimal"
    return distance.value


def near_pd(given: Array) -> Timed[float]:
    with tempfile.NamedTemporaryFile() as file:
        given.tofile(file.name)
        seconds, distance = subprocess.check_output(["Rscript", "-e", NEAR_PD, file.name, str(len(given))]).split()
    return Timed(float(seconds), float(distance))


def run() -> None:
    table("Nearest correlation", "Input", "n", "nearPD", "bregkern", "Ratio", "One dsyevd", "bregkern / dsyevd")
    for size in (10, 100, 1000, 3250):
        for name, make in (("Pairwise-complete", pairwise_complete), ("Uniform entries", uniform_entries)):
            given = make(size)
            ours = timed(partial(repair, given), patience=5)
            once = timed(partial(scipy.linalg.eigh, given, driver="evd", check_finite=False), patience=1).seconds
            peer = near_pd(given) if size <= 1000 else None
            against = (peer.cell(peer.result), times(peer.seconds / ours.seconds)) if peer else ("not run", "")
            row(
                name,
                f"{size:,}",
                against[0],
                ours.cell(ours.result),
                against[1],
                duration(once),
                f"{ours.seconds / once:.1f}",
            )
