package setup

import (
	"cmp"

	"digitalsalon/engine/speech"
)

// SpeechModel is Moonshine base (MIT), with 8-bit weights.
func SpeechModel() Model {
	return Model{
		Name: "speech model", Repository: "onnx-community/moonshine-base-ONNX", Revision: "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad",
		Files: []File{
			{"tokenizer.json", 3761754, "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f"},
			{"onnx/encoder_model_quantized.onnx", 20513063, "1dd9ab0a7f987113d30affcba5a068d11c8f90fa0223caa3e491ade431ad9751"},
			{"onnx/decoder_model_merged_quantized.onnx", 42498870, "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3"},
		},
	}
}

// VoiceDetector is Silero VAD (MIT), from its makers' wheel. One model file is unpacked.
func VoiceDetector() Item {
	return Item{
		Name: "voice detector", Requirement: "silero-vad==6.3", File: "silero_vad-6.3-py3-none-any.whl",
		SHA256: "4ac390372ab796e13051684f3f61bb87e2ee49ed947626285f4d55a19e6a3b90",
		Folder: "silero_vad/data", Library: "silero_vad_16k_sequence.onnx",
	}
}

// Speech returns where the parts that voice needs are installed. A folder that the user
// chose, if any, stands in for the speech model.
func (c Cache) Speech(chosen string) (speech.Models, error) {
	runtime, noRuntime := c.RuntimeLibrary()
	moonshine, noMoonshine := c.Folder(SpeechModel())
	if chosen != "" {
		moonshine, noMoonshine = chosen, nil
	}
	detector, noDetector := c.Library(VoiceDetector())
	return speech.Models{Runtime: runtime, Moonshine: moonshine, Detector: detector}, cmp.Or(noMoonshine, noDetector, noRuntime)
}
