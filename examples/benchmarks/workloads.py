"""The data sets, and the constraints drawn on them."""

import gzip
import os
import warnings
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from library import DIVERGENCES, Array, Workload

Labelled = tuple[Array, Array]


def standardised(points: Array) -> Array:
    deviation = points.std(axis=0)
    return np.ascontiguousarray((points - points.mean(axis=0)) / np.where(deviation > 0, deviation, 1))


@cache
def letters() -> Labelled:
    import rdata

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # The file does not name its text encoding.
        table = rdata.read_rda("/usr/lib/R/site-library/mlbench/data/LetterRecognition.rda")["LetterRecognition"]
    return standardised(table.iloc[:, 1:].to_numpy(float)), table.iloc[:, 0].cat.codes.to_numpy()


@cache
def spambase() -> Labelled | None:
    if "BREGKERN_DATA" not in os.environ:
        print("Spambase is skipped: BREGKERN_DATA is not set.")
        return None
    table = np.loadtxt(Path(os.environ["BREGKERN_DATA"]) / "spambase.csv", delimiter=",")
    return standardised(table[:, :-1]), table[:, -1].astype(int)


@cache
def fashion(components: int) -> Labelled:
    def read(name: str, header: int) -> Array:
        path = Path("/usr/share/datasets/fashion-mnist") / name
        return np.frombuffer(gzip.decompress(path.read_bytes()), np.uint8, offset=header)

    pixels = standardised(read("train-images-idx3-ubyte.gz", 16).reshape(-1, 784).astype(float))
    axes = np.linalg.eigh(pixels.T @ pixels)[1][:, ::-1]
    return standardised(pixels @ axes[:, :components]), read("train-labels-idx1-ubyte.gz", 8)


def planted(data: Labelled, count: int, seed: int = 1) -> Workload:
    """Hard bounds that a random B meets with 1% to spare."""
    points = data[0]
    work = pairs(data, count, np.inf, seed)
    rank = points.shape[1]
    b = np.eye(rank) + np.random.default_rng(seed).standard_normal((rank, rank)) / np.sqrt(rank) / 2
    work.bounds = ((work.differences() @ b) ** 2).sum(axis=1) * (1 + 0.01 * work.relations)
    return work


def stiff(data: Labelled, count: int, weight: float, divergence: str = "logdet") -> Workload:
    """Pairs whose weight is relative, as the library's own are, or planted hard bounds."""
    if weight == np.inf:
        return planted(data, count)
    return with_relative_weights(pairs(data, count, weight), divergence)


def with_relative_weights(work: Workload, divergence: str) -> Workload:
    unit = np.median(np.linalg.eigvalsh(work.points.T @ work.points))
    return replace(work, weights=work.weights * (unit / work.bounds) ** DIVERGENCES[divergence])


def mostly_met(data: Labelled, count: int) -> Workload:
    """One bound in 50 asks for a change of a fifth. The others have room for a factor of 3."""
    work = pairs(data, count)
    change = np.where(np.random.default_rng(0).random(count) < 0.02, 0.8, 3)
    return replace(work, bounds=(work.differences() ** 2).sum(axis=1) * change**work.relations)


def small_sets() -> list[tuple[str, Labelled]]:
    sets = {"Letter, 16": letters(), "Spambase, 57": spambase(), "Fashion, 64": fashion(64)}
    return [(name, data) for name, data in sets.items() if data is not None]


def generated(rows: int, columns: int) -> Labelled:
    """Ten classes that differ in a quarter of the columns."""
    random = np.random.default_rng(0)
    labels = random.integers(10, size=rows)
    points = random.standard_normal((rows, columns))
    points[:, : columns // 4] += random.standard_normal((10, columns // 4))[labels]
    return standardised(points), labels


def pairs(data: Labelled, count: int, weight: float = 1.0, seed: int = 1) -> Workload:
    """Half same-class pairs, then half different-class ones, bounded by percentiles of their squared distances."""
    points, labels = data
    random = np.random.default_rng(seed)
    identity = np.unique(points @ random.standard_normal(points.shape[1]), return_inverse=True)[1]
    halves = []
    for similar in (True, False):
        found = np.empty((0, 2), np.int64)
        while len(found) < count // 2:
            i, j = random.integers(len(points), size=(2, 4 * count))
            usable = ((labels[i] == labels[j]) == similar) & (identity[i] != identity[j])  # Peers divide by 0.
            found = np.vstack([found, np.column_stack([i, j])[usable]])
        halves.append(found[: count // 2])
    i, j = np.ascontiguousarray(np.vstack(halves).T)
    near, far = np.percentile(((points[i] - points[j]) ** 2).sum(axis=1), [5, 95])
    relations = np.repeat(np.array([1, -1], np.int32), count // 2)
    return Workload(points, i, j, relations, np.where(relations > 0, near, far), np.full(len(i), weight, float))


def describe(weight: float) -> str:
    return "hard" if weight == np.inf else f"{weight:,.0f}"


def uniform_entries(size: int) -> Array:
    upper = np.triu(np.random.default_rng(0).uniform(-1, 1, (size, size)), 1)
    return np.asarray(upper + upper.T + np.eye(size))


def swiss_roll(size: int) -> Array:
    random = np.random.default_rng(0)
    turn = 1.5 * np.pi * (1 + 2 * random.random(size))
    return np.column_stack([turn * np.cos(turn), 21 * random.random(size), turn * np.sin(turn)])
