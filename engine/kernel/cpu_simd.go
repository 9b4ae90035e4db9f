//go:build goexperiment.simd && amd64 && !go1.27

package kernel

import "simd/archsimd"

func hasVectorUnit() bool { return archsimd.X86.AVX2() && archsimd.X86.FMA() }
