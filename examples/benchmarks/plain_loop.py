"""The baseline, plain_projections.cpp, and LogDet's objective and gap by dense formulas."""

import ctypes

import numpy as np

from library import BUILD, Array, Workload
from timing import Timed, timed

IN_ORDER = slice(None)
_project = ctypes.CDLL(str(BUILD / "examples/benchmarks/libplain_projections.so")).plain_projections


class PlainLoop:
    def __init__(self, work: Workload) -> None:
        self.work = work
        self.vectors = work.differences()
        self.sense = work.relations.astype(float)
        self.weight = float(work.weights[0])

    def start(self) -> list[Array]:
        return [np.eye(self.vectors.shape[1]), np.zeros(len(self.sense)), self.work.bounds.copy()]

    def sweep(self, state: list[Array], sweeps: int, shuffle: bool, order: Array | slice = IN_ORDER) -> list[Array]:
        metric, multipliers, bounds = state[0], state[1][order], state[2][order]
        count, rank, sweep_count, flag = (np.array(x, np.int32) for x in (*self.vectors.shape, sweeps, shuffle))
        arrays = (count, rank, self.vectors[order], self.sense[order], np.array(self.weight), sweep_count, flag)
        _project(*(ctypes.c_void_p(array.ctypes.data) for array in (*arrays, metric, multipliers, bounds)))
        state[1][order], state[2][order] = multipliers, bounds
        return state

    def ratios(self, metric: Array) -> Array:
        """Each distance over its bound, or 1 where the bound is met."""
        ratios = ((self.vectors @ metric) * self.vectors).sum(axis=1) / self.work.bounds
        return np.where(self.sense * (ratios - 1) > 0, ratios, 1)

    def objective(self, metric: Array) -> float:
        ratios = self.ratios(metric)
        penalty = self.weight * (ratios - np.log(ratios) - 1).sum() if np.isfinite(self.weight) else 0
        return float(np.trace(metric) - np.linalg.slogdet(metric)[1] - len(metric) + penalty)

    def error(self, state: list[Array]) -> float:
        """The larger of the relative duality gap and the violation."""
        y = self.sense * state[1]
        dual = np.linalg.slogdet(np.eye(len(state[0])) + (self.vectors.T * y) @ self.vectors)[1]
        violation = 0.0
        if np.isfinite(self.weight):
            dual += self.weight * np.log1p(-y * self.work.bounds / self.weight).sum()
        else:
            dual -= y @ self.work.bounds
            violation = np.abs(self.ratios(state[0]) - 1).max()
        objective = self.objective(state[0])
        return float(max(abs(objective - dual) / objective, violation))

    def sweeps_within(self, seconds: float) -> int:
        sweeps = 1 + 10**7 // (self.vectors.size * self.vectors.shape[1])
        return int(seconds * sweeps / timed(lambda: self.sweep(self.start(), sweeps, True), budget=0.1).seconds)

    def sweeps_needed(self, shuffle: bool, most: int) -> int | None:
        """Counted to within 3%, rounding down. None if there are more than `most`."""
        random = np.random.default_rng(0)
        state, sweeps = self.start(), 0
        while sweeps < most:
            stretch = 1 + sweeps // 32
            # The baseline reseeds itself in each call, so short stretches need a fresh order from outside.
            self.sweep(state, stretch, shuffle, random.permutation(len(self.sense)) if shuffle else IN_ORDER)
            if self.error(state) <= 1e-6:
                return sweeps + 1
            sweeps += stretch
        return None

    def time(self, sweeps: int, shuffle: bool) -> Timed[float]:
        run = timed(lambda: self.sweep(self.start(), sweeps, shuffle))
        return Timed(run.seconds, self.objective(run.result[0]))
