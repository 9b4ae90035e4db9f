package fit

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/sim"
	"digitalsalon/engine/strands"
)

// saved describes a recipe, and takes it through its file.
func saved(t *testing.T, r look.Recipe) look.Look {
	t.Helper()
	r, err := Describe(enginetest.Heads(), r, Title{ID: "mine", Name: "Mine"})
	if err != nil {
		t.Fatal(err)
	}
	file, err := r.File()
	if err == nil {
		r, err = look.ParseRecipe(r.ID, file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return look.Of(r)
}

func imported(t *testing.T, f *strands.File) look.Look {
	t.Helper()
	r, _, err := Style(enginetest.Heads(), f, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return saved(t, r)
}

func grow(t *testing.T, l look.Look) (*head.Head, *hair.Hair) {
	h := enginetest.Head(t, l)
	return h, groom.Grow(h, l, groom.Density{}).After(l.Edits)
}

func cardOf(t *testing.T, l look.Look) card.Card {
	h, grown := grow(t, l)
	return card.Measure(h, grown, l.Shade())
}

func TestLengthsSurviveAndLeftStaysLeft(t *testing.T) {
	var left look.Cut
	for cell := range 6400 {
		if cell%80 >= 46 {
			left = append(left, look.CutCell{Cell: cell, Keep: 30})
		}
	}
	l := enginetest.Look(t, "blunt-bob").With(look.Edit{Cut: left})
	f := fileOf(t, l)
	disguise(f, Seating{Unit: 0.01, Up: "+z", Front: "-y"})
	want, got := cardOf(t, l), cardOf(t, imported(t, f))
	for name, zone := range want.Zones {
		if math.Abs(got.Zones[name].Stretched-zone.Stretched) > 3+0.15*zone.Stretched {
			t.Errorf("%s went from %+v to %+v", name, zone, got.Zones[name])
		}
	}
}

func TestACoilIsMeasured(t *testing.T) {
	for _, texture := range hair.Textures()[3:] {
		curl, helix := texture.Curl(), geom.Line{}
		for angle := float32(0); angle < 7*2*geom.Pi; angle += 0.3 {
			helix = append(helix, geom.V(0.08+curl.Width/2*geom.Cos(angle), -curl.Pitch*angle/(2*geom.Pi), curl.Width/2*geom.Sin(angle)))
		}
		g := uncoil(helix)
		if got := textureOf([]look.Guide{g}); got != texture || geom.Abs(g.Line.Length()*g.Stretch/helix.Length()-1) > 0.01 ||
			geom.Abs(g.Radius[len(g.Radius)/2]/(curl.Width/2)-1) > 0.15 {
			t.Errorf("%s came out as %s, with stretch %g and radii %v", texture, got, g.Stretch, g.Radius)
		}
	}
}

func TestImportedCurlsGrowOnAnyHeadAndAreCutAndBlown(t *testing.T) {
	l := imported(t, fileOf(t, enginetest.Look(t, "ringlets")))
	if l.Recipe.Texture.Family() != "curly" || !strings.Contains(l.Recipe.Caption, "curly") || l.Recipe.Falls != cardOf(t, l).Falls {
		t.Errorf("it is %s and %s: %s", l.Recipe.Texture, l.Recipe.Falls, l.Recipe.Caption)
	}
	for _, l.Face = range []string{"cocoa", "olive"} {
		h, grown := grow(t, l)
		if grown.Count() < 10000 || grown.Count() > 80000 {
			t.Errorf("%d strands", grown.Count())
		}
		enginetest.CheckHair(t, h, grown)
		if shortest := grown.Locks[len(grown.Locks)-1]; shortest.Length() < 0.01 {
			t.Errorf("%s: the lock at %v is %g m long", l.Face, shortest.Line[0], shortest.Length())
		}
	}
	whole := cardOf(t, l).Zones["top"]
	if trimmed := cardOf(t, l.With(look.Edit{Trim: 50})).Zones["top"]; math.Abs(whole.Stretched-trimmed.Stretched-50) > 1 {
		t.Errorf("50 mm off %+v left %+v", whole, trimmed)
	}
	coily := l
	coily.Recipe = l.Recipe.On("4C")
	if got := cardOf(t, coily).Zones["top"]; math.Abs(got.Stretched/whole.Stretched-1) > 0.02 || got.Dry > 0.25*got.Stretched {
		t.Errorf("on 4C, %+v became %+v", whole, got)
	}

	h, grown := grow(t, l)
	moving := sim.New(kernel.NewRunner(kernel.Fastest()), h, grown, sim.Typical(l.Recipe.Texture, l.Recipe.Finish.Hold).Params(), sim.Upright(), 0)
	for range 15 {
		moving.Step(sim.Upright(), geom.Vec3{})
	}
	still := moving.Speed()
	for range 15 {
		moving.Step(sim.Upright(), geom.V(6, 0, 0))
	}
	if blown := moving.Speed(); !(still < 0.01 && blown > 0.03 && blown < 5) {
		t.Errorf("it moves at %g m/s in still air and %g in wind", still, blown)
	}
}

func TestScalpThatTheFileLeavesBareStaysBare(t *testing.T) {
	l := enginetest.Look(t, "pixie")
	whole, crest := fileOf(t, l), &strands.File{Label: strands.Label{Texture: "1A", Face: l.Face}}
	for _, strand := range whole.Sample {
		if geom.Abs(strand[0].X) < 0.015 {
			crest.Sample = append(crest.Sample, strand)
		}
	}
	l = imported(t, crest)
	if zones := cardOf(t, l).Zones; zones["left"].Stretched != 0 || zones["top"].Longest < 30 || !strings.Contains(l.Recipe.Caption, "shaved") {
		t.Errorf("got %+v: %s", zones, l.Recipe.Caption)
	}
}

func TestALookKeepsItsCutsExactly(t *testing.T) {
	copper, _ := hair.FindColour("copper")
	l := enginetest.Look(t, "shag").With(look.Edit{Trim: 25}).With(look.Edit{Colour: &copper})
	for _, cell := range []int{3000, 3300} { // The second time it is itself an import.
		l = l.With(look.Edit{Cut: look.Cut{{Cell: cell, Keep: 41.5}}})
		r, err := FromLook(l)
		if err != nil {
			t.Fatal(err)
		}
		_, want := grow(t, l)
		l = saved(t, r)
		if _, got := grow(t, l); !reflect.DeepEqual(got, want) || l.Shade().Name != "copper" {
			t.Errorf("the hair changed, in %s", l.Shade().Name)
		}
	}
}

func TestWildStrandsStillGrowFiniteAndRooted(t *testing.T) {
	for seed, count := range []int{12, 63, 65, 300} {
		f := &strands.File{}
		for k, root := range usualHead(t).Scalp.Roots(count, geom.Dice(seed)) {
			dice, line := geom.Dice(seed).For(k), geom.Line{root.Position}
			stride := 0.2 * dice.Unit(0) * dice.Unit(1) * dice.Unit(2)
			for i := range int(70 * dice.Unit(3) * dice.Unit(4)) { // Some stay put, double back or run through the head.
				line = append(line, line[i].AddScaled(dice.For(i).Vec(0).AddScaled(root.Normal, 0.4), stride*float32(i%3)))
			}
			f.Sample = append(f.Sample, line)
		}
		r, _, err := Style(enginetest.Heads(), f, Options{})
		if err != nil {
			t.Fatal(err)
		}
		r.Strands = 10000
		h, grown := grow(t, look.Of(r).With(look.Edit{Trim: 10}))
		enginetest.CheckHair(t, h, grown)
	}
}

func TestAnyNameGivesASafeID(t *testing.T) {
	for name, want := range map[string]string{
		" Sintel's  Bob ": "sintel-s-bob", "../../etc/x": "etc-x", "허쉬 컷": "허쉬-컷", "Cafe\u0301": "café", "-rf": "rf", "✂️": "style-", "..": "style-",
		strings.Repeat("髪", 60): "style-", "": "", "a\x1bb": "", "\xff": "", strings.Repeat("a", 61): "",
	} {
		got, err := NewTitle(name, "")
		if (err != nil) != (want == "") || err == nil && got.ID != want && (want != "style-" || len(got.ID) != 14) {
			t.Errorf("%q gave %q, %v", name, got.ID, err)
		}
	}
}
