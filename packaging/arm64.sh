#!/usr/bin/env bash
# Cross-compiles the simulation for ARM64 and runs its tests under emulation, on Debian 12 for x86-64 after ./build.sh.
# Usage: packaging/arm64.sh [TEST...]      (by default, every test in tests/simulation)
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=packaging/debian.sh
source packaging/debian.sh
install_missing g++-aarch64-linux-gnu qemu-user mmdebstrap

system=$PWD/build-arm64/root
libraries=(
    libstdc++-12-dev qt6-base-dev qt6-charts-dev qt6-svg-dev libqt6opengl6-dev libgl-dev libtorch-dev libopenblas0-openmp
    nlohmann-json3-dev libicu-dev libxxhash-dev zlib1g-dev libarchive-dev
    libjpeg-dev libpng-dev libwebp-dev libtiff-dev libexif-dev
)
if [[ ! -e $system/ready ]]; then
    rm -rf "$system"
    mkdir -p build-arm64
    mmdebstrap --variant=extract --architectures=arm64 --include="${libraries[*]}" bookworm "$system"
    # The packages are only unpacked, so their links must be kept inside the folder, and the BLAS chosen, by hand.
    find "$system" -type l -lname '/*' -printf '%p\0%l\0' | while read -rd '' link && read -rd '' target; do
        ln -sfn --relative "$system$target" "$link"
    done
    ln -sf --relative "$system"/usr/lib/aarch64-linux-gnu/openblas-openmp/*.so.? "$system/usr/lib/aarch64-linux-gnu"
    touch "$system/ready"
fi

mapfile -t tests < <(find tests/simulation -name '*_test.cpp' -printf '%f\n' | sed 's/\.cpp$//')
(($# == 0)) || tests=("$@")
cmake --preset arm64 --log-level=WARNING
cmake --build build-arm64 --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target fedprint_kernels "${tests[@]}"
ctest --test-dir build-arm64 --output-on-failure --no-tests=error --parallel "$(nproc)" \
    --tests-regex "^($(IFS='|' && echo "${tests[*]}"))$"
