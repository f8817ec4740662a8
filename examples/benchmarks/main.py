import importlib
import sys

SUITES = ["pairs", "growth", "projection", "stiff", "conic", "choice", "correlation", "unfolding", "answers"]
SUITES += ["r_binding", "java_binding", "csharp_binding", "spark_binding"]

for suite in sys.argv[1:] or SUITES:
    if suite not in SUITES:
        sys.exit(f"There is no suite {suite}. Choose from: {', '.join(SUITES)}.")
    importlib.import_module("suites." + suite).run()
