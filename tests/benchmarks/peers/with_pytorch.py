"""FedAvg as a plain PyTorch loop, with the data already on the device. Forked processes may share the work."""

import argparse
import multiprocessing
import random
import time
from multiprocessing.synchronize import Barrier

import torch
import workload


def federate(
    options: argparse.Namespace, network: torch.nn.Module, sums: torch.Tensor, barrier: Barrier, rank: int
) -> None:
    """Each process has a row of `sums`, for its weighted models, its samples and its share of the accuracy."""
    torch.manual_seed(options.seed + rank)
    draws = random.Random(options.seed)
    state = list(network.state_dict().values())
    sizes = [value.numel() for value in state]
    shared = torch.cat([value.flatten().float() for value in state])
    own = sums[rank]

    def load_shared() -> None:
        for value, part in zip(state, shared.split(sizes), strict=True):
            value.copy_(part.view(value.shape))

    started = time.perf_counter()
    for number in range(1, options.rounds + 1):
        own[:-1] = 0
        for client in draws.sample(range(options.clients), options.cohort)[rank :: options.processes]:
            load_shared()
            held = workload.train_client(options, network, client)
            own[-2] += held
            for value, part in zip(state, own[:-2].split(sizes), strict=True):
                part.view(value.shape).add_(value, alpha=held)
        barrier.wait()
        torch.sum(sums[:, :-2], 0, out=shared).div_(sums[:, -2].sum())
        if number % options.eval_every == 0:
            load_shared()
            own[-1] = workload.accuracy_share(options, network, rank, options.processes)
        barrier.wait()
    if rank == 0:
        workload.report(float(sums[:, -1].sum()), started)


def main() -> None:
    options = workload.parse_options()
    torch.backends.cudnn.benchmark = options.channels_last
    torch.set_num_threads(options.threads)  # A process that has started OpenMP's threads cannot fork.
    workload.load_data(options.dataset, options.device)
    context = multiprocessing.get_context("fork")
    for _ in range(options.runs):
        network = workload.make_network(options)
        size = sum(value.numel() for value in network.state_dict().values())
        sums = torch.zeros(options.processes, size + 2, device=options.device)
        if options.processes > 1:
            sums.share_memory_()
            workload.make_optimiser(options, network)  # Its imports take a second, which need not be paid twice.
        common = (options, network, sums, context.Barrier(options.processes))
        others = [context.Process(target=federate, args=(*common, rank)) for rank in range(1, options.processes)]
        for other in others:
            other.start()
        federate(*common, 0)
        for other in others:
            other.join()


if __name__ == "__main__":
    main()
