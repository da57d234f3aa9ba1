"""Usage: convert-ctranslate2.py SOURCE TARGET. Converts Whisper's safetensors for faster-whisper, without PyTorch."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file

source, target = map(Path, sys.argv[1:])
config, generation, tokenizer = (
    json.loads((source / f"{name}.json").read_text("utf8")) for name in ("config", "generation_config", "tokenizer")
)
tensors = {name.removeprefix("model."): value for name, value in load_file(source / "model.safetensors").items()}


def fill_linear(spec, *names):
    weights = [tensors[f"{name}.weight"] for name in names]
    spec.weight = np.concatenate(weights)
    spec.bias = np.concatenate([tensors.get(f"{n}.bias", np.zeros(len(w), w.dtype)) for n, w in zip(names, weights)])


def fill_norm(spec, name):
    spec.gamma, spec.beta = tensors[f"{name}.weight"], tensors[f"{name}.bias"]


def fill_attention(spec, name, groups):
    fill_norm(spec.layer_norm, f"{name}_layer_norm")
    for linear, group in zip(spec.linear, groups):
        fill_linear(linear, *(f"{name}.{part}_proj" for part in group))


spec = WhisperSpec(*(config[f"{side}_{key}"] for side in ("encoder", "decoder") for key in ("layers", "attention_heads")))
for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
    stack.position_encodings.encodings = tensors[f"{side}.embed_positions.weight"]
    fill_norm(stack.layer_norm, f"{side}.layer_norm")
    for index, layer in enumerate(stack.layer):
        name = f"{side}.layers.{index}"
        fill_attention(layer.self_attention, f"{name}.self_attn", [["q", "k", "v"], ["out"]])
        if side == "decoder":
            fill_attention(layer.attention, f"{name}.encoder_attn", [["q"], ["k", "v"], ["out"]])
        fill_norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
        fill_linear(layer.ffn.linear_0, f"{name}.fc1")
        fill_linear(layer.ffn.linear_1, f"{name}.fc2")
fill_linear(spec.encoder.conv1, "encoder.conv1")
fill_linear(spec.encoder.conv2, "encoder.conv2")
spec.decoder.embeddings.weight = spec.decoder.projection.weight = tensors["decoder.embed_tokens.weight"]

ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
spec.register_vocabulary(sorted(ids, key=ids.get))
spec.config.suppress_ids = generation["suppress_tokens"]
spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
spec.config.alignment_heads = generation["alignment_heads"]
spec.config.lang_ids = sorted(generation["lang_to_id"].values())

spec.validate()
spec.optimize(quantization="int8")
target.mkdir()
spec.save(str(target))
shutil.copy(source / "tokenizer.json", target)
