"""Medians, and the rows of the table."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from typing import Generic, TypeVar

Result = TypeVar("Result")


@dataclass
class Timed(Generic[Result]):
    seconds: float
    result: Result

    def cell(self, objective: float) -> str:
        return f"{duration(self.seconds)} ({objective:.7g})"


def timed(run: Callable[[], Result], budget: float = 1.0, patience: float = 15.0) -> Timed[Result]:
    """The median of the runs that fit the budget, and of at least three unless that takes more than `patience`."""
    times: list[float] = []
    while not times or sum(times) < budget or (len(times) < 3 and sum(times) < patience):
        start = time.perf_counter()
        result = run()
        times.append(time.perf_counter() - start)
    return Timed(median(times), result)


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1e3:.3g} ms"


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def times(ratio: float) -> str:
    return f"{ratio:,.0f}x" if ratio >= 100 else f"{ratio:.3g}x"
