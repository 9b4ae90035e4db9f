"""Makes a tiny pipeline with random weights, exports it, and records what diffusers and OpenCV make of it.

`make portrait-reference` runs this. With --full-size DIR it only writes random weights of the real sizes, and
prints the flags that have `salon setup --portrait` export them, to be timed.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import cv2
import numpy
import onnx
import torch
from diffusers import (
    AutoencoderKL,
    ControlNetModel,
    DPMSolverMultistepScheduler,
    LCMScheduler,
    StableDiffusionControlNetPipeline,
    UNet2DConditionModel,
)
from diffusers.pipelines.stable_diffusion.safety_checker import StableDiffusionSafetyChecker
from PIL import Image
from safetensors.torch import load_file, save_file
from tokenizers import pre_tokenizers
from transformers import CLIPConfig, CLIPImageProcessorPil, CLIPTextConfig, CLIPTextModel, CLIPTokenizer

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parents[2] / "provisioning/imagemodel"))
import export  # noqa: E402

MERGES = HERE.parents[1] / "embed/testdata/toy-clip/merges.txt"
SCHEDULE = {"beta_start": 0.00085, "beta_end": 0.012, "beta_schedule": "scaled_linear", "num_train_timesteps": 1000}
PROMPT, NEGATIVE = "photo of a woman with long copper waves, in a park", "blurry, drawing"
MODES = {"quality": (20, 7.5, 1.0), "fast": (4, 1.5, 0.8)}


def tokenizer():
    merges = [tuple(line.split()) for line in MERGES.read_text().split("\n")[1:] if line]
    symbols = sorted(pre_tokenizers.ByteLevel.alphabet())
    symbols += [symbol + "</w>" for symbol in symbols] + ["".join(pair) for pair in merges] + ["<|startoftext|>", "<|endoftext|>"]
    return CLIPTokenizer(vocab={symbol: i for i, symbol in enumerate(symbols)}, merges=merges, model_max_length=77)


def save_as_published(model, folder, tower):
    """The published files nest CLIP's weights one level deeper than transformers now does."""
    model.save_pretrained(folder)
    outer, _, inner = tower.rpartition(" ")
    weights = load_file(folder / "model.safetensors")
    nested = {outer + inner + key.removeprefix(outer).removeprefix(inner) if key.startswith(outer) else key: value for key, value in weights.items()}
    save_file(nested, folder / "model.safetensors", {"format": "pt"})


def make_sources(folder, full):
    torch.manual_seed(0)
    words, base = tokenizer(), folder / "base"
    if full:
        unet = UNet2DConditionModel(sample_size=64, cross_attention_dim=768)
        embedding, blocks, layers, groups = (16, 32, 96, 256), (128, 256, 512, 512), 2, 32
        text = {"hidden_size": 768, "intermediate_size": 3072, "num_hidden_layers": 12, "num_attention_heads": 12, "vocab_size": 49408}
        vision = {"hidden_size": 1024, "intermediate_size": 4096, "num_hidden_layers": 24, "num_attention_heads": 16, "patch_size": 14}
    else:
        unet = UNet2DConditionModel(
            sample_size=16, block_out_channels=(8, 8), layers_per_block=1, norm_num_groups=2, cross_attention_dim=8, attention_head_dim=2,
            down_block_types=("DownBlock2D", "CrossAttnDownBlock2D"), up_block_types=("CrossAttnUpBlock2D", "UpBlock2D"),
        )
        embedding, blocks, layers, groups = (4, 4, 4), (4, 4, 4), 1, 2
        text = {"hidden_size": 8, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "vocab_size": len(words)}
        vision = {"hidden_size": 8, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "patch_size": 8, "image_size": 32}
    control = ControlNetModel.from_unet(unet, conditioning_embedding_out_channels=embedding)
    # A fresh ControlNet gives zeros, whatever the edges.
    for layer in [*control.controlnet_down_blocks, control.controlnet_mid_block, *control.controlnet_cond_embedding.modules()]:
        if isinstance(layer, torch.nn.Conv2d):
            torch.nn.init.kaiming_normal_(layer.weight)
    control.save_pretrained(folder / "control")
    unet.save_pretrained(base / "unet")
    AutoencoderKL(
        block_out_channels=blocks, layers_per_block=layers, norm_num_groups=groups,
        down_block_types=("DownEncoderBlock2D",) * len(blocks), up_block_types=("UpDecoderBlock2D",) * len(blocks),
    ).save_pretrained(base / "vae")
    save_as_published(CLIPTextModel(CLIPTextConfig(**text, bos_token_id=0, eos_token_id=2)), base / "text_encoder", "text_model.")
    checker = StableDiffusionSafetyChecker(CLIPConfig(vision_config=vision, projection_dim=vision["hidden_size"]))
    for concepts in (checker.concept_embeds, checker.special_care_embeds):
        torch.nn.init.normal_(concepts)
    save_as_published(checker, base / "safety_checker", "vision_model. vision_model.")
    DPMSolverMultistepScheduler(**SCHEDULE).save_pretrained(base / "scheduler")
    (base / "tokenizer").mkdir()
    shutil.copyfile(MERGES, base / "tokenizer/merges.txt")

    lora = {}  # It is named as the published one is.
    for name, layer in unet.named_modules():
        if name.endswith(("to_q", "to_v", "ff.net.2")):
            key = "lora_unet_" + name.replace(".", "_")
            down, up = torch.randn(2, layer.in_features) / layer.in_features**0.5, torch.randn(layer.out_features, 2)
            lora |= {f"{key}.lora_down.weight": down, f"{key}.lora_up.weight": up, f"{key}.alpha": torch.tensor(1.0)}
    (folder / "lora").mkdir()
    save_file(lora, folder / "lora" / export.LORA_FILE)
    return [f"--{name}={folder / name}" for name in ("base", "control", "lora")]


def record_edges():
    """Blobs, noise and flat steps of colour, which bring ties between neighbours and between channels."""
    random = numpy.random.default_rng(1)
    picture = cv2.resize(random.integers(0, 256, (12, 12, 3), dtype="uint8"), (96, 96), interpolation=cv2.INTER_CUBIC)
    picture[:32, 56:] = random.integers(70, 170, (32, 40, 3))
    picture[64:, :48] = cv2.resize(random.integers(0, 4, (8, 12, 3), dtype="uint8") * 25, (48, 32), interpolation=cv2.INTER_NEAREST)
    Image.fromarray(picture).save(HERE / "picture.png")
    edges = cv2.Canny(picture, 100, 200)
    Image.fromarray(edges).save(HERE / "edges.png")
    return Image.fromarray(edges[:64, :64]).convert("RGB")


def record_pictures(folder, edges):
    base = folder / "base"
    pipeline = StableDiffusionControlNetPipeline(
        vae=AutoencoderKL.from_pretrained(base / "vae"), text_encoder=CLIPTextModel.from_pretrained(base / "text_encoder"), tokenizer=tokenizer(),
        unet=UNet2DConditionModel.from_pretrained(base / "unet"), controlnet=ControlNetModel.from_pretrained(folder / "control"),
        scheduler=DPMSolverMultistepScheduler(**SCHEDULE), safety_checker=None, feature_extractor=None, requires_safety_checker=False,
    )
    generator = torch.Generator().manual_seed(1)
    torch.cat([torch.randn(1, 4, 16, 16, generator=generator) for _ in range(4)]).numpy().tofile(HERE / "noise.f32")
    for mode, (steps, guidance, control) in MODES.items():
        if mode == "fast":
            pipeline.load_lora_weights(folder / "lora", weight_name=export.LORA_FILE)
            pipeline.scheduler = LCMScheduler(**SCHEDULE)
        for kind in ("latent", "pil"):
            made = pipeline(
                PROMPT, edges, negative_prompt=NEGATIVE, num_inference_steps=steps, guidance_scale=guidance, controlnet_conditioning_scale=control,
                generator=torch.Generator().manual_seed(1), output_type=kind,
            ).images[0]
            made.numpy().tofile(HERE / f"{mode}.f32") if kind == "latent" else made.save(HERE / f"{mode}.png")


@torch.no_grad()
def record_verdicts(folder):
    """Exports a checker whose one threshold parts some crops of the picture in half, and records its verdicts."""
    checker = StableDiffusionSafetyChecker.from_pretrained(folder / "base/safety_checker")
    boxes = [(x, y, x + 64, y + 64) for x in (0, 16, 32) for y in (0, 32)]
    inputs = CLIPImageProcessorPil(size=32, crop_size=32)([Image.open(HERE / "picture.png").crop(box) for box in boxes], return_tensors="pt").pixel_values
    seen = torch.nn.functional.normalize(checker.visual_projection(checker.vision_model(inputs)[1]))
    checker.concept_embeds[0] = seen[0] - seen.mean(dim=0)
    checker.concept_embeds_weights[0] = (seen @ torch.nn.functional.normalize(checker.concept_embeds)[0]).sort().values[2:4].mean()
    _, flagged = checker(inputs, torch.zeros(len(boxes), 1))
    (HERE / "verdicts.json").write_text(json.dumps([{"x": box[0], "y": box[1], "flagged": each} for box, each in zip(boxes, flagged, strict=True)]) + "\n")
    for name in ("choosy", "strict"):
        checker.save_pretrained(folder / name)
        export.export_checker(folder / name, HERE / f"{name}.onnx")
        checker.concept_embeds_weights[:] = -2


def export_foreign():
    """Wraps the fast denoiser as other exporters would give it: other names, order, types and ranks, and a batch of one."""
    model = onnx.load(HERE / "tiny/unet_lcm/model.onnx")
    kinds, graph = onnx.TensorProto, model.graph
    for node in graph.node:
        node.input[:] = ["inner_" + name if name in [port.name for port in graph.input] else name for name in node.input]
    ports = [
        ("conditioning_scales", "conditioning_scale", kinds.DOUBLE, [1, 1], [1]), ("controlnet_conds", "controlnet_cond", kinds.FLOAT16, [1, 1, 3, 64, 64], [1, 3, 64, 64]),
        ("timestep", "timestep", kinds.INT64, [], [1]), ("latent", "sample", kinds.FLOAT, [1, 4, 16, 16], [2, 4, 16, 16]),
        ("encoder_hidden_states", "encoder_hidden_states", kinds.FLOAT, [1, "tokens", 8], [2, 77, 8]),
    ]
    nodes, make = [], onnx.helper.make_node
    for name, inner, _, _, shape in ports:
        nodes += [make("Cast", [name], [name + "_cast"], to=kinds.FLOAT), make("Constant", [], [name + "_shape"], value_ints=shape)]
        nodes.append(make("Expand" if shape[0] == 2 else "Reshape", [name + "_cast", name + "_shape"], ["inner_" + inner]))
    nodes += [*graph.node, make("Split", ["noise_pred"], ["first", "second"], num_outputs=2), make("Cast", ["first"], ["out_sample"], to=kinds.FLOAT16)]
    inputs = [onnx.helper.make_tensor_value_info(name, kind, shape) for name, _, kind, shape, _ in ports]
    output = onnx.helper.make_tensor_value_info("out_sample", kinds.FLOAT16, [1, 4, 16, 16])
    model.graph.CopyFrom(onnx.helper.make_graph(nodes, "foreign", inputs, [output], graph.initializer))
    onnx.save(model, HERE / "foreign.onnx")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:2] == ["--full-size"]:
            print(*make_sources(Path(sys.argv[2]), True))
        else:
            export.main([*make_sources(Path(scratch), False), "--build=cpu", "--build=cuda", "--out", str(HERE / "tiny")])
            record_pictures(Path(scratch), record_edges())
            record_verdicts(Path(scratch))
            export_foreign()
