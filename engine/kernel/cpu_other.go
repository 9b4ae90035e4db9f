//go:build !(goexperiment.simd && amd64)

package kernel

func hasVectorUnit() bool { return false }
