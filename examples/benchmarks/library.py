"""Calls the C API through ctypes, as a C program would."""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
BUILD = Path(os.environ.get("BREGKERN_BUILD", Path(__file__).parents[2] / "build"))
METHODS = {"auto": 0, "cyclic": 1, "shuffled": 2, "newton": 3}
DIVERGENCES = {"logdet": 0, "vonneumann": 1, "frobenius": 2}

_library = ctypes.CDLL(str(BUILD / "lib/libbregkern.so"))
_library.bk_last_error.restype = ctypes.c_char_p
_library.bk_status_name.restype = ctypes.c_char_p


def _to_c(value: object) -> object:
    if isinstance(value, np.ndarray):
        return ctypes.c_void_p(value.ctypes.data)
    if isinstance(value, int):
        return ctypes.c_int64(value)
    return ctypes.c_double(value) if isinstance(value, float) else value


def call(name: str, *arguments: object) -> None:
    if getattr(_library, "bk_" + name)(*map(_to_c, arguments)) != 0:
        raise RuntimeError(_library.bk_last_error().decode())


def get(kind: Any, name: str, *arguments: object) -> Any:
    result = kind()
    call(name, *arguments, ctypes.byref(result))
    return result.value


def status_name(status: int) -> str:
    return str(_library.bk_status_name(status).decode())


def matrix(values: Array) -> tuple[object, ...]:
    return (values, *values.shape, *(stride // 8 for stride in values.strides))


@contextmanager
def handle(kind: str, maker: str, *arguments: object) -> Iterator[ctypes.c_void_p]:
    result = ctypes.c_void_p(get(ctypes.c_void_p, maker, *arguments))
    try:
        yield result
    finally:
        getattr(_library, f"bk_{kind}_free")(result)


@contextmanager
def options(**settings: float) -> Iterator[ctypes.c_void_p]:
    with handle("options", "options_create") as result:
        for name, value in settings.items():
            call("options_set_" + name, result, value)
        yield result


@dataclass
class Workload:
    """Distance constraints on the rows of `points`. A relation is +1 for <= and -1 for >=."""

    points: Array
    i: Array
    j: Array
    relations: Array
    bounds: Array
    weights: Array

    def differences(self) -> Array:
        return np.asarray(self.points[self.i] - self.points[self.j])


@dataclass
class Answer:
    status: str
    objective: float
    iterations: int
    b: Array

    def proved(self) -> float:
        """The objective. A time counts only if its answer is certified."""
        if self.status != "optimal":
            raise RuntimeError(f"the solve ended as {self.status}")
        return self.objective


def learn(work: Workload, threads: int = 1, method: str = "auto", divergence: str = "logdet", **more: float) -> Answer:
    """From arrays to a certified B."""
    with (
        options(threads=threads, method=METHODS[method], divergence=DIVERGENCES[divergence], **more) as settings,
        handle("factor", "factor_borrow", *matrix(work.points)) as factor,
        handle("constraints", "constraints_create") as constraints,
    ):
        columns = (work.i, work.j, work.relations, work.bounds, work.weights)
        call("constraints_add_distances", constraints, len(work.i), *columns)
        with handle("solver", "solver_create", factor, constraints, settings) as solver:
            status = status_name(get(ctypes.c_int32, "solver_solve", solver))
            b = np.empty((work.points.shape[1],) * 2)
            call("solver_read_b", solver, *matrix(b))
            objective = get(ctypes.c_double, "solver_objective", solver)
            return Answer(status, objective, get(ctypes.c_int64, "solver_iterations", solver), b)
