#!/usr/bin/env python3
"""Fits the device model to training.csv, and reports its errors with each source left out in turn.

It writes the constants and ranges that the program ships, its own predictions for the C++ test, and the table and
plot of docs/carbon.md. It needs NumPy and SciPy, and Matplotlib for the plot.
"""

import argparse
import csv
import re
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

try:
    import numpy as np
    import numpy.typing
    from scipy.optimize import least_squares
except ImportError:
    print("NumPy and SciPy are needed.")
    sys.exit(77)  # CTest shows this as skipped.

Rows = Any  # A record array: NumPy cannot type its fields.
Column = np.typing.NDArray[np.float64]
Constants = dict[str, float]

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CATALOGUES = ROOT / "resources/catalogues"

# Where the search starts. A constant stays there only when no remaining row depends on it.
START: Constants = {
    "gpu_layer_ms": 0.4,
    "gpu_loading_ms": 0.2,
    "gpu_peak_share": 0.85,
    "gpu_tensor_share": 0.85,
    "gpu_traffic": 30,
    "gpu_fused_traffic": 10,
    "apple_slowdown": 1,
    "cpu_layer_ms": 2,
    "cpu_loading_ms": 0.1,
    "cpu_peak_share": 0.5,
    "cpu_traffic": 200,
}

# Rules of the program that are not fitted; the C++ test fails if the two drift apart.
PEAK_OVER_LINPACK = 4
CPU_BYTES_PER_FLOP = 0.15
MARKS_PER_PEAK_GFLOPS = 26
SCALING_EFFICIENCY = 0.9
FUSED_FROM_PARAMETERS_M = 400

CLASS_NAMES = {
    "datacentre_gpu": "Data-centre GPUs",
    "desktop_gpu": "Desktop and laptop GPUs",
    "apple_gpu": "Apple GPUs",
    "board": "Boards",
    "processor": "Processors",
    "": "Jetsons and phones",
}
# The other classes have too few measurements with a current framework, and take an assumed range.
MEASURED_CLASSES = ["datacentre_gpu", "desktop_gpu", "apple_gpu", "board"]
ASSUMED_RANGE = 4


def read(path: Path) -> list[dict[str, str]]:
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def catalogue() -> dict[str, dict[str, str]]:
    """Each device's row, as the program completes it from its class."""
    classes = {row["class"]: row for row in read(CATALOGUES / "device_classes.csv")}
    marks = {row["name"]: row["mark"] for row in read(CATALOGUES / "marks.csv")}
    devices = {}
    for chip in read(CATALOGUES / "processors.csv"):
        server = re.search("Xeon|EPYC|Opteron", chip["name"])
        name = "server" if server else "laptop_chip" if float(chip["tdp_w"]) <= 55 else "desktop_chip"
        devices[chip["name"]] = {"class": name, "power_w": chip["tdp_w"]}
    devices.update({row["name"]: row for row in read(CATALOGUES / "devices.csv")})
    return {
        name: classes[row["class"]] | {"mark": marks.get(name, "")} | {key: cell for key, cell in row.items() if cell}
        for name, row in devices.items()
    }


def described(row: dict[str, str], device: dict[str, str]) -> dict[str, object]:
    """A measurement with the catalogue's figures for its device."""
    rating = float(device["power_w"])
    if device["gflops"]:
        peak = float(device["gflops"]) * (PEAK_OVER_LINPACK if device.get("speed_basis") == "linpack" else 1)
    elif device["mark"]:
        peak = float(device["mark"]) / MARKS_PER_PEAK_GFLOPS
    else:
        peak = float(device["gflops_per_w"]) * rating
    cpu = device["family"] == "cpu"
    assumed_bandwidth = CPU_BYTES_PER_FLOP * peak if cpu else float(device["bandwidth_per_w"]) * rating
    rate = device.get(row["precision"] + "_gflops")
    numbers = "units layers training_gflop activations_m batch loads_data samples_per_s watts".split()
    return {key: float(row[key] or "nan") for key in numbers} | {
        "source": row["source"],
        "class": device["errors_as"],
        "cpu": cpu,
        "apple": device["family"] == "apple",
        "rating": rating,
        "peak": float(rate or peak),
        "tensor": float(rate or peak) > 1.5 * peak,
        "bytes": 2 if rate and row["precision"] != "tf32" else 4,
        "bandwidth": float(device.get("bandwidth_gb_s", assumed_bandwidth)),
        "own_layer_ms": float(device["layer_step_ms"] or "nan"),
        "idle_share": float(device["idle_w"]) / rating if device.get("idle_w") else float(device["idle_share"]),
        "own_full_load": float(device["full_load"] or "nan"),
        "fused": row["language"] == "1" and float(row["parameters_m"]) >= FUSED_FROM_PARAMETERS_M,
    }


def measurements(path: Path) -> Rows:
    devices = catalogue()
    rows = [described(row, devices[row["device"]]) for row in read(path)]
    columns = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    layout = [(name, column.dtype) for name, column in columns.items()]
    return np.rec.fromarrays(list(columns.values()), dtype=layout)


def roofline(rows: Rows, c: Constants) -> tuple[Column, Column]:
    """Seconds a sample, and the share of them for which the device is busy."""

    def by_family(name: str) -> Column:
        return np.where(rows.cpu, c["cpu_" + name], c["gpu_" + name])

    layer_ms = np.where(np.isnan(rows.own_layer_ms), by_family("layer_ms"), rows.own_layer_ms)
    share = np.where(rows.tensor, c["gpu_tensor_share"], by_family("peak_share"))
    traffic = np.where(rows.fused & ~rows.cpu, c["gpu_fused_traffic"], by_family("traffic"))
    host = (layer_ms * rows.layers / rows.batch + by_family("loading_ms") * rows.loads_data / rows.units) / 1000
    arithmetic = rows.training_gflop / (share * rows.peak)
    memory = traffic * rows.activations_m * rows.bytes / 1000 / rows.bandwidth
    device = (arithmetic + memory) / np.where(rows.units > 1, rows.units * SCALING_EFFICIENCY, 1)
    seconds = np.where(rows.cpu, host + device, (host**4 + device**4) ** 0.25)
    return seconds * np.where(rows.apple, c["apple_slowdown"], 1), device / seconds


def power(rows: Rows, c: Constants, load: Column) -> Column:
    full = np.where(np.isnan(rows.own_full_load), c["full_load"], rows.own_full_load)
    return np.asarray(rows.rating * np.where(rows.cpu, 1, rows.idle_share + (full - rows.idle_share) * load))


def predict(rows: Rows, c: Constants) -> tuple[Column, Column]:
    seconds, load = roofline(rows, c)
    return seconds, power(rows, c, load)


def robust_fit(rows: Rows, start: Constants, log_errors: Callable[[Constants], Column]) -> Constants:
    """Large sources count for less than their rows, and large errors for less than their squares."""
    counts = Counter(rows.source)
    weights = np.array([counts[source] ** -0.25 for source in rows.source])
    origin = np.log(list(start.values()))

    def residuals(logs: Column) -> Column:
        errors = log_errors(dict(zip(start, np.exp(logs), strict=True)))
        return np.concatenate([weights * 0.2 * np.arcsinh(errors / 0.2), 0.02 * (logs - origin)])

    most = [0 if name.endswith("_share") else np.inf for name in start]  # No device beats its peak.
    best = np.exp(least_squares(residuals, origin, bounds=(-np.inf, most), xtol=1e-12, ftol=1e-12).x)
    return {name: float(f"{value:.3g}") for name, value in zip(start, best, strict=True)}


def fit(rows: Rows) -> Constants:
    # Johnson's processor code is from 2016, and several times slower than any framework in use.
    rows = rows[~((rows.source == "johnson") & rows.cpu)]
    time = robust_fit(rows, START, lambda c: np.log(roofline(rows, c)[0] * rows.samples_per_s))
    metered = rows[np.isfinite(rows.watts)]
    start = {"full_load": 0.9}
    return time | robust_fit(metered, start, lambda c: np.log(predict(metered, time | c)[1] / metered.watts))


def log_errors(rows: Rows, c: Constants) -> Column:
    """In time; in power; and in power were the time known, which is the part that the time's error does not cause."""
    seconds, load = roofline(rows, c)
    slower = seconds * rows.samples_per_s
    timed_load = np.minimum(1, load * slower)
    return np.asarray(np.log([slower, power(rows, c, load) / rows.watts, power(rows, c, timed_load) / rows.watts]))


def errors_left_out(rows: Rows) -> Column:
    """Each row's log errors, from a fit that never saw its source."""
    errors = np.zeros((3, len(rows)))
    for source in set(rows.source):
        own = rows.source == source
        errors[:, own] = log_errors(rows[own], fit(rows[~own]))
    return errors


def factor(errors: Column, percent: float) -> float:
    return float(np.exp(np.percentile(np.abs(errors), percent)))


def range_ends(rows: Rows, errors: Column) -> Constants:
    """The program draws evenly in ratio between a range's ends and states the middle 90% of its draws."""
    ends = {"gpu_power_range": factor(errors[2][np.isfinite(errors[2])], 90)}
    for name in MEASURED_CLASSES:
        ends[name + "_time_range"] = factor(errors[0][rows["class"] == name], 90)
    return {name: round(value ** (1 / 0.9), 2) for name, value in ends.items()}


def error_table(rows: Rows, errors: Column, constants: Constants) -> str:
    time = errors[0]
    energy = errors[0] + errors[1]
    reach = np.log([constants.get(name + "_time_range", ASSUMED_RANGE) for name in rows["class"]])
    draws = np.linspace(-1, 1, 41)
    power_draws = draws[:, None] * np.log(constants["gpu_power_range"])
    energy_reach = np.array([np.percentile(np.abs(draws * one + power_draws), 90) for one in reach])

    def cells(values: Column, limits: Column) -> str:
        known = np.isfinite(values)
        if not known.any():
            return "0 | | |"
        held = np.mean(np.abs(values[known]) <= limits[known])
        return f"{known.sum()} | {factor(values[known], 50):.2f} | {factor(values[known], 90):.2f} | {held:.0%}"

    groups = {label: rows["class"] == name for name, label in CLASS_NAMES.items()}
    groups |= {"**All**": np.full(len(rows), True), "Of these, with data loading": rows.loads_data == 1}
    groups["Of these, large language models"] = rows.fused
    lines = [
        "| Class | Sources | Timings | Median | 90th | In range | Energies | Median | 90th | In range |",
        "|---" + "|--:" * 9 + "|",
    ]
    for label, own in groups.items():
        if own.any():
            figures = f"{cells(time[own], 0.9 * reach[own])} | {cells(energy[own], energy_reach[own])}"
            lines.append(f"| {label} | {len(set(rows.source[own]))} | {figures} |")
    return "\n".join(lines)


def plot(rows: Rows, errors: Column, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 5.2), layout="constrained")
    colours = ["#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9"]
    panels = [
        ("seconds a sample", 1 / rows.samples_per_s, errors[0]),
        ("joules a sample", rows.watts / rows.samples_per_s, errors[0] + errors[1]),
    ]
    for axes, (unit, measured, error) in zip(figure.subplots(1, 2), panels, strict=True):
        ends = np.array([np.nanmin(measured) / 2, np.nanmax(measured) * 2])
        axes.fill_between(ends, ends / 2, ends * 2, color="0.92", label="Within a factor of 2")
        axes.plot(ends, ends, color="0.5", linewidth=0.8)
        for (name, label), colour, marker in zip(CLASS_NAMES.items(), colours, "os^Dv*", strict=True):
            own = rows["class"] == name
            axes.scatter(measured[own], (measured * np.exp(error))[own], 14, colour, marker=marker, label=label)
        axes.set(xscale="log", yscale="log", xlim=ends, ylim=ends)
        axes.set(xlabel=f"Measured, {unit}", ylabel=f"Predicted without its source, {unit}")
    figure.axes[0].legend(frameon=False)
    figure.savefig(path, dpi=100)


def write(path: Path, header: list[str], rows: list[tuple[str, str]]) -> None:
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if the shipped constants differ")
    parser.add_argument("--score", type=Path, help="write nothing; score the fit on another table of the same layout")
    options = parser.parse_args()

    rows = measurements(HERE / "training.csv")
    errors = errors_left_out(rows)
    constants = fit(rows) | range_ends(rows, errors)
    if options.score:
        others = measurements(options.score)
        print(error_table(others, log_errors(others, constants), constants))
        return None
    table = error_table(rows, errors, constants)
    print(table)
    if options.check:
        shipped = {row["name"]: float(row["value"]) for row in read(CATALOGUES / "roofline.csv")}
        stale = [name for name, value in constants.items() if abs(shipped.get(name, 0) / value - 1) > 0.011]
        return f"roofline.csv differs from the fit in: {', '.join(stale)}" if stale else None

    write(CATALOGUES / "roofline.csv", ["name", "value"], [(name, f"{value:g}") for name, value in constants.items()])
    predictions = [(f"{seconds:.6g}", f"{watts:.6g}") for seconds, watts in zip(*predict(rows, constants), strict=True)]
    write(HERE / "predictions.csv", ["seconds_per_sample", "watts"], predictions)
    manual = ROOT / "docs/carbon.md"
    manual.write_text(re.sub(r"\| Class \| Sources .*\n(\|.*\n)+", table + "\n", manual.read_text("utf-8")), "utf-8")
    plot(rows, errors, ROOT / "docs/images/device-model.png")
    return None


if __name__ == "__main__":
    sys.exit(main())
