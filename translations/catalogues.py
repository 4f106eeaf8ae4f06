"""Keeps the Qt Linguist catalogues in step with the source.

catalogues.py update   adds new texts, to be translated in Qt Linguist, and drops unused ones
catalogues.py check    fails if a text is untranslated, or a translation has lost a placeholder
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = [ROOT / "translations" / f"fedprint_{language}.ts" for language in ("de", "fr")]
SOURCES = ["app", "widgets", "models", "simulation"]
MOST_NAMED_SCENARIOS = 6  # A larger example copies a paper's table, and keeps the paper's row names.


def example_texts() -> Iterator[str]:
    for file in sorted((ROOT / "resources" / "examples").glob("*.fedprint")):
        study = json.loads(file.read_text(encoding="utf-8"))
        yield from (study["title"], study["description"])
        if len(study["scenarios"]) <= MOST_NAMED_SCENARIOS:
            yield from (scenario["settings"]["name"] for scenario in study["scenarios"])


def update(catalogues: list[Path]) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en", "-extensions", "cpp,h"]
    options += ["-disable-heuristic", "similartext", "-disable-heuristic", "sametext"]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as examples:
        for text in example_texts():
            print(f'QT_TRANSLATE_NOOP("Examples", {json.dumps(text, ensure_ascii=False)});', file=examples, flush=True)
        command = [lupdate, *options, "-I", ".", *SOURCES, examples.name, "-ts", *map(str, catalogues)]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stderr)


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?[1-9]", text))


def faults(catalogue: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            texts = [form.text or "" for form in translation.iter("numerusform")] or [translation.text or ""]
            if translation.get("type") == "unfinished" or not all(texts):
                yield f"{catalogue.name}: untranslated: {source}"
            elif any(placeholders(text) != placeholders(source) for text in texts):
                yield f"{catalogue.name}: placeholders differ: {source}"


def check() -> int:
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(catalogue, folder)) for catalogue in CATALOGUES]
        update(copies)
        found = [fault for copy in copies for fault in faults(copy)]
    print("\n".join(found) or "Every text is translated.")
    return 1 if found else 0


if __name__ == "__main__":
    if sys.argv[1:] == ["update"]:
        update(CATALOGUES)
    elif sys.argv[1:] == ["check"]:
        sys.exit(check())
    else:
        sys.exit(__doc__)
