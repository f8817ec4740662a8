"""Time and memory as the points and the constraints grow tenfold."""

import ctypes
import math
import re
from functools import partial
from pathlib import Path

import workloads
from library import Workload, learn
from timing import duration, row, table, timed, times


def resident(field: str) -> int:
    return 1024 * int(re.findall(field + r":\s*(\d+)", Path("/proc/self/status").read_text())[0])


def peak_bytes(work: Workload, method: str = "auto") -> int:
    """The factor, and the most that a solve adds to the resident set."""
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    before = resident("VmRSS")
    learn(work, method=method)
    return resident("VmHWM") - before + work.points.nbytes


def run() -> None:
    table("Growth, on generated data", "r", "n", "c", "Time", "Against the row above", "Memory / (n r + c r + r²)")
    for rank in (16, 64):
        previous = None
        for rows, count in ((10**4, 10**4), (10**5, 10**4), (10**5, 10**5), (10**6, 10**5), (10**6, 10**6)):
            work = workloads.pairs(workloads.generated(rows, rank), count)
            solved = timed(partial(learn, work))
            solved.result.proved()
            seconds = solved.seconds
            memory = peak_bytes(work) / (8 * rank * (rows + count + rank))
            growth = times(seconds / previous) if previous else ""
            row(rank, f"{rows:,}", f"{count:,}", duration(seconds), growth, f"{memory:.2f}")
            previous = seconds

    table("r = 128 and n = c = 100,000", "Weight", "Method", "Time", "Iterations", "Memory / (n r + c r + r²)")
    for weight, method in ((1, "newton"), (1e4, "newton"), (math.inf, "auto")):
        work = workloads.stiff(workloads.generated(10**5, 128), 10**5, weight)
        solved = timed(partial(learn, work, method=method), patience=0)
        solved.result.proved()
        memory = peak_bytes(work, method) / (8 * 128 * (2 * 10**5 + 128))
        row(workloads.describe(weight), method, duration(solved.seconds), solved.result.iterations, f"{memory:.2f}")
