package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ebitengine/purego"

	"digitalsalon/engine/cuda"
	"digitalsalon/engine/kernel"
	"digitalsalon/provisioning/setup"
)

// nvrtc is NVIDIA's compiler, as a library.
type nvrtc uintptr

func compileAll(cache setup.Cache, from, to string) error {
	item := setup.CUDACompiler()
	if _, err := install(cache, item); err != nil {
		return err
	}
	var compiler nvrtc
	for _, path := range item.Unpacked(cache) {
		library, err := purego.Dlopen(path, purego.RTLD_NOW|purego.RTLD_GLOBAL)
		if err != nil {
			return err
		}
		compiler = nvrtc(library)
	}
	source, err := os.ReadFile(filepath.Join(from, "kernels.cu"))
	if err = errors.Join(err, os.MkdirAll(to, 0o755)); err != nil {
		return err
	}
	architectures := cuda.Architectures()
	faults, ptx := make([]error, len(architectures)), make([][]byte, len(architectures))
	kernel.ForEach(len(architectures), func(i int) {
		var machine []byte
		// Without fused operations a card gives the very bits that the Go source does.
		ptx[i], machine, faults[i] = compiler.compile(source, "--include-path="+from, "--fmad=false", fmt.Sprintf("--gpu-architecture=sm_%d", architectures[i]))
		if faults[i] == nil {
			faults[i] = os.WriteFile(filepath.Join(to, cuda.MachineFile(architectures[i])), machine, 0o644)
		}
	})
	if err := errors.Join(faults...); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(to, cuda.PTXFile), bytes.TrimRight(ptx[0], "\x00"), 0o644)
}

// compile returns the PTX of a source, and the machine code made from that.
func (n nvrtc) compile(source []byte, options ...string) (ptx, machine []byte, err error) {
	var create func(program *uintptr, source, name string, headers int32, texts, names uintptr) int32
	var build func(program uintptr, count int32, options []*byte) int32
	purego.RegisterLibFunc(&create, uintptr(n), "nvrtcCreateProgram")
	purego.RegisterLibFunc(&build, uintptr(n), "nvrtcCompileProgram")
	var program uintptr
	if code := create(&program, string(source), "kernels.cu", 0, 0, 0); code != 0 {
		return nil, nil, fmt.Errorf("the compiler does not start (%d)", code)
	}
	var pointers []*byte
	for _, option := range options {
		pointers = append(pointers, &[]byte(option + "\x00")[0])
	}
	if build(program, int32(len(pointers)), pointers) != 0 {
		return nil, nil, fmt.Errorf("%v: %.4000s", options, n.output(program, "ProgramLog"))
	}
	return n.output(program, "PTX"), n.output(program, "CUBIN"), nil
}

func (n nvrtc) output(program uintptr, kind string) []byte {
	var measure func(program uintptr, size *uint64) int32
	var get func(program uintptr, into []byte) int32
	purego.RegisterLibFunc(&measure, uintptr(n), "nvrtcGet"+kind+"Size")
	purego.RegisterLibFunc(&get, uintptr(n), "nvrtcGet"+kind)
	var size uint64
	measure(program, &size)
	output := make([]byte, size)
	get(program, output)
	return output
}
