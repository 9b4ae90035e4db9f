// Command toolkit does the steps of `make cuda` and `make gpu-check` that need downloads. It installs no NVIDIA
// program: the header and the compiler come from two pinned wheels.
//
//	toolkit header DIR        writes cuda.h, and stub.c to link against in place of the driver
//	toolkit compile FROM TO   compiles the kernels in one folder into another
//	toolkit head FILE         zips the parts of the head that the benchmarks need
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"digitalsalon/provisioning/setup"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "toolkit:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	cache, err := setup.DefaultCache()
	switch {
	case err != nil:
		return err
	case len(args) == 2 && args[0] == "header":
		return writeHeader(cache, args[1])
	case len(args) == 3 && args[0] == "compile":
		return compileAll(cache, args[1], args[2])
	case len(args) == 2 && args[0] == "head":
		return zipHead(cache, args[1])
	}
	return errors.New("use `header DIR`, `compile FROM TO` or `head FILE`")
}

func install(cache setup.Cache, item setup.Item) (fs.FS, error) {
	if _, err := cache.Install(context.Background(), item, os.Stderr); err != nil {
		return nil, err
	}
	return cache.Open(item)
}

var driverFunction = regexp.MustCompile(`CUDAAPI\s+(cu\w+)|\b(cu\w+_v\d)\b`)

func writeHeader(cache setup.Cache, dir string) error {
	files, err := install(cache, setup.CUDAHeaders())
	if err != nil {
		return err
	}
	header, err := fs.ReadFile(files, "cuda.h")
	if err != nil {
		return err
	}
	var names []string
	for _, match := range driverFunction.FindAllSubmatch(header, -1) {
		names = append(names, string(match[1])+string(match[2]))
	}
	slices.Sort(names)
	var stub []byte
	for _, name := range slices.Compact(names) {
		stub = fmt.Appendf(stub, "__attribute__((weak)) int %s(void) { return 34; } // CUDA_ERROR_STUB_LIBRARY\n", name)
	}
	return errors.Join(os.MkdirAll(dir, 0o755), os.WriteFile(filepath.Join(dir, "stub.c"), stub, 0o644), os.WriteFile(filepath.Join(dir, "cuda.h"), header, 0o644))
}
