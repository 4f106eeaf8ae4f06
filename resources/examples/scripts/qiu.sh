#!/usr/bin/env bash
# Regenerates the studies of Qiu et al.'s published figures: qiu-cifar-10.fedprint, qiu-fashion-mnist.fedprint,
# qiu-imagenet.fedprint and qiu-figure-1.fedprint. Run it from the repository's root, after ./build.sh.
set -euo pipefail

build/bin/fedprint-cli reproduce qiu --studies resources/examples >/dev/null
