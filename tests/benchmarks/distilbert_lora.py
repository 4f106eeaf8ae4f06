"""Trains pretrained DistilBERT with LoRA adapters by FedAvg, in Fedprint and in PyTorch: distilbert_lora.py CLI FILE.

FILE has a sentence, a tab and a label of 0 or 1 on each line. It prints both accuracies after each round.
"""

import csv
import io
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy
import peft
import torch
import transformers
from torch.nn import functional

PRETRAINED = "distilbert/distilbert-base-uncased"
TOKENS, TRAIN, TEST = 20, 400, 300
CLIENTS, ROUNDS, BATCH, RATE = 4, 4, 10, 0.001


def logits_of(model: torch.nn.Module, tokens: torch.Tensor) -> torch.Tensor:
    logits: torch.Tensor = model(tokens, attention_mask=(tokens != 0).long()).logits
    return logits


def fedprint_accuracies(cli: str, model: torch.nn.Module, tokens: torch.Tensor, labels: torch.Tensor) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        example = tokens[:2].clone()
        batch = [{0: torch.export.Dim.DYNAMIC}] * 2
        program = torch.export.export(
            model.train(), (example,), {"attention_mask": (example != 0).long()}, dynamic_shapes=batch
        )
        torch.export.save(program, f"{folder}/net.pt2")
        x, y = tokens.numpy(), labels.numpy()
        numpy.savez(f"{folder}/text.npz", x_train=x[:TRAIN], y_train=y[:TRAIN], x_test=x[TRAIN:], y_test=y[TRAIN:])
        settings = {"model": f"{folder}/net.pt2", "dataset": f"{folder}/text.npz", "clients": CLIENTS, "rounds": ROUNDS}
        settings |= {"participation": 1, "batch_size": BATCH, "optimiser": "adam", "learning_rate": RATE}
        command = [cli, "run", "--no-cache", "--table=rounds", "--set=training.probing=never"]
        command += [f"--set=training.{key}={value}" for key, value in settings.items()]
        table = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [float(row["accuracy"]) for row in csv.DictReader(io.StringIO(table))]


def pytorch_accuracies(model: torch.nn.Module, tokens: torch.Tensor, labels: torch.Tensor) -> list[float]:
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    shared = torch.nn.utils.parameters_to_vector(trained).detach()
    accuracies = []
    for _ in range(ROUNDS):
        results = []
        for rows in torch.arange(TRAIN).chunk(CLIENTS):
            torch.nn.utils.vector_to_parameters(shared.clone(), trained)
            optimiser = torch.optim.Adam(trained, RATE)
            for batch in rows[torch.randperm(len(rows))].chunk(len(rows) // BATCH):
                optimiser.zero_grad()
                torch.autograd.backward(
                    functional.cross_entropy(logits_of(model.train(), tokens[batch]), labels[batch])
                )
                optimiser.step()
            results.append(torch.nn.utils.parameters_to_vector(trained).detach())
        shared = torch.stack(results).mean(0)
        torch.nn.utils.vector_to_parameters(shared.clone(), trained)
        with torch.no_grad():
            right = logits_of(model.eval(), tokens[TRAIN:]).argmax(1) == labels[TRAIN:]
        accuracies.append(right.float().mean().item())
    return accuracies


def main() -> None:
    torch.manual_seed(1)
    lines = Path(sys.argv[2]).read_text(encoding="utf-8").strip().split("\n")
    rows = [lines[int(index)].rsplit("\t", 1) for index in torch.randperm(len(lines))[: TRAIN + TEST]]
    tokeniser = transformers.AutoTokenizer.from_pretrained(PRETRAINED)
    texts = [text for text, _ in rows]
    tokens = torch.tensor(tokeniser(texts, padding="max_length", truncation=True, max_length=TOKENS)["input_ids"])
    labels = torch.tensor([int(label) for _, label in rows])
    base = transformers.AutoModelForSequenceClassification.from_pretrained(PRETRAINED)
    model = peft.get_peft_model(base, peft.LoraConfig(task_type="SEQ_CLS", target_modules=["q_lin", "v_lin"]))
    print(
        "Fedprint", *(f"{value:.1%}" for value in fedprint_accuracies(sys.argv[1], model, tokens, labels)), flush=True
    )
    print("PyTorch ", *(f"{value:.1%}" for value in pytorch_accuracies(model, tokens, labels)))


if __name__ == "__main__":
    main()
