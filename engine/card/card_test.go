package card_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

func consult(t *testing.T, l look.Look) card.Consultation {
	t.Helper()
	h := enginetest.Head(t, l)
	return card.Consultation{Head: h, Hair: groom.Grow(h, l, groom.Density{}).After(l.Edits), Look: l}
}

func change(key, to string) look.Edit { return look.Edit{Change: &look.Change{Key: key, To: to}} }

func TestTwoInchesOffIs51Millimetres(t *testing.T) {
	for _, texture := range []hair.Texture{"1B", "3B", "4C"} {
		l := enginetest.Look(t, "one-length").On(texture)
		c := consult(t, l.With(look.Edit{Trim: 50.8}))
		c.Present = consult(t, l).Hair
		for zone, change := range card.Write(c).Changes {
			if math.Round(change.Off) != 51 || change.String() != "5 cm (2 in) off" {
				t.Errorf("%s, %s: %+v", texture, zone, change)
			}
		}
	}
}

func TestAYearOfGrowthReadsAsTwelveMonths(t *testing.T) {
	months := func(texture hair.Texture) int {
		l := enginetest.Look(t, "blunt-bob").On(texture)
		c := consult(t, l.With(look.Edit{Weeks: 52}))
		c.Present = consult(t, l).Hair
		return card.Write(c).Months()
	}
	if straight, coily := months("1B"), months("4C"); straight != 12 || coily != 12 {
		t.Errorf("a year's growth reads as %d and %d months", straight, coily)
	}
}

func TestLeftIsTheClientsLeft(t *testing.T) {
	enginetest.RealHeads(t)
	for _, side := range []string{"left", "right"} {
		c := consult(t, enginetest.Look(t, "one-length").With(change("parting", side)))
		if parting := card.Write(c).Feature("parting"); parting.Kind != side || parting.MM < 18 || parting.MM > 32 {
			t.Errorf("parted on the %s: %+v", side, parting)
		}
	}
	c := consult(t, enginetest.Look(t, "side-shave"))
	clipped := slices.IndexFunc(c.Hair.Locks, func(l hair.Lock) bool { return l.Length() < 0.006 && l.Line[0].Y < 0.03 })
	if written := card.Write(c); c.Hair.Locks[clipped].Line[0].X < 0 || written.Guards[0].Place != "left" || written.Zones["left"].Guard.Number != 1.5 || written.Zones["right"].Stretched < 100 {
		t.Errorf("a shave on the +X side reads %+v, %+v", written.Guards, written.Zones)
	}
}

func TestShapesAreReadFromTheHair(t *testing.T) {
	enginetest.RealHeads(t)
	for id, want := range map[string]string{
		"blunt-bob":      "perimeter:straight layers:one_length fringe:full parting:centre fade:none",
		"a-line-bob":     "perimeter:A-line fringe:none parting:left fade:none neckline:cleaned",
		"asymmetric-bob": "perimeter:asymmetric", "v-cut": "perimeter:V", "long-layers": "perimeter:U layers:long_layers",
		"stacked-bob": "layers:graduated", "wolf": "layers:increased_layers fringe:curtain", "face-frame": "fringe:face-framing",
		"long-pixie": "fringe:side-swept", "skin-fade": "perimeter:short fade:fade neckline:tapered", "undercut": "fade:undercut",
		"afro": "fade:none fringe:none", "ponytail": "tie:tail perimeter:",
	} {
		c := consult(t, enginetest.Look(t, id))
		// A recipe that says otherwise changes nothing.
		c.Look.Recipe.Perimeter, c.Look.Recipe.Fringe, c.Look.Recipe.Fade, c.Look.Recipe.Finish.Parting = look.Perimeter{}, look.Fringe{}, look.Fade{}, -40
		written := card.Write(c)
		for pair := range strings.FieldsSeq(want) {
			if name, kind, _ := strings.Cut(strings.ReplaceAll(pair, "_", " "), ":"); written.Feature(name).Kind != kind {
				t.Errorf("%s: want %s, got %+v", id, pair, written.Feature(name))
			}
		}
	}
}

func TestAFadesGuardsRiseWithHeight(t *testing.T) {
	enginetest.RealHeads(t)
	reaches := func(height string) float64 {
		steps := card.Write(consult(t, enginetest.Look(t, "crew").With(change("fade", height)))).Guards[0].Steps
		for i := 1; i < len(steps); i++ {
			if steps[i].Guard.MM <= steps[i-1].Guard.MM || steps[i].UpTo <= steps[i-1].UpTo {
				t.Errorf("a %s fade goes %v", height, steps)
			}
		}
		return steps[slices.IndexFunc(steps, func(s card.Step) bool { return s.Guard.Number >= 1.5 })].UpTo
	}
	if low, high := reaches("low"), reaches("high"); high-low < 20 {
		t.Errorf("a low fade reaches #1.5 at %g mm, and a high one at %g", low, high)
	}
}

func TestBraidsAreCountedAndAddedHairLeftOut(t *testing.T) {
	l := enginetest.Look(t, "box-braids")
	written, braid := card.Write(consult(t, l)), l.Recipe.Braid
	if c := written.Cords; c == nil || c.Count != braid.Count || math.Abs(c.Size/float64(braid.Size)-1) > 0.2 || !c.Added || c.Hanging < 400 {
		t.Errorf("%+v reads as %+v", braid, c)
	}
	if own := written.Zones["top"].Stretched; own > float64(l.Recipe.Length.Top)+1 || !slices.Contains(written.Needs, "added hair") {
		t.Errorf("the client's own hair is %g mm, and it needs %v", own, written.Needs)
	}
}

func TestLiftDependsOnThePresentColourAndEarlierDye(t *testing.T) {
	c := consult(t, enginetest.Look(t, "crew"))
	for _, want := range []struct {
		now, dye, target string
		lift             int
		says             string
		several, patch   bool
	}{
		{"light brown", "Never dyed", "copper", 2, "tint alone", false, true},
		{"light brown", "Box dye", "copper", 2, "will not lift the earlier dye", false, true},
		{"light brown", "", "copper", 2, "Strand test", false, true},
		{"black", "Never dyed", "platinum", 9, "several visits", true, true},
		{"dark brown", "Henna", "caramel", 4, "Henna", true, true},
		{"light brown", "Never dyed", "blue", 4, "needs lightening", false, true},
		{"chocolate", "Never dyed", "chocolate with honey balayage", 4, "needs lightening", false, true},
		{"platinum", "Bleach", "chocolate", 0, "fill", false, true},
		{"auburn", "Salon colour", "auburn", 0, "No colour service", false, false},
		{"", "", "copper", -1, "not given", false, true},
	} {
		c.Colour, c.Dye = want.now, want.dye
		c.Look.Colour, _ = hair.FindColour(want.target)
		written, lift := card.Write(c), -1
		if written.Colour.Lift != nil {
			lift = *written.Colour.Lift
		}
		if lift != want.lift || !strings.Contains(written.Colour.Advice, want.says) || slices.Contains(written.Needs, "several visits") != want.several || written.Colour.PatchTest != want.patch {
			t.Errorf("%+v: lift %d, %+v, needs %v", want, lift, written.Colour, written.Needs)
		}
	}
}

func TestAnyStyleHasAWholeCard(t *testing.T) {
	for _, style := range enginetest.Sample(t, 16) {
		written := card.Write(consult(t, look.Of(style.Recipe)))
		text, err := json.Marshal(written)
		if err != nil || len(written.Zones) != 7 || len(written.Shape) < 5 || len(written.Upkeep) == 0 || len(written.Uneven) > 0 || strings.Contains(string(text), "%!") {
			t.Errorf("%s: %s, %v", style.ID, text, err)
		}
		for name, z := range written.Zones {
			if !slices.IsSorted([]float64{z.Shortest, z.Low, z.Stretched, z.High, z.Longest}) || !slices.IsSorted([]float64{z.DryShortest, z.DryLow, z.Dry, z.DryHigh, z.DryLongest}) || z.Dry > z.Stretched {
				t.Errorf("%s, %s: %+v", style.ID, name, z)
			}
		}
	}
}

func TestShortHairThatCanHoldAddedHairNeedNotGrow(t *testing.T) {
	for present, waits := range map[string]bool{"twa": false, "buzz": true} {
		from := consult(t, enginetest.Look(t, "box-braids"))
		from.Present = consult(t, enginetest.Look(t, present)).Hair
		if months := card.Write(from).Months(); (months > 0) != waits || months > 7 {
			t.Errorf("from a %s it takes %d months", present, months)
		}
	}
}
