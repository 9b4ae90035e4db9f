"""Exports Stable Diffusion 1.5 with ControlNet as the folder that docs/portraits.md describes.

`salon setup --portrait` runs this. It needs no GPU, even for the CUDA build.
Each source is a folder, or a repository on the hub as NAME or NAME@REVISION.
"""

import argparse
import copy
import gc
import json
import logging
import shutil
import sys
from pathlib import Path
from typing import Any

import torch
from diffusers import AutoencoderKL, ControlNetModel, StableDiffusionPipeline, UNet2DConditionModel
from diffusers.models.attention_processor import Attention
from diffusers.pipelines.stable_diffusion.safety_checker import StableDiffusionSafetyChecker
from huggingface_hub import snapshot_download
from transformers import CLIPTextModel

FORMAT_VERSION = 1
TOKENS = 77
BATCH = 2  # without the prompt, and with it
BUILDS = {"cpu": ("model.onnx", torch.float32), "cuda": ("model_fp16.onnx", torch.float16)}
LORA_FILE = "pytorch_lora_weights.safetensors"


class FusedAttention:
    """Writes attention as ONNX Runtime's one operator, which never holds the whole matrix of scores."""

    def __call__(self, layer: Attention, hidden_states: torch.Tensor, encoder_hidden_states: torch.Tensor | None = None, **_: Any) -> torch.Tensor:
        attended = hidden_states if encoder_hidden_states is None else encoder_hidden_states
        query = layer.to_q(hidden_states)
        inputs = (query, layer.to_k(attended), layer.to_v(attended))
        mixed = torch.onnx.ops.symbolic("com.microsoft::MultiHeadAttention", inputs, {"num_heads": layer.heads}, dtype=query.dtype, shape=query.shape, version=1)
        return layer.to_out[0](mixed)


class Denoiser(torch.nn.Module):
    """ControlNet and the UNet in one graph, so that the residuals stay on the device. It takes and gives float32."""

    def __init__(self, unet: UNet2DConditionModel, control: ControlNetModel, precision: torch.dtype) -> None:
        super().__init__()
        # Weights that have this precision already are shared, as a copy takes 5 GB.
        weights = {id(each): torch.nn.Parameter(each.detach().to(precision)) for model in (unet, control) for each in model.parameters()}
        self.unet, self.control = copy.deepcopy((unet, control), weights)
        self.unet.set_attn_processor(FusedAttention())
        self.control.set_attn_processor(FusedAttention())
        self.precision = precision

    def forward(self, sample: torch.Tensor, timestep: torch.Tensor, text: torch.Tensor, edges: torch.Tensor, scale: torch.Tensor) -> torch.Tensor:
        sample, text, edges, scale = (each.to(self.precision) for each in (sample, text, edges, scale))
        # One edge map serves the whole batch.
        down, middle = self.control(sample, timestep, text, edges, conditioning_scale=scale, return_dict=False)
        return self.unet(sample, timestep, text, down_block_additional_residuals=down, mid_block_additional_residual=middle, return_dict=False)[0].float()


class TextEncoder(torch.nn.Module):
    def __init__(self, clip: CLIPTextModel) -> None:
        super().__init__()
        self.clip = clip

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return self.clip(ids)[0]


class Decoder(torch.nn.Module):
    def __init__(self, vae: AutoencoderKL) -> None:
        super().__init__()
        self.vae = vae

    def forward(self, latents: torch.Tensor) -> torch.Tensor:
        return self.vae.decode(latents, return_dict=False)[0]


class SafetyCheck(torch.nn.Module):
    """The checker's verdict alone. A NaN anywhere fails the picture."""

    def __init__(self, checker: StableDiffusionSafetyChecker) -> None:
        super().__init__()
        self.checker = checker

    def forward(self, picture: torch.Tensor) -> torch.Tensor:
        c = self.checker
        seen = torch.nn.functional.normalize(c.visual_projection(c.vision_model(picture)[1]))
        care = seen @ torch.nn.functional.normalize(c.special_care_embeds).T > c.special_care_embeds_weights
        scores = seen @ torch.nn.functional.normalize(c.concept_embeds).T - c.concept_embeds_weights + 0.01 * care.any(dim=1, keepdim=True)
        return ~(scores <= 0).all(dim=1)


def fetch(source: str, *patterns: str) -> Path:
    if Path(source).is_dir():
        return Path(source)
    name, _, revision = source.partition("@")
    return Path(snapshot_download(name, revision=revision or None, allow_patterns=list(patterns)))


def load(kind: Any, folder: Path) -> Any:
    """Loads safetensors alone, as a pickle can run code. A weight that is missing would silently stay random."""
    model, report = kind.from_pretrained(folder, use_safetensors=True, output_loading_info=True)
    if report["missing_keys"] or report["mismatched_keys"]:
        sys.exit(f"{folder} lacks weights, such as {sorted(map(str, [*report['missing_keys'], *report['mismatched_keys']]))[0]}")
    return model.float().eval()


def export(model: torch.nn.Module, path: Path, output: str, **inputs: torch.Tensor) -> None:
    print("Exporting", path.parent.name + "/" + path.name, file=sys.stderr, flush=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    gc.collect()  # The last graph holds gigabytes, in cycles.
    with torch.no_grad():
        program = torch.onnx.export(model.eval(), tuple(inputs.values()), input_names=list(inputs), output_names=[output], opset_version=18, verbose=False)
    assert program is not None
    graph = program.model.graph
    # The exporter's notes name files on this machine.
    for each in (graph, *graph.all_nodes(), *graph.inputs, *graph.outputs, *graph.initializers.values(), *(v for n in graph.all_nodes() for v in n.outputs)):
        each.metadata_props.clear()
    program.save(path)


def export_denoisers(base: Path, control: Path, lora: Path, builds: list[str], side: int, shrink: int, out: Path) -> None:
    unet, controlnet = load(UNet2DConditionModel, base / "unet"), load(ControlNetModel, control)
    inputs = {
        "sample": torch.zeros(BATCH, unet.config.in_channels, side, side),
        "timestep": torch.zeros(1),
        "encoder_hidden_states": torch.zeros(BATCH, TOKENS, unet.config.cross_attention_dim),
        "controlnet_cond": torch.zeros(1, 3, side * shrink, side * shrink),
        "conditioning_scale": torch.ones(1),
    }
    for folder in ("unet", "unet_lcm"):
        if folder == "unet_lcm":
            parts = dict.fromkeys(("vae", "text_encoder", "tokenizer", "scheduler", "safety_checker", "feature_extractor"))
            pipeline = StableDiffusionPipeline(unet=unet, requires_safety_checker=False, **parts)
            before = sum(weights.double().square().sum() for weights in unet.parameters())
            pipeline.load_lora_weights(lora, weight_name=LORA_FILE)
            pipeline.fuse_lora(components=["unet"])
            pipeline.unload_lora_weights()
            if sum(weights.double().square().sum() for weights in unet.parameters()) == before:
                sys.exit(f"{lora} changes nothing in this UNet")
        for build in builds:
            name, precision = BUILDS[build]
            export(Denoiser(unet, controlnet, precision), out / folder / name, "noise_pred", **inputs)


def export_checker(folder: Path, path: Path) -> None:
    checker = load(StableDiffusionSafetyChecker, folder)
    side = checker.config.vision_config.image_size
    export(SafetyCheck(checker), path, "has_nsfw_concepts", clip_input=torch.zeros(1, 3, side, side))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, about in {"base": "Stable Diffusion", "control": "ControlNet for Canny edges", "lora": "LCM-LoRA"}.items():
        parser.add_argument("--" + name, required=True, help=about)
    parser.add_argument("--build", action="append", choices=BUILDS, required=True)
    parser.add_argument("--out", type=Path, required=True)
    given = parser.parse_args(arguments)
    for chatty in ("torch.onnx", "diffusers.loaders"):
        logging.getLogger(chatty).setLevel(logging.ERROR)

    weights = ("model.safetensors", "diffusion_pytorch_model.safetensors")
    base = fetch(given.base, "*/*.json", "tokenizer/merges.txt", *(f"*/{name}" for name in weights))
    control, lora, out = fetch(given.control, "config.json", weights[1]), fetch(given.lora, LORA_FILE), given.out
    schedule = json.loads((base / "scheduler/scheduler_config.json").read_text())
    if schedule["beta_schedule"] != "scaled_linear" or schedule.get("prediction_type", "epsilon") != "epsilon":
        sys.exit(f"{given.base} is not of Stable Diffusion 1.5's family")

    export_checker(base / "safety_checker", out / "safety_checker/model.onnx")
    export(TextEncoder(load(CLIPTextModel, base / "text_encoder")), out / "text_encoder/model.onnx", "last_hidden_state", input_ids=torch.zeros(BATCH, TOKENS, dtype=torch.int32))
    vae, side = load(AutoencoderKL, base / "vae"), UNet2DConditionModel.load_config(base / "unet")["sample_size"]
    export(Decoder(vae), out / "vae_decoder/model.onnx", "sample", latent_sample=torch.zeros(1, vae.config.latent_channels, side, side))
    export_denoisers(base, control, lora, given.build, side, 2 ** (len(vae.config.block_out_channels) - 1), out)

    (out / "tokenizer").mkdir(exist_ok=True)
    shutil.copyfile(base / "tokenizer/merges.txt", out / "tokenizer/merges.txt")
    settings = {"version": FORMAT_VERSION, "latent_scale": vae.config.scaling_factor} | {key: schedule[key] for key in ("beta_start", "beta_end", "num_train_timesteps")}
    (out / "portrait.json").write_text(json.dumps(settings, indent=2) + "\n")


if __name__ == "__main__":
    main()
