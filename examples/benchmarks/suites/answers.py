"""k-means, nearest neighbours and RBF factors, against scikit-learn and kernlab."""

import ctypes
import subprocess
import tempfile
from functools import partial

import numpy as np
from sklearn.cluster import KMeans
from sklearn.kernel_approximation import Nystroem
from sklearn.neighbors import NearestNeighbors

import workloads
from library import Array, call, get, handle, matrix, options
from timing import Timed, row, table, timed, times

INCHOL = """
arguments <- commandArgs(TRUE); x <- matrix(readBin(arguments[1], double(), 2e7), ncol = 64, byrow = TRUE)
invisible(loadNamespace("kernlab"))
seconds <- system.time(g <- kernlab::inchol(x, kpar = list(sigma = 1 / 128), maxiter = as.integer(arguments[2])))[[3]]
cat(seconds, 1 - sum(g@.Data^2) / nrow(x))
"""


def kmeans(points: Array, centres: Array) -> float:
    with (
        options(threads=1) as settings,
        handle("factor", "factor_borrow", *matrix(points)) as factor,
        handle("clustering", "kmeans_from_centers", factor, *matrix(centres), settings) as clustering,
    ):
        return float(get(ctypes.c_double, "clustering_inertia", clustering))


def peer_kmeans(points: Array, centres: Array) -> float:
    return float(KMeans(len(centres), init=centres, n_init=1).fit(points).inertia_)


def neighbors(points: Array, queries: Array) -> float:
    rows, distances = np.empty(10 * len(queries), np.int64), np.empty(10 * len(queries))
    with (
        options(threads=1) as settings,
        handle("factor", "factor_borrow", *matrix(points)) as factor,
        handle("factor", "factor_borrow", *matrix(queries)) as asked,
    ):
        call("neighbors", factor, asked, 10, settings, len(rows), rows, distances)
    return float(distances.mean())


def peer_neighbors(points: Array, queries: Array) -> float:
    return float((NearestNeighbors(n_neighbors=10, algorithm="brute").fit(points).kneighbors(queries)[0] ** 2).mean())


def rbf(points: Array, rank: int, rows: Array | None = None) -> None:
    """Up to the factor, which is what the solver takes. Copying it out is only for the check."""
    with (
        options(threads=1) as settings,
        handle("factor", "factor_borrow", *matrix(points)) as factor,
        handle("factor", "factor_rbf", factor, 1 / 128, rank, 0.0, settings) as result,
    ):
        if rows is not None:
            call("factor_read", result, *matrix(rows))


def trace_left_out(rows: Array) -> float:
    return float(1 - (rows**2).sum() / len(rows))


def inchol(points: Array, rank: int) -> Timed[float]:
    with tempfile.NamedTemporaryFile() as file:
        points.tofile(file.name)
        return Timed(*map(float, subprocess.check_output(["Rscript", "-e", INCHOL, file.name, str(rank)]).split()))


def compare(job: str, peer_name: str, peer: Timed[float], ours: Timed[float]) -> None:
    row(job, f"{peer_name}, {peer.cell(peer.result)}", ours.cell(ours.result), times(peer.seconds / ours.seconds))


def run() -> None:
    table("Clusters, neighbours and RBF factors, r = 64", "Job (figure in brackets)", "Peer", "bregkern", "Ratio")
    fashion, generated = workloads.fashion(64)[0], workloads.generated(100_000, 64)[0]
    for name, points in (("Generated, n = 100,000", generated), ("Fashion, n = 60,000", fashion)):
        for clusters in (10, 100):
            peer, ours = (timed(partial(job, points, points[:clusters]), patience=4) for job in (peer_kmeans, kmeans))
            compare(f"k-means, k = {clusters} (inertia); {name}", "KMeans", peer, ours)
    for count in (100, 5000):
        peer, ours = (timed(partial(job, fashion[count:], fashion[:count])) for job in (peer_neighbors, neighbors))
        compare(f"10 neighbours of {count:,} queries (mean distance); Fashion", "Brute force", peer, ours)
    for rank in (100, 500):
        nystroem = timed(partial(Nystroem(gamma=1 / 128, n_components=rank, random_state=0).fit_transform, fashion))
        peer = Timed(nystroem.seconds, trace_left_out(nystroem.result))
        rbf(fashion, rank, nystroem.result)
        ours = Timed(timed(partial(rbf, fashion, rank)).seconds, trace_left_out(nystroem.result))
        compare(f"RBF factor of rank {rank} (trace left out); Fashion", "Nystroem", peer, ours)
        if rank == 100:
            compare("The same", "inchol", inchol(fashion, rank), ours)
