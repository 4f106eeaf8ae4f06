"""FedAvg as a plain PyTorch loop: one process, one client after another, the data already on the device."""

import random
import time

import torch
import workload


def main() -> None:
    options = workload.parse_options()
    torch.backends.cudnn.benchmark = options.channels_last
    workload.load_data(options.dataset, options.device)
    for _ in range(options.runs):
        network = workload.make_network(options)
        random.seed(options.seed)
        started = time.perf_counter()
        shared = {name: value.clone() for name, value in network.state_dict().items()}
        accuracy = 0.0
        for number in range(1, options.rounds + 1):
            total = {name: torch.zeros_like(value, dtype=torch.float32) for name, value in shared.items()}
            samples = 0
            for client in random.sample(range(options.clients), options.cohort):
                network.load_state_dict(shared)
                held = workload.train_client(options, network, client)
                samples += held
                for name, value in network.state_dict().items():
                    total[name].add_(value, alpha=held)
            shared = {name: value / samples for name, value in total.items()}
            if number % options.eval_every == 0:
                network.load_state_dict(shared)
                accuracy = workload.accuracy_share(options, network)
        workload.report(accuracy, started)


if __name__ == "__main__":
    main()
