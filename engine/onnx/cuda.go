package onnx

import (
	"fmt"
	"regexp"

	"github.com/ebitengine/purego"
	ort "github.com/yalue/onnxruntime_go"
)

// cudaFault finds the driver's own words in the runtime's long message.
var cudaFault = regexp.MustCompile(`CUDA failure \d+: ([^;]+?) ;`)

// UseCUDA loads NVIDIA's libraries, which the runtime would not find by itself, and says why graphs cannot run on a card, if so.
func UseCUDA(libraries []string) error {
	for _, library := range libraries {
		if _, err := purego.Dlopen(library, purego.RTLD_LAZY|purego.RTLD_GLOBAL); err != nil {
			return fmt.Errorf("CUDA does not load: %w", err)
		}
	}
	options, err := newOptions(1, CUDA)
	if err == nil {
		return options.Destroy()
	}
	if fault := cudaFault.FindStringSubmatch(err.Error()); fault != nil {
		return fmt.Errorf("CUDA does not start: %s", fault[1])
	}
	return fmt.Errorf("CUDA does not start: %.200s", err.Error())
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
