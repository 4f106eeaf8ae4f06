"""Saves a PyTorch model as the `.pt2` file that Fedprint trains and estimates."""

import copy
import os
from pathlib import Path

import torch


def export_model(
    model: torch.nn.Module, example: torch.Tensor, path: str | os.PathLike[str], **inputs: torch.Tensor
) -> Path:
    """Exports a copy of `model` in training mode, for any batch size. Returns the file's path.

    `example` is a batch of inputs, and `inputs` are further ones by name, such as `attention_mask`. Parameters without
    `requires_grad` stay frozen.
    """
    file = Path(path).expanduser()
    if file.suffix != ".pt2":
        raise ValueError(f"{file} must end in .pt2, by which Fedprint knows a model file.")
    named = {name: _two_samples(batch) for name, batch in inputs.items()}
    # AUTO lets a model that cannot vary its batch keep a fixed one, which Fedprint may still be able to train.
    shapes = [{0: torch.export.Dim.AUTO}] * (1 + len(named))
    trainable = copy.deepcopy(model).cpu().train()
    with torch.enable_grad():
        program = torch.export.export(trainable, (_two_samples(example),), named, dynamic_shapes=shapes)
    # The example may be private data, and the file is passed around.
    program.example_inputs = None
    torch.export.save(program, file)
    return file


def _two_samples(batch: torch.Tensor) -> torch.Tensor:
    """PyTorch takes a size of 1 for a constant."""
    return batch.detach().cpu()[[0, -1]]
