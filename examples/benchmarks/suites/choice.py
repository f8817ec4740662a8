"""How close `auto` comes to the best fixed method."""

import math
from functools import partial

import workloads
from library import DIVERGENCES, Workload, learn
from timing import duration, row, table, timed, times


def seconds_to_solve(work: Workload, divergence: str, method: str, limit: float = math.inf) -> float:
    solved = timed(partial(learn, work, method=method, divergence=divergence, time_limit=limit), budget=0.2, patience=2)
    return solved.seconds if solved.result.status == "optimal" else math.inf


def run() -> None:
    table("The choice of method", "Divergence", "Workloads", "auto / best fixed: median", "Worst", "On")
    for divergence in DIVERGENCES:
        ratios = []
        for name, data in workloads.small_sets():
            for count in (200, 2000, 20_000) if divergence == "logdet" else (200, 2000):
                for weight in (1, 100, 1e4, math.inf):
                    work = workloads.stiff(data, count, weight, divergence)
                    auto = seconds_to_solve(work, divergence, "auto")
                    best = min(seconds_to_solve(work, divergence, method, auto) for method in ("shuffled", "newton"))
                    ratios.append(
                        (auto / min(auto, best), f"{name}; c = {count:,}; weight {workloads.describe(weight)}")
                    )
        ratios.sort()
        row(divergence, len(ratios), times(ratios[len(ratios) // 2][0]), times(ratios[-1][0]), ratios[-1][1])

    table("Von Neumann, 2,000 pairs", "Data, r", "Weight", "cyclic", "auto", "Ratio")
    for name, data in workloads.small_sets():
        for weight in (1, 100):
            work = workloads.stiff(data, 2000, weight, "vonneumann")
            auto = seconds_to_solve(work, "vonneumann", "auto")
            cyclic = seconds_to_solve(work, "vonneumann", "cyclic", 5.0)
            over = "over " if cyclic == math.inf else ""
            row(name, weight, over + duration(min(cyclic, 5)), duration(auto), over + times(min(cyclic, 5) / auto))
