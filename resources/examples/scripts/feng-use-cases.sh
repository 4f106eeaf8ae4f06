#!/bin/bash
# Feng et al.'s use cases A to D (Table III) and Proposals A and B (Table V) at their stated sizes, as estimates.
# Intensities and efficiencies are the paper's, so `reproduce feng` does not move with the catalogues.
set -euo pipefail
cd "$(dirname "$0")/../../.."
cli=${FEDPRINT_CLI:-build/bin/fedprint-cli}
study=resources/examples/feng-use-cases.fedprint
settings=()

put() {
    for assignment in "$@"; do
        settings+=(--set "$assignment")
    done
}

# SITE PROCESSOR MARK_PER_WATT TDP COUNTRY GRAMS_PER_KWH
site() {
    put "$1.hardware=$2" "$1.efficiency=$3" "$1.power_w=$4" "$1.location=$5" "$1.grid_g_per_kwh=$6" \
        "$1.grid_source=Feng et al." "$1.device_source=Feng et al.; power is the TDP"
}

# ROUNDS CLIENTS PARTICIPATION LOCAL_EPOCHS SAMPLES_PER_CLIENT
sizes() {
    put "training.rounds=$1" "training.clients=$2" "training.participation=$3" "training.local_epochs=$4" \
        "estimate.samples_per_client=$5"
}

# The paper names no network for a use case, so its work is taken as 6 FLOPs a parameter.
parameters() {
    put "estimate.parameters=$1" "estimate.flops_per_sample=$((6 * $1))"
}

proposal() {
    site clients "Intel Core i7-8650U" 423.89 15 "$1" "$2"
    site server "Intel Core i7-8650U" 423.89 15 "$1" "$2"
    put training.dataset=femnist training.model=convnet2 training.batch_size=50 estimate.parameters= \
        estimate.flops_per_sample= training.differential_privacy=true training.epsilon=10
}

save() {
    "$cli" run "$@" "${settings[@]}" --save "$study" >/dev/null
    settings=()
}

# The paper prints no intensity for Albania; its score of 1.00 implies the scale's lower bound.
put "name=UC A" trust.preset=feng training.source=estimate accounting.final_broadcast=true
site clients "Intel Core i7-1250U" 1447 9 AL 20
site server "Intel Core i7-1250U" 1447 9 AL 20
sizes 10 5 0.2 1 100
parameters 98000
save --title "How do grid, hardware and size move the sustainability score?" \
    --description "Feng et al.'s use cases A to D and Proposals A and B, estimated at their stated sizes."

site clients.1 "AMD FX-9590" 30.76 220 XK 769
site clients.2 "AMD FX-9590" 30.76 220 GM 700
site server "Intel Xeon W-2104" 51.67 120 ZA 709
sizes 1000 1000 1 90 1100000
parameters 10000000000000
save "$study" --add "UC B"

site clients.1 "Intel Xeon E5-4620 v3" 100.24 105 CH 32
site clients.2 "Intel Xeon E5-4627 v2" 71.69 130 CH 32
site clients.3 "Intel Xeon E5-2650 v2" 105.21 95 CH 32
put clients.1.share=40 clients.2.share=35 clients.3.share=25
site server "Intel Core i7-6800K" 76.29 140 CH 32
sizes 1000 1000 0.8 90 1100000
parameters 10000000000000
save "$study" --add "UC C"

site clients "Intel Core i5-1335U" 1268 15 ZA 709
site server "Intel Core i7-1250U" 1447 9 ZA 709
sizes 10 8 0.3 1 100
parameters 99300
save "$study" --add "UC D"

# The proposals' sample counts are not in the paper; they are those that its prototype stored.
proposal ZA 709
sizes 1000 1000 0.3 100 1000
save "$study" --add "Proposal A"

proposal CH 32
sizes 10 10 0.6 10 98.52
save "$study" --add "Proposal B"
