// Package embed turns text into unit vectors, which lie close for texts of like
// meaning. It runs a sentence encoder or CLIP's text encoder. Start at Open.
package embed

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	ort "github.com/yalue/onnxruntime_go"

	"digitalsalon/engine/onnx"
)

// Tokenizer splits text as a model was trained to read it.
type Tokenizer interface {
	// Tokens returns a text's ids between the start and end marks, cut to the model's limit.
	Tokens(text string) []int64
}

// Encoder is a loaded model. It is safe for concurrent use.
type Encoder struct {
	Tokenizer
	session *onnx.Session
	inputs  int // of ids, mask and segments, in that order
}

// Open loads the model in a folder that is laid out as on the hub: a sentence encoder's
// vocab.txt and onnx/model.onnx, or CLIP's merges.txt and onnx/text_model.onnx.
// onnx.Load must have succeeded.
func Open(folder string, threads int) (*Encoder, error) {
	list, model, parse := "vocab.txt", "model.onnx", ParseWordPiece
	inputs, output := []string{"input_ids", "attention_mask", "token_type_ids"}, "last_hidden_state"
	if _, err := os.Stat(filepath.Join(folder, "onnx", "text_model.onnx")); err == nil {
		list, model, parse = "merges.txt", "text_model.onnx", ParseBPE
		inputs, output = inputs[:1], "text_embeds"
	}
	text, err := os.ReadFile(filepath.Join(folder, list))
	if err != nil {
		return nil, fmt.Errorf("%s holds no text encoder: %w", folder, err)
	}
	tokenizer, err := parse(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Join(folder, list), err)
	}
	session, err := onnx.Open(filepath.Join(folder, "onnx", model), threads, inputs, []string{output})
	if err != nil {
		return nil, err
	}
	return &Encoder{tokenizer, session, len(inputs)}, nil
}

// Close frees the model.
func (e *Encoder) Close() error { return e.session.Close() }

// Knows reports whether a word is common enough to have a token of its own.
func (e *Encoder) Knows(word string) bool { return len(e.Tokens(word)) == 3 }

// Embed returns a text's unit vector. Texts run one at a time, so that no vector depends on its batch.
func (e *Encoder) Embed(text string) ([]float32, error) {
	ids := e.Tokens(text)
	var inputs []ort.Value
	defer func() { onnx.Free(inputs...) }()
	for _, data := range [][]int64{ids, slices.Repeat([]int64{1}, len(ids)), make([]int64, len(ids))}[:e.inputs] {
		tensor, err := ort.NewTensor(ort.NewShape(1, int64(len(ids))), data)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, tensor)
	}
	outputs, err := e.session.Run(inputs...)
	if err != nil {
		return nil, fmt.Errorf("the text encoder failed: %w", err)
	}
	defer onnx.Free(outputs...)

	// A sentence encoder gives a row for each token, to be averaged, and CLIP gives one row.
	rows, shape := onnx.Floats(outputs[0]), outputs[0].GetShape()
	if len(rows) == 0 || len(shape) < 2 {
		return nil, errors.New("the text encoder gives no rows of float32 numbers")
	}
	vector := make([]float32, shape[len(shape)-1])
	for row := range slices.Chunk(rows, len(vector)) {
		for i, x := range row {
			vector[i] += x
		}
	}
	length := float32(math.Sqrt(float64(Dot(vector, vector))))
	if !(length > 0 && length <= math.MaxFloat32) {
		return nil, errors.New("the text encoder gives a vector with no direction")
	}
	for i := range vector {
		vector[i] /= length
	}
	return vector, nil
}

// Dot returns the cosine of two unit vectors of one length.
func Dot(a, b []float32) float32 {
	var s0, s1, s2, s3 float32 // Four sums keep the adder busy.
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		s0, s1, s2, s3 = s0+a[0]*b[0], s1+a[1]*b[1], s2+a[2]*b[2], s3+a[3]*b[3]
	}
	for i := range a {
		s0 += a[i] * b[i]
	}
	return s0 + s1 + s2 + s3
}

func lines(file string) []string {
	file = strings.ReplaceAll(strings.TrimPrefix(file, "\ufeff"), "\r\n", "\n")
	return strings.Split(strings.TrimRight(file, "\n"), "\n")
}
