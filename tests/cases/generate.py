"""Writes the *-quadratic-*.txt cases, whose answers come from CVXPY with SCS."""

from pathlib import Path

import cvxpy as cp
import numpy as np

ROWS, RANK = 9, 4


def numbers(matrix):
    return "\n".join(" ".join(f"{value:.12g}" for value in row) for row in matrix)


def apart(i, j):
    difference = np.eye(ROWS)[i] - np.eye(ROWS)[j]
    return np.outer(difference, difference)


def draw(kind, random):
    """The constraint's rows, its matrix, and what follows its weight in the file."""
    i, j, k = random.choice(ROWS, 3, replace=False)
    if kind == "triplet":
        return i, j, apart(i, j) - apart(i, k), f" {k}"
    if kind == "distance":
        return i, j, apart(i, j), ""
    a = np.outer(np.eye(ROWS)[i], np.eye(ROWS)[j]) if kind == "entry" else random.standard_normal((ROWS, ROWS)).round(2)
    a = (a + a.T) / 2
    return i, j, a, "\n" + numbers(a) if kind == "matrix" else ""


def write_case(divergence, power, seed):
    random = np.random.default_rng(seed)
    g = random.standard_normal((ROWS, RANK)).round(3)
    u, singular_values, _ = np.linalg.svd(g, full_matrices=False)
    prior = singular_values**2
    x = cp.Variable((RANK, RANK), PSD=True)
    objective = [
        cp.diag(x) @ (1 / prior) - cp.log_det(x) + np.log(prior).sum() - RANK,
        -cp.von_neumann_entr(x) - cp.diag(x) @ np.log(prior) - cp.trace(x) + prior.sum(),
        cp.sum_squares(x - np.diag(prior)) / 2,
    ][power]
    lines = []
    for kind in ["entry", "triplet", "matrix", "distance"] * 3:
        i, j, a, tail = draw(kind, random)
        size = np.abs(np.linalg.eigvalsh(g.T @ a @ g)).sum()
        relation = "<=" if kind in ("triplet", "distance") else random.choice(["<=", "=", ">="])
        bound = 0 if kind == "distance" else round(size * random.uniform(-0.7, -0.2 if kind == "triplet" else 0.7), 3)
        weight = random.choice([0.3, 1, 5])
        excess = cp.trace(u.T @ a @ u @ x) - bound
        miss = {"<=": cp.pos(excess), "=": excess, ">=": cp.neg(excess)}[relation]
        objective += weight * (-bound if kind == "triplet" else size) ** (power - 2) * cp.square(miss) / 2
        lines.append(f"{kind} {i} {j} {relation} {bound} {weight}{tail}")
    problem = cp.Problem(cp.Minimize(objective))
    problem.solve(cp.SCS, eps=1e-10)
    assert problem.status == "optimal"
    head = [f"divergence {divergence}", f"factor {ROWS} {RANK}", numbers(g), f"constraints {len(lines)}"]
    answer = ["status optimal", f"objective {problem.value:.12g}", f"kernel {ROWS}", numbers(u @ x.value @ u.T)]
    (Path(__file__).parent / f"{divergence}-quadratic-{seed}.txt").write_text("\n".join(head + lines + answer) + "\n")


for power, divergence in enumerate(["logdet", "vonneumann", "frobenius"]):
    for seed in (1, 2):
        write_case(divergence, power, seed)
