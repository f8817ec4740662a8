#!/usr/bin/env bash
# The installed library exports only the C API, brings no BLAS along, and is found by CMake and by pkg-config.
set -euo pipefail
build=$1
scripts=$(cd "$(dirname "$0")" && pwd)
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

cmake --install "$build" --prefix prefix >/dev/null
library=$(find prefix -name libbregkern.so.0)
diff <(nm -D --defined-only "$library" | awk '{ print $3 }' | sort) \
  <(grep -rhE '^BK_API' prefix/include | grep -oE 'bk_[a-z_0-9]+\(' | tr -d '(' | sort)
if readelf -d "$library" | grep NEEDED | grep -vE 'lib(c|m|stdc\+\+|gcc_s|pthread)\.so|ld-linux'; then exit 1; fi

cp "$scripts/main_job.c" main.c

read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$library")/pkgconfig pkg-config --cflags --libs bregkern)
cc -std=c99 -pedantic -Werror main.c "${flags[@]}" -o by_pkg_config
LD_LIBRARY_PATH=$(dirname "$library") ./by_pkg_config

cat >CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.20)
project(user C)
find_package(bregkern 0.1 REQUIRED)
add_executable(by_cmake main.c)
target_link_libraries(by_cmake bregkern::bregkern)
CMAKE
cmake -S . -B user -G Ninja -DCMAKE_PREFIX_PATH="$PWD/prefix" >/dev/null
cmake --build user >/dev/null
user/by_cmake
