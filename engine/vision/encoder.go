package vision

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"digitalsalon/engine/embed"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/onnx"
)

// The two parts of the checkpoint that the encoder needs: its table of tensors, and those of the vision tower, which come last.
const (
	TableFile   = "tensors.json"
	WeightsFile = "vision.bin"
)

// The sizes of SigLIP's base model.
const (
	encoderSide, patchSide = 224, 16
	patches                = encoderSide / patchSide * encoderSide / patchSide
	width, heads, layers   = 768, 12, 12
)

// Encoder is SigLIP's vision transformer. It is safe for concurrent use.
type Encoder struct{ network *onnx.Network }

// tower is the transformer as it is sketched.
type tower struct {
	onnx.Sketch
	tensors map[string]struct {
		Shape   []int64  `json:"shape"`
		Offsets [2]int64 `json:"data_offsets"`
	}
	start int64 // of the weights, in the checkpoint
}

// OpenEncoder loads the encoder from a folder. onnx.Load must have succeeded.
func OpenEncoder(folder string, threads int) (*Encoder, error) {
	var t tower
	var e Encoder
	table, err := os.ReadFile(filepath.Join(folder, TableFile))
	if err == nil {
		err = json.Unmarshal(table, &t.tensors)
	}
	if err == nil {
		t.start = t.tensors["vision_model.embeddings.patch_embedding.bias"].Offsets[0]
		e.network, err = t.Open(folder, threads, []int64{1, encoderSide, encoderSide, 3}, t.whole())
	}
	if err != nil {
		return nil, fmt.Errorf("the photo model is damaged (%w); run `salon setup`", err)
	}
	return &e, nil
}

func (t *tower) weights(name string) string {
	tensor := t.tensors["vision_model."+name]
	return t.Stored(WeightsFile, tensor.Offsets[0]-t.start, tensor.Shape...)
}

func (t *tower) dense(x, weights, bias string) string {
	return t.Op("Gemm", onnx.Attributes{"transB": 1}, x, weights, bias)
}

func (t *tower) linear(x, name string) string {
	return t.dense(x, t.weights(name+".weight"), t.weights(name+".bias"))
}

func (t *tower) normalised(x, name string) string {
	return t.Op("LayerNormalization", onnx.Attributes{"epsilon": float32(1e-6)}, x, t.weights(name+".weight"), t.weights(name+".bias"))
}

func (t *tower) attention(query, key, value string) string {
	split := func(x string, order ...int64) string {
		return t.Transposed(t.Reshaped(x, -1, heads, width/heads), order...)
	}
	scale := t.Constant(onnx.Float32, nil, binary.LittleEndian.AppendUint32(nil, math.Float32bits(1/geom.Sqrt(width/heads))))
	shares := t.Op("Softmax", nil, t.Op("Mul", nil, t.Op("MatMul", nil, split(query, 1, 0, 2), split(key, 1, 2, 0)), scale))
	return t.Reshaped(t.Transposed(t.Op("MatMul", nil, shares, split(value, 1, 0, 2)), 1, 0, 2), -1, width)
}

// fed adds to x what a perceptron makes of it.
func (t *tower) fed(x, norm, name string) string {
	hidden := t.Op("Gelu", onnx.Attributes{"approximate": "tanh"}, t.linear(t.normalised(x, norm), name+".fc1"))
	return t.Op("Add", nil, x, t.linear(hidden, name+".fc2"))
}

func (t *tower) whole() string {
	x := t.Op("Conv", onnx.Attributes{"strides": []int64{patchSide, patchSide}}, t.Transposed(onnx.Input, 0, 3, 1, 2),
		t.weights("embeddings.patch_embedding.weight"), t.weights("embeddings.patch_embedding.bias"))
	x = t.Op("Add", nil, t.Transposed(t.Reshaped(x, width, patches), 1, 0), t.weights("embeddings.position_embedding.weight"))
	for i := range layers {
		layer := fmt.Sprintf("encoder.layers.%d.", i)
		y := t.normalised(x, layer+"layer_norm1")
		y = t.attention(t.linear(y, layer+"self_attn.q_proj"), t.linear(y, layer+"self_attn.k_proj"), t.linear(y, layer+"self_attn.v_proj"))
		x = t.fed(t.Op("Add", nil, x, t.linear(y, layer+"self_attn.out_proj")), layer+"layer_norm2", layer+"mlp")
	}
	// One learnt query pools the patches. Its three projections are stored as one.
	x = t.normalised(x, "post_layernorm")
	project := func(x string, part int64) string {
		at := func(name string, size int64) int64 {
			return t.tensors["vision_model.head.attention.in_proj_"+name].Offsets[0] - t.start + 4*part*size
		}
		return t.dense(x, t.Stored(WeightsFile, at("weight", width*width), width, width), t.Stored(WeightsFile, at("bias", width), width))
	}
	x = t.attention(project(t.Reshaped(t.weights("head.probe"), 1, width), 0), project(x, 1), project(x, 2))
	return t.fed(t.linear(x, "head.attention.out_proj"), "head.layernorm", "head.mlp")
}

// embed returns the unit vector of what a window shows.
func (e *Encoder) embed(pixels []float32) ([]float32, error) {
	outputs, err := e.network.Run(pixels)
	if err != nil {
		return nil, err
	}
	vector := outputs[0]
	length := geom.Sqrt(embed.Dot(vector, vector))
	for i := range vector {
		vector[i] /= length
	}
	return vector, nil
}
