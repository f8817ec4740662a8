#!/usr/bin/env bash
# A project outside the checkout builds the committed library through FetchContent, and runs the main job.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
cd "$(mktemp -d)"
trap 'rm -rf "$PWD"' EXIT

cat >CMakeLists.txt <<CMAKE
cmake_minimum_required(VERSION 3.20)
project(user C)
include(FetchContent)
FetchContent_Declare(bregkern GIT_REPOSITORY "file://$root" GIT_TAG $(git -C "$root" rev-parse HEAD))
FetchContent_MakeAvailable(bregkern)
add_executable(user "$root/tests/scripts/main_job.c")
target_link_libraries(user bregkern::bregkern)
CMAKE
# Unoptimised, since this is about the build and not the result.
cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=40 >/dev/null
cmake --build build --parallel "$(nproc)" >/dev/null
build/user
