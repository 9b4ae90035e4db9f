// Package onnx runs models through ONNX Runtime, which it loads once. Start at Load, and then Open
// for a model whose ports are known, or OpenGraph for one that declares its own.
package onnx

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	ort "github.com/yalue/onnxruntime_go"
)

var loading sync.Mutex

// Load loads the runtime from its shared library. After one success it does nothing.
func Load(library string) error {
	loading.Lock()
	defer loading.Unlock()
	if ort.IsInitialized() {
		return nil
	}
	ort.SetSharedLibraryPath(library)
	switch err := ort.InitializeEnvironment(ort.WithLogLevelFatal()); {
	case err == nil:
		return ort.DisableTelemetry()
	case strings.Contains(err.Error(), "setting ORT API base"):
		return fmt.Errorf("%s is older than ONNX Runtime 1.24; run `salon setup`", library)
	default:
		_, cause, _ := strings.Cut(err.Error(), `": `)
		if cause == "" {
			cause = err.Error()
		}
		return fmt.Errorf("ONNX Runtime does not load (%s); run `salon setup`", cause)
	}
}

// Session is a loaded model. It is safe for concurrent use.
type Session struct {
	session *ort.DynamicAdvancedSession
	outputs int
}

// Open loads a model to run on some threads, with its inputs and the wanted outputs in the order given.
func Open(path string, threads int, inputs, outputs []string) (*Session, error) {
	session, err := openSession(path, threads, CPU, inputs, outputs)
	if err != nil {
		return nil, err
	}
	return &Session{session, len(outputs)}, nil
}

func openSession(path string, threads int, device Device, inputs, outputs []string) (*ort.DynamicAdvancedSession, error) {
	options, err := newOptions(threads, device)
	if err != nil {
		return nil, err
	}
	defer func() { _ = options.Destroy() }()
	session, err := ort.NewDynamicAdvancedSession(path, inputs, outputs, options)
	if err != nil {
		return nil, fmt.Errorf("cannot load the model %s: %w", path, err)
	}
	return session, nil
}

func newOptions(threads int, device Device) (*ort.SessionOptions, error) {
	loading.Lock()
	loaded := ort.IsInitialized()
	loading.Unlock()
	if !loaded {
		return nil, errors.New("ONNX Runtime is not loaded")
	}
	options, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	err = errors.Join(
		options.SetIntraOpNumThreads(threads),
		// Threads that spin between runs would take cores from the renderer.
		options.AddSessionConfigEntry("session.intra_op.allow_spinning", "0"),
		// Version 1.26 fails to load Moonshine's decoder when it fuses quantised operators. Float models have none.
		options.AddSessionConfigEntry("session.disable_quant_qdq", "1"),
	)
	if err == nil && device == CUDA {
		err = addCUDA(options)
	}
	if err != nil {
		_ = options.Destroy()
		return nil, err
	}
	return options, nil
}

// Run returns the model's outputs, which the caller must Free.
func (s *Session) Run(inputs ...ort.Value) ([]ort.Value, error) {
	outputs := make([]ort.Value, s.outputs)
	if err := s.session.Run(inputs, outputs); err != nil {
		Free(outputs...)
		return nil, err
	}
	return outputs, nil
}

// Close frees the model. No Run may be under way.
func (s *Session) Close() error { return s.session.Destroy() }

// Floats returns the numbers of a float32 tensor, which last until it is freed, or nil for any other value.
func Floats(value ort.Value) []float32 {
	if tensor, ok := value.(*ort.Tensor[float32]); ok {
		return tensor.GetData()
	}
	return nil
}

// Free frees values, of which any may be nil.
func Free(values ...ort.Value) {
	for _, value := range values {
		if value != nil {
			_ = value.Destroy()
		}
	}
}
