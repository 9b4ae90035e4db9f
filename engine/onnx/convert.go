package onnx

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/x448/float16"
	ort "github.com/yalue/onnxruntime_go"
)

// valueFor converts a tensor to a port's type, and to its rank by adding or dropping leading ones.
func valueFor(port Port, t Tensor) (ort.Value, error) {
	shape := ort.Shape(t.Shape)
	for len(shape) > len(port.Dimensions) && shape[0] == 1 {
		shape = shape[1:]
	}
	shape = append(slices.Repeat(ort.Shape{1}, max(len(port.Dimensions)-len(shape), 0)), shape...)
	switch port.DataType {
	case ort.TensorElementDataTypeFloat:
		return typed(shape, t.Data)
	case ort.TensorElementDataTypeDouble:
		return typed(shape, converted[float64](t.Data))
	case ort.TensorElementDataTypeInt32:
		return typed(shape, converted[int32](t.Data))
	case ort.TensorElementDataTypeInt64:
		return typed(shape, converted[int64](t.Data))
	case ort.TensorElementDataTypeBool:
		return ort.NewCustomDataTensor(shape, converted[byte](t.Data), port.DataType)
	case ort.TensorElementDataTypeFloat16:
		halves := make([]byte, 0, 2*len(t.Data))
		for _, x := range t.Data {
			halves = binary.LittleEndian.AppendUint16(halves, float16.Fromfloat32(x).Bits())
		}
		return ort.NewCustomDataTensor(shape, halves, port.DataType)
	}
	return nil, fmt.Errorf("the type %s is not supported", port.DataType)
}

func typed[T ort.TensorData](shape ort.Shape, data []T) (ort.Value, error) {
	if len(shape) == 0 {
		return ort.NewScalar(data[0])
	}
	return ort.NewTensor(shape, data)
}

type number interface {
	byte | int32 | int64 | float32 | float64
}

func converted[To, From number](from []From) []To {
	to := make([]To, len(from))
	for i, x := range from {
		to[i] = To(x)
	}
	return to
}

// numbersOf reads an output that valueFor made.
func numbersOf(port Port, value ort.Value) ([]float32, error) {
	switch value := value.(type) {
	case *ort.Tensor[float32]:
		return value.GetData(), nil
	case *ort.CustomDataTensor:
		data := value.GetData()
		if port.DataType == ort.TensorElementDataTypeBool {
			return converted[float32](data), nil
		}
		numbers := make([]float32, len(data)/2)
		for i := range numbers {
			numbers[i] = float16.Frombits(binary.LittleEndian.Uint16(data[2*i:])).Float32()
		}
		return numbers, nil
	}
	return nil, fmt.Errorf("the output %s has the type %s", port.Name, port.DataType)
}
