#!/bin/bash
# What client-level differential privacy costs: one sweep of ε, read at the last round and at a target accuracy.
set -euo pipefail
cd "$(dirname "$0")/../../.."
cli=${FEDPRINT_CLI:-build/bin/fedprint-cli}
study=resources/examples/privacy-budget.fedprint

save() {
    "$cli" run "$@" --save "$study" >/dev/null
}

save --title "What does differential privacy cost in accuracy and carbon?" \
    --description "Six privacy budgets for 1,000 clients on Fashion-MNIST; see Trust, then Trade-offs." \
    --set name=Private --set training.model=mlp --set training.clients=1000 --set training.participation=0.2 \
    --set training.rounds=20 --set training.batch_size=10 --set training.learning_rate=0.05 \
    --set training.differential_privacy=true --set training.clip_norm=0.5 --sweep training.epsilon=0.5,1,2,4,8,16
save "$study" --add "To 70%" --set accounting.stop_at=target --set accounting.target_accuracy=0.7
save "$study" --add "Not private" --baseline "Not private" --set training.differential_privacy=false \
    --set training.epsilon=8
