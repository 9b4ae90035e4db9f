package visit

import (
	"math"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/kernel"
)

func visitOf(t *testing.T, id string) *Visit {
	t.Helper()
	v, err := (&Salon{Heads: enginetest.Heads(), Backend: kernel.Fastest()}).Begin(Draft{Look: enginetest.Look(t, id)})
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func cardAfter(t *testing.T, v *Visit, text string) card.Card {
	t.Helper()
	if reply, err := v.Say(text); err != nil || !reply.Understood {
		t.Fatalf("%q: %+v, %v", text, reply, err)
	}
	rest := v.Studio.Rest()
	return card.Measure(rest.Head, rest.Hair, rest.Look.Shade())
}

func TestWordsCutThePartThatTheyName(t *testing.T) {
	v := visitOf(t, "one-length")
	before, after := cardAfter(t, v, "don't trim it").Zones, cardAfter(t, v, "5 cm shorter at the back").Zones
	for zone, want := range map[string]float64{"back": 50, "nape": 50, "top": 0, "fringe": 0} {
		if off := before[zone].Stretched - after[zone].Stretched; math.Abs(off-want) > 2.5 {
			t.Errorf("%.1f mm came off the %s", off, zone)
		}
	}
	if c := cardAfter(t, v, "cut it to my chin"); c.Falls != "chin" {
		t.Errorf("it falls to %q", c.Falls)
	}
}

func TestASpokenGuardIsWhatTheCardReads(t *testing.T) {
	for _, id := range []string{"side-part", "skin-fade", "high-and-tight"} {
		v := visitOf(t, id)
		before, after := cardAfter(t, v, "no wind").Zones, cardAfter(t, v, "number 2 on the sides").Zones
		if math.Abs(after["left"].Stretched-6) > 0.3 || math.Abs(after["right"].Stretched-6) > 0.3 || math.Abs(after["top"].Stretched/before["top"].Stretched-1) > 0.1 {
			t.Errorf("%s reads %+v", id, after)
		}
	}
}

func TestSeveralThingsInOneSentence(t *testing.T) {
	v := visitOf(t, "long-layers")
	c := cardAfter(t, v, "my hair is 3C, add curtain bangs and make it copper, then create some wind")
	if l := v.Draft().Look; c.Texture != "3C" || c.Colour.Name != "copper" || l.Chosen("fringe") != "curtain" || !v.Studio.Controls.Wind || len(v.Draft().Words()) != 1 {
		t.Errorf("got %s %s, with a %s fringe", c.Texture, c.Colour.Name, l.Chosen("fringe"))
	}
	if cardAfter(t, v, "undo"); len(v.Draft().Words()) != 0 {
		t.Errorf("the words %q outlast their edit", v.Draft().Words())
	}
	if cardAfter(t, v, "redo"); len(v.Draft().Words()) != 1 {
		t.Error("the words did not come back with it")
	}
}

func TestANumberThreeReadsTenMillimetres(t *testing.T) {
	for _, id := range []string{"slick-back", "afro"} {
		zones := cardAfter(t, visitOf(t, id), "number 3 all over").Zones
		for _, name := range []string{"top", "crown", "left", "right"} {
			if z := zones[name]; z.Stretched != 10 || z.Guard.String() != "#3 (10 mm)" {
				t.Errorf("%s, %s: %+v", id, name, z)
			}
		}
	}
}

func TestAGuardOnTheSidesSparesTheBeard(t *testing.T) {
	v := visitOf(t, "crew")
	if before, after := cardAfter(t, v, "give me a full beard").Beard, cardAfter(t, v, "number 1 on the sides").Beard; after.Stretched < 0.9*before.Stretched {
		t.Errorf("the beard went from %+v to %+v", before, after)
	}
}
