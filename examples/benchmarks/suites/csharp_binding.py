"""Calls from .NET against the same calls from C. The .NET side is bindings/csharp/Benchmark."""

import ctypes
import math
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

import workloads
from library import BUILD, Array, call, get, handle, matrix, options
from timing import duration, row, table, timed

BINDING = Path(__file__).parents[3] / "bindings/csharp"
TURNS = 21
Calls = dict[str, Callable[[], float]]

libc = ctypes.CDLL(None)
libc.malloc.restype = ctypes.POINTER(ctypes.c_byte)


@contextmanager
def room(*shape: int, kind: str = "float64") -> Iterator[Array]:
    """Memory from malloc, as in a C program. NumPy's own would ask for huge pages."""
    size = math.prod(shape) * np.dtype(kind).itemsize
    memory = libc.malloc(ctypes.c_size_t(size))
    yield np.ctypeslib.as_array(memory, (size,)).view(kind).reshape(shape)
    libc.free(memory)


def make_inputs() -> dict[str, Array]:
    random = np.random.default_rng(0)
    points, labels = workloads.generated(200_000, 64)
    i, j = random.integers(len(points), size=(2, 500_000))
    upper = np.triu(random.uniform(-1, 1, (500, 500)), 1)
    angle, height = random.uniform((1.5 * np.pi, 0), (4.5 * np.pi, 20), (500, 2)).T
    roll = np.column_stack([angle * np.cos(angle), height, angle * np.sin(angle)])
    invalid = upper + upper.T + np.eye(500)
    return {"points": points, "few": points[:8000], "labels": labels, "i": i, "j": j, "invalid": invalid, "roll": roll}


@contextmanager
def c_calls(inputs: dict[str, Array]) -> Iterator[Calls]:
    """Each returns the same number from its result as its namesake in .NET."""
    points, invalid = inputs["points"], inputs["invalid"]

    def number(kind: str, getter: str, maker: str, *arguments: object) -> float:
        with handle(kind, maker, *arguments) as made:
            return float(get(ctypes.c_int64 if getter == "rows" else ctypes.c_double, f"{kind}_{getter}", made))

    def filled(shape: tuple[int, ...], fill: Callable[[Array], object]) -> float:
        with room(*shape) as out:
            fill(out)
            return float(out.flat[0])

    def correlation() -> float:
        with room(*invalid.shape) as out:
            return float(get(ctypes.c_double, "nearest_correlation", *matrix(invalid), settings, *matrix(out), None))

    def neighbors(distances: Array) -> None:
        with room(distances.size, kind="int64") as rows:
            call("neighbors", small, None, 5, settings, rows.size, rows, distances)

    def rbf(entry: Array) -> None:
        with handle("factor", "factor_rbf", small, 0.0, 200, 0.0, settings) as made:
            call("factor_entries", made, 1, np.array([0]), np.array([1]), None, entry)

    def transform(out: Array) -> float:
        call("model_transform", model, *matrix(points), settings, *matrix(out))
        return float(out[0, 0])

    def distances(out: Array) -> None:
        call("factor_distances", factor, out.size, inputs["i"], inputs["j"], settings, out)

    def save() -> float:
        with room(get(ctypes.c_int64, "factor_save", factor, 0, None), kind="uint8") as out:
            return float(get(ctypes.c_int64, "factor_save", factor, out.size, out))

    learning = (*matrix(points), inputs["labels"])
    with (
        options(threads=1) as settings,
        handle("factor", "factor_create", *matrix(points)) as factor,
        handle("factor", "factor_create", *matrix(inputs["few"])) as small,
        handle("factor", "factor_create", *matrix(inputs["roll"])) as sheet,
        handle("solver", "learn_from_labels", *learning, settings) as learned,
        handle("model", "solver_model", learned) as model,
        room(*points.shape) as buffer,
        room(int(save()), kind="uint8") as saved,
    ):
        get(ctypes.c_int64, "factor_save", factor, saved.size, saved)
        yield {
            "Learn": lambda: number("solver", "objective", "learn_from_labels", *learning, settings),
            "NearestCorrelation": correlation,
            "KMeans": lambda: number("clustering", "inertia", "kmeans", small, 10, 3, settings),
            "Neighbors": lambda: filled((len(inputs["few"]), 5), neighbors),
            "Rbf": lambda: filled((1,), rbf),
            "Unfolding": lambda: number("unfolding", "distortion", "unfold", sheet, 8, 2, settings),
            "Transform": lambda: filled(points.shape, transform),
            "Transform, into a span": lambda: transform(buffer),
            "SquaredDistances": lambda: filled(inputs["i"].shape, distances),
            "new Factor": lambda: number("factor", "rows", "factor_create", *matrix(points)),
            "ToArray": lambda: filled(points.shape, lambda out: call("factor_read", factor, *matrix(out))),
            "Save": save,
            "Load": lambda: number("factor", "rows", "factor_load", saved.size, saved),
        }


def start_dotnet(folder: str) -> subprocess.Popen[str]:
    dotnet: list[str | Path] = [BINDING / "with-sdk", "dotnet"]
    build: list[str | Path] = ["build", BINDING / "Benchmark", "-c", "Release", f"-p:BuildFolder={BUILD}/csharp"]
    subprocess.run(["cmake", "--build", BUILD, "--target", "package_csharp"], check=True, stdout=subprocess.DEVNULL)
    subprocess.run([*dotnet, *build], check=True, stdout=subprocess.DEVNULL)
    program = BUILD / "csharp/artifacts/bin/Benchmark/release/Benchmark.dll"
    return subprocess.Popen([*dotnet, program, folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def compare(name: str, in_c: Callable[[], float], dotnet: subprocess.Popen[str]) -> None:
    """The two sides take turns, so that a drift in the machine's speed falls on both."""
    assert dotnet.stdin is not None
    assert dotnet.stdout is not None
    c_times, dotnet_times = [], []
    for _ in range(TURNS):
        print(name, file=dotnet.stdin, flush=True)
        seconds, result = map(float, dotnet.stdout.readline().split())
        reference = timed(in_c, budget=0, patience=0)
        if not math.isclose(result, reference.result, rel_tol=1e-9):
            raise RuntimeError(f"{name} gave {result} in .NET and {reference.result} in C")
        c_times.append(reference.seconds)
        dotnet_times.append(seconds)
    c_time, dotnet_time = median(c_times), median(dotnet_times)
    row(name, duration(c_time), duration(dotnet_time), f"{dotnet_time / c_time:.2f}")


def run() -> None:
    inputs = make_inputs()
    with TemporaryDirectory() as folder, ExitStack() as memory:
        for name, values in inputs.items():
            values.tofile(Path(folder) / name)
            inputs[name] = memory.enter_context(room(*values.shape, kind=values.dtype.name))
            inputs[name][...] = values
        with start_dotnet(folder) as dotnet, c_calls(inputs) as calls:
            table(".NET against C, one thread", "Call", "C", ".NET", ".NET / C")
            for name, in_c in calls.items():
                compare(name, in_c, dotnet)
            for name, variant in (
                ("Learn", "with progress and a token"),
                ("Learn", "from double[][]"),
                ("Transform", "from double[][]"),
                ("SquaredDistances", "from int[]"),
            ):
                compare(f"{name}, {variant}", calls[name], dotnet)
