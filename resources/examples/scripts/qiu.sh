#!/usr/bin/env bash
# Regenerates the four studies of Qiu et al.'s published figures. Run it from the repository's root, after ./build.sh.
set -euo pipefail

build/bin/fedprint-cli reproduce qiu --studies resources/examples >/dev/null
