#!/usr/bin/env bash
# Regenerates the study of a million phones. Run it from the repository's root, after ./build.sh.
set -euo pipefail

cli=${FEDPRINT_CLI:-build/bin/fedprint-cli}
study=resources/examples/million-phones.fedprint
run() { "$cli" run "$@" --save "$study" >/dev/null; }
# Phones train on Wi-Fi, which counts as a fixed line.
fleet=()
group=0
phones() {
    group=$((group + 1))
    fleet+=(--set "clients.$group.name=$1" --set "clients.$group.location=$2"
        --set "clients.$group.hardware=Smartphone ($3)" --set "clients.$group.share=$4"
        --set "clients.$group.link=fixed")
}
phones India IN mid-range 300000
phones "India, older phones" IN low-end 100000
phones "United States" US high-end 250000
phones Brazil BR mid-range 200000
phones Germany DE high-end 150000

run --title "What do a million phones emit in a year?" \
    --description "An estimate for an invented fleet: nothing was trained, and no accuracy is claimed. A handwriting model is retrained weekly, in 1,000 rounds of 2,000 phones. One phone in ten drops out, and the oldest miss the deadline." \
    --set name=Weekly --baseline Weekly "${fleet[@]}" --set server.location=gcp:us-central1 \
    --set training.source=estimate --set training.dataset=femnist --set training.model=convnet2 \
    --set training.clients=1000000 --set training.participation=0.002 --set training.rounds=1000 \
    --set training.dropout=0.1 --set training.deadline_s=20 --set estimate.samples_per_client=200 \
    --set scale.runs_per_year=52
run "$study" --add "Weekly, low-carbon phones first" --set training.selection=carbon_aware
run "$study" --add "Weekly, smaller network" --set training.model=cnn
run "$study" --add Monthly --set scale.runs_per_year=12
