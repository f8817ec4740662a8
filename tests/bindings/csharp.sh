#!/usr/bin/env bash
# Builds the NuGet package, then lints and tests it. The compiler runs .NET's analyzers, with warnings as errors.
set -euo pipefail
# shellcheck source=cmake/setup.sh
source "$(dirname "$0")/../../cmake/setup.sh"
cd "$root"

with_sdk=$root/bindings/csharp/with-sdk
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

dotnet() { "$with_sdk" dotnet "$@"; }

# expect PATTERN FILE
expect() {
  grep -Eq "$1" "$2" || {
    echo "Expected /$1/ in:"
    cat "$2"
    return 1
  } >&2
}

lint() {
  shellcheck -x "$with_sdk"
  dotnet format whitespace --folder --verify-no-changes --include bindings/csharp/ examples/csharp/
  dotnet build bindings/csharp/Benchmark --configuration Release --verbosity quiet -consoleLoggerParameters:NoSummary
}

c_functions() { grep -rohE "$@" | grep -oE 'bk_[a-z_]+' | sort -u; }

check_whole_api_is_bound() {
  comm -23 <(c_functions 'bk_[a-z_]+\(' include) <(c_functions 'bk_[a-z_]+' bindings/csharp/BregKern) |
    sed 's/$/ is not reachable from C#/' | diff /dev/null -
}

# Follows docs/csharp.md outside the checkout, with the package as the only link to it.
check_as_a_user() (
  cd "$scratch"
  cp "$root/bindings/csharp/nuget.config" .
  export BREGKERN=$root NUGET_PACKAGES=$scratch/packages TreatWarningsAsErrors=true AnalysisLevel=8-recommended
  "$with_sdk" bash -euc "$(snippets sh "$root/docs/csharp.md")" >example.txt || { cat example.txt && exit 1; }
  expect 'before learning: [3-8][0-9]%' example.txt
  expect 'after learning: (9[0-9]|100)%' example.txt
  expect '\(Optimal\) is 0\.5278 away' example.txt

  # A line that prints ends in a comment with what it prints.
  snippets csharp "$root/docs/csharp.md" >kernels/Program.cs
  dotnet run --project kernels | diff <(sed -n 's|.*; // ||p' kernels/Program.cs) -

  local output=example/bin/Debug/net8.0
  readelf --dynamic "$output"/runtimes/*/native/* | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p' |
    sed -E '/^(libbregkern|libc|libm|libpthread|libstdc\+\+|libgcc_s|ld-linux.*)\.so/d; s/$/ is needed/' |
    diff /dev/null -

  rm -r "$output/runtimes"
  ulimit -c 0
  (dotnet "$output/Example.dll" || true) >unsupported.txt 2>&1
  expect 'PlatformNotSupportedException: .* no native library that loads on [a-z]' unsupported.txt
)

install_build_packages swig shellcheck libnunit-framework2.6.3-cil
dotnet --version
build_in "$build"
cmake --build "$build" --target package_csharp
lint
check_whole_api_is_bound
dotnet run --project bindings/csharp/Tests --configuration Release
check_as_a_user
