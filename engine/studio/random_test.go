package studio

import (
	"flag"
	"image"
	"testing"

	"pgregory.net/rapid"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
)

// A handoff file may hold any recipe that passes Check.
func TestAnyRecipeGrowsMovesIsCutAndIsDrawn(t *testing.T) {
	enginetest.NeedVectors(t)
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "60")
	base, renderer := enginetest.Look(t, "shag"), render.NewRenderer(kernel.SIMD)
	rapid.Check(t, func(t *rapid.T) {
		within := func(least, most float32) float32 { return rapid.Float32Range(least, most).Draw(t, "number") }
		oneOf := func(words ...string) string { return rapid.SampledFrom(words).Draw(t, "word") }
		length := func() float32 { return float32(rapid.SampledFrom([]int{0, 2, 15, 60, 300, 1200}).Draw(t, "length")) }
		l := base
		r := &l.Recipe
		l.Face, r.Texture, r.Strands = oneOf(head.FaceIDs()...), rapid.SampledFrom(hair.Textures()).Draw(t, "texture"), 10000
		r.Length = look.Length{Front: length(), Top: length(), Crown: length(), Sides: length(), Back: length(), Nape: length()}
		r.Perimeter = look.Perimeter{At: oneOf("", "lobe", "shoulder"), Below: within(-50, 400), FrontDrop: within(-150, 150), Soft: within(0, 100)}
		r.Fringe = look.Fringe{Kind: oneOf("", "blunt", "curtain", "side-swept"), Above: within(-40, 45)}
		r.Fade = look.Fade{Height: oneOf("", "taper", "high"), From: within(0, 25), To: within(0, 50)}
		r.Tie = look.Tie{At: oneOf("", "", "crown", "nape"), Tendrils: within(0, 400)}
		r.Finish = look.Finish{
			Comb: oneOf("down", "forward", "back", "out"), Parting: within(-55, 55), Sweep: within(-1, 1), Volume: within(0, 80), Lift: within(0, 80),
			Bend: within(-1, 1), Clump: within(0, 1), Tousle: within(0, 1), Frizz: within(0, 1), Hold: within(0, 1),
		}
		s, err := New(enginetest.Heads(), kernel.SIMD, l)
		if err != nil {
			t.Fatal(err)
		}
		s.Controls = Controls{Turn: 1, Wind: true}
		s.Advance(0.1)
		y := int(within(0, 500))
		if edit, crossed := s.Scissors([]image.Point{{0, y}, {400, 500 - y}}, view); crossed {
			_ = s.Apply(edit)
		}
		s.Advance(0.1)
		scene := s.Scene(image.Pt(64, 80))
		renderer.Draw(&scene, render.Moving(1))
		s.Undo()
		s.Advance(0.1)
		for name, zone := range card.Measure(s.now.Head, s.now.Hair, l.Colour).Zones {
			if !(zone.Shortest >= 0 && zone.Shortest <= zone.Stretched && zone.Stretched <= zone.Longest && zone.Longest < 1600) {
				t.Fatalf("%s measures %+v", name, zone)
			}
		}
		if speed := s.sim.Speed(); !(speed < 30) {
			t.Fatalf("hair moves at %g m/s", speed)
		}
	})
}
