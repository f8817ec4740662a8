"""Writes a correlation problem's settings, and CVXPY's answer for each named choice of them."""

from pathlib import Path

import cvxpy as cp
import numpy as np

SIZE = 10
random = np.random.default_rng(1)


def symmetric(values, diagonal):
    return np.triu(values, 1) + np.triu(values, 1).T + diagonal * np.eye(SIZE)


def save(name, values):
    np.savetxt(Path(__file__).parent / f"{name}.csv", values, "%.8g", ",")
    return values


given = save("given", symmetric(random.uniform(-1, 1, (SIZE, SIZE)).round(2), 1))
variables = save("variables", random.uniform(0.2, 5, SIZE).round(2))
entries = save("entries", symmetric((10 ** random.uniform(-1.5, 1.5, (SIZE, SIZE))).round(3), 1))
lower = save("lower", symmetric(random.choice([-1, -0.3, 0], (SIZE, SIZE)), -1))
upper = save("upper", symmetric(random.choice([1, 0.4], (SIZE, SIZE)), 1))
fixed = save("fixed", (np.abs(given) < 0.25) & (given > lower))
missing = save("missing", symmetric(random.random((SIZE, SIZE)) < 0.08, 0) * (1 - fixed))

for name in ["variables", "entries", "bounds", "floor", "missing", "variables-entries-bounds-fixed-floor-missing"]:
    weights = np.ones((SIZE, SIZE))
    weights *= np.outer(variables, variables) if "variables" in name else 1
    weights *= entries if "entries" in name else 1
    weights *= 1 - missing if "missing" in name else 1
    x = cp.Variable((SIZE, SIZE), symmetric=True)
    rules = [cp.diag(x) == 1, x >> (0.05 if "floor" in name else 1e-8) * np.eye(SIZE)]
    rules += [x >= lower, x <= upper] if "bounds" in name else []
    rules += [cp.multiply(fixed, x - given) == 0] if "fixed" in name else []
    problem = cp.Problem(cp.Minimize(cp.sum_squares(cp.multiply(np.sqrt(weights), x - given))), rules)
    problem.solve(cp.SCS, eps=1e-10)
    assert problem.status == "optimal"
    save("answer-" + name, x.value)
