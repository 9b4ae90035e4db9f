package onnx

import (
	"context"
	"errors"
	"fmt"
	"slices"

	ort "github.com/yalue/onnxruntime_go"
)

// Device is where a graph runs.
type Device string

const (
	CPU  Device = "cpu"
	CUDA Device = "cuda"
)

// Port is an input or an output, as its graph declares it. A size that may vary is -1.
type Port = ort.InputOutputInfo

// Tensor is numbers for a port of any type. Tokens and truths are exact as float32.
type Tensor struct {
	Shape []int64
	Data  []float32
}

// Graph is a loaded model whose ports are read from its file. It gives one output: its verdict if it has one, and else the first.
type Graph struct {
	Inputs []Port
	Output Port

	session *ort.DynamicAdvancedSession
}

// OpenGraph loads a model.
func OpenGraph(path string, threads int, device Device) (*Graph, error) {
	inputs, outputs, err := portsOf(path, device)
	if err == nil && len(outputs) == 0 {
		err = errors.New("it has no output")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot load the model %s: %w", path, err)
	}
	g, names := &Graph{Inputs: inputs, Output: outputs[0]}, []string{}
	if i := slices.IndexFunc(outputs, func(p Port) bool { return p.DataType == ort.TensorElementDataTypeBool }); i >= 0 {
		g.Output = outputs[i]
	}
	for _, port := range inputs {
		names = append(names, port.Name)
	}
	g.session, err = openSession(path, threads, device, names, []string{g.Output.Name})
	return g, err
}

// portsOf has the runtime open a model without preparing it, which leaves its weights on the disk.
func portsOf(path string, device Device) (inputs, outputs []Port, err error) {
	options, err := newOptions(1, CPU)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = options.Destroy() }()
	if err := errors.Join(options.SetGraphOptimizationLevel(ort.GraphOptimizationLevelDisableAll), options.AddSessionConfigEntry("session.disable_prepacking", "1")); err != nil {
		return nil, nil, err
	}
	if inputs, outputs, err = ort.GetInputOutputInfoWithOptions(path, options); err != nil && device == CUDA && addCUDA(options) == nil {
		return ort.GetInputOutputInfoWithOptions(path, options) // Some operators exist only there.
	}
	return inputs, outputs, err
}

// Close frees the model. No Run may be under way.
func (g *Graph) Close() error { return g.session.Destroy() }

// Run takes a tensor for each input, and returns the output, whose shape the caller knows. It stops when the context ends.
func (g *Graph) Run(ctx context.Context, inputs []Tensor, shape ...int64) ([]float32, error) {
	var values []ort.Value
	defer func() { Free(values...) }()
	// The wrapper loses half of any float16 output that it allocates itself.
	for i, t := range append(slices.Clip(inputs), Tensor{shape, make([]float32, ort.Shape(shape).FlattenedSize())}) {
		port := append(slices.Clip(g.Inputs), g.Output)[i]
		value, err := valueFor(port, t)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", port.Name, err)
		}
		values = append(values, value)
	}
	options, err := ort.NewRunOptions()
	if err != nil {
		return nil, err
	}
	terminated := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		_ = options.Terminate()
		close(terminated)
	})
	err = g.session.RunWithOptions(values[:len(inputs)], values[len(inputs):], options)
	if !stop() {
		<-terminated
		err = ctx.Err()
	}
	if _ = options.Destroy(); err != nil {
		return nil, err
	}
	return numbersOf(g.Output, values[len(inputs)])
}
