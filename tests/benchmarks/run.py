#!/usr/bin/env python3
"""Fedprint's benchmarks, printed as Markdown tables. docs/performance.md gives the method."""

import argparse
import collections
import csv
import dataclasses
import os
import re
import statistics
import subprocess
import sys
from pathlib import Path

from measure import Measured, measure

HERE = Path(__file__).resolve().parent
CORES = len(os.sched_getaffinity(0))
PEERS = {"pytorch": "Plain PyTorch", "pfl": "pfl-research", "flower": "Flower"}
TUNED = "--channels-last --fused"
FASHION_MNIST = (28, 60000, 10000)
# Without it PyTorch emulates bfloat16 slowly, which would flatter the ratio.
HAS_BFLOAT16 = "avx512_bf16" in Path("/proc/cpuinfo").read_text()


@dataclasses.dataclass(frozen=True)
class Workload:
    model: str
    clients: int
    cohort: int
    rounds: int
    eval_every: int = 1
    epochs: int = 1
    images: tuple[int, int, int] = FASHION_MNIST  # Their side, and how many are for training and for testing.
    adam_rate: float | None = None
    bf16: bool = False

    def __str__(self) -> str:
        clients = "centralised" if self.clients == 1 else f"{self.cohort} of {self.clients} clients"
        extras = (
            [f"{self.images[0]} px"] * (self.images[0] != 28)
            + ["Adam"] * bool(self.adam_rate)
            + ["bfloat16"] * self.bf16
        )
        return ", ".join([f"`{self.model}`", clients, f"{self.rounds} round{'s' * (self.rounds > 1)}", *extras])

    def counts(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in ("clients", "rounds", "eval_every")}

    def dataset(self, options: argparse.Namespace) -> list[str]:
        """Empty for Fashion-MNIST itself, which both sides read by default."""
        return (
            [] if self.images == FASHION_MNIST else [f"dataset={options.inputs}/{'-'.join(map(str, self.images))}.npz"]
        )

    def model_file(self, options: argparse.Namespace) -> str:
        return f"{options.inputs}/vit.pt2" if self.model == "vit" else self.model

    def flags(self, options: argparse.Namespace) -> list[str]:
        values = self.counts() | {"model": self.model, "cohort": self.cohort, "epochs": self.epochs}
        flags = [f"{name.replace('_', '-')}={value}" for name, value in values.items()] + self.dataset(options)
        flags += ["adam", f"learning-rate={self.adam_rate}"] * bool(self.adam_rate) + ["bf16"] * self.bf16
        return [f"--{flag}" for flag in flags]

    def settings(self, options: argparse.Namespace) -> list[str]:
        values = self.counts() | {
            "model": self.model_file(options),
            "participation": self.cohort / self.clients,
            "local_epochs": self.epochs,
            "probing": "never",
        }
        settings = [f"{key}={value}" for key, value in values.items()] + self.dataset(options)
        settings += ["optimiser=adam", f"learning_rate={self.adam_rate}"] * bool(self.adam_rate)
        settings += ["arithmetic=bf16"] * self.bf16 + ["mode=centralised"] * (self.clients == 1)
        settings += [f"image_size={self.images[0]}"] * (self.images != FASHION_MNIST)
        return [f"training.{setting}" for setting in settings]


CNN = Workload("cnn", 10, 5, 5)
SMALL = [Workload("lenet", 10, 5, 10), Workload("lenet", 1000, 50, 100, 10), CNN]
RESNET = Workload("resnet18", 4, 4, 1, images=(28, 6400, 10000))
RESNET_224 = Workload("resnet18", 4, 4, 1, images=(224, 384, 128), adam_rate=5.5e-5)
WORKLOADS = [
    RESNET,
    dataclasses.replace(RESNET, clients=1, cohort=1),
    dataclasses.replace(RESNET, model="convnet2"),
    RESNET_224,
    Workload("mobilenet_v2", 4, 4, 1, images=(96, 3840, 1280)),
    dataclasses.replace(RESNET, model="vit", adam_rate=1e-3),
    *(dataclasses.replace(workload, bf16=True) for workload in (RESNET, RESNET_224) if HAS_BFLOAT16),
    *SMALL,
]


def table(title: str, rows: list[list[object]]) -> None:
    lines = ["| " + " | ".join(str(cell) for cell in row) + " |" for row in rows]
    print(f"\n### {title}\n", lines[0], "|---" * len(rows[0]) + "|", *lines[1:], sep="\n", flush=True)


def csv_rows(run: Measured) -> list[dict[str, str]]:
    return list(csv.DictReader(run.output.splitlines()))


def run_driver(options: argparse.Namespace, workload: Workload, *more: str) -> Measured:
    return measure(
        [options.build / "benchmarks/training_benchmark", *workload.settings(options), *more], isolated=False
    )


def run_peer(options: argparse.Namespace, peer: str, workload: Workload, flags: str) -> Measured:
    return measure([options.python, HERE / f"peers/with_{peer}.py", *workload.flags(options), *flags.split()])


def arrangements(options: argparse.Namespace, workload: Workload) -> list[tuple[str, str]]:
    """The peers and their flags. The frameworks run the plain loop's steps, so they can only add to its time."""
    threads, processes = f"{TUNED} --threads={CORES}", f"{TUNED} --processes={CORES}"
    known = {
        "processes": ("pytorch", processes),
        "threads": ("pytorch", threads),
        "untuned": ("pytorch", f"--threads={CORES}"),
        "pfl": ("pfl", processes),
        "flower": ("flower", processes),
    }
    usable = ["threads", "untuned"] if workload.clients == 1 else list(known) if workload in SMALL else list(known)[:3]
    return [known[name] for name in usable if name in options.arrangements]


def prepare(options: argparse.Namespace) -> None:
    options.inputs.mkdir(exist_ok=True)
    sets = {",".join(map(str, workload.images)) for workload in WORKLOADS if workload.images != FASHION_MNIST}
    measure([options.python, HERE / "peers/prepare.py", options.fashion_mnist, options.inputs, *sets])


def share_of_limit(options: argparse.Namespace, workload: Workload, seconds: float) -> str:
    """The operations that Fedprint performs, over those that the processor could in the same time."""
    if workload.bf16:
        return ""
    side, train, test = workload.images
    limit = measure([options.build / "benchmarks/limit_benchmark", workload.model_file(options), side]).reports()[0]
    trained = train * workload.cohort / workload.clients * workload.epochs * workload.rounds
    flop = trained * limit["training_flop"] + test * (workload.rounds // workload.eval_every) * limit["evaluation_flop"]
    return f"{flop / 1e9 / seconds / limit['peak_gflops']:.0%} of {limit['peak_gflops']:.0f}"


def peers(options: argparse.Namespace) -> None:
    """Every arrangement runs with the first seed, and the fastest with the others."""
    if not (options.inputs / "vit.pt2").exists():
        prepare(options)
    for workload in (workload for workload in WORKLOADS if re.search(options.only, str(workload))):
        runs: dict[str, list[tuple[Measured, float]]] = collections.defaultdict(list)
        rivals = {f"{PEERS[peer]} {flags}": (peer, flags) for peer, flags in arrangements(options, workload)}
        for seed in range(1, options.repeats + 1):
            ours = run_driver(options, workload, f"training.seed={seed}")
            runs["Fedprint"].append((ours, float(csv_rows(ours)[0]["accuracy"])))
            for name in [min(rivals, key=lambda name: runs[name][0][0].seconds)] if seed > 1 and rivals else rivals:
                theirs = run_peer(options, rivals[name][0], workload, f"{rivals[name][1]} --seed={seed}")
                runs[name].append((theirs, theirs.reports()[-1]["accuracy"]))

        seconds = {name: statistics.median(run.seconds for run, _ in done) for name, done in runs.items()}
        rows: list[list[object]] = [
            ["", "Runs", "Time (s)", "Ratio", "Peak memory (MB)", "Accuracy (%)", "Of the limit (GFLOP/s)"]
        ]
        for name, done in runs.items():
            percent = [100 * accuracy for _, accuracy in done]
            rows.append([
                name,
                len(done),
                f"{seconds[name]:.1f}",
                f"{seconds[name] / seconds['Fedprint']:.2f}",
                f"{statistics.median(run.megabytes for run, _ in done):.0f}",
                f"{statistics.median(percent):.1f} ({min(percent):.1f} to {max(percent):.1f})",
                share_of_limit(options, workload, seconds[name]) if name == "Fedprint" else "",
            ])  # fmt: skip
        table(str(workload), rows)


def scale(options: argparse.Namespace) -> None:
    rows: list[list[object]] = [["Workload", "Time (s)", "Peak memory (MB)"]]
    for clients, cohort, rounds in ((100, 10, 10), (10000, 1000, 10), (1000, 10, 100), (1000, 10, 1000)):
        workload = Workload("lenet", clients, cohort, rounds, 10)
        runs = [run_driver(options, workload) for _ in range(options.repeats)]
        seconds, megabytes = (statistics.median(v) for v in zip(*((r.seconds, r.megabytes) for r in runs), strict=True))
        rows.append([workload, f"{seconds:.2f}", f"{megabytes:.0f}"])
    table("Scale", rows)


def feel(options: argparse.Namespace) -> None:
    """The benchmarks that take no arguments: the window, re-pricing and probing."""
    if not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    for program in sorted(
        set(HERE.rglob("*_benchmark.cpp")) - {HERE / "training_benchmark.cpp", HERE / "limit_benchmark.cpp"}
    ):
        run = measure([options.build / "benchmarks" / program.stem], isolated=False)
        print(f"\n### {program.stem}\n\n```\n{run.output}```", flush=True)


def gpu(options: argparse.Namespace) -> None:
    """Each side repeats in one process, and its first run, which loads the data and starts CUDA, is set apart."""
    tasks = [(CNN, {"dataset": options.fashion_mnist}, [], [])]
    if options.trashnet:
        files = {"dataset": options.trashnet, "weights": options.weights}
        settings = ["training.optimiser=adam", "training.learning_rate=5.5e-5"]
        tasks.append((Workload("resnet18", 10, 5, 3, epochs=5), files, settings, ["--adam", "--learning-rate=5.5e-5"]))
    for workload, files, settings, flags in tasks:
        seeds = "training.seed=" + ",".join("1" * (options.repeats + 1))
        named = [f"training.{key}={value}" for key, value in files.items()]
        ours = csv_rows(run_driver(options, workload, "--device", "cuda", seeds, *named, *settings))
        runs = {"Fedprint": [(float(row["seconds"]), float(row["accuracy"])) for row in ours]}
        for name, variant in (("Plain PyTorch", ""), ("PyTorch, channels-last, fused optimiser", TUNED)):
            command = [options.python, HERE / "peers/with_pytorch.py", "--device=cuda", f"--runs={options.repeats + 1}"]
            command += [*workload.flags(options), *flags, *variant.split(), *(f"--{k}={v}" for k, v in files.items())]
            runs[name] = [(run["training_s"], run["accuracy"]) for run in measure(command, isolated=False).reports()]
        seconds = {name: statistics.median(time for time, _ in done[1:]) for name, done in runs.items()}
        rows: list[list[object]] = [["", "Time (s)", "Ratio", "First run (s)", "Accuracy (%)"]]
        for name, done in runs.items():
            ratio = seconds[name] / seconds["Fedprint"]
            rows.append([name, f"{seconds[name]:.2f}", f"{ratio:.1f}", f"{done[0][0]:.1f}", f"{100 * done[-1][1]:.1f}"])
        table(f"GPU: {workload}", rows)


def peers_python() -> Path:
    """A virtual environment with the peers, outside the checkout."""
    folder = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "fedprint-benchmarks"
    if not folder.exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "-q", "-r", HERE / "requirements.txt"], check=True)
    return folder / "bin/python"


def main() -> None:
    parts = {part.__name__: part for part in (prepare, peers, scale, feel, gpu)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["peers", "scale", "feel"], help=", ".join(parts))
    parser.add_argument("--build", type=Path, default=HERE.parents[1] / "build", help="a configured build folder")
    parser.add_argument("--no-build", action="store_true", help="use the programs as they are")
    parser.add_argument("--python", help="an interpreter that has the peers; by default they are installed")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", default="", help="for peers: a pattern that a workload's title must match")
    parser.add_argument(
        "--arrangements", default="processes,threads,untuned,pfl,flower", help="for peers: those to try"
    )
    parser.add_argument(
        "--fashion-mnist", default="/usr/share/datasets/fashion-mnist", help="the folder of its IDX files"
    )
    parser.add_argument("--trashnet", help="for gpu: TrashNet's folder of images, to time ResNet-18")
    parser.add_argument("--weights", help="for gpu: ResNet-18's ImageNet weights, as safetensors")
    options = parser.parse_args()
    options.inputs = options.build.resolve() / "benchmarks/inputs"
    if unknown := set(options.parts) - set(parts):
        parser.error(f"unknown part: {', '.join(unknown)}")
    if options.trashnet and not options.weights:
        parser.error("--trashnet needs --weights")
    if not options.no_build:
        subprocess.run(["cmake", "--build", options.build, "-t", "all", "benchmarks"], check=True, stdout=sys.stderr)
    if not options.python and set(options.parts) - {"scale", "feel"}:
        options.python = peers_python()
    for part in options.parts:
        parts[part](options)


if __name__ == "__main__":
    main()
