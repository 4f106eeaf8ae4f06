"""What PyTorch computes with small models, for exported_models_test: export_models.py record|load FOLDER [NAME...].

`record` exports NAME.pt2, and writes NAME.json with samples and their logits. NAME.gradients.safetensors holds the
gradients of one batch, and NAME.round.safetensors the state after one round of FedAvg over two clients. For a model
that Fedprint has built in, it writes torchvision's weights and logits. `load` gives each NAME.saved.safetensors to
load_state_dict. Models that need a package which is missing are left out.
"""

import copy
import importlib.util
import json
import sys
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import nn
from torch.nn import functional

CLASSES = 3
SAMPLES = 12  # The first 5 are one client's, and the rest another's.
RATE = 0.01
IMAGE = (3, 32, 32)
TOKENS = 10
VOCABULARY = 50


class Quickstart(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv1, self.conv2 = nn.Conv2d(3, 6, 5), nn.Conv2d(6, 16, 5)
        self.fc1, self.fc2, self.fc3 = nn.Linear(400, 120), nn.Linear(120, 84), nn.Linear(84, CLASSES)

    def forward(self, images):
        for convolution in (self.conv1, self.conv2):
            images = functional.max_pool2d(convolution(images).relu(), 2)
        return self.fc3(self.fc2(self.fc1(images.view(-1, 400)).relu()).relu())


class Recurrent(nn.Module):
    def __init__(self, kind, **options):
        super().__init__()
        self.embedding = nn.Embedding(VOCABULARY, 8, padding_idx=0)
        self.layers = kind(8, 16, num_layers=2, batch_first=True, **options)
        self.head = nn.Linear(32 if options.get("bidirectional") else 16, CLASSES)

    def forward(self, tokens):
        return self.head(self.layers(self.embedding(tokens))[0][:, -1])


class Encoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.embedding = nn.Embedding(VOCABULARY, 16)
        self.position = nn.Parameter(torch.randn(TOKENS, 16))
        layer = nn.TransformerEncoderLayer(16, 4, 32, dropout=0, batch_first=True)
        self.encoder = nn.TransformerEncoder(layer, 2, enable_nested_tensor=False)
        self.head = nn.Linear(16, CLASSES)

    def forward(self, tokens):
        hidden = self.encoder(self.embedding(tokens) + self.position, src_key_padding_mask=tokens == 0)
        return self.head(hidden.mean(1))


def table_model():
    return nn.Sequential(nn.Linear(7, 16), nn.BatchNorm1d(16), nn.GELU(), nn.Linear(16, CLASSES), nn.LogSoftmax(1))


def torchvision_model(name, **options):
    import torchvision

    return getattr(torchvision.models, name)(num_classes=CLASSES, **options)


def squeezenet():
    model = torchvision_model("squeezenet1_1")
    nn.init.uniform_(model.classifier[1].bias, 1, 2)  # Its scores pass through a ReLU, which may leave none.
    return model


def timm_model(name, **options):
    import timm

    return timm.create_model(name, num_classes=CLASSES, **options)


def text_classifier(family, lora=False, **options):
    import transformers

    config = transformers.AutoConfig.for_model(
        family, vocab_size=VOCABULARY, num_labels=CLASSES, pad_token_id=0, use_cache=False, **options
    )
    model = transformers.AutoModelForSequenceClassification.from_config(config)
    if lora:
        import peft

        adapters = peft.LoraConfig(task_type="SEQ_CLS", init_lora_weights=False)
        model = peft.get_peft_model(model, adapters)
    return model


BERT = dict(hidden_size=16, num_hidden_layers=2, num_attention_heads=4, intermediate_size=32)
DISTILBERT = dict(dim=16, n_layers=2, n_heads=4, hidden_dim=32, attention_dropout=0)
VIT = dict(image_size=32, patch_size=8, num_layers=2, num_heads=4, hidden_dim=16, mlp_dim=32)
SWIN = dict(patch_size=[2, 2], embed_dim=8, depths=[2, 1], num_heads=[2, 2], window_size=[4, 4])

# Name: the package needed, the model, a sample's shape, and the batch exported; None leaves the batch dynamic.
MODELS = {
    "quickstart": ("torch", Quickstart, IMAGE, 1),
    "table": ("torch", table_model, (7,), 4),
    "lstm": ("torch", lambda: Recurrent(nn.LSTM), (TOKENS,), 1),
    "gru": ("torch", lambda: Recurrent(nn.GRU, bidirectional=True), (TOKENS,), 2),
    "encoder": ("torch", Encoder, (TOKENS,), None),
    "encoder_fixed_1": ("torch", Encoder, (TOKENS,), 1),
    "encoder_fixed_4": ("torch", Encoder, (TOKENS,), 4),
    "vit": ("torchvision", lambda: torchvision_model("VisionTransformer", **VIT), IMAGE, 2),
    "resnet18": ("torchvision", lambda: torchvision_model("resnet18"), (3, 64, 64), None),
    "mobilenet_v3": ("torchvision", lambda: torchvision_model("mobilenet_v3_small"), (3, 64, 64), 2),
    "squeezenet": ("torchvision", squeezenet, IMAGE, 1),
    "shufflenet": ("torchvision", lambda: torchvision_model("shufflenet_v2_x0_5"), (3, 64, 64), 2),
    "efficientnet": ("torchvision", lambda: torchvision_model("efficientnet_b0"), (3, 64, 64), 2),
    "swin": ("torchvision", lambda: torchvision_model("SwinTransformer", **SWIN), IMAGE, None),
    "timm_vit": ("timm", lambda: timm_model("vit_tiny_patch16_224", img_size=32, depth=2), IMAGE, 1),
    "timm_convnext": ("timm", lambda: timm_model("convnextv2_atto", depths=(1, 1, 1, 1)), IMAGE, None),
    "distilbert": ("transformers", lambda: text_classifier("distilbert", **DISTILBERT), (TOKENS,), 2),
    "bert": ("transformers", lambda: text_classifier("bert", **BERT), (TOKENS,), None),
    "gpt2": ("transformers", lambda: text_classifier("gpt2", n_embd=16, n_layer=2, n_head=4), (TOKENS,), None),
    "llama_lora": ("peft", lambda: text_classifier("llama", True, num_key_value_heads=2, **BERT), (TOKENS,), None),
}


BUILT_IN = ("resnet50", "densenet121", "mobilenet_v2")


def without_randomness(model):
    for module in model.modules():
        if isinstance(module, nn.Dropout) or type(module).__name__ == "StochasticDepth":
            module.p = 0.0
    return model


def record(folder, name):
    package, build, shape, batch = MODELS[name]
    torch.manual_seed(1)
    model = without_randomness(build()).train()
    with torch.no_grad():
        # Some layers start at zero, and would hide a wrong gradient before them.
        for parameter in model.parameters():
            parameter.add_(0.02 * torch.randn_like(parameter) * (parameter.std(unbiased=False) == 0))
    samples = torch.randn(SAMPLES, *shape)
    samples = (samples - samples.mean(0)) / samples.std(0, unbiased=False)  # As Fedprint reads a table.
    if shape == (TOKENS,):
        samples = torch.randint(1, VOCABULARY, (SAMPLES, TOKENS))
        samples[::2, -3:] = 0
    labels = torch.arange(SAMPLES) % CLASSES

    def mask(rows):
        return {"attention_mask": (rows != 0).long()} if package in ("transformers", "peft") else {}

    def logits(of, rows):
        output = of(rows, **mask(rows))
        return getattr(output, "logits", output)

    example = samples[: batch or 2].clone()
    dynamic = None if batch else [{0: torch.export.Dim.DYNAMIC}] * (1 + len(mask(example)))
    program = torch.export.export(model, (example,), mask(example), dynamic_shapes=dynamic)
    torch.export.save(program, folder / f"{name}.pt2")

    described = {"samples": samples.flatten().tolist(), "logits": logits(model.eval(), samples).flatten().tolist()}
    (folder / f"{name}.json").write_text(json.dumps(described))
    whole = copy.deepcopy(model).train()
    functional.cross_entropy(logits(whole, samples), labels).backward()
    gradients = {key: value.grad.contiguous() for key, value in whole.named_parameters() if value.grad is not None}
    save_file(gradients, folder / f"{name}.gradients.safetensors")

    mean = {}
    for rows in (slice(0, 5), slice(5, SAMPLES)):
        client = copy.deepcopy(model).train()
        optimiser = torch.optim.SGD(client.parameters(), RATE, momentum=0.9)
        for _ in range(2):
            optimiser.zero_grad()
            functional.cross_entropy(logits(client, samples[rows]), labels[rows]).backward()
            optimiser.step()
        for key, value in client.state_dict().items():
            mean[key] = mean.get(key, 0) + value * len(labels[rows]) / SAMPLES
    save_file({key: value.contiguous() for key, value in mean.items()}, folder / f"{name}.round.safetensors")


def record_built_in(folder, name):
    torch.manual_seed(1)
    model = torchvision_model(name)
    samples = torch.randn(4, 3, 64, 64)
    with torch.no_grad():
        for module in model.modules():
            if isinstance(module, nn.BatchNorm2d):
                module.momentum = 1  # One batch then gives statistics under which no layer fades out.
                module.weight.uniform_(0.5, 1)
        model(samples)
        described = {"samples": samples.flatten().tolist(), "logits": model.eval()(samples).flatten().tolist()}
    (folder / f"{name}.json").write_text(json.dumps(described))
    save_file(model.state_dict(), folder / f"{name}.safetensors")


def load(folder, name):
    if (saved := folder / f"{name}.saved.safetensors").exists():
        model = torchvision_model(name) if name in BUILT_IN else MODELS[name][1]()
        model.load_state_dict(load_file(saved))
        print(name)


if __name__ == "__main__":
    torch.set_num_threads(1)
    for name in sys.argv[3:] or (*MODELS, *BUILT_IN):
        if importlib.util.find_spec("torchvision" if name in BUILT_IN else MODELS[name][0]):
            action = load if sys.argv[1] == "load" else record_built_in if name in BUILT_IN else record
            action(Path(sys.argv[2]), name)
