//go:build !(goexperiment.simd && amd64 && !go1.27)

package kernel

func hasVectorUnit() bool { return false }
