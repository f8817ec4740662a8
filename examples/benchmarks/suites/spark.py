"""The Spark stage as the rows grow tenfold, with 1 GB for the driver and for each of two executor processes."""

import subprocess

from packages import with_java
from timing import duration, row, table, times

WARM_UP = 1_000_000
SIZES = (1_000_000, 10_000_000)
JOB = """
build_jar package_spark
install_spark
mkdir -p "$build/spark/benchmark"
make_job "$build/spark/benchmark" "$root/examples/benchmarks/SparkRows.java"
"$SPARK_HOME/bin/spark-submit" --master 'local-cluster[2,1,1024]' --driver-memory 1g --executor-memory 1g \\
  --jars "$(spark_jars ,)" --class SparkRows "$build/spark/benchmark/job.jar" \
"""


def run() -> None:
    command = with_java(JOB + " ".join(map(str, (WARM_UP, *SIZES))))
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    table("Spark, von Neumann, 64 columns", "Rows", "Fit", "Transform", "Both", "Against the row above")
    previous = None
    for line in lines[-len(SIZES) :]:
        rows, fit, transform, status = line.split()
        if status != "OPTIMAL":
            raise RuntimeError(f"the solve ended as {status}")
        both = float(fit) + float(transform)
        growth = times(both / previous) if previous else ""
        row(f"{int(rows):,}", duration(float(fit)), duration(float(transform)), duration(both), growth)
        previous = both
