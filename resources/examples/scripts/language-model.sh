#!/usr/bin/env bash
# Regenerates the language-model study. Run it from the repository's root, after ./build.sh.
set -euo pipefail

cli=${FEDPRINT_CLI:-build/bin/fedprint-cli}
study=resources/examples/language-model.fedprint
run() { "$cli" run "$study" "$@" --save "$study" >/dev/null; }
fleet=()
group=0
banks() {
    group=$((group + 1))
    fleet+=(--set "clients.$group.name=$1" --set "clients.$group.location=$2" --set "clients.$group.share=$3"
        --set "clients.$group.samples=$4" --set "clients.$group.hardware=NVIDIA A100 SXM4 80 GB")
}
banks "German banks" DE 2 60000
banks "French banks" FR 2 50000
banks "Italian bank" IT 1 40000
banks "Swedish bank" SE 1 20000

"$cli" run --save "$study" >/dev/null \
    --title "Six banks tune a language model: federate, or pool the texts?" \
    --description "An estimate for six invented banks: nothing was trained, and no quality is claimed. Each month they tune Llama 3.1 8B with LoRA on 280,000 texts of 1,024 tokens, in 10 rounds. Pooled training is assumed to need a fifth of the passes." \
    --set name=Federated "${fleet[@]}" \
    --set server.name=Cloud --set server.location=aws:eu-central-1 --set "server.hardware=NVIDIA A100 SXM4 80 GB" \
    --set training.source=estimate --set "training.dataset=Own texts" --set training.model=llama_8b \
    --set training.fine_tune=lora --set training.sequence_length=1024 --set training.batch_size=4 \
    --set training.clients=6 --set training.participation=1 --set training.rounds=10 \
    --set scale.runs_per_year=12 --set network.new_data_share=0.1

run --add "Pooled in Frankfurt" --baseline "Pooled in Frankfurt" --set training.mode=centralised \
    --set estimate.extra_passes=5 --set training.batch_size=24
run --scenario "Pooled in Frankfurt" --add "Pooled in Stockholm" --set server.location=aws:eu-north-1
