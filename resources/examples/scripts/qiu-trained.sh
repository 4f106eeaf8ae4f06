#!/usr/bin/env bash
# Runs Qiu et al.'s experiments, each until all its seeds have reached the target, and saves them beside the paper's.
# Run it from the repository's root, after ./build.sh and, for CIFAR-10: fedprint-cli datasets get cifar-10
#
#     qiu-trained.sh fashion-mnist|cifar-10 [SEEDS [TARGET [SETUP...]]]
#
# qiu-fashion-mnist-trained.fedprint is from:  qiu-trained.sh fashion-mnist
# qiu-cifar-10-trained.fedprint is from:       qiu-trained.sh cifar-10 1 0.6 centralised iid-1
# A SETUP is iid-EPOCHS, non-iid-EPOCHS or centralised. FEDPRINT_DEVICE=cuda trains on a GPU.
set -euo pipefail

cli=${FEDPRINT_CLI:-build/bin/fedprint-cli}
dataset=${1:?fashion-mnist or cifar-10}
case $dataset in
fashion-mnist) label=Fashion-MNIST model="A small CNN" target=${3:-0.9} ;;
cifar-10) label=CIFAR-10 model=ResNet-18 target=${3:-0.6} ;;
*) echo "$dataset: choose fashion-mnist or cifar-10" >&2 && exit 2 ;;
esac
seeds=${2:-1,2,3}
setups=("${@:4}")
((${#setups[@]})) || setups=(centralised iid-1 non-iid-1 iid-5 non-iid-5)

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
study=$folder/qiu-$dataset.fedprint
run() { "$cli" run "$study" --device "${FEDPRINT_DEVICE:-cpu}" "$@" --save "$study"; }

# NAME ORIGINAL [OPTION...]: a copy of one of the paper's scenarios keeps its devices, powers and grid.
# The paper gives no learning rate, momentum or batch size. These are Fedprint's defaults, and were not tuned.
train() {
    local name="Ours: $1" rounds=1 table
    table=$(run --scenario "$2 (China)" --add "$name" "${@:3}" --set training.source=simulate \
        --set training.learning_rate=0.01 --set training.momentum=0.9 --set training.batch_size=32 \
        --set training.probing=never --set training.rounds=$rounds --sweep "training.seed=$seeds")
    # More rounds go on from the cached run.
    while [[ $table == *",simulate,target_not_reached,"* ]]; do
        ((++rounds <= 200)) || { echo "$name: the target was not reached in 200 rounds" >&2 && exit 1; }
        table=$(run --scenario "$name" --set training.rounds=$rounds)
    done
}

# China is the one country whose grid intensity the paper prints.
papers=("IID, 1 epoch" "Non-IID, 1 epoch" "V100, PUE 1.67" "K80, PUE 1.67")
[[ $dataset == fashion-mnist ]] || papers+=("IID, 5 epochs" "Non-IID, 5 epochs")
kept=()
for paper in "${papers[@]}"; do
    kept+=(--scenario "$paper (China)")
done
"$cli" reproduce qiu --studies "$folder" "${kept[@]}" >/dev/null
run --set accounting.stop_at=target --set "accounting.target_accuracy=$target" >/dev/null

for setup in "${setups[@]}"; do
    epochs=${setup##*-}
    plural=s
    [[ $epochs != 1 ]] || plural=
    case $setup in
    centralised) for gpu in V100 K80; do train "$gpu, PUE 1.67" "$gpu, PUE 1.67"; done ;;
    iid-*) train "IID, $epochs epoch$plural" "IID, 1 epoch" --set "training.local_epochs=$epochs" ;;
    non-iid-*) train "Non-IID, $epochs epoch$plural" "Non-IID, 1 epoch" --set "training.local_epochs=$epochs" ;;
    *) echo "$setup: choose iid-EPOCHS, non-iid-EPOCHS or centralised" >&2 && exit 2 ;;
    esac
done

for paper in "${papers[@]}"; do
    run --scenario "$paper (China)" --set "name=Paper: $paper" >/dev/null
done
run --baseline "Paper: V100, PUE 1.67" --title "Qiu et al.: what do our own runs on $label need?" \
    --description "$model on $label, read at an accuracy of $target. Ours were trained (seeds: $seeds) and the paper's are typed in. Both are priced at the paper's times and powers on China's grid, without the network." >/dev/null
cp "$study" "resources/examples/qiu-$dataset-trained.fedprint"
