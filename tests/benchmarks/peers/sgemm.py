"""The machine's best single-precision matrix product on all cores, through PyTorch's BLAS and NumPy's."""

import json
import time
from typing import Any

import torch

SIDE = 2048


def gflops(matrix: Any) -> float:
    best = float("inf")
    for _ in range(6):
        started = time.perf_counter()
        matrix @ matrix
        best = min(best, time.perf_counter() - started)
    return 2 * SIDE**3 / best / 1e9


if __name__ == "__main__":
    values = torch.rand(SIDE, SIDE)
    print(json.dumps({"gflops": max(gflops(values), gflops(values.numpy()))}))
