package studio

import (
	"encoding/json"
	"errors"
	"flag"
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

func change(key, to string) look.Edit { return look.Edit{Change: &look.Change{Key: key, To: to}} }

func TestEveryStepShowsAsWorn(t *testing.T) {
	for _, id := range []string{"blunt-bob", "buzz", "skin-fade", "afro", "twa", "long-layers"} {
		for _, cut := range []bool{false, true} {
			s := quick(t, id)
			if cut && s.Lift(Tool{Kind: Scissors, Mirror: true}, s.along(-20, 2, 20, 2), view) != nil {
				continue
			}
			for _, step := range [][2]string{{"top", "top"}, {"sides", "sides"}, {"back", "back"}, {"fringe-length", "fringe"}, {"length", "top"}} {
				for _, sign := range []float32{1, -1} {
					before := s.Worn()[step[1]]
					err := s.Apply(change(step[0], map[float32]string{1: "longer", -1: "shorter"}[sign]))
					if by := sign * (s.Worn()[step[1]] - before); err != nil || by < min(0.08*before, 7) {
						t.Errorf("%s, cut %v: %s goes from %g to %g (%v)", id, cut, step[0], before, s.Worn()[step[1]], err)
					}
				}
			}
		}
	}
}

func TestChangesThatMakeNoSenseAreRefusedInASentence(t *testing.T) {
	for id, edits := range map[string][]look.Edit{
		"buzz": {change("tie", "top"), change("tie", "bun"), change("fringe", "blunt")}, "pixie": {change("tie", "nape")},
		"afro": {change("volume", "more"), change("ends", "out")}, "ponytail": {change("layers", "more")}, "box-braids": {change("tie", "plait")},
		"cornrows": {change("tie", "crown"), change("fringe", "curtain"), change("set", "waves")}, "one-length": {change("fade", "skin")}, "top-knot": {change("length", "longer")},
	} {
		s := quick(t, id)
		for _, e := range edits {
			if refusal, ok := errors.AsType[look.Refusal](s.Apply(e)); !ok || refusal[len(refusal)-1] != '.' || s.CanUndo() {
				t.Errorf("%s took %+v (%v)", id, e.Change, refusal)
			}
		}
	}
}

func TestBraidsGoUpAndComeDownAsTheyWere(t *testing.T) {
	lowest := func(h *hair.Hair) (y float32) {
		for i := range h.Locks {
			y = min(y, h.Locks[i].At(h.Locks[i].Length()).Y)
		}
		return y
	}
	s := quick(t, "box-braids")
	down := s.now.Hair
	for _, to := range []string{"crown", "pair", "bun"} {
		if err := s.Apply(change("tie", to)); err != nil {
			t.Fatal(to, err)
		}
		up := s.now.Hair
		if len(up.Leaders()) != len(down.Leaders()) || to != "pair" && lowest(up) < lowest(down)+0.01 || to == "bun" && lowest(up) < -0.08 {
			t.Errorf("%s: %d of %d braids, down to %g from %g", to, len(up.Leaders()), len(down.Leaders()), lowest(up), lowest(down))
		}
		if to != "bun" && (len(up.Bands) == 0 || math.Abs(up.Total()/down.Total()-1) > 0.1) {
			t.Errorf("%s: %d bands, and %g of %g m of hair", to, len(up.Bands), up.Total(), down.Total())
		}
	}
	if c := s.Rest().Card(nil, "", ""); c.Cords.Hanging < 350 || c.Feature("tie").Kind != "bun" {
		t.Errorf("the card has %+v and %+v", c.Cords, c.Feature("tie"))
	}
	if err := s.Apply(change("tie", "none")); err != nil || !sameHair(s.now.Hair, down) {
		t.Errorf("they came down otherwise (%v)", err)
	}
}

func TestAFinishShowsAndKeepsEarlierCuts(t *testing.T) {
	for key, to := range map[string]string{"volume": "more", "tousle": "more", "layers": "more", "comb": "back", "tuck": "both", "ends": "out", "hem": "v"} {
		s := quick(t, "one-length")
		if err := s.Apply(change(key, to)); err != nil {
			t.Fatal(key, err)
		}
		untrimmed := s.now.Hair.Total()
		s.Undo()
		if err := errors.Join(s.Apply(look.Edit{Trim: 100}), s.Apply(change(key, to))); err != nil || s.now.Hair.Total() > 0.9*untrimmed {
			t.Errorf("%s %s: %g m of hair, and %g with no trim (%v)", key, to, s.now.Hair.Total(), untrimmed, err)
		}
	}
}

func TestSetsAndTiesUseTheHairThatThereIs(t *testing.T) {
	for _, id := range []string{"long-layers", "ringlets", "ponytail"} {
		s := quick(t, id)
		_ = s.Apply(look.Edit{Trim: 20})
		before := s.now.Hair.Total()
		for _, c := range [][2]string{{"tie", "nape"}, {"tie", "bun"}, {"tie", "plait"}, {"tie", "pair"}, {"tie", "half"}, {"set", "coils"}, {"tie", "none"}} {
			err := s.Apply(change(c[0], c[1]))
			enginetest.CheckHair(t, s.now.Head, s.now.Hair)
			if left := s.now.Hair.Total() / before; err != nil || left > 1.02 || left < 0.9 || s.now.Look.Chosen(c[0]) != c[1] {
				t.Errorf("%s: %s leaves %g of the hair (%v)", id, c, left, err)
			}
		}
	}
}

func TestHairGrowsOutFromItsCutAndShowsItsRoots(t *testing.T) {
	blonde, _ := hair.FindColour("platinum")
	for id, weekly := range map[string]float64{"blunt-bob": 2.8, "skin-fade": 2.8, "afro": 2.1} {
		s := quick(t, id)
		s.use(t, Tool{Kind: Clippers, Guard: 3}, 5, 0, 5, 9)
		before := s.zones()
		if err := errors.Join(s.Apply(look.Edit{Colour: &blonde}), s.Apply(look.Edit{Weeks: 10})); err != nil {
			t.Fatal(err)
		}
		for name, zone := range s.zones() {
			if grown := zone.Stretched - before[name].Stretched; !near(grown, 10*weekly, 0.08) {
				t.Errorf("%s: the %s grew %g mm", id, name, grown)
			}
		}
		lock := &s.now.Hair.Locks[0]
		dye := hair.NewColourist(blonde, s.now.Hair).Dye(lock, 0)
		if root, end := dye.At(0, lock.Length()), dye.At(lock.Length(), lock.Length()); root.Y > 0.3*end.Y {
			t.Errorf("%s: roots of %v under ends of %v", id, root, end)
		}
		if err := s.Apply(look.Edit{Colour: &blonde}); err != nil || s.now.Hair.Regrown.Length > 0 {
			t.Errorf("%s: dyeing again leaves roots (%v)", id, err)
		}
	}
}

func TestEditsCarryOverToAnotherHeadCurlTypeAndDensity(t *testing.T) {
	s := quick(t, "long-layers")
	s.Face(-geom.Pi / 2)
	s.use(t, Tool{Kind: Clippers, Guard: 10}, -9, -3, 5, -3, 5, 0, -9, 0, -9, 2.5, 5, 2.5, 5, 5, -9, 5)
	s.Face(geom.Pi / 2)
	s.use(t, Tool{Kind: Scissors}, -20, -6, 20, -6)
	own := s.zones()["right"].Stretched
	for _, texture := range []hair.Texture{s.now.Look.Recipe.Texture, "3B", "4C"} {
		l := s.now.Look.On(texture)
		l.Face = "cocoa"
		h := enginetest.Head(t, l)
		zones := card.Measure(h, groom.Grow(h, l, groom.Density{Locks: 900, StrandsPerLock: 5}).After(l.Edits), l.Colour).Zones
		if right := zones["right"]; zones["left"].Stretched != 10 || right.Stretched < 0.9*own || right.Dry > 1.1*own {
			t.Errorf("on %s: left %+v, and right %+v from %g", texture, zones["left"], right, own)
		}
	}
}

func anyEdit(t *rapid.T, s *Studio) error {
	pick := func(words ...string) string { return rapid.SampledFrom(words).Draw(t, "word") }
	colour, _ := hair.FindColour(pick("pink", "copper"))
	switch rapid.IntRange(0, 9).Draw(t, "kind") {
	case 0:
		return s.Apply(change(pick("length", "top", "sides", "back", "fringe-length"), pick("shorter", "longer")))
	case 1:
		return s.Apply(change("tie", pick("none", "top", "nape", "bun", "plait", "pair", "half")))
	case 2:
		return s.Apply(rapid.SampledFrom([]look.Edit{
			change("set", "straight"), change("set", "coils"), change("size", "larger"), change("size", "smaller"), change("fringe", "curtain"), change("fade", "skin"), change("parting", "deep-left"),
			change("volume", "more"), change("layers", "more"), change("comb", "back"), change("comb", "up"), change("ends", "out"),
			{Weeks: 9}, {Trim: 40}, {Colour: &colour},
		}).Draw(t, "edit"))
	}
	s.Face(rapid.Float32Range(-3, 3).Draw(t, "turn"))
	point := rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(200+rapid.IntRange(-220, 220).Draw(t, "x"), 150+rapid.IntRange(-170, 370).Draw(t, "y"))
	})
	tool := Tool{Kind: ToolKind(rapid.IntRange(0, int(ColourBrush)).Draw(t, "tool")), Mirror: rapid.Bool().Draw(t, "mirror"), Guard: 3, Curl: 19, Shade: colour.Shade}
	stroke := rapid.SliceOfN(point, 1, 4).Draw(t, "stroke")
	s.Draw(tool, stroke[:1], view)
	return s.Lift(tool, stroke, view)
}

func TestAnyEditsReplayUndoAndRedo(t *testing.T) {
	_ = flag.Set("rapid.checks", "10")
	rapid.Check(t, func(r *rapid.T) {
		s := quick(t, rapid.SampledFrom([]string{"long-layers", "crew", "ringlets", "afro", "ponytail", "top-knot", "box-braids"}).Draw(r, "style"))
		history := []*hair.Hair{s.now.Hair}
		for range 7 {
			err := anyEdit(r, s)
			if _, refused := errors.AsType[look.Refusal](err); err == nil {
				history = append(history, s.now.Hair)
			} else if !refused && !errors.Is(err, ErrNoChange) {
				r.Fatal(err)
			}
			if err := enginetest.HairFault(s.now.Head, s.now.Hair); err != nil {
				r.Fatal(err)
			}
		}
		var stored look.Look
		text, _ := json.Marshal(s.now.Look)
		if err := errors.Join(json.Unmarshal(text, &stored), stored.Check()); err != nil || !sameHair(groom.Grow(s.now.Head, stored, sparse).After(stored.Edits), s.now.Hair) {
			r.Fatalf("the stored look grew other hair (%v)", err)
		}
		for i := len(history) - 2; i >= 0; i-- {
			if !s.Undo() || !sameHair(s.now.Hair, history[i]) {
				r.Fatalf("undo did not bring back step %d", i)
			}
		}
		for s.Redo() {
		}
		if !sameHair(s.now.Hair, history[len(history)-1]) {
			r.Fatal("redo ended elsewhere")
		}
	})
}

func TestThousandsOfEditsUndoAndFitAHandoff(t *testing.T) {
	s := quick(t, "long-layers")
	pink, _ := hair.FindColour("pink")
	l := s.now.Look
	for i := range 2*stride*20 + 1 {
		dice := geom.Dice(i)
		brush := &look.Brush{Tool: []string{"comb", "wax", "iron", "thin", "colour"}[i%5], Shade: &pink.Shade}
		var cut look.Cut
		for cell := int(dice.Unit(0) * 6000); len(cut) < 20; cell++ {
			cut = append(cut, look.CutCell{Cell: cell, Keep: 90 + 300*dice.Unit(1)})
			brush.Touches = append(brush.Touches, look.Touch{Cell: cell, Amount: dice.Unit(2), From: 200 * dice.Unit(3), Way: [3]float32{dice.Signed(4)}})
		}
		l.Edits = append(l.Edits, []look.Edit{{Cut: cut}, {Brush: brush}, {Cut: cut}, {Brush: brush}, {Weeks: 1}, {Trim: 2.8}, {Colour: &pink}}[i%7])
	}
	whole := s.growth.After(l.Edits)
	if compact, size := l.Compact(); size > 1<<20 || len(compact.Edits) > len(l.Edits)/3 || compact.Check() != nil || !sameHair(s.growth.After(compact.Edits), whole) {
		t.Errorf("%d edits of %d bytes, or other hair", len(compact.Edits), size)
	}
	s.past, s.now.Look = newHistory(l), l
	for back := 1; back <= 3; back++ {
		if !s.Undo() || !sameHair(s.now.Hair, s.growth.After(l.Edits[:len(l.Edits)-back])) {
			t.Errorf("undo %d went astray", back)
		}
	}
	if s.Apply(look.Edit{Trim: 5}) != nil || s.CanRedo() {
		t.Error("a new edit left something to redo")
	}
}
