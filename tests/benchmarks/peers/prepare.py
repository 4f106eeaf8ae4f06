"""Writes what both sides read: prepare.py FASHION_MNIST FOLDER [SIDE,TRAIN,TEST...].

Each triple becomes an .npz with the first images of Fashion-MNIST, enlarged. The transformer is exported as vit.pt2.
"""

import sys
from pathlib import Path

import numpy as np
import torch
import workload


def main() -> None:
    source, folder = Path(sys.argv[1]), Path(sys.argv[2])
    train, test = workload.read_idx(source, "train"), workload.read_idx(source, "t10k")
    for triple in sys.argv[3:]:
        side, *counts = (int(number) for number in triple.split(","))
        parts = [
            (
                torch.nn.functional.interpolate(images[:count], side, mode="bilinear")[:, 0].numpy(),
                labels[:count].numpy(),
            )
            for (images, labels), count in zip((train, test), counts, strict=True)
        ]
        (x_train, y_train), (x_test, y_test) = parts
        np.savez(
            folder / f"{triple.replace(',', '-')}.npz", x_train=x_train, y_train=y_train, x_test=x_test, y_test=y_test
        )
    torch.manual_seed(1)
    program = torch.export.export(
        workload.SmallTransformer(), (torch.zeros(2, 1, 28, 28),), dynamic_shapes=[{0: torch.export.Dim.DYNAMIC}]
    )
    torch.export.save(program, folder / "vit.pt2")


if __name__ == "__main__":
    main()
