#!/usr/bin/env bash
# Compares the C API with tests/abi/baseline.xml. New functions are fine; changed or missing ones are not.
# Usage: tests/scripts/abi.sh LIBRARY [--update]
#
# A release build has no debugging information, so the types come from a stub that is compiled from the headers.
# The library itself must export exactly the stub's functions.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
library=$(realpath "$1")
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

cc -E -P -DBK_API=EXPORTED -I "$root/include" "$root/include/bregkern/bregkern.h" | tr '\n' ' ' |
  sed -E 's/(EXPORTED[^;]*);/\1 {}\n/g; s/EXPORTED//g' >stub.c
cc -g -w -shared -fPIC -fdebug-prefix-map="$PWD"=. -Wl,-soname,"$(objdump -p "$library" | awk '$1 == "SONAME" { print $2 }')" stub.c -o stub.so
exports() { nm -D --defined-only "$1" | awk '{ print $3 }' | sort; }
diff <(exports "$library") <(exports stub.so)
constants() { cc -E -P -I "$root/include" "$root/include/bregkern/bregkern.h" | grep -oE 'BK_[A-Z_]+ = -?[0-9]+' | sort; }

if [ "${2:-}" = --update ]; then
  abidw --no-corpus-path --no-comp-dir-path --no-show-locs --no-architecture --no-elf-needed stub.so >"$root/tests/abi/baseline.xml"
  constants >"$root/tests/abi/constants.txt"
fi
abidiff --no-added-syms --no-architecture "$root/tests/abi/baseline.xml" stub.so
if comm -23 <(sort "$root/tests/abi/constants.txt") <(constants) | grep .; then exit 1; fi
