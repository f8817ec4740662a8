"""One von Neumann projection, by the multipole method and by the dense product."""

import math
import subprocess

from library import BUILD
from timing import duration, row, table, times


def run() -> None:
    table("One von Neumann projection", "r", "Dense product", "Multipole", "Ratio", "Exponent from 512", "Evaluations")
    ranks = ["64", "128", "256", "512", "1024", "2048", "4096"]
    output = subprocess.check_output([BUILD / "examples/benchmarks/von_neumann_projection", *ranks], text=True)
    results = {int(line.split()[0]): [float(word) for word in line.split()[1:]] for line in output.splitlines()}
    for rank, (dense, multipole, evaluations) in results.items():
        exponent = f"{math.log(multipole / results[512][1], rank / 512):.2f}" if rank > 512 else ""
        row(f"{rank:,}", duration(dense), duration(multipole), times(dense / multipole), exponent, f"{evaluations:.1f}")
