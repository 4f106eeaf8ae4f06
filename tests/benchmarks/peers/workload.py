"""The data, networks and local training that every peer shares, as Fedprint defines them."""

import argparse
import functools
import gzip
import json
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

BATCH = 32
Samples = tuple[Tensor, Tensor]

_kept: list[nn.Module] = []
_evaluated_at: list[float] = []


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser()
    parser.add_argument("--dataset", default="/usr/share/datasets/fashion-mnist", help="IDX files, JPEGs or an .npz")
    parser.add_argument(
        "--model", default="lenet", choices=["lenet", "cnn", "convnet2", "resnet18", "mobilenet_v2", "vit"]
    )
    parser.add_argument("--weights", help="safetensors file for resnet18")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--adam", action="store_true")
    parser.add_argument("--learning-rate", type=float, default=0.01)
    parser.add_argument("--bf16", action="store_true", help="use autocast")
    parser.add_argument("--channels-last", action="store_true")
    parser.add_argument("--fused", action="store_true", help="use PyTorch's fused optimiser")
    numbers = {"clients": 10, "cohort": 5, "rounds": 10, "epochs": 1, "eval-every": 1, "seed": 1}
    for name, default in (numbers | {"processes": 1, "threads": 1, "runs": 1}).items():
        parser.add_argument(f"--{name}", type=int, default=default)
    return parser.parse_args()


def read_idx(folder: Path, split: str) -> Samples:
    def read(kind: str, header: int) -> Tensor:
        content = gzip.decompress((folder / f"{split}-{kind}-ubyte.gz").read_bytes())
        return torch.from_numpy(np.frombuffer(content, np.uint8, offset=header).copy())

    return read("images-idx3", 16).view(-1, 1, 28, 28), read("labels-idx1", 8).long()


def read_images(path: Path) -> Samples:
    from PIL import Image

    files = sorted(path.rglob("*.jpg"))
    images = [np.array(Image.open(file).convert("RGB").resize((224, 224))) for file in files]
    _, labels = np.unique([file.parent.name for file in files], return_inverse=True)
    return torch.from_numpy(np.stack(images)).permute(0, 3, 1, 2).contiguous(), torch.from_numpy(labels)


@functools.cache
def load_data(dataset: str, device: str) -> tuple[Samples, Samples]:
    """Standardised training and test samples, on the device."""
    path = Path(dataset)
    if any(path.glob("*-ubyte.gz")):
        train, test = read_idx(path, "train"), read_idx(path, "t10k")
    elif path.suffix == ".npz":
        arrays = {name: torch.from_numpy(array) for name, array in np.load(path).items()}
        train, test = ((arrays[f"x_{part}"][:, None], arrays[f"y_{part}"].long()) for part in ("train", "test"))
    else:
        images, labels = read_images(path)
        order = torch.randperm(len(labels), generator=torch.Generator().manual_seed(0))
        first, rest = order.tensor_split([round(0.7 * len(labels))])
        train, test = (images[first], labels[first]), (images[rest], labels[rest])
    train_pixels, test_pixels = train[0].to(device).float(), test[0].to(device).float()
    deviation, mean = torch.std_mean(train_pixels[:5000], dim=(0, 2, 3), keepdim=True)
    return (
        (train_pixels.sub_(mean).div_(deviation), train[1].to(device)),
        (test_pixels.sub_(mean).div_(deviation), test[1].to(device)),
    )


@functools.cache
def partition(samples: int, clients: int, seed: int) -> tuple[Tensor, ...]:
    return torch.randperm(samples, generator=torch.Generator().manual_seed(seed)).tensor_split(clients)


def client_samples(options: argparse.Namespace, client: int) -> Samples:
    """One client's samples, in a fresh order."""
    images, labels = load_data(options.dataset, options.device)[0]
    rows = partition(len(labels), options.clients, options.seed)[client]
    rows = rows[torch.randperm(len(rows))].to(options.device)
    return images[rows], labels[rows]


def in_layout(options: argparse.Namespace, images: Tensor) -> Tensor:
    if options.model in ("resnet18", "mobilenet_v2"):
        images = images.expand(-1, 3, -1, -1)
    return images.contiguous(memory_format=torch.channels_last) if options.channels_last else images


class SmallTransformer(nn.Module):
    """A vision transformer on patches of 4×4 pixels, from PyTorch's own layers."""

    def __init__(self, width: int = 128) -> None:
        super().__init__()
        self.patches = nn.Conv2d(1, width, 4, 4)
        self.positions = nn.Parameter(0.02 * torch.randn(49, width))
        layer = nn.TransformerEncoderLayer(width, 4, 4 * width, 0, "gelu", batch_first=True, norm_first=True)
        self.encoder = nn.TransformerEncoder(layer, 4, nn.LayerNorm(width), enable_nested_tensor=False)
        self.head = nn.Linear(width, 10)

    def forward(self, images: Tensor) -> Any:
        return self.head(self.encoder(self.patches(images).flatten(2).transpose(1, 2) + self.positions).mean(1))


def make_network(options: argparse.Namespace) -> nn.Module:
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    network: nn.Module
    if options.model in ("resnet18", "mobilenet_v2"):
        from safetensors.torch import load_file
        from torchvision.models import get_model

        network = get_model(options.model, num_classes=int(load_data(options.dataset, options.device)[0][1].max()) + 1)
        if options.weights:
            body = {name: value for name, value in load_file(options.weights).items() if not name.startswith("fc.")}
            network.load_state_dict(body, strict=False)
    elif options.model == "vit":
        network = SmallTransformer()
    elif options.model == "convnet2":
        network = nn.Sequential(
            *(nn.Conv2d(1, 32, 5, padding=2), nn.BatchNorm2d(32), nn.MaxPool2d(2), nn.ReLU(inplace=True)),
            *(nn.Conv2d(32, 64, 5, padding=2), nn.BatchNorm2d(64), nn.MaxPool2d(2), nn.ReLU(inplace=True)),
            *(nn.Flatten(), nn.Linear(49 * 64, 2048), nn.ReLU(inplace=True), nn.Linear(2048, 10)),
        )
    else:
        first, second, hidden = (6, 16, 120) if options.model == "lenet" else (32, 64, 512)
        network = nn.Sequential(  # Pooling before ReLU gives the same values for less work.
            *(nn.Conv2d(1, first, 5), nn.MaxPool2d(2), nn.ReLU(inplace=True)),
            *(nn.Conv2d(first, second, 5), nn.MaxPool2d(2), nn.ReLU(inplace=True)),
            *(nn.Flatten(), nn.Linear(16 * second, hidden), nn.ReLU(inplace=True), nn.Linear(hidden, 10)),
        )
    layout = torch.channels_last if options.channels_last else torch.contiguous_format
    return network.to(device=options.device, memory_format=layout)  # type: ignore[call-overload, unused-ignore]


def kept_network(options: argparse.Namespace) -> nn.Module:
    """This process's one network."""
    if not _kept:
        _kept.append(make_network(options))
    return _kept[0]


def make_optimiser(options: argparse.Namespace, network: nn.Module) -> torch.optim.Optimizer:
    fused = True if options.fused else None
    if options.adam:
        return torch.optim.Adam(network.parameters(), options.learning_rate, fused=fused)
    return torch.optim.SGD(network.parameters(), options.learning_rate, momentum=0.9, fused=fused)


def train_client(options: argparse.Namespace, network: nn.Module, client: int) -> int:
    """Trains the network in place, and returns how many samples the client holds."""
    network.train()
    optimiser = make_optimiser(options, network)
    for _ in range(options.epochs):
        images, labels = client_samples(options, client)
        for batch, truth in zip(images.split(BATCH), labels.split(BATCH), strict=True):
            optimiser.zero_grad()
            with torch.autocast(options.device, torch.bfloat16, options.bf16):
                loss = nn.functional.cross_entropy(network(in_layout(options, batch)), truth)
            loss.backward()
            optimiser.step()
    return len(labels)


@torch.no_grad()
def accuracy_share(options: argparse.Namespace, network: nn.Module, part: int = 0, parts: int = 1) -> float:
    """What one part of the test set adds to the accuracy."""
    network.eval()
    images, labels = load_data(options.dataset, options.device)[1]
    size = 128 if images.shape[-1] <= 32 else 16  # Large images are quicker in batches that fit the cache.
    batches = list(zip(images.split(size), labels.split(size), strict=True))[part::parts]
    with torch.autocast(options.device, torch.bfloat16, options.bf16):
        correct = float(sum((network(in_layout(options, x)).argmax(1) == y).sum() for x, y in batches))
    _evaluated_at.append(time.perf_counter())
    return correct / len(labels)


def report(accuracy: float, started: float) -> None:
    """`period_s` is the time between the last two evaluations: the steady rate, without any start-up."""
    before, last = [started, *_evaluated_at][-2:]
    print(json.dumps({"accuracy": accuracy, "training_s": last - started, "period_s": last - before}), flush=True)
