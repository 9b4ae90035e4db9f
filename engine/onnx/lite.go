package onnx

import (
	"encoding/binary"
	"fmt"

	flatbuffers "github.com/google/flatbuffers/go"
)

// table is a part of a TensorFlow Lite file. Fields go by their places in its schema.
type table struct{ flatbuffers.Table }

func slot(field int) flatbuffers.VOffsetT { return flatbuffers.VOffsetT(4 + 2*field) }

func (t table) offset(field int) flatbuffers.UOffsetT {
	return flatbuffers.UOffsetT(t.Offset(slot(field)))
}

func (t table) byte(field int) byte { return t.GetByteSlot(slot(field), 0) }

func (t table) integer(field int) int64 { return int64(t.GetInt32Slot(slot(field), 0)) }

func (t table) at(place flatbuffers.UOffsetT) table {
	return table{flatbuffers.Table{Bytes: t.Bytes, Pos: t.Indirect(place)}}
}

// each calls visit with the place of each item in a list of tables or integers.
func (t table) each(field int, visit func(flatbuffers.UOffsetT)) {
	if list := t.offset(field); list != 0 {
		for i := range t.VectorLen(list) {
			visit(t.Vector(list) + flatbuffers.UOffsetT(4*i))
		}
	}
}

func (t table) tables(field int) (items []table) {
	t.each(field, func(place flatbuffers.UOffsetT) { items = append(items, t.at(place)) })
	return items
}

func (t table) integers(field int) (items []int64) {
	t.each(field, func(place flatbuffers.UOffsetT) { items = append(items, int64(t.GetInt32(place))) })
	return items
}

// lite is a TensorFlow Lite model on its way to a Sketch.
type lite struct {
	Sketch
	tensors, buffers []table
	values           map[int64]string // by tensor
}

// OpenLite loads a pinned TensorFlow Lite model, of the operators that small convolutional networks use.
func OpenLite(file []byte, threads int) (*Network, error) {
	model := table{flatbuffers.Table{Bytes: file}}.at(0)
	codes, graph := model.tables(1), model.tables(2)[0]
	input := graph.integers(1)[0]
	l := &lite{tensors: graph.tables(0), buffers: model.tables(4), values: map[int64]string{input: Input}}
	for _, op := range graph.tables(3) {
		output := op.integers(2)[0]
		value, err := l.operator(codes[op.integer(0)].byte(0), op.integers(1), op.at(op.Pos+op.offset(4)), l.shape(output))
		if err != nil {
			return nil, err
		}
		l.values[output] = value
	}
	var outputs []string
	for _, tensor := range graph.integers(2) {
		outputs = append(outputs, l.values[tensor])
	}
	return l.Open("", threads, l.shape(input), outputs...)
}

func (l *lite) shape(tensor int64) []int64 { return l.tensors[tensor].integers(0) }

func (l *lite) data(tensor int64) []byte {
	buffer := l.buffers[l.tensors[tensor].integer(2)]
	return buffer.ByteVector(buffer.Pos + buffer.offset(0))
}

// value returns a tensor that an operator has made, or else its constant.
func (l *lite) value(tensor int64) string {
	if value, made := l.values[tensor]; made {
		return value
	}
	return l.Constant(map[byte]Element{0: Float32, 1: Float16}[l.tensors[tensor].byte(1)], l.shape(tensor), l.data(tensor))
}

func (l *lite) operator(code byte, inputs []int64, options table, shape []int64) (string, error) {
	const add, concatenate, convolve, depthwise, dequantise, maxPool, relu, reshape, pad, prelu = 0, 2, 3, 4, 6, 17, 19, 22, 34, 54
	if field, fuses := map[byte]int{add: 0, concatenate: 1, convolve: 3, depthwise: 4, maxPool: 5}[code]; fuses && options.byte(field) != 0 {
		return "", fmt.Errorf("operator %d has a fused activation", code)
	}
	x := l.value(inputs[0])
	// Channels come last there and first here. The runtime cancels these transposes against each other.
	slide := func(kind string, window Attributes, weights ...string) string {
		window["auto_pad"], window["strides"] = []string{"SAME_UPPER", "VALID"}[options.byte(0)], []int64{options.integer(2), options.integer(1)}
		return l.Transposed(l.Op(kind, window, append([]string{l.Transposed(x, 0, 3, 1, 2)}, weights...)...), 0, 2, 3, 1)
	}
	switch code {
	case add:
		return l.Op("Add", nil, x, l.value(inputs[1])), nil
	case concatenate:
		parts := []string{x}
		for _, tensor := range inputs[1:] {
			parts = append(parts, l.value(tensor))
		}
		return l.Op("Concat", Attributes{"axis": int(options.integer(0))}, parts...), nil
	case convolve:
		return slide("Conv", Attributes{}, l.Transposed(l.value(inputs[1]), 0, 3, 1, 2), l.value(inputs[2])), nil
	case depthwise:
		return slide("Conv", Attributes{"group": int(shape[3])}, l.Transposed(l.value(inputs[1]), 3, 0, 1, 2), l.value(inputs[2])), nil
	case dequantise:
		return l.Op("Cast", Attributes{"to": int(Float32)}, x), nil
	case maxPool:
		return slide("MaxPool", Attributes{"kernel_shape": []int64{options.integer(4), options.integer(3)}}), nil
	case relu:
		return l.Op("Relu", nil, x), nil
	case reshape:
		return l.Reshaped(x, shape...), nil
	case pad: // Each axis's two margins are together there, and here all the leading ones come first.
		margins, data := make([]int64, 2*len(shape)), l.data(inputs[1])
		for i := range margins {
			margins[i%2*len(shape)+i/2] = int64(binary.LittleEndian.Uint32(data[4*i:]))
		}
		return l.Op("Pad", nil, x, l.Integers(margins...)), nil
	case prelu:
		return l.Op("PRelu", nil, x, l.value(inputs[1])), nil
	}
	return "", fmt.Errorf("operator %d is unknown", code)
}
