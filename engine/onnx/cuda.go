package onnx

import (
	"fmt"

	"github.com/ebitengine/purego"
	ort "github.com/yalue/onnxruntime_go"
)

// UseCUDA loads NVIDIA's libraries, which the runtime would not find by itself, and says why graphs cannot run on a card, if so.
func UseCUDA(libraries []string) error {
	for _, library := range libraries {
		if _, err := purego.Dlopen(library, purego.RTLD_LAZY|purego.RTLD_GLOBAL); err != nil {
			return fmt.Errorf("CUDA does not load: %w", err)
		}
	}
	// The runtime takes CUDA as an option with no card, and fails only when a model is opened.
	var count func(*int32) int32
	var describe func(int32) string
	purego.RegisterLibFunc(&count, purego.RTLD_DEFAULT, "cudaGetDeviceCount")
	purego.RegisterLibFunc(&describe, purego.RTLD_DEFAULT, "cudaGetErrorString")
	if fault := count(new(int32)); fault != 0 {
		return fmt.Errorf("CUDA does not start: %s", describe(fault))
	}
	options, err := newOptions(1, CUDA)
	if err != nil {
		return fmt.Errorf("CUDA does not start: %.200s", err.Error())
	}
	return options.Destroy()
}

func addCUDA(options *ort.SessionOptions) error {
	cuda, err := ort.NewCUDAProviderOptions()
	if err != nil {
		return err
	}
	defer func() { _ = cuda.Destroy() }()
	// The default search for convolutions makes the first picture slow, and the default arena doubles as it grows.
	if err := cuda.Update(map[string]string{"cudnn_conv_algo_search": "HEURISTIC", "arena_extend_strategy": "kSameAsRequested"}); err != nil {
		return err
	}
	return options.AppendExecutionProviderCUDA(cuda)
}
