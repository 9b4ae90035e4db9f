package setup

import (
	"errors"
	"os"
	"strings"

	"digitalsalon/engine/onnx"
)

const linux2010, linux2014, linux227 = "py3-none-manylinux2010_x86_64.manylinux_2_12_x86_64", "py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64", "py3-none-manylinux_2_27_x86_64"

func cudaWheel(name, requirement, tags, sum, folder string, files ...string) Item {
	project, version, _ := strings.Cut(requirement, "==")
	item := Item{
		Name: name, Requirement: requirement, SHA256: sum, File: strings.ReplaceAll(project, "-", "_") + "-" + version + "-" + tags + ".whl",
		Folder: folder, Into: "cuda", Library: files[0], Beside: files[1:], Build: []string{"--python-version", "3.12"},
	}
	for platform := range strings.SplitSeq(tags[strings.LastIndex(tags, "-")+1:], ".") {
		item.Build = append(item.Build, "--platform", platform)
	}
	return item
}

// CUDARuntime is ONNX Runtime's build for NVIDIA cards (MIT), and then NVIDIA's libraries that it needs, in the
// order of loading. They are under NVIDIA's licences, and for x86-64 alone.
func CUDARuntime() []Item {
	return []Item{
		cudaWheel("GPU model runtime", "onnxruntime-gpu==1.26.0", "cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64", "3c01119ed4d9449d60367fa8ccffcd02bd3fe736754284e4b198d131f54edad6",
			"onnxruntime/capi", "libonnxruntime.so.1.26.0", "libonnxruntime_providers_shared.so", "libonnxruntime_providers_cuda.so"),
		cudart(),
		cudaWheel("CUDA linker", "nvidia-nvjitlink-cu12==12.9.86", linux2010, "e3f1171dbdc83c5932a45f0f4c99180a70de9bd2718c1ab77d14104f6d7147f9", "nvidia/nvjitlink/lib", "libnvJitLink.so.12"),
		CUDACompiler(),
		cudaWheel("cuBLAS library", "nvidia-cublas-cu12==12.9.3.13", linux227, "d7d51055f161b317c7105ddaae90e71eda059026074ffef93cf7cde2886bfe72", "nvidia/cublas/lib", "libcublasLt.so.12", "libcublas.so.12"),
		cudaWheel("cuFFT library", "nvidia-cufft-cu12==11.4.1.4", linux2014, "c67884f2a7d276b4b80eb56a79322a95df592ae5e765cf1243693365ccab4e28", "nvidia/cufft/lib", "libcufft.so.11"),
		cudaWheel("cuRAND library", "nvidia-curand-cu12==10.3.10.19", linux227, "49b274db4780d421bd2ccd362e1415c13887c53c214f0d4b761752b8f9f6aa1e", "nvidia/curand/lib", "libcurand.so.10"),
		cudaWheel("cuDNN library", "nvidia-cudnn-cu12==9.10.2.21", linux227, "949452be657fa16687d0930933f032835951ef0892b37d2d53824d1a84dc97a8", "nvidia/cudnn/lib",
			"libcudnn.so.9", "libcudnn_graph.so.9", "libcudnn_ops.so.9", "libcudnn_cnn.so.9", "libcudnn_adv.so.9", "libcudnn_heuristic.so.9",
			"libcudnn_engines_precompiled.so.9", "libcudnn_engines_runtime_compiled.so.9"),
	}
}

func cudart() Item {
	return cudaWheel("CUDA runtime", "nvidia-cuda-runtime-cu12==12.9.79", linux2014, "25bba2dfb01d48a9b59ca474a1ac43c6ebf7011f1b0b8cc44f54eb6ac48a96c3", "nvidia/cuda_runtime/lib", "libcudart.so.12")
}

// CUDACompiler is NVRTC, which `make cuda` uses too.
func CUDACompiler() Item {
	return cudaWheel("CUDA compiler", "nvidia-cuda-nvrtc-cu12==12.9.86", linux2010, "210cf05005a447e29214e9ce50851e83fc5f4358df8b453155d5e1918094dcb4", "nvidia/cuda_nvrtc/lib", "libnvrtc-builtins.so.12.9", "libnvrtc.so.12")
}

// CUDAHeaders holds cuda.h.
func CUDAHeaders() Item {
	item := cudart()
	item.Folder, item.Library = "nvidia/cuda_runtime/include", ""
	return item
}

// HasCard reports whether NVIDIA's driver is running.
func HasCard() bool {
	_, err := os.Stat("/proc/driver/nvidia/version")
	return err == nil
}

// RuntimeLibrary returns the path of ONNX Runtime: the build for NVIDIA cards if that is installed, as it also runs on the processor.
func (c Cache) RuntimeLibrary() (string, error) {
	if library, err := c.Library(CUDARuntime()[0]); err == nil {
		return library, nil
	}
	return c.Library(Runtime())
}

// UseCUDA readies the loaded runtime to use the graphics card, or says why it cannot.
func (c Cache) UseCUDA() error {
	var libraries []string
	for i, item := range CUDARuntime() {
		switch _, missing := c.Library(item); {
		case missing != nil && HasCard():
			return errors.New("the GPU runtime is not installed; run `salon setup --portrait`")
		case missing != nil:
			return errors.New("there is no NVIDIA card, or its driver is not running")
		case i > 0:
			libraries = append(libraries, item.Unpacked(c)...)
		}
	}
	return onnx.UseCUDA(libraries)
}
