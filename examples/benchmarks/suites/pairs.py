"""Soft pair constraints of weight 1: the main job."""

from functools import partial

import numpy as np
from metric_learn import ITML

import workloads
from library import Workload, learn
from plain_loop import PlainLoop
from timing import duration, row, table, timed, times


def against_itml(name: str, work: Workload) -> None:
    pairs = np.stack([work.points[work.i], work.points[work.j]], axis=1)
    bounds = np.array([work.bounds[0], work.bounds[-1]])
    peer = timed(lambda: ITML().fit(pairs, work.relations, bounds=bounds))
    ours = timed(partial(learn, work))
    peer_objective = PlainLoop(work).objective(peer.result.get_mahalanobis_matrix())
    row(name, peer.cell(peer_objective), ours.cell(ours.result.proved()), times(peer.seconds / ours.seconds))


def against_plain_loop(name: str, work: Workload) -> None:
    loop = PlainLoop(work)
    sweeps = loop.sweeps_needed(shuffle=True, most=100)
    assert sweeps is not None
    peer = loop.time(sweeps, shuffle=True)
    one, two = (timed(partial(learn, work, threads), budget=3) for threads in (1, 2))
    ratios = times(peer.seconds / one.seconds), duration(two.seconds), times(one.seconds / two.seconds)
    row(name, peer.cell(peer.result), one.cell(one.result.proved()), *ratios)


def run() -> None:
    table("2,000 pairs", "Data, r", "metric-learn ITML", "bregkern", "Ratio")
    for name, data in workloads.small_sets():
        against_itml(name, workloads.pairs(data, 2000))

    table("20,000 pairs", "Data, r", "Plain loop", "bregkern", "Ratio", "Two threads", "Gain")
    against_plain_loop("Letter, 16", workloads.pairs(workloads.letters(), 20_000))
    for rank in (128, 256, 512):
        against_plain_loop(f"Fashion, {rank}", workloads.pairs(workloads.fashion(rank), 20_000))
