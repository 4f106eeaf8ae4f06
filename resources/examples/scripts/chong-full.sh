#!/usr/bin/env bash
# Adds full fine-tuning, which is Chong and Chong's method, to the study that chong.sh makes, and needs the same data.
# It trains the cells that their conclusions rest on: the fewest and most clients, at the least and most participation.
#
#     chong-full.sh [PIXELS]
#
# The shipped runs are at 64 pixels. The paper's 224 cost twelve times as much; FEDPRINT_DEVICE=cuda trains on a GPU.
set -euo pipefail
cli=${FEDPRINT_CLI:-build/bin/fedprint-cli}
study=resources/examples/chong.fedprint
pixels=${1:-64}

add() {
    "$cli" run "$study" --save "$study" --device "${FEDPRINT_DEVICE:-cpu}" --add "Full at $pixels px, $1" \
        --set training.fine_tune=all --set training.learning_rate=5.5e-5 --set "training.image_size=$pixels" \
        --set training.seed=1 --sweep training.clients=5,20 "${@:2}" >/dev/null
}
add "absent clients counted" --set training.strategy=fedavg_all --set training.participation=0.2 \
    --sweep training.dirichlet_beta=0.1,10
add "even data" --set training.dirichlet_beta=10 --set training.participation=0.2
add "skewed data" --set training.dirichlet_beta=0.1 --sweep training.participation=0.2,1
"$cli" run "$study" --save "$study" >/dev/null \
    --description "Chong and Chong's waste classification. The first two options train only the last layer, in all 60 settings and with five repeats. The others fine-tune the whole network, as the paper does, in a few settings and on smaller images."
