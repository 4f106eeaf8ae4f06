"""FedAvg in pfl-research, in one process or in several that share the cohort and the test set."""

import argparse
import dataclasses
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any

import torch
import workload


def cohorts(options: argparse.Namespace) -> Iterator[int]:
    draws = random.Random(options.seed)
    while True:
        yield from draws.sample(range(options.clients), options.cohort)


def train(options: argparse.Namespace, rank: int) -> None:
    # Importing pfl joins the other processes, so it waits until the environment names them.
    from pfl.aggregate.simulate import SimulatedBackend
    from pfl.aggregate.weighting import WeightByDatapoints
    from pfl.algorithm import FederatedAveraging, NNAlgorithmParams
    from pfl.callback.base import TrainingProcessCallback
    from pfl.data.dataset import Dataset
    from pfl.data.federated_dataset import FederatedDataset
    from pfl.hyperparam import NNEvalHyperParams, NNTrainHyperParams
    from pfl.metrics import Metrics
    from pfl.model.pytorch import PyTorchModel

    network: Any = workload.make_network(options)
    network.loss = lambda images, labels: torch.nn.functional.cross_entropy(
        network(workload.in_layout(options, images)), labels
    )
    network.metrics = lambda *_: {}

    class WithoutClientEvaluation(FederatedAveraging):
        """The first round would also evaluate on every client, which the other peers do not do."""

        def get_next_central_contexts(self, *arguments: Any, **named: Any) -> Any:
            contexts, model, metrics = super().get_next_central_contexts(*arguments, **named)
            return contexts and tuple(dataclasses.replace(c, do_evaluation=False) for c in contexts), model, metrics

    class Evaluation(TrainingProcessCallback):
        accuracy = 0.0

        def after_central_iteration(self, aggregate_metrics: Any, model: Any, *, central_iteration: int) -> Any:
            if (central_iteration + 1) % options.eval_every == 0:
                share = torch.tensor(workload.accuracy_share(options, network, rank, options.processes))
                if options.processes > 1:
                    torch.distributed.all_reduce(share)
                self.accuracy = float(share)
            return False, Metrics()

    workload.load_data(options.dataset, options.device)
    clients = FederatedDataset(lambda c: Dataset(workload.client_samples(options, c)), cohorts(options).__next__)
    evaluation = Evaluation()
    model = PyTorchModel(
        network, lambda *_, **__: workload.make_optimiser(options, network), torch.optim.SGD(network.parameters(), 1.0)
    )
    started = time.perf_counter()
    WithoutClientEvaluation().run(
        NNAlgorithmParams(options.rounds, options.rounds, train_cohort_size=options.cohort, val_cohort_size=0),
        SimulatedBackend(clients, clients, postprocessors=[WeightByDatapoints()]),
        model,
        NNTrainHyperParams(
            local_num_epochs=options.epochs, local_learning_rate=options.learning_rate, local_batch_size=workload.BATCH
        ),
        NNEvalHyperParams(local_batch_size=None),
        [evaluation],
        send_metrics_to_platform=False,
    )
    if rank == 0:
        workload.report(evaluation.accuracy, started)
    if options.processes > 1:
        torch.distributed.destroy_process_group()


def main() -> None:
    options = workload.parse_options()
    others = []
    if options.processes > 1 and "PFL_WORKER_RANK" not in os.environ:
        os.environ["PFL_WORKER_ADDRESSES"] = ",".join(f"127.0.0.1:{29500 + i}" for i in range(options.processes))
        for rank in reversed(range(options.processes)):
            os.environ["PFL_WORKER_RANK"] = str(rank)
            if rank > 0:
                others.append(subprocess.Popen([sys.executable, *sys.argv]))
    train(options, int(os.environ.get("PFL_WORKER_RANK", "0")))
    for other in others:
        other.wait()


if __name__ == "__main__":
    main()
