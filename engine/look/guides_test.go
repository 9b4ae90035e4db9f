package look

import (
	"strings"
	"testing"

	"digitalsalon/engine/geom"
)

func twoGuides() []Guide {
	return []Guide{
		{Line: geom.Line{{Y: 0.1}, {X: 0.01234, Y: 0.11}}, Stretch: 1},
		{geom.Line{{X: -0.07}, {X: -0.08, Y: -0.1}, {X: -0.08, Y: -0.2}}, []float32{0, 0.004, 0.005}, []float32{1, -40, -81}, 2.5, 0.1, 0.002},
	}
}

func TestGuidesComeBackToATenthOfAMillimetre(t *testing.T) {
	want := twoGuides()
	packed, err := PackGuides(want, "3C")
	got, texture, _ := packed.Unpack()
	if err != nil || texture != "3C" || len(got) != 2 || got[0].Line[1].Dist(want[0].Line[1]) > 1e-4 || len(got[0].Phase) > 0 ||
		got[1].Line[2].Dist(want[1].Line[2]) > 1e-4 || geom.Abs(got[1].Phase[2]+81) > 0.03 || geom.Abs(got[1].Stretch-2.5) > 0.003 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestDamagedImportsNameTheirKey(t *testing.T) {
	good, _ := PackGuides(twoGuides(), "3C")
	for want, imported := range map[string]Imported{
		"imported.guides is damaged":       {Guides: good[:len(good)-6]},
		"imported.guides is not in a form": {Guides: "2" + good[1:]},
		"imported.guides is larger":        {Guides: Guides(pack(make([]byte, 2*mostUnpacked)))},
		"imported.cuts is damaged":         {Cuts: Cuts(pack([]byte(`[{"cut":[{"cell":99999,"mm":1}]}]`)))},
	} {
		if err := imported.check(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func FuzzGuides(f *testing.F) {
	var c coder
	c.all(twoGuides(), "3C")
	f.Add(c.data)
	f.Fuzz(func(t *testing.T, data []byte) {
		guides, _, _ := Guides(pack(data)).Unpack()
		for _, g := range guides {
			if len(g.Line) < 2 || !(g.Line.Length() < 2) || len(g.Phase) != len(g.Radius) || !(g.Stretch > 0.9) {
				t.Errorf("it passed %+v", g)
			}
		}
	})
}
