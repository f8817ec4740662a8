"""Every feature through C, R, Java and .NET, on shapes that the other suites do not have.

Each language has a program that is given a folder of inputs. A file there holds doubles: the rows, the columns, then
the entries row by row. The program answers each line "JOB REPEATS" with the seconds that the repeats took and one
number from the result. A job goes from that language's arrays to a result in its arrays.
"""

import math
import subprocess
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

import packages
import workloads
from library import BUILD, DIVERGENCES, Array, Workload
from timing import duration, row, table

TURNS = 7
TURN_SECONDS = 0.08
WARM_UP_SECONDS = 0.6  # For the compilers of Java and .NET, and for their heaps to stop growing.
JOBS = {
    "labels": "Learn from labels",
    "logdet": "Solve, LogDet",
    "vonneumann": "Solve, von Neumann",
    "frobenius": "Solve, Frobenius",
    "transform": "Map the points",
    "nested": "Map them from `double[][]`",
    "distances": "The pairs' distances",
    "rbf": "RBF factor of rank 51",
    "components": "2 components",
    "kmeans": "k-means, k = 7",
    "neighbors": "5 neighbours of up to 101 queries",
    "correlation": "Nearest correlation",
    "unfold": "Unfold",
    "save": "Save and load the factor",
}
BASELINES = {"C, column-major": "C", "R": "C, column-major", "Java": "C", ".NET": "C"}


@dataclass
class Shape:
    rows: int
    columns: int
    constrain: Callable[[workloads.Labelled], Workload]
    variables: int  # Of the correlation matrix.
    sheet_points: int

    def inputs(self) -> dict[str, Array]:
        points, labels = data = workloads.generated(self.rows, self.columns)
        work = self.constrain(data)
        firsts, classes = np.unique(labels, return_index=True, return_inverse=True)[1:]
        return (
            {name: workloads.with_relative_weights(work, name).weights for name in DIVERGENCES}
            | {
                "points": points,
                "labels": np.argsort(np.argsort(firsts))[classes],  # R numbers classes as they appear.
                "queries": points[:101] + 0.1,
                "i": work.i,
                "j": work.j,
                "relations": work.relations,
                "bounds": work.bounds,
                "invalid": workloads.uniform_entries(self.variables),
                "sheet": workloads.swiss_roll(self.sheet_points),
            }
        )


SHAPES = {
    "Tiny": Shape(30, 3, partial(workloads.pairs, count=20), 5, 30),
    "Narrow": Shape(100_000, 7, partial(workloads.planted, count=50_000), 51, 301),
    "Slack": Shape(20_000, 67, partial(workloads.mostly_met, count=50_000), 301, 3001),
    "Wide": Shape(3000, 1000, partial(workloads.pairs, count=300), 701, 10_001),
}


def commands() -> dict[str, Callable[[str], list[str | Path]]]:
    sources = Path(__file__).parents[1] / "interfaces"
    in_c = BUILD / "examples/benchmarks/jobs"
    library, jar, dotnet = packages.install_r_package(), packages.build_jar(), packages.build_dotnet_jobs()
    return {
        "C": lambda folder: [in_c, folder],
        "C, column-major": lambda folder: [in_c, folder, "columns"],
        "R": lambda folder: ["env", f"R_LIBS={library}", "Rscript", sources / "jobs.R", folder],
        "Java": lambda folder: ["java", "-cp", jar, sources / "Jobs.java", folder],
        ".NET": lambda folder: [*dotnet, folder],
    }


def ask(program: "subprocess.Popen[str]", job: str, repeats: int) -> tuple[float, float]:
    assert program.stdin and program.stdout
    print(job, repeats, file=program.stdin, flush=True)
    seconds, result = map(float, program.stdout.readline().split())
    return seconds / repeats, result


def time_job(programs: dict[str, "subprocess.Popen[str]"], job: str) -> dict[str, float]:
    """The languages take turns, so that a slow moment falls on all. The first two turns warm them up."""
    seconds: dict[str, list[float]] = {language: [] for language in programs}
    while len(seconds["C"]) < 2 + (TURNS if sum(seconds["C"][:1]) < 0.3 else 3):
        results = {}
        for language, program in programs.items():
            earlier = seconds[language]
            repeats = math.ceil((TURN_SECONDS if earlier[1:] else WARM_UP_SECONDS) / earlier[-1]) if earlier else 1
            own_job = "transform" if job == "nested" and language not in ("Java", ".NET") else job
            taken, results[language] = ask(program, own_job, repeats)
            earlier.append(taken)
        # R draws a second seed for its solver, and a gap of 1e-6 leaves B free to about 1e-3.
        if not np.allclose(list(results.values()), results["C"], rtol=1e-2 if job in ("transform", "nested") else 1e-4):
            raise RuntimeError(f"the results of {job} differ: {results}")
    return {language: median(taken[2:]) for language, taken in seconds.items()}


def run() -> None:
    starters = commands()
    seed = float(subprocess.check_output(["Rscript", "-e", "set.seed(1); cat(sample.int(.Machine$integer.max, 1))"]))
    columns = []
    for shape in SHAPES.values():
        with TemporaryDirectory() as folder, ExitStack() as running:
            for name, values in (shape.inputs() | {"seed": np.array([seed])}).items():
                np.append([len(values), values.size / len(values)], values).tofile(Path(folder) / name)
            start = partial(subprocess.Popen, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            programs = {name: running.enter_context(start(command(folder))) for name, command in starters.items()}
            columns.append({job: time_job(programs, job) for job in JOBS})
    for language in starters:
        baseline = BASELINES.get(language)
        table(f"{language}, over {baseline}" if baseline else language, "Job", *SHAPES)
        for job, title in JOBS.items():
            if job == "nested" and language not in ("Java", ".NET"):
                continue
            found = [column[job] for column in columns]
            row(title, *(cell(seconds[language], seconds[baseline] if baseline else None) for seconds in found))


def cell(seconds: float, baseline: float | None) -> str:
    """A ratio, or for a call of under 10 ms the time added."""
    if baseline is None:
        return duration(seconds)
    if baseline >= 0.01:
        return f"{seconds / baseline:.2f}"
    added = (seconds - baseline) * 1e3
    return f"{added:+.3f} ms" if abs(added) < 0.1 else f"{added:+.2g} ms"
