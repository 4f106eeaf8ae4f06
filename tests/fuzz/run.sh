#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh [SECONDS [TARGET...]]
# Builds the fuzz targets and runs each under the address sanitiser, for ten minutes by default.
# Needs clang-16, llvm-16 and libclang-rt-16-dev: an older Clang cannot compile the ranges of libstdc++.
# An input that finds a fault is left in build-fuzz/findings.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$here/../../build-fuzz
seconds=${1:-600}
shift || true
(($# > 0)) || set -- table import dataset weights study

cmake -S "$here" -B "$build" -G Ninja -DCMAKE_CXX_COMPILER="${CXX:-clang++-16}" --log-level=WARNING
cmake --build "$build" --target "${@/%/_fuzzer}"
python3 "$here/seeds.py" "$build/corpus"
mkdir -p "$build/findings"
for target in "$@"; do
    echo "== $target"
    # The image reader accepts 250 million pixels, which take 1 GB.
    time "$build/${target}_fuzzer" -max_total_time="$seconds" -timeout=120 -rss_limit_mb=4096 -print_final_stats=1 \
        -verbosity=0 -artifact_prefix="$build/findings/$target-" "$build/corpus/$target"
done
