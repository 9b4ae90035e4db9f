package card_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

func TestLengthsAreNoFinerThanScissors(t *testing.T) {
	for mm, want := range map[float64]string{
		0: "0 mm 0 in", 1.5: "2 mm 1/16 in", 6: "6 mm ¼ in", 25.4: "25 mm 1 in", 38: "4 cm 1½ in", 76.2: "7.5 cm 3 in", 139: "14 cm 5½ in", 663: "66 cm 26 in",
	} {
		if got := card.Metric(mm) + " " + card.Inches(mm); got != want {
			t.Errorf("%g mm reads %q, not %q", mm, got, want)
		}
	}
	if got := []string{card.MetricSpan(5, 15), card.MetricSpan(57, 113), card.MetricSpan(198, 202)}; !slices.Equal(got, []string{"5–15 mm", "5.5–11 cm", "20 cm"}) {
		t.Error(got)
	}
}

func TestASpanHoldsFourFifthsOfAZone(t *testing.T) {
	enginetest.RealHeads(t)
	c := consult(t, enginetest.Look(t, "blunt-bob"))
	top := card.Write(c).Zones["top"]
	var all, inside float64
	for _, lock := range c.Hair.Locks {
		for _, s := range lock.Strands {
			if mm := float64(1000 * s.Length * lock.Stretch); card.ZoneOf(s.Root, c.Head.Landmarks) == "top" {
				if all++; mm >= top.Low && mm <= top.High {
					inside++
				}
			}
		}
	}
	if math.Abs(inside/all-0.8) > 0.01 || top.High-top.Low > (top.Longest-top.Shortest)/2 {
		t.Errorf("%.2f of the top lies within %+v", inside/all, top)
	}
	if shaved := card.Write(consult(t, enginetest.Look(t, "side-shave"))).Zones["top"]; shaved.Shortest > 6 || shaved.Low < 250 {
		t.Errorf("a shaved side counts toward the top's span: %+v", shaved)
	}
}

func TestAFadeComesDownToAFewLines(t *testing.T) {
	enginetest.RealHeads(t)
	crew := enginetest.Look(t, "crew")
	for name, l := range map[string]look.Look{
		"skin": enginetest.Look(t, "skin-fade"), "buzz": enginetest.Look(t, "buzz"), "low": crew.With(change("fade", "low")), "high": crew.With(change("fade", "high")),
	} {
		ladders, guards := card.Write(consult(t, l)).Guards, map[hair.Guard]bool{}
		for i, main := range card.MainLines(ladders) {
			if len(main.Steps) < 3 || main.Steps[0] != ladders[i].Steps[0] {
				t.Errorf("%s: %v comes down to %v", name, ladders[i], main)
			}
			for k, step := range main.Steps {
				if guards[step.Guard] = true; !slices.Contains(ladders[i].Steps, step) || k > 0 && step.UpTo-main.Steps[k-1].UpTo < 10 {
					t.Errorf("%s: %v has a line that is crowded or was not measured", name, main)
				}
			}
		}
		if len(guards) < 4 || len(guards) > 5 {
			t.Errorf("%s takes %v", name, guards)
		}
	}
}

func TestALineIsPlacedByTheEarOrTheOccipitalBone(t *testing.T) {
	for _, want := range []struct {
		place string
		upTo  float64
		says  string
	}{{"sides", 15, "1.5 cm above ear top"}, {"left", -25, "2.5 cm below ear top"}, {"back", 0, "level with ear top"}, {"back", -55, "3 cm below occipital bone"}} {
		if m := (card.Ladder{Place: want.place}).Mark(card.Step{UpTo: want.upTo}); m.Offset+" "+m.From != want.says {
			t.Errorf("%+v reads %+v", want, m)
		}
	}
}

func TestABeardsOutlineIsReadFromItsHair(t *testing.T) {
	enginetest.RealHeads(t)
	outline := func(style, beard string) card.Card {
		c := consult(t, enginetest.Look(t, style).With(look.Beard(beard)))
		c.Look.Edits, c.Hair.Grown.Beard = nil, "" // Its name says nothing.
		return card.Card{Shape: card.Write(c).Beard.Outline}
	}
	beards := map[string]card.Card{}
	for beard, want := range map[string]string{
		"full": "cheek_line:cheek neckline:jaw moustache:joined sideburns:joined", "short-boxed": "cheek_line:cheek guard:clippers", "long": "guard:scissors",
		"goatee": "cheek_line:none neckline:chin moustache:joined sideburns:apart", "van-dyke": "moustache:apart",
		"chinstrap": "cheek_line:jaw moustache:none sideburns:joined", "moustache": "cheek_line: moustache:apart sideburns:apart",
	} {
		beards[beard] = outline("crew", beard)
		for pair := range strings.FieldsSeq(want) {
			if name, kind, _ := strings.Cut(strings.ReplaceAll(pair, "_", " "), ":"); beards[beard].Feature(name).Kind != kind {
				t.Errorf("%s: want %s, got %+v", beard, pair, beards[beard].Feature(name))
			}
		}
	}
	// A full beard is grown 5 mm higher on the cheek than a boxed one, and 21 mm further under the jaw than a chinstrap.
	full, boxed, strap := beards["full"], beards["short-boxed"], beards["chinstrap"]
	if higher, further := full.Feature("cheek line").MM-boxed.Feature("cheek line").MM, full.Feature("neckline").MM-strap.Feature("neckline").MM; math.Abs(higher-5) > 3 || math.Abs(further-21) > 6 {
		t.Errorf("it reads %g mm higher and %g mm further", higher, further)
	}
	if guard := strap.Feature("guard"); guard.MM != 4.5 {
		t.Errorf("5 mm takes %+v", guard)
	}
	if burns := outline("skin-fade", "full").Feature("sideburns"); burns.Kind != "faded" {
		t.Errorf("under a skin fade: %+v", burns)
	}
}

func TestACurlGivesItsRodOrBarrel(t *testing.T) {
	long := enginetest.Look(t, "one-length")
	for _, want := range []struct {
		texture     hair.Texture
		set         look.Set
		rod, barrel float64
	}{
		{"1B", look.Set{Kind: "spiral", Size: 8}, 8, 0}, {"1B", look.Set{Kind: "spiral", Size: 17}, 19, 0}, {"1B", look.Set{Kind: "glamour", Size: 88}, 0, 32},
		{"3B", look.Set{}, 0, 0}, {"3B", look.Set{Kind: "straight"}, 0, 0}, {"2B", look.Set{Kind: "waves", Size: 110}, 0, 0},
	} {
		l := long.On(want.texture)
		l.Recipe.Set = want.set
		c := consult(t, l)
		c.Look.Recipe.Set.Size /= 3 // A recipe that says otherwise changes nothing.
		if written := card.Write(c); written.Feature("perm").MM != want.rod || written.Feature("iron").MM != want.barrel {
			t.Errorf("%+v: %+v, %+v", want, written.Feature("perm"), written.Feature("iron"))
		}
	}
	for _, texture := range []hair.Texture{"1B", "3C"} {
		for _, barrel := range []float32{10, 16, 38} {
			stroke := &look.Brush{Tool: "iron"}
			for cell := 2000; cell < 3000; cell++ {
				stroke.Touches = append(stroke.Touches, look.Touch{Cell: cell, Amount: barrel, From: 200})
			}
			if iron := card.Write(consult(t, long.On(texture).With(look.Edit{Brush: stroke}))).Feature("iron"); iron.MM != float64(barrel) {
				t.Errorf("a %g mm iron on part of %s hair reads %+v", barrel, texture, iron)
			}
		}
	}
}
