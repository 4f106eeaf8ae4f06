"""Runs .ci/includes.py on small source trees."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parent.parent / ".ci" / "includes.py"
ONE_WAY = {"models/a/a.h": "models/b/b.h", "models/b/b.h": "models/c/c.h", "models/c/c.h": "simulation/d/d.h"}


def check(includes, unmapped="", texts=None):
    """The exit status and output for a tree in which each file includes one other."""
    with tempfile.TemporaryDirectory() as root:
        files = {name: f'#include "{header}"\n' for name, header in includes.items()}
        folders = {f"{Path(name).parent}/" for name in includes} - {unmapped}
        files["docs/architecture.md"] = " ".join(f"`{folder}`" for folder in folders)
        for name, text in (files | (texts or {})).items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        done = subprocess.run([sys.executable, CHECK, root], capture_output=True, text=True)
        return done.returncode, done.stdout


class IncludesTest(unittest.TestCase):
    def assert_refused(self, result, *lines):
        self.assertEqual(result[0], 1)
        for line in lines:
            self.assertIn(line, result[1])

    def test_one_way_passes(self):
        self.assertEqual(check(ONE_WAY), (0, "Includes run one way.\n"))

    def test_a_cycle_is_shown_step_by_step(self):
        for header in ("models/a/a.h", "../a/a.h", "models/b/b.h"):
            with self.subTest(header):
                result = check(ONE_WAY | {"models/c/c.cpp": header})
                self.assert_refused(result, "circle", f"c.cpp includes {header}", "b.h includes models/c/c.h")

    def test_a_higher_layer_is_refused(self):
        self.assert_refused(check({"models/a/a.cpp": "widgets/w/w.h"}), "a.cpp includes widgets/w/w.h")

    def test_a_folder_needs_its_line(self):
        self.assert_refused(check(ONE_WAY, unmapped="models/b/"), "no line for `models/b/`")

    def test_only_the_platform_file_is_unportable(self):
        for line in ("#include <unistd.h>", "#include <sys/stat.h>", "std::normal_distribution<float> normal;"):
            with self.subTest(line):
                self.assert_refused(check(ONE_WAY, texts={"models/a/a.cpp": line}), "a.cpp", "use simulation/base/")
                self.assertEqual(check(ONE_WAY, texts={"models/a/platform_linux.cpp": line})[0], 0)


if __name__ == "__main__":
    unittest.main()
