package head_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/head"
)

func TestAnyLikenessThatPassesItsCheckGrowsHair(t *testing.T) {
	var front bytes.Buffer
	_ = jpeg.Encode(&front, image.NewGray(image.Rect(0, 0, head.FrontWidth, head.FrontHeight)), nil)
	for trial := range 2 {
		l, dice := enginetest.Look(t, "pixie"), geom.Dice(trial)
		l.Likeness = &head.Likeness{Front: front.Bytes(), Morphs: map[string]float32{}}
		for i, name := range head.SliderNames() {
			l.Likeness.Morphs[name] = head.MostMorph * geom.Clamp(9*dice.Signed(int32(i)), -1, 1)
		}
		for i := range 12 {
			at := dice.For(i).Vec(0).Mul(geom.V(0.06, 0.08, 0.01)).Add(geom.V(0, -0.03, 0.08))
			l.Likeness.Pulls = append(l.Likeness.Pulls, head.Pull{At: at, By: dice.For(i).Vec(4).Scale(0.008)})
		}
		if err := l.Likeness.Check(); err != nil {
			t.Fatal(err)
		}
		h, err := enginetest.RealHeads(t).Head(l.Person())
		if err != nil || len(h.Coarse.Vertices) > 65_000 || groom.Grow(h, l, groom.Density{}).After(nil).Count() < 10_000 {
			t.Fatalf("trial %d gives %v", trial, err)
		}
	}
}
