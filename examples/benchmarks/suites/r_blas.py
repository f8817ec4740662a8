"""Nearest correlation from R, as R's own BLAS changes."""

import os
import subprocess
import sysconfig
import tempfile

import packages
from timing import Timed, row, table, times
from workloads import uniform_entries

BOTH = """
arguments <- commandArgs(TRUE); n <- as.integer(arguments[2]); x <- matrix(readBin(arguments[1], double(), n * n), n)
report <- function(job) {
  seconds <- replicate(3, { start <- Sys.time(); found <<- job(); as.double(Sys.time() - start, units = "secs") })
  cat(median(seconds), format(found, digits = 15), "\\n")
}
report(function() Matrix::nearPD(x, corr = TRUE, maxit = 1000)$normF)
report(function() bregkern::nearest_correlation(x, threads = 1)$distance)
"""
# In Debian's folders.
LIBRARIES = {
    "OpenBLAS": ("openblas-serial/libblas", "openblas-serial/liblapack"),
    "reference": ("blas/libblas", "lapack/liblapack"),
}


def run() -> None:
    library = packages.install_r_package()
    table("Nearest correlation from R", "R's BLAS", "n", "nearPD", "nearest_correlation", "Ratio")
    for blas, size in (("OpenBLAS", 200), ("OpenBLAS", 500), ("reference", 200)):
        preloaded = (f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/{name}.so.3" for name in LIBRARIES[blas])
        environment = os.environ | {"R_LIBS": str(library), "LD_PRELOAD": " ".join(preloaded)}
        with tempfile.NamedTemporaryFile() as file:
            uniform_entries(size).tofile(file.name)
            lines = subprocess.check_output(["Rscript", "-e", BOTH, file.name, str(size)], env=environment).splitlines()
        peer, ours = (Timed(*map(float, line.split())) for line in lines)
        row(blas, size, peer.cell(peer.result), ours.cell(ours.result), times(peer.seconds / ours.seconds))
