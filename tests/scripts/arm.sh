#!/usr/bin/env bash
# Builds the library and its tests for 64-bit Arm, and runs the quicker tests under qemu.
set -euo pipefail
# shellcheck source=cmake/setup.sh
source "$(dirname "$0")/../../cmake/setup.sh"

install_build_packages g++-aarch64-linux-gnu gfortran-aarch64-linux-gnu qemu-user

# Arm's libraries are unpacked beside the build, with a package list of their own, so that the system stays as it is.
packages=$build/arm/packages
libraries=$packages/usr/lib/aarch64-linux-gnu
if [ ! -f "$libraries/libcmocka.so" ]; then
  mkdir -p "$packages/lists/partial"
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::lists="$packages/lists"
    -o Dir::Cache="$packages" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  (cd "$packages" && "${apt[@]}" download libopenblas-serial-dev libcmocka0 libcmocka-dev)
  for package in "$packages"/*.deb; do dpkg-deb --extract "$package" "$packages"; done
fi

targets=api build_in "$build/arm" -DBREGKERN_TESTS=ON -DBREGKERN_WERROR=ON \
  -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
  -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
  -DBREGKERN_OPENBLAS="$libraries/openblas-serial/libopenblas.a" -DBREGKERN_CMOCKA="$libraries/libcmocka.so"

for tests in reference_cases awkward_learning clustering factors kernels neighbors storage; do
  env -u OPENBLAS_CORETYPE qemu-aarch64 -cpu neoverse-n1 -L /usr/aarch64-linux-gnu "$build/arm/tests/api" "$tests: *" >/dev/null
done
