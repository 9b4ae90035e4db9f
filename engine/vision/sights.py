"""Writes sights.bin: for each sight of sights.toml, its name, a zero, and SigLIP's text vector as 768 half floats."""

import tomllib
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

MODEL = "google/siglip-base-patch16-224"
REVISION = "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed"
HERE = Path(__file__).parent


def captions_of(sights: dict[str, object]) -> dict[str, list[str]]:
    people, colours = sights.pop("people"), sights.pop("colours")
    assert isinstance(people, list) and isinstance(colours, list)
    captions = {}
    for field, values in sights.items():
        assert isinstance(values, dict)
        for value, said in values.items():
            forms = said if isinstance(said, list) else ["a {who} with " + said]
            filled = {form.format(who=who, colour=colour) for form in forms for who in people for colour in colours}
            captions[f"{field}:{value}"] = sorted(f"a photo of {caption}".lower() for caption in filled)
    return captions


def main() -> None:
    text_model = AutoModel.from_pretrained(MODEL, revision=REVISION).text_model
    tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
    with (HERE / "sights.bin").open("wb") as out, torch.no_grad():
        for name, captions in captions_of(tomllib.loads((HERE / "sights.toml").read_text())).items():
            tokens = tokenizer(captions, padding="max_length", max_length=64, return_tensors="pt").input_ids
            vectors = torch.nn.functional.normalize(text_model(tokens).pooler_output, dim=-1)
            mean = torch.nn.functional.normalize(vectors.mean(0), dim=0)
            out.write(name.encode() + b"\0" + mean.half().numpy().astype("<f2").tobytes())


if __name__ == "__main__":
    main()
