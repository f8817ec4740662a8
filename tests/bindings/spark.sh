#!/usr/bin/env bash
# Builds the Spark stage, tests it in local mode and lints it, and then submits it to two executor processes.
set -euo pipefail
# shellcheck source=cmake/setup.sh
source "$(dirname "$0")/../../cmake/setup.sh"
# shellcheck source=bindings/java/setup.sh
source "$root/bindings/java/setup.sh"
cd "$root"
job=$(mktemp -d)
trap 'rm -rf "$job"' EXIT

install_spark
build_jar package_spark
maven --projects spark --also-make -Dtest='org/bregkern/spark/*Test' -Dsurefire.failIfNoSpecifiedTests=false \
  test checkstyle:check

echo "The manual's Java and its spark-submit line, on executor processes"
manual_as_program docs/spark.md >"$job/Manual.java"
make_job "$job" "$job/Manual.java" bindings/spark/src/test/java/org/bregkern/spark/{ClusterCheck,Problem}.java
snippets sh docs/spark.md >"$job/manual.sh"
ln -s "$build" "$job/build"
cd "$job"
MASTER='local-cluster[2,1,1024]' MAIN_CLASS=org.bregkern.spark.ClusterCheck bash -eu manual.sh | tee output
grep -q "from 2 executor processes equals one machine's" output
