package studio

import (
	"flag"
	"image"
	"testing"

	"pgregory.net/rapid"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/render"
)

// A handoff file may hold any recipe that passes Check.
func TestAnyRecipeGrowsMovesIsCutAndIsDrawn(t *testing.T) {
	enginetest.NeedVectors(t)
	_ = flag.Set("rapid.checks", "40")
	base, renderer := enginetest.Look(t, "shag"), render.NewRenderer(kernel.SIMD)
	rapid.Check(t, func(t *rapid.T) {
		l := enginetest.AnyLook(t, base)
		s, err := New(enginetest.Heads(), kernel.SIMD, l)
		if err != nil {
			t.Fatal(err)
		}
		s.Controls = Controls{Turn: 1, Wind: true}
		s.Advance(0.1)
		y := rapid.IntRange(0, 500).Draw(t, "y")
		if edit, crossed := s.Scissors([]image.Point{{0, y}, {400, 500 - y}}, view); crossed {
			_ = s.Apply(edit)
		}
		s.Advance(0.1)
		scene := s.Scene(image.Pt(64, 80))
		renderer.Draw(&scene, render.Moving(1))
		s.Undo()
		s.Advance(0.1)
		for name, zone := range card.Measure(s.now.Head, s.now.Hair, l.Colour).Zones {
			if !(zone.Shortest >= 0 && zone.Shortest <= zone.Stretched && zone.Stretched <= zone.Longest && zone.Longest < 3000) {
				t.Fatalf("%s measures %+v", name, zone)
			}
		}
		if speed := s.sim.Speed(); !(speed < 30) {
			t.Fatalf("hair moves at %g m/s", speed)
		}
	})
}
