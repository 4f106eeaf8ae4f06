"""Checks that includes run one way: between the four layers, and between the folders inside each.

It also checks that no two headers define a type of the same name, and that system calls and random
distributions stay behind their portable interfaces.
"""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYERS = ("simulation", "models", "widgets", "app")  # A layer may include those before it.
SYSTEM_HEADER = (
    r"^#\s*include <(sys/.*|linux/.*|csignal|(?:dlfcn|fcntl|malloc|pthread|sched|signal|termios|unistd)\.h)>"
)

Includes = dict[Path, dict[Path, str]]  # By including folder, then included folder: one line that does it.


def includes_between_folders(root: Path) -> Includes:
    includes: Includes = defaultdict(dict)
    for source in sorted(path for layer in LAYERS for path in (root / layer).rglob("*")):
        if source.suffix not in (".h", ".cpp"):
            continue
        name = source.relative_to(root)
        includes.setdefault(name.parent, {})
        for header in re.findall(r'^#\s*include "(.*\.h)"', source.read_text(), re.MULTILINE):
            beside = (source.parent / header).resolve()
            folder = (beside.relative_to(root) if beside.exists() else Path(header)).parent
            if folder != name.parent:
                includes[name.parent].setdefault(folder, f"{name} includes {header}")
    return includes


def types_defined_twice(root: Path) -> list[str]:
    """The linker would silently give both types the inline functions of one."""
    headers: dict[str, list[str]] = defaultdict(list)
    for header in sorted(path for layer in LAYERS for path in (root / layer).rglob("*.h")):
        for name in re.findall(r"^(?:struct|class) (\w+)(?: final)?(?: :| \{|$)", header.read_text(), re.MULTILINE):
            headers[name].append(header.relative_to(root).as_posix())
    return [f"{name} is defined in {' and '.join(places)}" for name, places in headers.items() if len(places) > 1]


def unportable_lines(root: Path) -> list[str]:
    problems = []
    for source in sorted(path for layer in LAYERS for path in (root / layer).rglob("*")):
        if source.suffix not in (".h", ".cpp") or source.name.startswith("platform_"):
            continue
        name, text = source.relative_to(root), source.read_text()
        for header in re.findall(SYSTEM_HEADER, text, re.MULTILINE):
            problems.append(f"{name} includes {header}: use simulation/base/platform.h")
        for distribution in re.findall(r"std::\w+_distribution", text):
            problems.append(f"{name} uses {distribution}: use simulation/base/draws.h")
    return problems


def problems_in(root: Path) -> list[str]:
    includes = includes_between_folders(root)
    problems = [
        f"{line}, which is not in its layer or a lower one"
        for folder, included in includes.items()
        for other, line in included.items()
        if other.parts[0] not in LAYERS[: LAYERS.index(folder.parts[0]) + 1]
    ]
    try:
        graphlib.TopologicalSorter(includes).prepare()
    except graphlib.CycleError as error:
        cycle: list[Path] = error.args[1]
        steps = [includes[folder][other] for other, folder in zip(cycle, cycle[1:], strict=False)]
        problems.append("\n  ".join(["Includes run in a circle:", *steps]))
    problems += types_defined_twice(root) + unportable_lines(root)
    architecture = (root / "docs/architecture.md").read_text()
    unmapped = [folder for folder in includes if f"`{folder.as_posix()}/`" not in architecture]
    return problems + [f"docs/architecture.md has no line for `{folder.as_posix()}/`" for folder in unmapped]


def main() -> int:
    problems = problems_in(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT)
    print("\n".join(problems) or "Includes run one way.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
