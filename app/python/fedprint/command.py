"""Calls `fedprint-cli`, and returns its tables."""

import csv
import io
import os
import subprocess
import sys
from collections.abc import Iterable, Mapping

Value = str | float | bool | None
Row = dict[str, Value]

_NAME_COLUMNS = {"scenario", "name", "site", "series", "run"}


class FedprintError(Exception):
    """The command failed. `rows` holds what it printed all the same, as when only some cases fail."""

    def __init__(self, message: str, rows: list[Row]) -> None:
        super().__init__(message)
        self.rows = rows


def run(
    study: str | os.PathLike[str] | None = None,
    settings: Mapping[str, Value] | None = None,
    *,
    sweep: Mapping[str, Iterable[Value]] | None = None,
    table: str = "results",
    options: Iterable[str] = (),
    program: str | os.PathLike[str] | None = None,
) -> list[Row]:
    """Runs a study and returns a table's rows, which `pandas.DataFrame` accepts. An unknown value is None.

    `options` are further arguments of `fedprint-cli run`. The program is `program`, or else `$FEDPRINT_CLI`, or else
    `fedprint-cli` on the PATH. Its notes and warnings go to standard error.
    """
    command = [os.fspath(program or os.environ.get("FEDPRINT_CLI", "fedprint-cli")), "run", "--table", table, *options]
    for key, value in (settings or {}).items():
        command += ["--set", f"{key}={_text_of(value)}"]
    for key, values in (sweep or {}).items():
        command += ["--sweep", f"{key}={','.join(map(_text_of, values))}"]
    if study is not None:
        command += ["--", os.fspath(study)]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False)
    except FileNotFoundError as error:
        raise FedprintError(f"{command[0]} was not found. Install Fedprint, or set FEDPRINT_CLI.", []) from error
    rows = _rows_of(done.stdout)
    if done.returncode != 0:
        raise FedprintError(done.stderr.strip() or f"{command[0]} ended with status {done.returncode}.", rows)
    sys.stderr.write(done.stderr)
    return rows


def _text_of(value: Value) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value)


def _rows_of(text: str) -> list[Row]:
    rows = csv.DictReader(io.StringIO(text))
    return [{column: _value_of(column, cell) for column, cell in row.items()} for row in rows]


def _value_of(column: str, cell: str | None) -> Value:
    if not cell:
        return None
    if column not in _NAME_COLUMNS:
        if cell in ("true", "false"):
            return cell == "true"
        try:
            return int(cell) if cell.isdecimal() else float(cell)
        except ValueError:
            pass
    # The command line guards such texts against spreadsheets.
    return cell[1:] if cell.startswith(("'=", "'+", "'-", "'@")) else cell
