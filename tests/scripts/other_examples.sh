#!/usr/bin/env bash
# The examples run, and show what the docs say they show.
set -euo pipefail
cd "$1"
shows() { grep -E "$1" >/dev/null; }

./nearest_correlation | shows '^optimal .* distance 0.4527'
./definite_boost | shows ' 2.000 times'
./unfold_roll | shows '^optimal: .* 0\.[0-9]%'
./strings | shows '^after .* (5[0-9]|60) of 60'
./experiment_proteins | awk -F '|' '$2 == 0 { low = $3 < 0.5 } $2 == 1326 { high = $3 > $5 - 0.03 && $4 > $5 - 0.03 } END { exit !(low && high) }'

if [ -z "${BREGKERN_DATA:-}" ]; then
  echo "The digits experiment is skipped: BREGKERN_DATA is not set."
  exit
fi
# No mean is more than 0.05 below that of an independent prototype.
./experiment_digits "$BREGKERN_DATA/digits317.csv" | awk -F '|' '
  BEGIN { split("0.70 0.57 0.79 0.85 0.75 0.88 0.89 0.85 0.92", expected, " ") }
  NR >= 4 && NR <= 6 { for (column = 3; column <= 5; column++) good += $column >= expected[++cell] - 0.05 }
  $2 == 420 { good += $3 ~ /100 infeasible/ && $5 >= 0.94 }
  END { exit good != 10 }'
