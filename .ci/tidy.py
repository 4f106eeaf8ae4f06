"""Runs clang-tidy on every source of a build: tidy.py BUILD_FOLDER [PATH_PREFIX...].

Nearly all of clang-tidy's time goes on the Qt, LibTorch and standard headers, so the sources of one folder are
checked together through one file that includes them. Their file-local names must therefore differ.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLANG_TIDY = "clang-tidy-16"  # The default version 14 cannot parse the standard library's ranges.


@dataclass
class Batch:
    sources: list[Path] = field(default_factory=list)
    flags: list[tuple[str, ...]] = field(default_factory=list)


def preprocessor_flags(command: str) -> list[tuple[str, ...]]:
    words = shlex.split(command)
    flags: list[tuple[str, ...]] = []
    for word, following in zip(words, words[1:], strict=False):
        if word == "-isystem":
            flags.append((word, following))
        elif word.startswith(("-I", "-D", "-std=", "-m", "-fPIC")):
            flags.append((word,))
    return flags


def compiled_sources(build: Path) -> dict[Path, str]:
    """Each source of the project with its compile command. A unity file stands for those that it includes."""
    commands: dict[Path, str] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        names = re.findall(r'#include "(.*)"', unit.read_text()) if unit.parent.name == "Unity" else [unit]
        for source in (Path(name).resolve() for name in names):
            if source.suffix == ".cpp" and not source.is_relative_to(build):
                commands.setdefault(source, entry["command"])
    return commands


def batches_of(build: Path, prefixes: list[str]) -> dict[Path, Batch]:
    batches: dict[Path, Batch] = defaultdict(Batch)
    for source, command in compiled_sources(build).items():
        relative = source.relative_to(ROOT)
        if prefixes and not str(relative).startswith(tuple(prefixes)):
            continue
        # Each of these has its own entry point; a test's comes from a macro, which the including file turns off.
        is_program = bool({"benchmarks", "fuzz"} & set(relative.parts))
        has_other_libtorch = "fedprint_cuda_check" in command
        batch = batches[relative if is_program or has_other_libtorch else relative.parent]
        batch.sources.append(source)
        batch.flags += [flag for flag in preprocessor_flags(command) if flag not in batch.flags]
    return batches


def check(build: Path, name: Path, batch: Batch) -> str:
    lines = []
    if any(source.stem.endswith("_test") for source in batch.sources):
        lines.append("#include <QTest>")
        for macro in ("QTEST_MAIN", "QTEST_GUILESS_MAIN", "QTEST_APPLESS_MAIN"):
            lines += [f"#undef {macro}", f"#define {macro}(Test)"]
    if any("#include <ATen/" in source.read_text() for source in batch.sources):
        # In C++20, Clang parses LibTorch 1.13's containers of IValue only if this header comes first.
        lines.append("#include <ATen/core/ivalue.h>")
    lines += [f'#include "{source}"' for source in batch.sources]
    unit = build / "tidy" / ("-".join(name.parts) + ".cpp")
    unit.parent.mkdir(exist_ok=True)
    unit.write_text("\n".join(lines) + "\n")
    flags = [word for flag in batch.flags for word in flag]
    command = [CLANG_TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--", "-w", *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if done.returncode == 0 else f"{name}:\n{done.stdout}{done.stderr}"


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    batches = batches_of(build, sys.argv[2:])
    sources = sum(len(batch.sources) for batch in batches.values())
    failed = 0
    with ThreadPoolExecutor(int(os.environ.get("JOBS", len(os.sched_getaffinity(0))))) as pool:
        for findings in pool.map(lambda name: check(build, name, batches[name]), batches):
            print(findings, end="", flush=True)
            failed += bool(findings)
    print(f"clang-tidy: findings in {failed} of {len(batches)} batches, {sources} sources")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
