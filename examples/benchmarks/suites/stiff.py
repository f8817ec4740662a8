"""Heavy and hard LogDet constraints, against the plain loop in its better order."""

import math
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import geometric_mean

import workloads
from library import Workload, learn
from plain_loop import PlainLoop
from timing import duration, row, table, timed, times

CAP = 60.0


def better_order(work: Workload, most: int) -> tuple[int, bool] | None:
    loop = PlainLoop(work)
    shuffled = loop.sweeps_needed(True, most)
    fixed = loop.sweeps_needed(False, shuffled or most)
    if fixed is not None:
        return fixed, False
    return None if shuffled is None else (shuffled, True)


def run() -> None:
    table("Stiff constraints", "Data, r", "c", "Weight", "Plain loop", "bregkern", "Ratio")
    cases = [
        (name, count, weight, workloads.stiff(data, count, weight))
        for name, data in workloads.small_sets()[:2]
        for count in (200, 2000, 20_000)
        for weight in (100, 1e4, math.inf)
    ]
    works = [case[-1] for case in cases]
    limits = [PlainLoop(work).sweeps_within(CAP) for work in works]
    with ProcessPoolExecutor() as pool:  # Counting is not timed.
        plans = list(pool.map(better_order, works, limits))
    ratios = []
    for (name, count, weight, work), plan in zip(cases, plans, strict=True):
        peer = PlainLoop(work).time(*plan) if plan else None
        ours = timed(partial(learn, work))
        ratios.append((min(peer.seconds, CAP) if peer else CAP) / ours.seconds)
        peer_cell = peer.cell(peer.result) if peer else f"over {duration(CAP)}"
        row(
            name,
            f"{count:,}",
            workloads.describe(weight),
            peer_cell,
            ours.cell(ours.result.proved()),
            times(ratios[-1]),
        )
    row("Geometric mean", "", "", "", "", times(geometric_mean(ratios)))
