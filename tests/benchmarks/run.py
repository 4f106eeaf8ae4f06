#!/usr/bin/env python3
"""Fedprint's benchmarks, printed as Markdown tables. docs/performance.md gives the method."""

import argparse
import csv
import dataclasses
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

from measure import Measured, measure

HERE = Path(__file__).resolve().parent
CORES = len(os.sched_getaffinity(0))
PEERS = {"pytorch": "Plain PyTorch", "pfl": "pfl-research", "flower": "Flower"}
TUNED = "--channels-last --fused"


@dataclasses.dataclass(frozen=True)
class Workload:
    model: str
    clients: int
    cohort: int
    rounds: int
    eval_every: int = 1
    epochs: int = 1

    def __str__(self) -> str:
        return f"`{self.model}`, {self.clients} clients, {self.cohort} a round, {self.rounds} rounds"

    def flags(self) -> list[str]:
        return [f"--{name.replace('_', '-')}={value}" for name, value in dataclasses.asdict(self).items()]

    def settings(self) -> list[str]:
        values = dataclasses.asdict(self) | {"participation": self.cohort / self.clients, "probing": "never"}
        values["local_epochs"] = values.pop("epochs")
        del values["cohort"]
        return [f"training.{key}={value}" for key, value in values.items()]


CNN = Workload("cnn", 10, 5, 5)
WORKLOADS = [Workload("lenet", 10, 5, 10), Workload("lenet", 1000, 50, 100, 10), CNN]


def table(title: str, rows: list[list[object]]) -> None:
    lines = ["| " + " | ".join(str(cell) for cell in row) + " |" for row in rows]
    print(f"\n### {title}\n", lines[0], "|---" * len(rows[0]) + "|", *lines[1:], sep="\n", flush=True)


def note(*words: object) -> None:
    print(*words, file=sys.stderr, flush=True)


def csv_rows(run: Measured) -> list[dict[str, str]]:
    return list(csv.DictReader(run.output.splitlines()))


def run_cli(options: argparse.Namespace, workload: Workload, *more: str) -> Measured:
    settings = [word for setting in (*workload.settings(), *more) for word in ("--set", setting)]
    return measure([options.build / "bin/fedprint-cli", "run", "--no-cache", *settings])


def run_driver(options: argparse.Namespace, workload: Workload, *more: str) -> Measured:
    return measure([options.build / "benchmarks/training_benchmark", *workload.settings(), *more], isolated=False)


def run_peer(options: argparse.Namespace, peer: str, workload: Workload, flags: str) -> Measured:
    return measure([options.python, HERE / f"peers/with_{peer}.py", *workload.flags(), *flags.split()])


def fastest_flags(options: argparse.Namespace, model: str) -> dict[str, str]:
    """Each peer's fastest configuration by its steady rate on a short run, remembered in the build folder."""
    file = options.build / "benchmarks/tuning.json"
    known: dict[str, dict[str, str]] = json.loads(file.read_text()) if file.exists() else {}
    if model not in known:
        short = Workload(model, 30 if model == "lenet" else 90, 5, 2)

        def fastest(peer: str, candidates: list[str]) -> str:
            periods = {flags: run_peer(options, peer, short, flags).reports()[-1]["period_s"] for flags in candidates}
            note(model, peer, periods)
            return min(candidates, key=lambda flags: periods[flags])

        # The layout and the optimiser belong to PyTorch, so what is best in the plain loop is best under the others.
        threads, processes = f" --threads={CORES}", f" --processes={CORES}"
        plain = fastest("pytorch", [threads, TUNED + threads, TUNED])
        step = TUNED if TUNED in plain else ""
        known[model] = {peer: fastest(peer, [step + threads, step + processes]) for peer in ("pfl", "flower")}
        known[model]["pytorch"] = plain
        file.write_text(json.dumps(known, indent=2))
    return known[model]


def tune(options: argparse.Namespace) -> None:
    for workload in WORKLOADS:
        fastest_flags(options, workload.model)


def peers(options: argparse.Namespace) -> None:
    sgemm = measure([options.python, HERE / "peers/sgemm.py"]).reports()[0]["gflops"]
    print(f"\nSGEMM on {CORES} cores: {sgemm:.0f} GFLOP/s")
    for workload in WORKLOADS:
        flags = fastest_flags(options, workload.model)
        runs: dict[str, list[tuple[Measured, float]]] = {name: [] for name in ("Fedprint", *PEERS.values())}
        for seed in range(1, options.repeats + 1):
            ours = run_cli(options, workload, f"training.seed={seed}")
            runs["Fedprint"].append((ours, float(csv_rows(ours)[0]["accuracy"])))
            rivals = list(PEERS)
            if options.fastest_only and seed > 1:
                rivals = [min(PEERS, key=lambda peer: runs[PEERS[peer]][0][0].seconds)]
            for peer in rivals:
                theirs = run_peer(options, peer, workload, f"{flags[peer]} --seed={seed}")
                runs[PEERS[peer]].append((theirs, theirs.reports()[-1]["accuracy"]))
            note(workload, {name: [f"{run.seconds:.1f} s" for run, _ in done] for name, done in runs.items()})

        one_round = run_driver(options, dataclasses.replace(workload, rounds=1))
        gigaflop = float(csv_rows(one_round)[0]["training_flop"]) * workload.rounds / 1e9
        seconds = {name: statistics.median(run.seconds for run, _ in done) for name, done in runs.items()}
        rows: list[list[object]] = [["", "Runs", "Time (s)", "Ratio", "Peak memory (MB)", "Accuracy (%)", "Of SGEMM"]]
        for name, done in runs.items():
            percent = [100 * accuracy for _, accuracy in done]
            rows.append([
                name,
                len(done),
                f"{seconds[name]:.1f}",
                f"{seconds[name] / seconds['Fedprint']:.1f}",
                f"{statistics.median(run.megabytes for run, _ in done):.0f}",
                f"{statistics.median(percent):.1f} ({min(percent):.1f} to {max(percent):.1f})",
                f"{gigaflop / seconds[name] / sgemm:.0%}",
            ])  # fmt: skip
        table(str(workload), rows)


def scale(options: argparse.Namespace) -> None:
    rows: list[list[object]] = [["Workload", "Time (s)", "Peak memory (MB)"]]
    for clients, cohort, rounds in ((100, 10, 10), (10000, 1000, 10), (1000, 10, 100), (1000, 10, 1000)):
        workload = Workload("lenet", clients, cohort, rounds, 10)
        runs = [run_cli(options, workload) for _ in range(options.repeats)]
        seconds, megabytes = (statistics.median(v) for v in zip(*((r.seconds, r.megabytes) for r in runs), strict=True))
        rows.append([workload, f"{seconds:.2f}", f"{megabytes:.0f}"])
    table("Scale", rows)


def feel(options: argparse.Namespace) -> None:
    """The benchmarks that take no arguments: the window, re-pricing and probing."""
    if not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    for program in sorted(set(HERE.rglob("*_benchmark.cpp")) - {HERE / "training_benchmark.cpp"}):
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
            command += [*workload.flags(), *flags, *variant.split(), *(f"--{k}={v}" for k, v in files.items())]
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
    parts = {part.__name__: part for part in (tune, peers, scale, feel, gpu)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["peers", "scale", "feel"], help=", ".join(parts))
    parser.add_argument("--build", type=Path, default=HERE.parents[1] / "build", help="a configured build folder")
    parser.add_argument("--no-build", action="store_true", help="use the programs as they are")
    parser.add_argument("--python", help="an interpreter that has the peers; by default they are installed")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--fastest-only", action="store_true", help="repeat only the peer that won the first run")
    parser.add_argument("--fashion-mnist", default="/usr/share/datasets/fashion-mnist", help="for gpu: IDX folder")
    parser.add_argument("--trashnet", help="for gpu: TrashNet's folder of images, to time ResNet-18")
    parser.add_argument("--weights", help="for gpu: ResNet-18's ImageNet weights, as safetensors")
    options = parser.parse_args()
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
