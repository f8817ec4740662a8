#!/usr/bin/env bash
# Builds the jar, tests and lints it, and then uses it from outside the checkout.
set -euo pipefail
# shellcheck source=cmake/setup.sh
source "$(dirname "$0")/../../cmake/setup.sh"
# shellcheck source=bindings/java/setup.sh
source "$root/bindings/java/setup.sh"
cd "$root"
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

install_packages clang-format
clang-format --dry-run --Werror bindings/java/src/main/c/*
build_jar java_native
maven --projects java test checkstyle:check | tee "$outside/tests.log"
# The tests run under -Xcheck:jni, which reports misuse without failing.
if grep -rE 'WARNING in native method|Warning: Calling other JNI' "$outside/tests.log" build/java/target/surefire-reports; then
  exit 1
fi

echo "The manual's commands, which install the jar and run the example"
snippets sh docs/java.md >"$outside/manual.sh"
TMPDIR=$outside bash -eu "$outside/manual.sh" >"$outside/manual.log" 2>&1 || {
  cat "$outside/manual.log"
  exit 1
}
grep -E 'NMI 0\.[0-4][0-9] before learning and (0\.9[0-9]|1\.00) after' "$outside/manual.log"
grep 'Repaired first row: 1.0000 0.7607 0.1573' "$outside/manual.log"

echo "The manual's Java"
manual_as_program docs/java.md >"$outside/Manual.java"
jars=(build/dist/bregkern-[0-9]*[0-9].jar)
java -cp "${jars[0]}" "$outside/Manual.java"

echo "The native libraries need only each other and the C and C++ runtimes"
readelf --dynamic build/java/resources/org/bregkern/native/*/*.so | grep NEEDED >"$outside/needed"
if grep -vE '\[(libbregkern|libc|libm|libstdc\+\+|libgcc_s|ld-linux[^.]*)\.so' "$outside/needed"; then exit 1; fi
