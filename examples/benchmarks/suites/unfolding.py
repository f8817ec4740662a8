"""Unfolding a Swiss roll, against the full semidefinite program in CSDP."""

import ctypes
import subprocess
import tempfile
from functools import partial

from library import Array, get, handle, matrix, options, status_name
from timing import duration, row, table, timed, times
from workloads import swiss_roll

CSDP = """
suppressMessages(library(Rcsdp)); setwd(tempdir())
x <- matrix(readBin(commandArgs(TRUE), double(), 1500), 500, byrow = TRUE)
start <- proc.time()[[3]]; d <- as.matrix(dist(x))^2
near <- t(apply(d, 1, rank)) <= 7; edges <- which((near | t(near)) & lower.tri(d), arr.ind = TRUE)
apart <- lapply(seq_len(nrow(edges)), function(e) {
  i <- edges[e, 1]; j <- edges[e, 2]; list(simple_triplet_sym_matrix(c(i, j, i), c(i, j, j), c(1, 1, -1), 500))
})
found <- csdp(list(diag(500)), c(apart, list(list(matrix(1, 500, 500)))), c(d[edges], 0), list(type = "s", size = 500),
              csdp.control(printlevel = 0))
cat(proc.time()[[3]] - start)
"""


def unfold(points: Array, neighbors: int) -> float:
    with (
        options(threads=1) as settings,
        handle("factor", "factor_borrow", *matrix(points)) as factor,
        handle("unfolding", "unfold", factor, neighbors, 2, settings) as unfolding,
    ):
        assert status_name(get(ctypes.c_int32, "unfolding_status", unfolding)) == "optimal"
        return float(get(ctypes.c_double, "unfolding_distortion", unfolding))


def run() -> None:
    table("Unfolding a Swiss roll", "n", "Neighbours", "bregkern", "Median distortion", "Against", "Ratio")
    small, medium, large = (timed(partial(unfold, swiss_roll(n), k)) for n, k in ((500, 6), (10**4, 8), (10**5, 8)))
    with tempfile.NamedTemporaryFile() as file:
        swiss_roll(500).tofile(file.name)
        peer = float(subprocess.check_output(["Rscript", "-e", CSDP, file.name]))
    row(500, 6, duration(small.seconds), f"{small.result:.1%}", f"CSDP, {duration(peer)}", times(peer / small.seconds))
    row("10,000", 8, duration(medium.seconds), f"{medium.result:.1%}", "", "")
    growth = times(large.seconds / medium.seconds) + " the time"
    row("100,000", 8, duration(large.seconds), f"{large.result:.1%}", "The row above", growth)
