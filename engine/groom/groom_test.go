package groom_test

import (
	"reflect"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

var sparse = groom.Density{Locks: 600, StrandsPerLock: 4}

func TestStylesAreWhatTheirEntriesSay(t *testing.T) {
	for _, style := range enginetest.Sample(t, 24) {
		t.Run(style.ID, func(t *testing.T) {
			l := look.Of(style.Recipe)
			h, err := enginetest.RealHeads(t).Head(l.Person())
			if err != nil {
				t.Fatal(err)
			}
			grown := groom.Grow(h, l, groom.Density{}).After(nil)
			enginetest.CheckHair(t, h, grown)
			if n := grown.Count(); n < 10000 || n > 80000 {
				t.Errorf("%d strands", n)
			}
			if falls := card.Measure(h, grown, l.Colour).Falls; falls != style.Length {
				t.Errorf("it is listed as %q and measures as %q; run `make lengths`", style.Length, falls)
			}
		})
	}
}

// Each cut takes one type from each family, and the cuts together take all types and faces.
func TestEveryCutGrowsOnEveryCurlFamilyAndSurvivesTrims(t *testing.T) {
	cuts, faces := enginetest.Cuts(t), head.FaceIDs()
	for f, face := range faces { // Only a few heads are kept.
		for i, style := range cuts {
			for k, texture := range hair.Textures() {
				if k%3 != i%3 || (i/3+k)%len(faces) != f {
					continue
				}
				t.Run(style.ID+"/"+string(texture), func(t *testing.T) {
					l := look.Of(style.Recipe.On(texture))
					l.Face = face
					h := enginetest.Head(t, l)
					growth := groom.Grow(h, l, groom.Density{Locks: 200, StrandsPerLock: 2})
					enginetest.CheckHair(t, h, growth.After(nil))
					enginetest.CheckHair(t, h, growth.After([]look.Edit{{Trim: float32(20 + 40*k)}}))
				})
			}
		}
	}
}

func TestHairIsAPureFunctionOfTheLook(t *testing.T) {
	l := enginetest.Look(t, "shag").With(look.Edit{Trim: 30})
	h := enginetest.Head(t, l)
	growth := groom.Grow(h, l, sparse)
	growth.After([]look.Edit{{Trim: 100}})
	if !reflect.DeepEqual(growth.After(l.Edits), groom.Grow(h, l, sparse).After(l.Edits)) {
		t.Error("the same look grew different hair")
	}
}

func TestAfterACutCurlsSpringUp(t *testing.T) {
	l := enginetest.Look(t, "ringlets")
	h := enginetest.Head(t, l)
	growth := groom.Grow(h, l, sparse)
	before, after := card.Measure(h, growth.After(nil), l.Colour).Zones["top"], card.Measure(h, growth.After([]look.Edit{{Trim: 150}}), l.Colour).Zones["top"]
	if after.Dry/after.Stretched > 0.95*before.Dry/before.Stretched {
		t.Errorf("shrinkage went from %+v to %+v", before, after)
	}
}

func TestAfterACutEndsThatLayOnAShoulderDrop(t *testing.T) {
	l := enginetest.Look(t, "long-layers")
	h := enginetest.Head(t, l)
	growth := groom.Grow(h, l, sparse)
	long := map[int32]hair.Lock{}
	for _, lock := range growth.After(nil).Locks {
		long[lock.ID] = lock
	}
	// These ends are now level with the neck, where the shoulder used to lead them forward.
	var swing, count float32
	for _, lock := range growth.After([]look.Edit{{Trim: 170}}).Locks {
		was := long[lock.ID]
		if tip := lock.At(lock.Length()); was.At(was.Length()).Z > 0.05 && tip.Y < h.Landmarks.Chin && tip.Y > h.Landmarks.Collar-0.01 {
			swing, count = swing+tip.Z-was.At(lock.Length()).Z, count+1
		}
	}
	if count < 10 || swing/count > -0.003 {
		t.Errorf("%g ends moved forward by %g m on average", count, swing/count)
	}
}

func TestLeftIsTheClientsLeft(t *testing.T) {
	l := enginetest.Look(t, "blunt-bob")
	h := enginetest.Head(t, l)
	growth := groom.Grow(h, l, groom.Density{})
	var tally look.Tally
	for _, lock := range growth.After(nil).Locks {
		for _, s := range lock.Strands {
			if s.Root.X > 0.03 { // The face looks along +Z, so its left is +X.
				tally.Shorten(s.Root, 0.03)
			}
		}
	}
	zones := card.Measure(h, growth.After([]look.Edit{{Cut: tally.Cut()}}), l.Colour).Zones
	if geom.Abs(float32(zones["left"].Stretched)-30) > 0.5 || zones["right"].Stretched < 100 {
		t.Errorf("left %+v, right %+v", zones["left"], zones["right"])
	}
}

func TestCardsHaveKnownAnswers(t *testing.T) {
	measure := func(id string, edits ...look.Edit) map[string]card.Zone {
		l := enginetest.Look(t, id)
		h := enginetest.Head(t, l)
		return card.Measure(h, groom.Grow(h, l, groom.Density{}).After(edits), l.Colour).Zones
	}
	if top := measure("buzz")["top"]; geom.Abs(float32(top.Stretched)-10) > 0.3 {
		t.Errorf("a number 3 reads %+v", top)
	}
	if top := measure("afro")["top"]; geom.Abs(float32(top.Dry/top.Stretched)-0.22) > 0.005 {
		t.Errorf("4C hair should shrink by 78%%: %+v", top)
	}
	for _, id := range []string{"long-layers", "ringlets", "afro", "ponytail"} {
		before, after := measure(id), measure(id, look.Edit{Trim: 50.8})
		for _, zone := range card.ZoneNames() {
			if off := before[zone].Stretched - after[zone].Stretched; geom.Abs(float32(off)-50.8) > 0.2 {
				t.Errorf("%s: two inches off took %.1f mm from the %s", id, off, zone)
			}
		}
	}
}
