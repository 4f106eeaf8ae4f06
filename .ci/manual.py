"""Checks the manual's links and runs its quick commands: manual.py FEDPRINT_CLI.

docs/architecture.md says how a block is marked as quick, or as a file that such a block reads.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).resolve().parent.parent
FENCED_BLOCK = re.compile(r"^```(?P<info>.*)\n(?P<body>(?:.*\n)*?)```$", re.MULTILINE)
MOST_SECONDS_FOR_A_BLOCK = 120


def prose_of(page: Path) -> str:
    return FENCED_BLOCK.sub("", page.read_text("utf-8"))


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> Iterator[str]:
    for link in re.findall(r"\]\(([^)\s]+)\)", prose_of(page)):
        address = urlsplit(link)
        if address.scheme:
            continue
        target = page.parent / unquote(address.path) if address.path else page
        if not target.exists():
            yield f"{link}: there is no such file"
        elif address.fragment and unquote(address.fragment) not in anchors_of(target):
            yield f"{link}: there is no such heading"


def run_block(commands: str, folder: Path, program: Path) -> subprocess.CompletedProcess[str]:
    # Empty XDG folders also hide the system's datasets, which not every installation has.
    homes = ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS")
    environment = os.environ | {name: str(folder / name) for name in homes}
    environment["PATH"] = f"{program.parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["bash", "-euo", "pipefail", "-xc", commands],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=MOST_SECONDS_FOR_A_BLOCK,
    )


def failed_blocks(page: Path, program: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        for block in FENCED_BLOCK.finditer(page.read_text("utf-8")):
            match block["info"].split():
                case [] | [_]:
                    pass
                case ["sh", "quick"]:
                    done = run_block(block["body"], Path(folder), program)
                    if done.returncode != 0:
                        yield f"a quick block ended with status {done.returncode}:\n{done.stderr}"
                case [_, name] if re.fullmatch(r"[\w-]+\.\w+", name):
                    Path(folder, name).write_text(block["body"], "utf-8")
                case _:
                    yield f"```{block['info']} marks neither quick commands nor a file"


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    program = Path(sys.argv[1]).resolve()
    problems = [
        f"{page.relative_to(ROOT)}: {problem}"
        for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
        for problem in (*broken_links(page), *failed_blocks(page, program))
    ]
    print("\n".join(problems) or "The manual's links and quick commands work.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
