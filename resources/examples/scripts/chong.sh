#!/bin/bash
# Trains Chong and Chong's 60 cells, head only, over 5 seeds and both averaging rules. Run it from the top of the
# repository, after: fedprint-cli datasets get trashnet; fedprint-cli datasets get imagenet-weights
set -euo pipefail
cli=${FEDPRINT_CLI:-build/bin/fedprint-cli}
study=resources/examples/chong.fedprint

"$cli" run --save "$study" \
    --title "Does more participation repair skewed data?" \
    --description "Chong and Chong's waste classification: 60 settings, 5 seeds, two averaging rules." \
    --set name=FedAvg \
    --set training.dataset=trashnet --set training.image_size=224 \
    --set training.model=resnet18 --set training.weights=imagenet --set training.fine_tune=head \
    --set training.partition=dirichlet --set training.min_samples=30 \
    --set training.rounds=10 --set training.local_epochs=5 \
    --set training.optimiser=adam --set training.learning_rate=0.001 --set training.probing=never \
    --sweep training.participation=0.2,0.4,0.6,0.8,1 --sweep training.dirichlet_beta=0.1,1,10 \
    --sweep training.clients=5,10,15,20 --sweep training.seed=1,2,3,4,5 >/dev/null
"$cli" run "$study" --save "$study" --add "Absent clients counted" --set training.strategy=fedavg_all >/dev/null
