#!/usr/bin/env bash
# Regenerates the study that the window first opens on. Run it from the repository's root, after ./build.sh and:
# fedprint-cli datasets get trashnet; fedprint-cli datasets get imagenet-weights
# The shipped runs used a copy of TrashNet resized to 298 x 224, so the published archive gives slightly other figures.
set -euo pipefail

cli=${FEDPRINT_CLI:-build/bin/fedprint-cli}
study=resources/examples/sorting-plants.fedprint
run() { "$cli" run "$study" "$@" --save "$study" >/dev/null; }
fleet=()
group=0
plants() {
    group=$((group + 1))
    fleet+=(--set "clients.$group.name=$1" --set "clients.$group.location=$2" --set "clients.$group.share=$3"
        --set "clients.$group.hardware=NVIDIA L4")
}
plants "German plants" DE 5
plants "Polish plants" PL 3
plants "French plants" FR 2
plants "Dutch plants" NL 2

"$cli" modes --save "$study" >/dev/null \
    --title "Twelve sorting plants: federate, or pool the photos?" \
    --description "Twelve invented recycling plants retrain a waste classifier weekly. The learning curves are real: the last layer of a pretrained ResNet-18 on TrashNet's 2,527 photos of waste, unevenly split and repeated three times. They are extrapolated to 2 million photos of 50 kB at each plant, of which 5% are new each week. Compression saves nothing here, since only the last layer is sent." \
    --set name=Federated "${fleet[@]}" \
    --set server.name=Cloud --set server.location=aws:eu-central-1 --set "server.hardware=NVIDIA L4" \
    --set training.dataset=trashnet --set training.image_size=224 \
    --set training.model=resnet18 --set training.weights=imagenet --set training.fine_tune=head \
    --set training.partition=dirichlet --set training.dirichlet_beta=1 --set training.min_samples=30 \
    --set training.clients=12 --set training.participation=1 --set training.rounds=40 \
    --set training.optimiser=adam --set training.learning_rate=0.003 --sweep training.seed=1,2,3 \
    --set accounting.stop_at=target --set accounting.target_accuracy=0.75 \
    --set scale.samples_per_client=2e6 --set network.sample_kb=50 \
    --set scale.runs_per_year=52 --set network.new_data_share=0.05

run --scenario "Federated, centralised" --set "name=Pooled in Frankfurt"
run --scenario "Federated, each site alone" --set "name=Each plant alone"
run --scenario Federated --add "Federated, compressed" --set training.compression=top_k
