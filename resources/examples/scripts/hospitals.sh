#!/usr/bin/env bash
# Regenerates the study of eight hospitals. Run it from the repository's root, after ./build.sh.
set -euo pipefail

study=resources/examples/hospitals.fedprint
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

build/bin/fedprint-cli modes --save "$study" >/dev/null \
    --title "Eight hospitals, or one cloud region?" \
    --description "Eight invented hospitals in five countries against AWS Frankfurt, at equal accuracy. The learning curves are real, but of LeNet on skewed Fashion-MNIST, over three seeds. They are extrapolated to a network of ResNet-50's size and 20,000 scans of 1 MB at each hospital." \
    --set name=Hospitals "${fleet[@]}" \
    --set server.name=Cloud --set server.location=aws:eu-central-1 --set "server.hardware=NVIDIA A100" \
    --set training.samples=24000 --set training.partition=dirichlet --set training.dirichlet_beta=1 \
    --set training.clients=8 --set training.participation=1 --set training.rounds=12 --sweep training.seed=1,2,3 \
    --set scale.samples_per_client=20000 --set scale.parameters=25.6e6 --set scale.flops_per_sample=24.6e9 \
    --set network.raw_data_gb=160

rename() { build/bin/fedprint-cli run "$study" --scenario "$1" --set "name=$2" --save "$study" >/dev/null; }
rename Hospitals "Eight hospitals"
rename "Hospitals, centralised" "One cloud region"
rename "Hospitals, each site alone" "Each hospital alone"
