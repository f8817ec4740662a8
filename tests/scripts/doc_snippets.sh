#!/usr/bin/env bash
# Each page's C snippets, one after another, are a program that must run cleanly and print its "Prints:" comments.
set -euo pipefail
# shellcheck source=cmake/setup.sh
source "$(dirname "$0")/../../cmake/setup.sh"
libraries=$1
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

for page in "$root/README.md" "$root"/docs/*.md; do
  snippets c "$page" >snippets.c
  [ -s snippets.c ] || continue
  {
    printf '#include <%s>\n' bregkern/bregkern.h math.h stdio.h stdlib.h
    echo 'int main(void) {' && cat snippets.c && echo 'return printf("%s", bk_last_error()); }'
  } >main.c
  cc -std=c99 -Wall -Werror -I "$root/include" main.c -L "$libraries" -lbregkern -lm -o main
  LD_LIBRARY_PATH=$libraries ./main | diff - <(sed -n 's|.*/\* Prints: \(.*\) \*/|\1|p' snippets.c)
  echo "$page is right"
done
