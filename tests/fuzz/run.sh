#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh [SECONDS [TARGET...]]
# Builds the fuzz targets and runs each under the address sanitiser, for ten minutes by default.
# Needs clang-16, llvm-16 and libclang-rt-16-dev: an older Clang cannot compile the ranges of libstdc++.
# An input that finds a fault is left in build-fuzz/findings.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

build=$PWD/../../build-fuzz
seconds=${1:-600}
shift || true
sources=(*_fuzzer.cpp)
(($# > 0)) || set -- "${sources[@]%_fuzzer.cpp}"

cmake -S ../.. --preset fuzz --log-level=WARNING
cmake --build "$build" --parallel "$(nproc)" --target "${@/%/_fuzzer}"
python3 seeds.py "$build/corpus"
for target in "$@"; do
    echo "== $target"
    mkdir -p "$build/findings" "$build/corpus/$target"
    # The image reader accepts 250 million pixels, which take 1 GB.
    "$build/fuzzers/${target}_fuzzer" -max_total_time="$seconds" -timeout=120 -rss_limit_mb=4096 -print_final_stats=1 \
        -verbosity=0 -print_funcs=0 -artifact_prefix="$build/findings/$target-" "$build/corpus/$target"
done
