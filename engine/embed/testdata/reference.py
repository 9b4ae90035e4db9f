"""Writes what Python makes of some texts, for the Go tests to match.

    pip install numpy onnx onnxruntime "tokenizers==0.22.*"
    python reference.py FOLDER > NAME.json    # a model's folder, laid out as on the hub
    python reference.py                       # makes toy-clip, which has CLIP's form and random weights
"""
import json
import pathlib
import sys

import numpy
import onnx
import onnxruntime
from onnx import TensorProto, helper, numpy_helper
from tokenizers import BertWordPieceTokenizer, Regex, Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

HERE = pathlib.Path(__file__).parent
TEXTS = [
    "A bob, to the jaw, with no fringe.", "I'd like 4C coils & a #2 (6 mm) fade!!", "an astronaut riding a horse on Mars",
    "", " \t\r\n", "Amélie's CAFÉ-au-lait cre\u0300me", "they'll've don’t 1990s 3.5cm 1½″", "ｐｉｘｉｅ ﬁne İstanbul ΟΔΟΣ Straße",
    "姫カット 머리 ногти شعر", "💇‍♀️ curls✂️", "zero\u200bwidth\u00adsoft\x00nul\x07bell\ufffd", "a\u00a0b\u2003c\u2028d\x85e\x0bf",
    "$5+tax=^_^ <b>|~`", "[SEP] <|endoftext|>", "x" * 101, "unbelievably pompadourish sisterlocks", "long waves " * 200,
]
EMBEDDED = 3


def clip(model):
    tokenizer = Tokenizer(model)
    tokenizer.normalizer = normalizers.Sequence([normalizers.NFC(), normalizers.Replace(Regex(r"\s+"), " "), normalizers.Lowercase()])
    words = Regex(r"'s|'t|'re|'ve|'m|'ll|'d|[\p{L}]+|[\p{N}]|[^\s\p{L}\p{N}]+")
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Split(words, "removed", invert=True), pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)])
    return tokenizer


def make_toy():
    folder = HERE / "toy-clip"
    (folder / "onnx").mkdir(parents=True, exist_ok=True)
    tokenizer = clip(models.BPE(end_of_word_suffix="</w>"))
    recipes = [path.read_text() for path in sorted(HERE.glob("../../../assets/recipes/*.toml"))]
    tokenizer.train_from_iterator(recipes + TEXTS[:12] * 40, trainers.BpeTrainer(vocab_size=600, end_of_word_suffix="</w>"))
    merges = [" ".join(pair) for pair in json.loads(tokenizer.to_str())["model"]["merges"]]
    (folder / "merges.txt").write_text("\n".join(["#version: 0.2", *merges, ""]))
    random = numpy.random.default_rng(1)
    weights = [numpy_helper.from_array(random.normal(size=shape).astype("f"), name) for name, shape in [("table", (514 + len(merges), 4)), ("projection", (4, 512))]]
    nodes = [helper.make_node("Gather", ["table", "input_ids"], ["rows"]), helper.make_node("ReduceMean", ["rows"], ["mean"], axes=[1], keepdims=0),
             helper.make_node("MatMul", ["mean", "projection"], ["text_embeds"])]
    graph = helper.make_graph(nodes, "toy", [helper.make_tensor_value_info("input_ids", TensorProto.INT64, ["batch", "tokens"])],
                              [helper.make_tensor_value_info("text_embeds", TensorProto.FLOAT, ["batch", 512])], weights)
    onnx.save(helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 14)]), folder / "onnx/text_model.onnx")


def load(folder):
    if not (folder / "merges.txt").exists():
        tokenizer = Tokenizer.from_str(BertWordPieceTokenizer(str(folder / "vocab.txt")).to_str())
        tokenizer.enable_truncation(256)
        tokenizer.encode_special_tokens = True
        return tokenizer, folder / "onnx/model.onnx"
    merges = [tuple(line.split()) for line in (folder / "merges.txt").read_text().split("\n")[1:48895] if line]
    symbols = sorted(pre_tokenizers.ByteLevel.alphabet())
    symbols += [symbol + "</w>" for symbol in symbols] + ["".join(pair) for pair in merges]
    tokenizer = clip(models.BPE({symbol: i for i, symbol in enumerate(symbols)}, merges, end_of_word_suffix="</w>"))
    tokenizer.post_processor = processors.RobertaProcessing(("end", len(symbols) + 1), ("start", len(symbols)))
    tokenizer.enable_truncation(77)
    return tokenizer, folder / "onnx/text_model.onnx"


def describe(folder):
    tokenizer, model = load(folder)
    cases = [{"text": text, "tokens": tokenizer.encode(text).ids} for text in TEXTS]
    session = onnxruntime.InferenceSession(model)
    for case in cases[:EMBEDDED]:
        ids = numpy.array([case["tokens"]])
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        rows = session.run(None, {given.name: feed[given.name] for given in session.get_inputs()})[0][0]
        vector = rows.mean(axis=0) if rows.ndim == 2 else rows
        case["vector"] = [round(float(x), 5) for x in vector / numpy.linalg.norm(vector)]
    print("[\n" + ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases) + "\n]")


if __name__ == "__main__":
    describe(pathlib.Path(sys.argv[1])) if sys.argv[1:] else make_toy()
