"""Tests app/python against the built command line, which FEDPRINT_CLI names.

A part that needs PyTorch or Flower is skipped without it. The status is 77 if nothing could be run.
"""

import csv
import importlib.util
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parents[2] / "app" / "python"
sys.path.insert(0, str(PACKAGE))
if not importlib.util.find_spec("filelock"):
    print("Skipped: this Python lacks filelock")
    sys.exit(77)

from fedprint import FedprintError, Recorder, Turn, run  # noqa: E402

# Ray listens on every interface, so the simulation gets a network of its own with nothing but loopback.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--mount-proc", "--kill-child"]
ISOLATED += ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


def cli(*arguments):
    done = subprocess.run([os.environ["FEDPRINT_CLI"], *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return list(csv.DictReader(io.StringIO(done.stdout))), done.stderr


def record_client(path, client):
    for number in range(1, 21):
        Recorder(path).add(Turn(number, client, bytes_up=10, metrics={"accuracy": 0.5, f"own_{client}": 1}))


class PackageTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.record = self.folder / "run.csv"
        self.study = self.folder / "run.fedprint"

    def test_processes_share_a_record(self):
        with ProcessPoolExecutor(3) as pool:
            list(pool.map(record_client, [self.record] * 3, ["a", "=b", 'c,"ü']))
        self.assertIn("'=b", self.record.read_text())
        cli("import", self.record, "--save", self.study)
        (result,) = run(self.study)
        self.assertEqual((result["rounds"], result["accuracy"]), (20, 0.5))
        self.assertAlmostEqual(result["upload_gb"] * 1e9, 600)

    def test_a_block_is_metered_even_if_it_fails(self):
        recorder = Recorder(self.record, meter=iter([100.0, 130.0]).__next__)
        with self.assertRaises(KeyError), recorder.measure(Turn(1, "a")):
            raise KeyError
        (row,) = csv.DictReader(io.StringIO(self.record.read_text()))
        self.assertEqual((row["energy_j"], row["failed"]), ("30.0", "1"))

    def test_another_file_is_left_alone(self):
        self.record.write_text("name,age\n")
        with self.assertRaisesRegex(ValueError, "not a run record"):
            Recorder(self.record).add(Turn(1, "a"))
        self.assertEqual(self.record.read_text(), "name,age\n")

    def test_run_returns_typed_rows(self):
        rows = run(settings={"training.source": "estimate", "name": "2024"}, sweep={"training.rounds": [1, 2]})
        self.assertEqual(
            [(row["scenario"], row["rounds"], row["accuracy"]) for row in rows], [("2024", 1, None), ("2024", 2, None)]
        )
        with self.assertRaisesRegex(FedprintError, "training.rounds"):
            run(settings={"training.rounds": -1})

    @unittest.skipUnless(importlib.util.find_spec("torch"), "PyTorch is not installed")
    def test_an_exported_model_is_read(self):
        import torch
        from fedprint.export import export_model

        model = torch.nn.Sequential(torch.nn.Linear(7, 4), torch.nn.BatchNorm1d(4), torch.nn.Linear(4, 3)).eval()
        model[0].bias.requires_grad = False
        example = torch.full((1, 7), 1234.5)
        file = export_model(model, example, self.folder / "model.pt2")
        self.assertFalse(model.training)
        self.assertNotIn(example.numpy().tobytes(), file.read_bytes())
        (facts,), said = cli("model", file)
        self.assertEqual((facts["parameters"], facts["trained_parameters"]), ("55", "51"))
        self.assertNotIn("frozen", said)
        self.assertEqual(torch.export.load(file).module()(torch.randn(5, 7)).shape, (5, 3))


class FlowerTest(unittest.TestCase):
    def test_a_simulation_imports_as_it_ran(self):
        if not (importlib.util.find_spec("flwr") and importlib.util.find_spec("ray")):
            self.skipTest("Flower's simulation is not installed")
        if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"]).returncode != 0:
            self.skipTest("This system gives no private network")
        with tempfile.TemporaryDirectory() as folder:
            script = [sys.executable, HERE / "flower_simulation.py", folder]
            subprocess.run([*ISOLATED, *script], env=os.environ | {"PYTHONPATH": str(PACKAGE)}, check=True, timeout=400)
            for name in ("messages", "numpy"):
                with self.subTest(name):
                    self.check(Path(folder) / name)

    def check(self, stem):
        counts = json.loads(stem.with_suffix(".json").read_text())
        study = stem.with_suffix(".fedprint")
        _, said = cli("import", stem.with_suffix(".csv"), "--save", study)
        self.assertNotIn("guessed", said)
        self.assertNotIn("Warning", said)
        self.assertIn("with modelled times", said)
        (result,) = run(study)
        self.assertEqual(round(result["upload_gb"] * 1e9), counts["bytes_up"])
        self.assertEqual(round(result["download_gb"] * 1e9), counts["bytes_down"])
        (trace,) = json.loads(study.read_text())["traces"]
        self.assertEqual(sum(work[1] for one in trace["rounds"] for work in one["work"]), counts["samples"])
        for row, accuracy in zip(run(study, table="rounds"), counts["accuracies"], strict=True):
            self.assertAlmostEqual(row["accuracy"], accuracy)


if __name__ == "__main__":
    outcome = unittest.main(verbosity=2, exit=False).result
    sys.exit(1 if not outcome.wasSuccessful() else 77 if len(outcome.skipped) >= outcome.testsRun else 0)
