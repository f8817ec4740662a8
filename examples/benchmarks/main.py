import importlib
import sys

SUITES = ["pairs", "growth", "projection", "stiff", "conic", "choice", "correlation", "unfolding", "answers"]
SUITES += ["interfaces", "r_blas", "spark"]

for suite in sys.argv[1:] or SUITES:
    if suite not in SUITES:
        sys.exit(f"There is no suite {suite}. Choose from: {', '.join(SUITES)}.")
    importlib.import_module("suites." + suite).run()
