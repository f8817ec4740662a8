#!/usr/bin/env bash
# Installs the R package by each route, checks it, and lints it.
set -euo pipefail
# shellcheck source=cmake/setup.sh
source "$(dirname "$0")/../../cmake/setup.sh"

# R CMD check needs qpdf, and checkbashisms from devscripts.
install_build_packages swig git pandoc qpdf devscripts clang-format shellcheck r-base-dev \
  r-cran-{callr,codetools,kernlab,knitr,lintr,matrix,remotes,rmarkdown,testthat,withr,xml2}
targets=package_r build_in "$build"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
package=$root/bindings/r
export BREGKERN_TESTS=$root/tests LC_ALL=C.UTF-8

quietly() { "$@" >"$work/output" 2>&1 || { cat "$work/output" >&2 && return 1; }; }

# run_manual LIBRARY
run_manual() {
  snippets r "$root/docs/r.md" >manual.R
  R_LIBS=$work/$1 quietly Rscript -e "options(warn = 2); library(bregkern, lib.loc = '$1'); source('manual.R', echo = TRUE)"
}

echo "From a checkout, and from a git URL"
mkdir checkout from_checkout from_git
git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null -T - -c | tar -C checkout -x
git -C checkout init -q
git -C checkout add -A
git -C checkout -c user.name=test -c user.email=test@example.org commit -qm "The working tree"
BREGKERN_BUILD=$build quietly R CMD INSTALL -l from_checkout checkout/bindings/r
run_manual from_checkout
BREGKERN_BUILD=$build R_LIBS=$work/from_git quietly Rscript -e \
  "remotes::install_git('file://$work/checkout', subdir = 'bindings/r', dependencies = FALSE)"
run_manual from_git
rm -rf checkout

echo "Lint"
R_LIBS=$work/from_checkout Rscript -e "
  options(lintr.linter_file = '$package/.lintr')
  found <- c(lintr::lint_package('$package'), lintr::lint_dir('$root/examples'))
  print(found)
  quit(status = length(found) > 0)"
sources=("$package"/src/{call,callbacks,handles,inputs,outputs}.c)
clang-format --dry-run --Werror "${sources[@]}" "$package/src/binding.h"
read -ra r_headers < <(R CMD config --cppflags | sed 's/-I/-isystem /g')
gcc -fsyntax-only -Wall -Wextra -Wpedantic -Wshadow -Werror -I"$root/include" "${r_headers[@]}" "${sources[@]}"
shellcheck "$package"/{configure,cleanup,tools/generate_wrapper,tools/build_tarball}

echo "R CMD check, which compiles the library from the tarball alone"
mkdir -p without_swig repository/src/contrib
ln -s /bin/false without_swig/swig
# The check consults a repository's index, so it gets an empty one here. The rest of its online checks are off.
touch repository/src/contrib/PACKAGES
echo "options(repos = c(CRAN = 'file://$work/repository'))" >profile.R
version=$(sed -n 's/^Version: //p' "$package/DESCRIPTION")
env -u BREGKERN_BUILD PATH="$work/without_swig:$PATH" R_PROFILE_USER="$work/profile.R" \
  CMAKE_BUILD_PARALLEL_LEVEL="$(nproc)" _R_CHECK_CRAN_INCOMING_REMOTE_=false _R_CHECK_SYSTEM_CLOCK_=false \
  R CMD check --as-cran --no-manual "$build/dist/bregkern_$version.tar.gz" || {
  tail -n 200 bregkern.Rcheck/{00install.out,tests/*.fail} >&2
  exit 1
}
grep -B 8 '^\[ FAIL' bregkern.Rcheck/tests/testthat.Rout
if grep -E '^Status:.*WARNING' bregkern.Rcheck/00check.log; then exit 1; fi
