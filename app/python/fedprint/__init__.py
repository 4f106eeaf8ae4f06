"""Records real training runs and exports models for Fedprint, which does all the accounting.

`fedprint.flower` needs Flower and `fedprint.export` needs PyTorch, so neither is imported here.
"""

from fedprint.command import FedprintError, run
from fedprint.record import Recorder, Turn

__all__ = ["FedprintError", "Recorder", "Turn", "run"]
