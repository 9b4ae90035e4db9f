package hair_test

import (
	"slices"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

func grow(t *testing.T, id string, edits ...look.Edit) *hair.Hair {
	l := enginetest.Look(t, id)
	return groom.Grow(enginetest.Head(t, l), l, groom.Density{Locks: 640, StrandsPerLock: 10}).After(edits)
}

// light returns the share of the longer strands, among those chosen, that are light at a share of their length.
func light(t *testing.T, grown *hair.Hair, text string, along float32, chosen func(*hair.Strand) bool) float32 {
	colour, ok := hair.FindColour(text)
	if !ok {
		t.Fatalf("%q is no colour", text)
	}
	var lit, all float32
	colourist := hair.NewColourist(colour, grown)
	for i := range grown.Locks[:len(grown.Locks)/2] {
		lock := &grown.Locks[i]
		for k := 6; k < len(lock.Strands); k++ {
			if s := &lock.Strands[k]; chosen == nil || chosen(s) {
				if all++; colourist.Dye(lock, k).At(along*s.Length, s.Length).Y > 0.12 {
					lit++
				}
			}
		}
	}
	return lit / all
}

func TestEachTechniqueLightensItsOwnPartBeforeAndAfterACut(t *testing.T) {
	heads := map[string]*hair.Hair{"trimmed": grow(t, "one-length", look.Edit{Trim: 150})}
	for _, id := range []string{"one-length", "ringlets", "french-crop", "ponytail", "box-braids"} {
		heads[id] = grow(t, id)
	}
	behind := func(s *hair.Strand) bool { return s.Root.Z < 0.01 }
	for id, grown := range heads {
		for _, c := range []struct {
			colour             string
			along, least, most float32
			chosen             func(*hair.Strand) bool
		}{
			{"platinum with black roots", 0, 0, 0, nil}, {"platinum with black roots", 1, 0.99, 1, nil},
			{"black with platinum ombre", 0.1, 0, 0, nil}, {"black with platinum ombre", 1, 0.9, 1, nil},
			{"black with platinum tips", 0.2, 0, 0, nil}, {"black with platinum tips", 1, 0.9, 1, nil},
			{"black with platinum balayage", 0, 0, 0, nil}, {"black with platinum balayage", 0.45, 0.15, 0.8, nil},
			{"black with platinum highlights", 0.6, 0.15, 0.5, nil}, {"platinum with black lowlights", 0.6, 0.5, 0.85, nil},
			{"black with a platinum money piece", 1, 0, 0, behind}, {"black with 40% grey", 0.5, 0.3, 0.5, nil},
		} {
			if got := light(t, grown, c.colour, c.along, c.chosen); !(got >= c.least && got <= c.most) {
				t.Errorf("%s, %s: %.2f is light at %g of the way, want %g to %g", id, c.colour, got, c.along, c.least, c.most)
			}
		}
	}
	front := func(s *hair.Strand) bool { return s.Root.Z > 0.07 }
	if got := light(t, heads["one-length"], "black with a platinum money piece", 1, front); !(got > 0.9) {
		t.Errorf("a money piece takes %.2f of the front", got)
	}
}

func TestColourDoesNotDependOnTheNumberOfALock(t *testing.T) {
	grown := grow(t, "wavy-lob")
	colour, _ := hair.FindColour("black with 20% grey, highlights, balayage and a money piece")
	colourist := hair.NewColourist(colour, grown)
	for _, lock := range slices.Clone(grown.Locks) {
		before := colourist.Dye(&lock, 7)
		lock.ID, lock.Strands = lock.ID+1, lock.Strands[1:]
		if after := colourist.Dye(&lock, 6); after != before {
			t.Fatalf("%+v became %+v", before, after)
		}
	}
}
