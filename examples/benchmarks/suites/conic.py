"""Heavy and hard constraints under each divergence, against CVXPY."""

import math
import warnings
from functools import partial
from typing import Any

import numpy as np

import workloads
from library import DIVERGENCES, Workload, learn
from timing import duration, row, table, timed, times

CAP = 60.0


def solve_with_cvxpy(work: Workload, divergence: str, solver: str) -> float:
    """On r x r matrices, in units where the bounds and the median eigenvalue are 1, as bregkern sees the problem."""
    cp: Any = __import__("cvxpy")
    power = DIVERGENCES[divergence]
    vectors = work.differences() / np.sqrt(work.bounds)[:, None]
    prior, unit = np.ones(vectors.shape[1]), 1.0
    if power > 0:
        prior, axes = np.linalg.eigh(work.points.T @ work.points)
        unit = float(np.median(prior))
        prior /= unit
        vectors = vectors @ axes / np.sqrt(prior)
    x = cp.Variable((len(prior), len(prior)), PSD=True)
    if power == 0:
        objective = cp.trace(x) - cp.log_det(x) - len(prior)
    elif power == 1:
        objective = -cp.von_neumann_entr(x) - cp.diag(x) @ (np.log(prior) + 1) + prior.sum()
    else:
        objective = cp.sum_squares(x - np.diag(prior)) / 2
    values = np.einsum("ip,iq->ipq", vectors, vectors).reshape(len(vectors), -1) @ cp.vec(x, order="C")
    targets = 1
    if np.isfinite(work.weights[0]):
        targets = cp.Variable(len(vectors))
        penalties = [targets - cp.log(targets) - 1, cp.kl_div(targets, 1), cp.square(targets - 1) / 2][power]
        objective += (work.weights * (work.bounds / unit) ** power) @ penalties
    problem = cp.Problem(cp.Minimize(objective), [cp.multiply(work.relations, values - targets) <= 0])
    settings = {"time_limit": CAP, "max_threads": 1} if solver == "CLARABEL" else {"time_limit_secs": CAP, "eps": 1e-6}
    try:
        problem.solve(solver, **settings)
    except cp.SolverError:
        return math.nan
    return math.nan if problem.value is None else float(problem.value * unit**power)


def run() -> None:
    warnings.simplefilter("ignore")  # Accuracy is judged by the objective.
    table(
        "Letter (r = 16) against CVXPY",
        "Divergence",
        "c",
        "Weight",
        "The faster solver that gets it right",
        "bregkern",
        "Ratio",
    )
    for divergence in DIVERGENCES:
        for count, weight in ((200, 1e4), (200, math.inf), (2000, 1e4), (2000, math.inf)):
            work = workloads.stiff(workloads.letters(), count, weight, divergence)
            ours = timed(partial(learn, work, divergence=divergence))
            seconds, cell = CAP, f"neither, within {duration(CAP)}"
            for solver in ("CLARABEL", "SCS"):
                peer = timed(partial(solve_with_cvxpy, work, divergence, solver), patience=3)
                if abs(peer.result / ours.result.proved() - 1) < 1e-4 and peer.seconds < seconds:
                    seconds, cell = (
                        peer.seconds,
                        f"{solver.capitalize()}, {peer.cell(peer.result)}".replace("Scs", "SCS"),
                    )
            ratio = times(seconds / ours.seconds)
            row(divergence, f"{count:,}", workloads.describe(weight), cell, ours.cell(ours.result.proved()), ratio)
