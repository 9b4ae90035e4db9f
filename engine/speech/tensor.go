package speech

import (
	"slices"

	ort "github.com/yalue/onnxruntime_go"

	"digitalsalon/engine/onnx"
)

// tensor is a model's input or output, in Go's memory, so that nothing has to be freed.
type tensor[T ort.TensorData] struct {
	shape ort.Shape
	data  []T
}

type floats = tensor[float32]

type input interface{ value() (ort.Value, error) }

func (t tensor[T]) value() (ort.Value, error) { return ort.NewTensor(t.shape, t.data) }

// row returns one of a batch.
func (t tensor[T]) row(i int) []T {
	size := len(t.data) / int(t.shape[0])
	return t.data[i*size : (i+1)*size]
}

// pick returns a batch of some rows, which may repeat.
func (t tensor[T]) pick(rows []int) tensor[T] {
	picked := tensor[T]{slices.Clone(t.shape), make([]T, 0, len(rows)*len(t.row(0)))}
	picked.shape[0] = int64(len(rows))
	for _, i := range rows {
		picked.data = append(picked.data, t.row(i)...)
	}
	return picked
}

func run(session *onnx.Session, inputs ...input) (outputs []floats, err error) {
	var values []ort.Value
	defer func() { onnx.Free(values...) }()
	for _, in := range inputs {
		value, err := in.value()
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	results, err := session.Run(values...)
	defer onnx.Free(results...)
	for _, result := range results {
		// The wrapper has copied each output to a Go slice, which outlasts the value.
		outputs = append(outputs, floats{result.GetShape(), onnx.Floats(result)})
	}
	return outputs, err
}
