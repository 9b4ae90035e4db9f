package onnx

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	ort "github.com/yalue/onnxruntime_go"
	"google.golang.org/protobuf/encoding/protowire"
)

// Sketch is a graph under construction, for weights that their makers publish in another format.
// Its methods return the name of the value that they add. It has one input, named Input.
type Sketch struct {
	graph message
	names int
}

// Input is the name of a Sketch's input.
const Input = "input"

// Attributes are those of an operator: each an int, a float32, a string or an []int64.
type Attributes map[string]any

// Element is the type of a tensor's numbers.
type Element int64

const (
	Float32 Element = 1
	Int64   Element = 7
	Float16 Element = 10
)

// message is a protocol buffer. Field numbers are those of onnx.proto.
type message []byte

func (m message) bytes(field protowire.Number, value []byte) message {
	return protowire.AppendBytes(protowire.AppendTag(m, field, protowire.BytesType), value)
}

func (m message) texts(field protowire.Number, values ...string) message {
	for _, value := range values {
		m = m.bytes(field, []byte(value))
	}
	return m
}

func (m message) numbers(field protowire.Number, values ...int64) message {
	for _, value := range values {
		m = protowire.AppendVarint(protowire.AppendTag(m, field, protowire.VarintType), uint64(value))
	}
	return m
}

func (s *Sketch) name() string {
	s.names++
	return strconv.Itoa(s.names)
}

// Op adds an operator of opset 20.
func (s *Sketch) Op(kind string, attributes Attributes, inputs ...string) string {
	name := s.name()
	node := message{}.texts(1, inputs...).texts(2, name).texts(4, kind)
	for _, key := range slices.Sorted(maps.Keys(attributes)) {
		attribute := message{}.texts(1, key)
		switch value := attributes[key].(type) {
		case float32:
			attribute = message(protowire.AppendFixed32(protowire.AppendTag(attribute, 2, protowire.Fixed32Type), math.Float32bits(value))).numbers(20, 1)
		case int:
			attribute = attribute.numbers(3, int64(value)).numbers(20, 2)
		case string:
			attribute = attribute.texts(4, value).numbers(20, 3)
		case []int64:
			attribute = attribute.numbers(8, value...).numbers(20, 7)
		}
		node = node.bytes(5, attribute)
	}
	s.graph = s.graph.bytes(1, node)
	return name
}

func (s *Sketch) tensor(element Element, shape []int64, data message) string {
	name := s.name()
	s.graph = s.graph.bytes(5, data.numbers(1, shape...).numbers(2, int64(element)).texts(8, name))
	return name
}

// Constant adds little-endian numbers.
func (s *Sketch) Constant(element Element, shape []int64, data []byte) string {
	return s.tensor(element, shape, message{}.bytes(9, data))
}

// Integers adds a list of them.
func (s *Sketch) Integers(values ...int64) string {
	data, _ := binary.Append(nil, binary.LittleEndian, values)
	return s.Constant(Int64, []int64{int64(len(values))}, data)
}

// Stored adds float32 numbers that lie in a file, which the runtime maps into memory.
func (s *Sketch) Stored(file string, offset int64, shape ...int64) string {
	place := message{}.numbers(14, 1)
	for _, entry := range [][2]string{{"location", file}, {"offset", fmt.Sprint(offset)}, {"length", fmt.Sprint(4 * ort.Shape(shape).FlattenedSize())}} {
		place = place.bytes(13, message{}.texts(1, entry[0]).texts(2, entry[1]))
	}
	return s.tensor(Float32, shape, place)
}

// Transposed adds a value with its axes in another order.
func (s *Sketch) Transposed(value string, order ...int64) string {
	return s.Op("Transpose", Attributes{"perm": order}, value)
}

// Reshaped adds a value in another shape.
func (s *Sketch) Reshaped(value string, shape ...int64) string {
	return s.Op("Reshape", nil, value, s.Integers(shape...))
}

// Network is a loaded Sketch. It is safe for concurrent use.
type Network struct {
	session *Session
	shape   []int64
}

// Open loads the graph, for an input of a shape. folder holds any Stored files.
func (s *Sketch) Open(folder string, threads int, shape []int64, outputs ...string) (*Network, error) {
	var sizes message
	for _, size := range shape {
		sizes = sizes.bytes(1, message{}.numbers(1, size))
	}
	floats := message{}.numbers(1, int64(Float32))
	port := func(name string, tensor message) message {
		return message{}.texts(1, name).bytes(2, message{}.bytes(1, tensor))
	}
	graph := s.graph.texts(2, "sketch").bytes(11, port(Input, slices.Clip(floats).bytes(2, sizes)))
	for _, name := range outputs {
		graph = graph.bytes(12, port(name, floats))
	}
	options, err := newOptions(threads, CPU)
	if err != nil {
		return nil, err
	}
	defer func() { _ = options.Destroy() }()
	// Packing would copy the mapped weights into memory that the system cannot take back.
	for key, value := range map[string]string{"session.model_external_initializers_file_folder_path": folder, "session.disable_prepacking": "1"} {
		if err := options.AddSessionConfigEntry(key, value); err != nil {
			return nil, err
		}
	}
	model := message{}.numbers(1, 9).bytes(8, message{}.numbers(2, 20)).bytes(7, graph)
	session, err := ort.NewDynamicAdvancedSessionWithONNXData(model, []string{Input}, outputs, options)
	if err != nil {
		return nil, err
	}
	return &Network{&Session{session, len(outputs)}, shape}, nil
}

// Run returns each output's numbers.
func (n *Network) Run(input []float32) (outputs [][]float32, err error) {
	tensor, err := ort.NewTensor(n.shape, input)
	if err != nil {
		return nil, err
	}
	defer Free(tensor)
	values, err := n.session.Run(tensor)
	defer Free(values...)
	for _, value := range values {
		outputs = append(outputs, slices.Clone(Floats(value)))
	}
	return outputs, err
}
