# Set-up shared by examples/run, tests/run and examples/benchmarks/run. Source it from bash.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
unity=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24)  # Eigen is then compiled a few times, not a hundred.

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. Make sure that the equivalents of these are installed: $*" >&2
    return
  fi
  local package missing=()
  for package; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

install_build_packages() {
  install_packages g++ gfortran cmake ninja-build libeigen3-dev libboost-math-dev libhwy-dev libopenblas-serial-dev \
    libnanoflann-dev libspectra-dev libcsv-dev "$@"
}

# Into a virtual environment under build/, which then leads the PATH.
install_python_packages() {
  install_packages python3-venv
  [ -x "$build/python/bin/pip" ] || python3 -m venv "$build/python"
  "$build/python/bin/pip" install -q --disable-pip-version-check "$@"
  PATH=$build/python/bin:$PATH
}

# [targets="NAME..."] build_in FOLDER [CMAKE OPTION...]
build_in() {
  local folder=$1 generator=(-G Ninja) wanted
  read -ra wanted <<<"${targets:-all}"
  shift
  [ ! -f "$folder/CMakeCache.txt" ] || generator=()
  cmake -S "$root" -B "$folder" "${generator[@]}" "${unity[@]}" --log-level=WARNING "$@" >/dev/null
  cmake --build "$folder" --parallel "$(nproc)" --target "${wanted[@]}" >"$folder/build.log" 2>&1 || {
    cat "$folder/build.log" >&2
    return 1
  }
}

# snippets LANGUAGE PAGE prints the page's code blocks in that language.
snippets() {
  sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$2"
}
