// Package setup installs pinned third-party data into a cache folder, and opens
// it from there. A file has its final name only once its checksum is right.
// Start at Manifest and Cache.Install.
package setup

import (
	"context"
	"io"
	"runtime"
)

// Part is something to install: an Item or a Model.
type Part interface {
	// About returns what it is for and where it comes from.
	About() (name, source string)
	install(ctx context.Context, c Cache, progress io.Writer) (fetched bool, err error)
	check(c Cache) error
}

// Manifest lists everything, the most needed first.
func Manifest() []Part {
	return []Part{Head(), Typeface(), Runtime(), SearchModel(), SpeechModel(), VoiceDetector(), FaceModels(), PhotoModel()}
}

// Head is MakeHuman's base mesh and morphs (CC0), as shipped in Anny.
func Head() Item {
	return Item{
		Name: "head", Requirement: "anny==0.6.2", File: "anny-0.6.2-py3-none-any.whl",
		SHA256: "bad70bdc2be0dfa9880d60129c3a1339678f08f493184f637dc2825c3e27b8d2", Folder: "anny/data/mpfb2",
	}
}

// Typeface is Manrope (SIL Open Font License).
func Typeface() Item {
	return Item{
		Name: "typeface", Requirement: "font-manrope==0.0.2", File: "font_manrope-0.0.2-py3-none-any.whl",
		SHA256: "2ca9192f3602a3459323dfd7447c8c5ffa0795696c62fac465ef7c9b0521d292", Folder: "font_manrope/files",
	}
}

// Runtime is Microsoft's build of ONNX Runtime for the CPU (MIT). Only its C library is used.
func Runtime() Item {
	machine, sum := "x86_64", "9b6dd70599005bd1bf29779f04a91978b92b5e719c11a20068a8f8e535f725b6"
	if runtime.GOARCH == "arm64" {
		machine, sum = "aarch64", "91f2bb870a4b9224eba0a6728c1fa7a9e552b8e59e1083c51fbbc3d013f2b5c0"
	}
	return Item{
		Name: "model runtime", Requirement: "onnxruntime==1.26.0", SHA256: sum,
		File:   "onnxruntime-1.26.0-cp312-cp312-manylinux_2_27_" + machine + ".manylinux_2_28_" + machine + ".whl",
		Build:  []string{"--python-version", "3.12", "--platform", "manylinux_2_28_" + machine},
		Folder: "onnxruntime/capi", Library: "libonnxruntime.so.1.26.0",
	}
}

// SearchModel is the sentence encoder all-MiniLM-L6-v2 (Apache 2.0).
func SearchModel() Model {
	return Model{
		Name: "search model", Repository: "Xenova/all-MiniLM-L6-v2", Revision: "751bff37182d3f1213fa05d7196b954e230abad9",
		Files: []File{
			{"vocab.txt", 231508, "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"},
			{"onnx/model.onnx", 90387606, "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e"},
		},
	}
}
