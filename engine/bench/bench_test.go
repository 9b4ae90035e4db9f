package bench

import (
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/kernel"
)

// BenchmarkEngine runs the scenes of `salon bench` under go test, for profiling.
func BenchmarkEngine(b *testing.B) {
	setting := Setting{Heads: enginetest.RealHeads(b), Catalog: enginetest.Catalog(b)}
	for _, scene := range benchmarks() {
		b.Run(scene.name, func(b *testing.B) {
			w, err := scene.prepare(setting, kernel.Fastest())
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				w.once()
			}
		})
	}
}
