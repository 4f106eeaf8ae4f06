"""Writes small valid inputs for each fuzz target to FOLDER/<target>/."""

import gzip
import io
import json
import math
import struct
import sys
import tarfile
import zipfile
import zlib
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures" / "import"


def compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def zipped(files: dict[str, bytes], method: int = zipfile.ZIP_STORED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files: dict[str, bytes]) -> bytes:
    # Unlike zip, tar has no checksum of a file's content, so mutations reach the reader inside.
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()[: 1024 * (len(files) + 1)]


def npy(shape: tuple[int, ...], content: bytes) -> bytes:
    header = repr({"descr": "|u1", "fortran_order": False, "shape": shape}).encode() + b"\n"
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header + content


def images() -> list[bytes]:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    def segment(marker: int, content: bytes) -> bytes:
        return struct.pack(">BBH", 255, marker, len(content) + 2) + content

    def tiff(fields: dict[int, int]) -> bytes:
        entries = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in fields.items())
        return b"II*\0" + struct.pack("<I16xH", 24, len(fields)) + entries + bytes(4)

    png = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 2, 2, 8, 6, 0, 0, 0))
    png += chunk(b"IDAT", zlib.compress(bytes(18))) + chunk(b"IEND", b"")
    bmp = b"BM" + struct.pack("<IIIIiiHHIIiiII", 70, 0, 54, 40, 2, 2, 1, 24, 0, 16, 0, 0, 0, 0) + bytes(16)
    rotated = b"Exif\0\0II*\0" + struct.pack("<IHHHIII", 8, 1, 274, 3, 1, 6, 0)
    one_code = b"\1" + bytes(16)
    jpeg = b"\xff\xd8" + segment(0xE1, rotated) + segment(0xDB, b"\0" + b"\1" * 64)
    jpeg += segment(0xC0, b"\x08\0\x08\0\x08\1\1\x11\0") + segment(0xC4, b"\0" + one_code + b"\x10" + one_code)
    jpeg += segment(0xDA, b"\1\1\0\0\x3f\0") + b"\x3f\xff\xd9"
    tags = {256: 2, 257: 2, 258: 8, 259: 1, 262: 1, 273: 8, 277: 1, 278: 2, 279: 4}
    deep_png = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 2, 2, 16, 0, 0, 0, 0))
    deep_png += chunk(b"IDAT", zlib.compress(bytes(10))) + chunk(b"IEND", b"")
    tiffs = [tiff(tags), tiff(tags | {258: 16, 279: 8}), tiff(tags | {258: 32, 279: 16, 339: 3})]
    webp = b"RIFF\x1a\0\0\0WEBPVP8L\x0d\0\0\0\x2f\0\0\0\x10\x07\x10\x11\x11\x88\x88\xfe\x07\0"
    return [b"P5 2 2 255\nabcd", b"P6 1 2 65535\nabcdefghijkl", png, bmp, jpeg, webp, deep_png, *tiffs]


def folder_of(files: dict[tuple[int, int], bytes], roles: bytes = b"") -> bytes:
    """A folder as dataset_fuzzer.cpp reads it: each file is keyed by the numbers of its folder and its name."""
    return b"||".join([bytes(2) + roles] + [bytes(place) + content for place, content in files.items()])


def datasets() -> list[bytes]:
    labels = bytes([0, 1] * 4)
    table = b"x,kind,client,label\n" + b"".join(b"%d.5,%c,c%d,%d\n" % (n, 97 + n % 3, n % 2, n % 2) for n in range(8))
    leaf = compact(
        {"users": ["a"], "num_samples": [8], "user_data": {"a": {"x": [[0, 1, 0.5, 1]] * 8, "y": [0, 1] * 4}}}
    )
    arrays = {}
    for part in ("train", "test"):
        arrays[f"{part}_images.npy"] = npy((8, 2, 2), bytes(range(32)))
        arrays[f"{part}_labels.npy"] = npy((8, 1), labels)
    folders = {f"set/{n % 2}/{n}.pgm": images()[0] for n in range(4)}
    idx = struct.pack(">IIII", 2051, 8, 2, 2) + bytes(range(32))
    idx_labels = struct.pack(">II", 2049, 8) + labels
    cifar = b"".join(bytes([n % 2]) + bytes(3072) for n in range(4))
    pictures = {(place, name): images()[0] for place in (4, 5) for name in range(4)}
    at_sites = {(place, name): images()[0] for place in range(6, 10) for name in range(3)}
    listed = b"file,hospital,label\n" + b"".join(
        b"%c/%d.png,h%d,%d\n" % (97 + n // 4, n % 4, n // 4, n % 2) for n in range(8)
    )
    flagged = b"file,p,q\n" + b"".join(b"a/%d.png,%d,%d\n" % (n, n % 2, 1 - n % 2) for n in range(4))
    prices = b"id,split,x,price\n" + b"".join(
        b"%d,%s,%d,%d.5\n" % (n, b"train" if n % 3 else b"test", n % 5, n) for n in range(24)
    )
    by_kind = [
        [prices, table, table.replace(b",", b";").replace(b".", b",")],
        [leaf],
        [zipped(arrays), zipped(arrays, zipfile.ZIP_DEFLATED), tarred(arrays)],
        [zipped(folders), zipped({"a.csv": table}, zipfile.ZIP_DEFLATED)],
        [tarred(folders), tarred(arrays), gzip.compress(tarred({"a.json": leaf}))],
        [cifar],
        images(),
        [idx + b"||" + idx_labels, gzip.compress(idx) + b"||" + gzip.compress(idx_labels)],
        [
            folder_of(at_sites),
            folder_of(pictures | {(0, 4): listed}),
            folder_of(pictures | {(0, 4): flagged}, b"p=flag;q=flag"),
            folder_of({(4, 5): table, (4, 6): table, (5, 5): table}, b"kind=category;#1=number"),
        ],
    ]
    return [bytes([kind]) + seed for kind, seeds in enumerate(by_kind) for seed in seeds]


def weights() -> list[bytes]:
    seeds = []
    for dtype, size in (("F32", 4), ("F16", 2), ("BF16", 2), ("F64", 8)):
        header = compact(
            {
                "__metadata__": {"format": "pt"},
                "body.weight": {"dtype": dtype, "shape": [2, 3], "data_offsets": [0, 6 * size]},
                "fc.weight": {"dtype": "F32", "shape": [2, 2], "data_offsets": [48, 64]},
                "bn.num_batches_tracked": {"dtype": "I64", "shape": [], "data_offsets": [64, 72]},
            }
        )
        seeds.append(struct.pack("<Q", len(header)) + header + bytes(72))
    return seeds


def studies() -> list[bytes]:
    figure = {"value": 9, "low": 5, "high": 12, "provenance": "measured", "source": "meter", "year": 2024}
    timing = {"model": "lenet", "image_size": 28, "seconds_per_sample": figure}
    figures = {
        "hardware": {"box": {"name": "box", "kind": "cpu", "power_w": figure, "timings": [timing]}},
        "locations": {"X": {"name": "X", "grid_g_per_kwh": figure, "hourly": [1] * 24}},
    }
    settings = {"clients.1.hardware": "box", "clients.1.location": "X", "training.clients": 1, "trust.preset": "feng"}
    sweep = [{"key": "clients.pue", "values": [1, 1.5]}]
    trace = {
        "request": {"settings": {"training.clients": 1}, "steering": []},
        "origin": "seed",
        "ending": "complete",
        "notes": ["a"],
        "model": {"parameters": 9, "bytes": 36, "flops_per_sample": 54, "forward_flops_per_sample": 18},
        "data": {"class_names": ["a", "b"], "class_counts": [[1, 2]], "train_samples": 3, "test_samples": 1}
        | {"bytes_per_sample": 4, "image_size": 2},
        "measured": {"values": {"clever": 1}, "failures": {}, "client_accuracy": [1], "importance": [1, 2]}
        | {"importance_width": 2},
        "rounds": [{"repeats": 2, "accuracy": 0.5, "loss": 1, "work": [[0, 3, 1, 36, 36, 1, 0.5, True]]}],
    }
    scenario = {"colour": 0, "settings": settings, "sweep": sweep, "figures": figures, "recorded": 0}
    study = {"format": "fedprint-study", "version": 1, "baseline": 0}
    by_kind = [
        [
            compact(study | {"scenarios": [scenario], "traces": [trace]}),
            compact(study | {"scenarios": [{"settings": {}}]}),
        ],
        [b"clients.2.pue=1.5\ntrust.weight.privacy=2\ntraining.model=cnn", b"server.hourly_g_per_kwh=" + b"1,5 " * 24],
        [b"training.seed=1,2,3", b"clients.location=DE,FR"],
        [b"mix:coal=30+wind=70", b"DE@2019", b"aws:eu-north-1", b"Intel(R) Core(TM) i5-1335U @ 1.3GHz", b"1.234,5"],
        [struct.pack("<QQ", 1, 2) + b"{}" + struct.pack("<Qf", 1, 0.5) + bytes(32)],
        [b"cpuName,cpuMark,TDP,testDate\nChip 1,900,15,2020\n"],
    ]
    return [bytes([kind]) + seed for kind, seeds in enumerate(by_kind) for seed in seeds]


def imports() -> list[bytes]:
    reading = {"zone": "DE", "carbonIntensity": 300, "datetime": "2024-03-06T19:00:00.000Z", "isEstimated": True}
    slot = {"from": "2018-01-20T12:00Z", "intensity": {"forecast": 266, "actual": None}}
    replies = [reading, {"zone": "DE", "history": [reading] * 2}, {"data": [slot]}, {"error": {"message": "no"}}]
    tables = [
        b"method;round;metric;value\nA;1;acc;85%\nA;2;acc;0,9\nB;1;loss;tensor(1.5)\nB;1;loss;2\n",
        b"time\tkg/kWh\n1/2/24 1:30 PM\t0.3\n31.01.2024 13:30:00+01:00\t0.4\n1700000000\t0.5\n",
        b"round,dice,upload_mb,comm cumulative (MB),time,energy_wh\n1,40,4,10,36,5\n4,60,4,40,140,5\nTotal,,8\n",
        b"01-Mar-2024 00:00:00,CO2_INTENSITY,NI,250\n01-Mar-2024 01:00:00,CO2_INTENSITY,NI,251\n",
        b"task_name,timestamp,run_id,duration,emissions,energy_consumed,cpu_power\n"
        b"a,2026-01-01T10:00:00,r,60,0.1,0.2,9\nb,2026-01-01T10:00:00,s,60,0.1,0.2,9\n",
        b"PK\x03\x04xl/workbook.xml",
        "Site,IP,CPU,Power\na,192.0.2.1,x,1.5 kW\nTotal,,,\n".encode("utf-16"),
    ]
    return [file.read_bytes() for file in sorted(FIXTURES.iterdir())] + tables + [compact(reply) for reply in replies]


def models() -> list[bytes]:
    def meta(*sizes: int) -> dict[str, object]:
        strides = [{"as_int": math.prod(sizes[axis + 1 :])} for axis in range(len(sizes))]
        layout = {"sizes": [{"as_int": size} for size in sizes], "strides": strides, "storage_offset": {"as_int": 0}}
        return {"dtype": 7, "requires_grad": True, **layout}

    def tensor(name: str) -> dict[str, object]:
        return {"as_tensor": {"name": name}}

    def node(name: str, operation: str, **arguments: object) -> dict[str, object]:
        inputs = [{"name": key, "arg": argument} for key, argument in arguments.items()]
        return {"name": name, "target": f"torch.ops.aten.{operation}", "inputs": inputs, "outputs": [tensor(name)]}

    nodes = [
        node("c", "conv2d.default", input=tensor("x"), weight=tensor("w"), stride={"as_ints": [1, 1]}),
        node("d", "dropout.default", input=tensor("c"), p={"as_float": 0.5}, train={"as_bool": True}),
        node("s", "add.Tensor", self=tensor("d"), other={"as_int": 1}),
        node("y", "view.default", self=tensor("s"), size={"as_ints": [2, -1]}),
    ]
    values = dict.fromkeys("cds", meta(2, 3, 1, 1)) | {"x": meta(2, 1, 2, 2), "y": meta(2, 3)}
    inputs = [{"parameter": {"arg": {"name": "w"}, "parameter_name": "w"}}, {"user_input": {"arg": tensor("x")}}]
    signature = {"input_specs": inputs, "output_specs": [{"user_output": {"arg": tensor("y")}}]}
    module = {"graph": {"nodes": nodes, "tensor_values": values}, "signature": signature}
    weight = {"path_name": "w", "use_pickle": False, "tensor_meta": meta(3, 1, 2, 2)}
    files = {
        "n/models/model.json": compact({"schema_version": {"major": 8}, "graph_module": module}),
        "n/data/weights/model_weights_config.json": compact({"config": {"w": weight}}),
        "n/data/constants/model_constants_config.json": compact({"config": {}}),
        "n/data/weights/w": struct.pack("<f", 0.5) * 12,
    }
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 9}
    configs = [{"model_type": name, "vocab_size": 9, **sizes} for name in ("bert", "qwen3", "vit")]
    parts = b"".join(name.encode() + b"\xff" + content + b"\xff" for name, content in files.items())
    return [b"\0" + compact(config) for config in configs] + [b"\1" + zipped(files), b"\2" + parts]


def main() -> None:
    tables = [seed for seed in imports() if not seed.startswith((b"{", b"INFO"))]
    targets = {"table": tables, "import": imports(), "dataset": datasets(), "weights": weights(), "study": studies()}
    for target, seeds in (targets | {"model": models()}).items():
        folder = Path(sys.argv[1]) / target
        folder.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(seeds):
            (folder / f"seed-{number}").write_bytes(seed)


if __name__ == "__main__":
    main()
