"""Runs a command cut off from the network, and measures its time and memory."""

import contextlib
import dataclasses
import json
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

LOOPBACK_ONLY = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
ENVIRONMENT = {
    "FLWR_TELEMETRY_ENABLED": "0",
    "FLWR_DISABLE_UPDATE_CHECK": "1",
    "RAY_USAGE_STATS_ENABLED": "0",
    "GLOO_SOCKET_IFNAME": "lo",
    "PYTHONDONTWRITEBYTECODE": "",  # Compiling their imports afresh would cost the peers seconds.
    # Fedprint raises glibc's thresholds itself, so the peers get the same.
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(512 << 20),
}


@dataclasses.dataclass
class Measured:
    seconds: float
    megabytes: float
    output: str

    def reports(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines() if line.startswith('{"')]


def tree_sizes(pid: int) -> list[dict[str, int]]:
    """The resident kilobytes of a process and its descendants. Reading their page maps would slow them down."""
    sizes = []
    with contextlib.suppress(OSError):
        lines = Path(f"/proc/{pid}/status").read_text().splitlines()
        sizes.append({line.split(":")[0]: int(line.split()[1]) for line in lines if line.startswith("Rss")})
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            sizes += [size for child in children.read_text().split() for size in tree_sizes(int(child))]
    return sizes


def tree_kilobytes(pid: int) -> int:
    """Each process's own memory, and the shared libraries once."""
    sizes = tree_sizes(pid)
    shared = max((size.get("RssFile", 0) + size.get("RssShmem", 0) for size in sizes), default=0)
    return shared + sum(size.get("RssAnon", 0) for size in sizes)


def measure(command: Sequence[object], isolated: bool = True) -> Measured:
    """Peak memory is the larger of any one process's peak and the whole tree's, sampled every two seconds."""
    words = (LOOPBACK_ONLY if isolated else []) + [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        process = subprocess.Popen(words, stdout=output, stderr=errors, env=os.environ | ENVIRONMENT)
        samples = [0]
        finished = threading.Event()

        def sample() -> None:
            while not finished.wait(2):
                samples.append(tree_kilobytes(process.pid))

        threading.Thread(target=sample, daemon=True).start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        finished.set()
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            raise RuntimeError(f"{' '.join(words)} failed:\n{errors.read()[-2000:]}")
        return Measured(seconds, max(usage.ru_maxrss, *samples) * 1024 / 1e6, output.read())
