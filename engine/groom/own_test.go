package groom_test

import (
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

func TestEveryKindOfStyleFollowsTheHairline(t *testing.T) {
	for _, id := range []string{"long-layers", "skin-fade", "ponytail", "cornrows"} {
		type measures struct{ front, temple, crown float32 }
		of := map[string]measures{}
		for _, name := range look.Hairlines() {
			l := enginetest.Look(t, id)
			l.Face, l.Hairline = "olive", name
			h := enginetest.Head(t, l)
			grown := groom.Grow(h, l, groom.Density{Locks: 300, StrandsPerLock: 40}).After(nil)
			enginetest.CheckHair(t, h, grown)
			m := measures{1, 1, 0}
			for _, lock := range grown.Locks {
				for _, s := range lock.Strands {
					switch azimuth := geom.Abs(head.Azimuth(s.Root)); {
					case azimuth < 3:
						m.front = min(m.front, s.Root.Y)
					case azimuth > 32 && azimuth < 38:
						m.temple = min(m.temple, s.Root.Y)
					case s.Root.Dist(geom.V(0, 0.88*h.Landmarks.Apex, -0.046)) < 0.025:
						m.crown++
					}
				}
			}
			of[name] = m
		}
		own := of[""]
		if of["low"].front > own.front-0.004 || of["high"].front < own.front+0.004 || of["receding"].temple < own.temple+0.018 ||
			of["widows-peak"].front > own.front-0.003 || of["widows-peak"].temple < of["low"].temple+0.006 || of["thinning-crown"].crown > 0.85*own.crown {
			t.Errorf("%s: %+v", id, of)
		}
	}
}

func TestCoarseHairIsFullerThanFine(t *testing.T) {
	var width, standing float32
	for _, thickness := range look.Thicknesses() {
		l := enginetest.Look(t, "blunt-bob")
		l.Thickness = thickness
		h := enginetest.Head(t, l)
		grown := groom.Grow(h, l, groom.Density{Locks: 400, StrandsPerLock: 4}).After(nil)
		if now := standOff(h, grown); grown.Width <= width || now < 1.05*standing {
			t.Errorf("%s hair is %g wide and stands off %g, after %g and %g", thickness, grown.Width, now, width, standing)
		}
		width, standing = grown.Width, standOff(h, grown)
	}
}

func standOff(h *head.Head, grown *hair.Hair) (sum float32) {
	for _, lock := range grown.Locks {
		sum += h.Cranium.Distance(lock.At(lock.Length() / 2))
	}
	return sum
}
