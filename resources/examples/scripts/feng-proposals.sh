#!/bin/bash
# Feng et al.'s Proposals A and B (Table V), trained for real with convnet2. Both are scaled down, and skewed
# Fashion-MNIST stands in for FEMNIST. Neither has the paper's ε = 10, whose noise leaves no model with 12 or 6 clients
# a round. A third option keeps A's 1000 clients, 300 a round and ε = 10, and scales down the network instead.
set -euo pipefail
cd "$(dirname "$0")/../../.."
cli=${FEDPRINT_CLI:-build/bin/fedprint-cli}
study=resources/examples/feng-proposals.fedprint
settings=()

put() {
    for assignment in "$@"; do
        settings+=(--set "$assignment")
    done
}

# COUNTRY GRAMS_PER_KWH CLIENTS PARTICIPATION ROUNDS LOCAL_EPOCHS SAMPLES
proposal() {
    for site in clients server; do
        put "$site.hardware=Intel Core i7-8650U" "$site.location=$1" "$site.grid_g_per_kwh=$2" \
            "$site.grid_source=Feng et al."
    done
    put "training.clients=$3" "training.participation=$4" "training.rounds=$5" "training.local_epochs=$6" \
        "training.samples=$7"
}

save() {
    "$cli" run "$@" "${settings[@]}" --save "$study" >/dev/null
    settings=()
}

put "name=Proposal A" trust.preset=feng training.model=convnet2 training.batch_size=50 training.partition=dirichlet \
    training.dirichlet_beta=1 training.min_samples=10 training.eval_every=5 \
    accounting.final_broadcast=true \
    "factsheet.overview=Two branches each propose to train an image classifier on their own computers." \
    "factsheet.purpose=To choose the one proposal that is funded." \
    "factsheet.background=The case study of Feng et al., scaled down: A is Johannesburg's and B is Zurich's." \
    "factsheet.provenance=Fashion-MNIST (Zalando Research), split unevenly to stand in for FEMNIST." \
    "factsheet.preprocessing=Pixels are standardised."
proposal ZA 709 40 0.3 12 3 2000
save --title "Which of two proposals deserves more trust?" \
    --description "Feng et al.'s Proposals A and B with ConvNet2, scaled down to few clients and so without differential privacy, on Fashion-MNIST for FEMNIST. The third option has A's 1,000 clients and privacy budget, on a small network."

proposal CH 32 10 0.6 10 2 1000
save "$study" --add "Proposal B"

# The optimiser's settings are those of the privacy-budget example.
proposal ZA 709 1000 0.3 20 1 ""
put training.model=mlp training.batch_size=10 training.learning_rate=0.05 training.differential_privacy=true \
    training.epsilon=10 training.clip_norm=0.5
save "$study" --add "A, private, small network" --scenario "Proposal A"
