#!/usr/bin/env bash
# Regenerates the study that the window opens on. Run it from the repository's root, after ./build.sh.
set -euo pipefail

study=resources/examples/basics.fedprint
run() { build/bin/fedprint-cli run "$@" --save "$study" >/dev/null; }

run --title "Federated or centralised, and does the grid matter more?" \
    --description "LeNet on Fashion-MNIST, trained in one data centre and by ten laptops, with even and with skewed data, on a clean and on a dirty grid." \
    --set name="Centralised, Germany" --set training.mode=centralised --set training.rounds=5 --baseline "Centralised, Germany"
run "$study" --add "Federated, Germany" --set training.mode=federated --set training.rounds=20
run "$study" --scenario "Federated, Germany" --add "Skewed data, Germany" \
    --set training.partition=dirichlet --set training.dirichlet_beta=0.3
run "$study" --scenario "Federated, Germany" --add "Federated, France" --set clients.location=FR --set server.location=FR
run "$study" --scenario "Federated, Germany" --add "Federated, South Africa" --set clients.location=ZA --set server.location=ZA
