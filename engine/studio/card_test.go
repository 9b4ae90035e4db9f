package studio

import (
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

func whole(t *testing.T, id string) *Studio {
	s, err := New(enginetest.RealHeads(t), kernel.Fastest(), enginetest.Look(t, id))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAnUnevenFingerCutIsFlaggedAndCanBeEvenedUp(t *testing.T) {
	for name, c := range map[string]struct {
		id     string
		turn   float32
		tool   Tool
		stroke []float32
	}{
		"slanted":            {"one-length", geom.Pi, Tool{Kind: Scissors}, []float32{-20, -12, 20, -24}},
		"one side":           {"long-layers", 0, Tool{Kind: Scissors}, []float32{4, -14, 22, -14}},
		"a hole":             {"one-length", geom.Pi, Tool{Kind: Scissors}, []float32{-3, -16, 3, -16}},
		"curls":              {"spiral-perm", geom.Pi, Tool{Kind: Scissors}, []float32{-22, -8, 22, -20}},
		"half of the fringe": {"blunt-bob", 0, Tool{Kind: Scissors}, []float32{0, 4.6, 5, 4.6}},
		"a clipped patch":    {"slick-back", -geom.Pi / 2, Tool{Kind: Clippers, Guard: 3}, []float32{-3, 4, 2, 4}},
	} {
		s := whole(t, c.id)
		s.Face(c.turn)
		s.use(t, c.tool, c.stroke...)
		uneven := s.now.Unevenness()
		if len(s.now.Card(nil, "", "").Uneven) == 0 {
			t.Errorf("%s is not flagged", name)
			continue
		}
		if err := s.Apply(look.Edit{Cut: uneven.Cut}); err != nil {
			t.Fatal(name, err)
		}
		z := s.zones()
		if left := s.now.Unevenness().Notes; len(left) > 0 || !near(z["left"].Dry, z["right"].Dry, 0.1) {
			t.Errorf("%s: evening up %q left %q, and %+v", name, uneven.Notes, left, z)
		}
	}
}

func TestCutsThatAreMeantAreNotUneven(t *testing.T) {
	to := func(metres float32) func(*hair.Lock, float32) float32 {
		return func(*hair.Lock, float32) float32 { return metres }
	}
	less := func(_ *hair.Lock, stretched float32) float32 { return max(stretched-0.05, 0.01) }
	level := func(lock *hair.Lock, stretched float32) float32 {
		if keep, reaches := lock.DownTo(-0.16); reaches {
			return keep * lock.Stretch
		}
		return stretched
	}
	for _, c := range []struct {
		id    string
		zones []string
		keep  func(*hair.Lock, float32) float32
	}{
		{"asymmetric-bob", []string{"back", "nape"}, less}, {"v-cut", card.ZoneNames(), level}, {"long-layers", card.ZoneNames(), level},
		{"flow", []string{"left", "right"}, to(0.006)}, {"afro", card.ZoneNames(), to(0.01)}, {"side-shave", card.ZoneNames(), to(0.1)},
	} {
		s := whole(t, c.id)
		edit, _ := s.now.CutZones(c.zones, c.keep)
		if err := s.Apply(edit); err != nil {
			t.Fatal(c.id, err)
		}
		if notes := s.now.Unevenness().Notes; len(notes) > 0 {
			t.Errorf("%s: %q", c.id, notes)
		}
	}
}
