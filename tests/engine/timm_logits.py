"""Prints timm's ResNet-18 logits on a fixed pattern, for general_learner_test to compare with.

    python timm_logits.py model.safetensors > logits.txt
    FEDPRINT_TIMM_WEIGHTS=model.safetensors FEDPRINT_TIMM_LOGITS=logits.txt build/tests/general_learner_test \\
        matchesTimm

Needs timm and safetensors from PyPI.
"""

import sys

import timm
import torch
from safetensors.torch import load_file

IMAGES = 2
SIDE = 224


def main(weights: str) -> None:
    model = timm.create_model("resnet18").eval()
    model.load_state_dict(load_file(weights))
    place = torch.arange(IMAGES * SIDE * SIDE * 3)
    pixels = ((place * place // 9973 + place % 3 * 40) % 256).view(IMAGES, SIDE, SIDE, 3) / 255
    inputs = (pixels - torch.tensor([0.485, 0.456, 0.406])) / torch.tensor([0.229, 0.224, 0.225])
    with torch.no_grad():
        for logit in model(inputs.permute(0, 3, 1, 2)).flatten().tolist():
            print(f"{logit:.9g}")


if __name__ == "__main__":
    main(sys.argv[1])
