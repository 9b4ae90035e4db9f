package kernel

import (
	"errors"
	"fmt"
	"slices"
)

// Backend names a way to run kernels.
type Backend string

const (
	Scalar Backend = "scalar" // the Go source as written
	SIMD   Backend = "simd"   // the generated vector code
	CUDA   Backend = "cuda"   // the generated CUDA C, on the Card
)

// Backends lists what this program can run here, the fastest last.
func Backends() []Backend {
	all := []Backend{Scalar}
	if hasVectorUnit() {
		all = append(all, SIMD)
	}
	if card != nil {
		all = append(all, CUDA)
	}
	return all
}

// Fastest returns the best of Backends.
func Fastest() Backend {
	all := Backends()
	return all[len(all)-1]
}

// OnProcessor returns the best of Backends that needs no card.
func OnProcessor() Backend {
	if hasVectorUnit() {
		return SIMD
	}
	return Scalar
}

// ParseBackend returns the named back end, or says why it cannot run here.
func ParseBackend(name string) (Backend, error) {
	switch backend := Backend(name); {
	case slices.Contains(Backends(), backend):
		return backend, nil
	case backend == SIMD:
		return "", errors.New("the simd back end needs a processor with AVX2 and FMA, and a program built by `make build`")
	}
	return "", fmt.Errorf("unknown back end %.40q; choose scalar, simd or cuda", name)
}
