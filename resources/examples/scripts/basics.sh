#!/usr/bin/env bash
# Regenerates the smallest study. Run it from the repository's root, after ./build.sh.
set -euo pipefail

study=resources/examples/basics.fedprint
run() { build/bin/fedprint-cli run "$@" --save "$study" >/dev/null; }

run --title "Federated or centralised, and does the grid matter more?" \
    --description "LeNet on Fashion-MNIST: one data centre against ten laptops in Germany, then three what-ifs." \
    --set name="Centralised" --set training.mode=centralised --set training.rounds=5 --baseline "Centralised"
run "$study" --add "Federated" --set training.mode=federated --set training.rounds=20
run "$study" --scenario "Federated" --add "Skewed data" \
    --set training.partition=dirichlet --set training.dirichlet_beta=0.3
run "$study" --scenario "Federated" --add "Clean grid (France)" --set clients.location=FR --set server.location=FR
run "$study" --scenario "Federated" --add "Dirty grid (South Africa)" --set clients.location=ZA --set server.location=ZA
