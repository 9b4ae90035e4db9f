package sprout_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/sprout"
)

type client struct {
	look.Look
	head   *head.Head
	styled *hair.Hair
	bed    *sprout.Bed
}

func seat(t *testing.T, heads *head.Source, face string, texture hair.Texture, strands int) client {
	l := enginetest.Look(t, "crew")
	l.Face, l.Recipe = face, l.Recipe.On(texture)
	h, err := heads.Head(l.Person())
	if err != nil {
		t.Fatal(err)
	}
	return client{l, h, groom.Grow(h, l, groom.Density{Locks: 200, StrandsPerLock: strands}).After(nil), sprout.NewBed(h, l)}
}

func (c client) after(edits ...look.Edit) *hair.Hair { return c.bed.Add(c.styled, edits) }

// roots returns the grown strands' roots on the chart.
func (c client) roots(grown *hair.Hair) (roots []geom.Vec3) {
	for _, lock := range grown.Locks {
		for _, s := range lock.Strands {
			if lock.Source != hair.Styled && s.Length > 0 {
				roots = append(roots, c.head.Chart(s.Root))
			}
		}
	}
	return roots
}

func stroke(brush float32, erase bool, dabs ...look.Dab) look.Edit {
	return look.Edit{Growth: &look.Growth{Dabs: dabs, Brush: brush, Erase: erase, Params: look.DefaultGrowth()}}
}

func everywhere(erase bool) look.Edit {
	var dabs []look.Dab
	for i := range 18 * 9 {
		dabs = append(dabs, look.Dab{float32(i%18*20 - 180), float32(i/18*20 - 80)})
	}
	return stroke(40, erase, dabs...)
}

func TestEveryReadyBeardGrowsAndLeavesTheCutAlone(t *testing.T) {
	for _, c := range []client{seat(t, enginetest.Heads(), "olive", "1B", 24), seat(t, enginetest.Heads(), "umber", "4C", 8), seat(t, head.Mannequin(), "olive", "3A", 3)} {
		shaven := card.Measure(c.head, c.styled, c.Colour)
		for _, name := range look.Beards()[1:] {
			grown := c.after(look.Beard("long"), look.Beard(name))
			enginetest.CheckHair(t, c.head, grown)
			measured := card.Measure(c.head, grown, c.Colour)
			if b := measured.Beard; b == nil || b.Name != name || b.Dry < 1 || b.Stretched < b.Dry || name != "long" && b.Longest > 80 {
				t.Fatalf("%s on %s is %+v", name, c.Face, b)
			}
			if measured.Beard = nil; !reflect.DeepEqual(measured, shaven) {
				t.Errorf("%s changes the card to %+v", name, measured)
			}
		}
		if c.after(look.Beard("full"), look.Beard("none")) != c.styled || c.after(look.Beard("full"), everywhere(true)) != c.styled {
			t.Error("shaving or erasing leaves something")
		}
	}
}

func TestNothingGrowsOnEyesLipsEarsOrCape(t *testing.T) {
	c := seat(t, enginetest.RealHeads(t), "olive", "1B", 8)
	grown := c.after(everywhere(false))
	for _, lock := range grown.Locks {
		if lock.Source != hair.Styled && c.head.Cape.Distance(lock.Line[0]) < 0.003 {
			t.Fatalf("a lock grows on the cape at %v", lock.Line[0])
		}
	}
	roots, ear := c.roots(grown), c.head.Chart(c.head.Landmarks.Ear)
	if len(roots) < 50000 {
		t.Fatalf("only %d hairs grew", len(roots))
	}
	for _, p := range roots {
		p.X = geom.Abs(p.X)
		eye, lips := geom.V((p.X-32)/16, p.Y/7, 0).Len() < 1, geom.V(p.X/22, (p.Y+70)/7, 0).Len() < 1
		if p.Z > 40 && (eye || lips) || p.Dist(ear) < 8 {
			t.Fatalf("a hair grows at %v", p)
		}
	}
}

func TestAStrokeKeepsItsPlaceOnAnyHeadAtAnyQuality(t *testing.T) {
	first := seat(t, enginetest.Heads(), "olive", "1B", 24)
	moustache := stroke(4, false, sprout.DabAt(first.head, geom.V(0.008, first.head.Landmarks.Lip+0.014, 0.1)))
	for _, c := range []client{first, seat(t, enginetest.Heads(), "umber", "4C", 9), seat(t, head.Mannequin(), "olive", "2A", 40)} {
		roots := c.roots(c.after(moustache))
		if box := geom.BoxOf(roots); len(roots) < 30 || box.Min.X < 0 || box.Max.X > 16 || box.Min.Y < head.ChartLipTop-4 || box.Max.Y > head.ChartNose+2 {
			t.Errorf("on %s %d hairs grow within %v", c.Face, len(roots), box)
		}
	}
}

func TestCurlShrinksABeardAndWeeksLengthenIt(t *testing.T) {
	beard := func(c client, edits ...look.Edit) *card.Beard {
		return card.Measure(c.head, c.after(edits...), c.Colour).Beard
	}
	straight, coily := seat(t, enginetest.Heads(), "olive", "1A", 24), seat(t, enginetest.Heads(), "olive", "4B", 24)
	if a, b := beard(straight, look.Beard("full")), beard(coily, look.Beard("full")); a.Stretched != a.Dry || b.Dry >= a.Dry || b.Stretched < 1.3*b.Dry {
		t.Errorf("straight is %+v, and coily %+v", a, b)
	}
	if b := beard(straight, look.Beard("stubble"), look.Edit{Weeks: 4}); b.Dry < 8 || b.Dry > 14 {
		t.Errorf("stubble is %g mm after four weeks", b.Dry)
	}
}

// One bed lives through many edits and undos, and must agree with a new one.
func TestAnyEditsReplayFromJSON(t *testing.T) {
	c := seat(t, head.Mannequin(), "olive", "2C", 2)
	var edits []look.Edit
	rapid.Check(t, func(r *rapid.T) {
		e := stroke(rapid.Float32Range(1, 40).Draw(r, "brush"), rapid.Bool().Draw(r, "erase"),
			look.Dab{rapid.Float32Range(-180, 180).Draw(r, "turn"), rapid.Float32Range(-90, 90).Draw(r, "up")})
		if e.Growth.Params = anyParams(r); rapid.IntRange(0, 3).Draw(r, "kind") == 0 {
			e = look.Beard(rapid.SampledFrom(look.Beards()).Draw(r, "beard"))
		}
		edits = append(edits[:min(len(edits), rapid.IntRange(0, 5).Draw(r, "kept"))], e)
		c.Edits = edits
		text, _ := json.Marshal(c.Look)
		var stored look.Look
		if err := json.Unmarshal(text, &stored); err != nil || stored.Check() != nil {
			r.Fatal(err, stored.Check())
		}
		grown := c.after(edits...)
		if err := enginetest.HairFault(c.head, grown); err != nil {
			r.Fatal(err)
		}
		if again := sprout.NewBed(c.head, stored).Add(c.styled, stored.Edits); again.Total() != grown.Total() || !reflect.DeepEqual(again.Grown, grown.Grown) {
			r.Fatal("it replays to other hair")
		}
	})
}

func TestABadStrokeIsRefused(t *testing.T) {
	heavy, l := stroke(9, false, look.Dab{}), enginetest.Look(t, "crew")
	heavy.Growth.Params.Gravity = 7
	for i, e := range []look.Edit{
		heavy, look.Beard("huge"), stroke(9, false), stroke(0, false, look.Dab{}), stroke(9, true, look.Dab{0, 91}), stroke(9, true, make([]look.Dab, look.MaxDabs+1)...),
	} {
		if l.With(e).Check() == nil {
			t.Errorf("edit %d is accepted", i)
		}
	}
}
