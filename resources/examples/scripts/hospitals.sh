#!/usr/bin/env bash
# Regenerates the study of eight hospitals. Run it from the repository's root, after ./build.sh, with the path of
# MedMNIST's pneumoniamnist.npz (https://zenodo.org/records/10519652). It needs NumPy.
# The shipped runs used the draw of pneumonia cases in github.com/aksufatih/snn-medmnist. Given that file, which is
# balanced already, this trains on the same images; the published file gives slightly other figures.
set -euo pipefail

cli=${FEDPRINT_CLI:-build/bin/fedprint-cli}
study=resources/examples/hospitals.fedprint
data=pneumoniamnist-balanced.npz
trap 'rm -f "$data"' EXIT

# Three quarters of the X-rays show pneumonia. With as many of each class, guessing scores 50%.
"${FEDPRINT_PYTHON:-python3}" - "$1" "$data" <<'END'
import sys

import numpy as np

source = np.load(sys.argv[1])
random = np.random.default_rng(1)
balanced = {}
for part in ("train", "test"):
    labels = source[f"{part}_labels"]
    normal, ill = (np.flatnonzero(labels == label) for label in (0, 1))
    kept = np.sort(np.concatenate([normal, random.choice(ill, len(normal), replace=False)]))
    balanced |= {f"{part}_images": source[f"{part}_images"][kept], f"{part}_labels": labels[kept]}
np.savez(sys.argv[2], **balanced)
END

fleet=()
group=0
hospital() {
    group=$((group + 1))
    fleet+=(--set "clients.$group.name=$1" --set "clients.$group.location=$2" --set "clients.$group.hardware=$3"
        --set "clients.$group.share=1" --set "clients.$group.pue=$4" --set "clients.$group.link_mbps=$5")
}
hospital Berlin DE "NVIDIA Tesla T4" 1.6 1000
hospital Munich DE "NVIDIA RTX A4000" 1.6 500
hospital Paris FR "NVIDIA Tesla T4" 1.5 1000
hospital Lyon FR "NVIDIA RTX A4000" 1.7 200
hospital Madrid ES "NVIDIA Tesla T4" 1.8 500
hospital London GB "NVIDIA RTX A4000" 1.6 1000
hospital Leeds GB "NVIDIA GeForce RTX 3060" 1.0 200
hospital Warsaw PL "NVIDIA GeForce RTX 3060" 1.0 200

"$cli" modes --save "$study" >/dev/null \
    --title "Eight hospitals, or one cloud region?" \
    --description "Eight invented hospitals in five countries retrain a pneumonia detector weekly. The learning curves are real: LeNet on 2,428 children's chest X-rays from PneumoniaMNIST, half of them normal, unevenly split and repeated three times. They are extrapolated to a network of ResNet-50's size and 20,000 X-rays of 1 MB at each hospital, of which 1% are new each week." \
    --set name=Hospitals "${fleet[@]}" \
    --set server.name=Cloud --set server.location=aws:eu-central-1 --set "server.hardware=NVIDIA A100" \
    --set "training.dataset=$data" --set training.samples=2428 \
    --set training.partition=dirichlet --set training.dirichlet_beta=1 --set training.min_samples=50 \
    --set training.clients=8 --set training.participation=1 --set training.rounds=20 --sweep training.seed=1,2,3 \
    --set accounting.stop_at=target --set accounting.target_accuracy=0.85 \
    --set scale.samples_per_client=20000 --set scale.parameters=25.6e6 --set scale.flops_per_sample=24.6e9 \
    --set network.sample_kb=1000 --set scale.runs_per_year=52 --set network.new_data_share=0.01

rename() { "$cli" run "$study" --scenario "$1" --set "name=$2" --save "$study" >/dev/null; }
rename Hospitals "Eight hospitals"
rename "Hospitals, centralised" "One cloud region"
rename "Hospitals, each site alone" "Each hospital alone"
