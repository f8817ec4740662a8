#!/usr/bin/env bash
# The CSV example gives one answer for a table however it was saved, and names a line it cannot read.
set -euo pipefail
example=$1
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

awk 'BEGIN { for (r = 0; r < 40; r++) print (r * 37 % 11) / 4 "," r % 2 + (r * 7 % 5) / 50 "," (r % 2 ? "cat" : "dog") }' >clean.csv
answer() { "$example" "$1" | grep -v '^time'; }
answer clean.csv >expected
grep -q '^data  *40 rows, 2 columns (rank 2), 2 classes' expected
grep -q '^NMI after  *1.000' expected

same() { cat >variant.csv && answer variant.csv | diff - expected; }
{ echo 'width,"height, cm",class'; cat clean.csv; } | same
{ echo 'a,b,class'; cat clean.csv; } | sed 's/$/,/' | same
{ printf '\xEF\xBB\xBF'; sed 's/$/\r/' clean.csv; printf '\r\n,,\r\n'; } | same
tr , ';' <clean.csv | same
tr , '\t' <clean.csv | same
sed 's/[^,]*/ "&"/g' clean.csv | same

refused() { cat >bad.csv && ! "$example" bad.csv 2>message && grep -qF "$1" message; }
sed '7s/^[^,]*/oops/' clean.csv | refused 'line 7, column 1: "oops" is not a number'
sed '9s/^[^,]*,//' clean.csv | refused 'line 9: 2 fields, but line 1 has 3'
refused 'no rows' </dev/null
