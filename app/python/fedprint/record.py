"""Writes a run record: a CSV file with a row for each client, round and phase."""

import csv
import hashlib
import os
import socket
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import SupportsFloat

from filelock import FileLock

Cell = str | float | None


@dataclass
class Turn:
    """What one client did in one phase of a round. Leave out what you do not know."""

    round: int | None
    client: str | int
    phase: str = "train"
    site: str | None = None
    samples: int | None = None
    """The samples that it trained or tested on, each counted once however many epochs it ran."""
    epochs: float | None = None
    seconds: float | None = None
    bytes_down: int | None = None
    bytes_up: int | None = None
    energy_j: float | None = None
    failed: bool = False
    metrics: Mapping[str, SupportsFloat] = field(default_factory=dict)


_FIELDS = [one.name for one in fields(Turn) if one.name != "metrics"]
_COLUMNS = ["run", *_FIELDS, "machine"]


class Recorder:
    """Appends turns to a run record. Several processes may share one file.

    `run` keeps apart the runs in one file. `meter` returns the joules that this machine has used so far.
    """

    def __init__(self, path: str | os.PathLike[str], run: str = "", meter: Callable[[], float] | None = None) -> None:
        self.path = Path(path).expanduser().resolve()
        self.run = run
        self.meter = meter

    @contextmanager
    def measure(self, turn: Turn) -> Iterator[Turn]:
        """Times and meters a `with` block, and then adds the turn. A block that raises is recorded as failed."""
        joules = self.meter() if self.meter else 0.0
        start = time.perf_counter()
        try:
            yield turn
        except BaseException:
            turn.failed = True
            raise
        finally:
            turn.seconds = round(time.perf_counter() - start, 6)
            if self.meter:
                turn.energy_j = self.meter() - joules
            self._write(turn, _machine())

    def add(self, turn: Turn) -> None:
        """Adds a turn as it is, such as one that a client has reported to the server."""
        self._write(turn, None)

    def _write(self, turn: Turn, machine: str | None) -> None:
        cells: dict[str, Cell] = {name: getattr(turn, name) for name in _FIELDS}
        cells.update(run=self.run, failed=int(turn.failed), machine=machine)
        for name, value in turn.metrics.items():
            cells[f"metric_{name}" if name in _COLUMNS else _as_text(name)] = float(value)
        row = {name: _as_text(cell) if isinstance(cell, str) else cell for name, cell in cells.items()}

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self.path}.lock"):
            header = self._header_with(list(row))
            with self.path.open("a", newline="", encoding="utf-8") as file:
                csv.DictWriter(file, header).writerow(row)

    def _header_with(self, columns: list[str]) -> list[str]:
        """Returns the file's header. A new metric needs a new column, so the file is then written again."""
        self.path.touch()
        with self.path.open(newline="", encoding="utf-8-sig") as file:
            reader = csv.reader(file)
            header = next(reader, [])
            if header and not {"round", "client", "phase"} <= set(header):
                raise ValueError(f"{self.path} exists and is not a run record. Choose another file.")
            added = [name for name in columns if name not in header]
            if not added:
                return header
            rows = [row + [""] * len(added) for row in reader]
        widened = Path(f"{self.path}.new")
        with widened.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([header + added, *rows])
        widened.replace(self.path)
        return header + added


def _as_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    return "'" + text if text.startswith(("=", "+", "-", "@")) else text


def _machine() -> str:
    """A label that clients share only if one computer runs them, and that does not name the computer."""
    # Containers on one computer differ in their host names, and boards with one disk image do not.
    boot = Path("/proc/sys/kernel/random/boot_id")
    identity = boot.read_text() if boot.exists() else socket.gethostname()
    return "m" + hashlib.sha256(identity.encode()).hexdigest()[:8]
