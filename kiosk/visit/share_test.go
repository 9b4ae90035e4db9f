package visit

import (
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/store"
)

// BenchmarkShare times a look at rest until its handoff is on disk.
func BenchmarkShare(b *testing.B) {
	salon := &Salon{Heads: enginetest.Heads(), Store: &store.Store{Dir: b.TempDir()}}
	renderer := render.NewRenderer(kernel.Fastest())
	for _, id := range []string{"crew", "one-length", "knotless-braids"} {
		rest, err := studio.Grow(salon.Heads, enginetest.Look(b, id))
		b.Run(id, func(b *testing.B) {
			for b.Loop() && err == nil {
				_, err = salon.Share(Snapshot{rest: rest, saved: &saved{}}, renderer)
			}
		})
		if err != nil {
			b.Fatal(err)
		}
	}
}
