package hair

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestEachLevelIsLighterThanTheLastInEveryTone(t *testing.T) {
	for tone := range tones {
		for level := 2; level <= len(levels); level++ {
			if darker, lighter := pigmented(level-1, tone).Albedo(), pigmented(level, tone).Albedo(); lighter.X <= darker.X || lighter.Y <= darker.Y {
				t.Errorf("%s: level %d is %v, and the one below it %v", tone, level, lighter, darker)
			}
		}
	}
}

func TestTonesLeanTheWayTheyAreNamed(t *testing.T) {
	for level := 4; level <= len(levels); level++ {
		redness := func(tone string) float32 { a := pigmented(level, tone).Albedo(); return a.X / a.Y }
		coolness := func(tone string) float32 { a := pigmented(level, tone).Albedo(); return a.Z / a.Y }
		if !slices.IsSorted([]float32{redness("ash"), redness("natural"), redness("copper"), redness("red")}) ||
			!slices.IsSorted([]float32{coolness("gold"), coolness("natural"), coolness("ash"), coolness("violet")}) {
			t.Errorf("the tones of level %d are out of order", level)
		}
	}
}

func TestReleasedNamesKeepTheirLevelAndLook(t *testing.T) {
	for _, was := range []Shade{
		{"black", 1, "", 0x1c1816}, {"dark brown", 3, "", 0x38261c}, {"chocolate", 4, "", 0x52331f}, {"light brown", 5, "", 0x765336},
		{"caramel", 7, "", 0x9c7046}, {"honey blonde", 8, "", 0xbd9468}, {"ash blonde", 9, "", 0xc2a98e}, {"platinum", 10, "", 0xe4ccb6},
		{"auburn", 5, "", 0x70361e}, {"copper", 7, "", 0x9c5a34}, {"burgundy", 4, "", 0x5c1626}, {"red", 6, "", 0x9e1f1c},
		{"silver", 9, "", 0xb4b5b8}, {"pink", 9, "", 0xe09aa4}, {"violet", 5, "", 0x5f3a86}, {"blue", 4, "", 0x244a86},
	} {
		now, ok := FindColour(was.Name)
		if off := now.Albedo().Sqrt().Dist(was.Albedo().Sqrt()); !ok || now.Name != was.Name || now.Level != was.Level || off > 0.06 {
			t.Errorf("%s is now %s, level %d, %06x, which is %.3f off", was.Name, now, now.Level, now.RGB, off)
		}
	}
}

func TestEveryOtherNameIsOfAShade(t *testing.T) {
	for other, name := range otherNames {
		if c, ok := FindColour(other); !ok || c.Name != name {
			t.Errorf("%q gives %q, not %q", other, c, name)
		}
	}
}

func TestAColourIsReadBackFromItsName(t *testing.T) {
	shade := rapid.OneOf(rapid.SampledFrom(named), rapid.Custom(func(t *rapid.T) Shade {
		blend := rapid.SliceOfNDistinct(rapid.SampledFrom(slices.Sorted(maps.Keys(tones))), 1, 2, rapid.ID).Draw(t, "tones")
		c, _ := FindColour(fmt.Sprintf("Level %d %s", rapid.IntRange(1, 10).Draw(t, "level"), strings.Join(blend, " ")))
		return c.Shade
	}))
	rapid.Check(t, func(t *rapid.T) {
		c := Colour{Shade: shade.Draw(t, "base"), Grey: rapid.IntRange(0, 100).Draw(t, "grey")}
		for _, technique := range rapid.SliceOfDistinct(rapid.SampledFrom(Techniques()), rapid.ID).Draw(t, "techniques") {
			c.Placed = append(c.Placed, Placement{technique, shade.Draw(t, "placed")})
		}
		if again, ok := FindColour(c.String()); !ok || !again.Equal(c) {
			t.Fatalf("%q came back as %q", c, again)
		}
	})
}

func TestBadColoursSayWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"": "no colour", "mauve": `"mauve"`, "level 0": "no level 0", "level 7 sparkly": `"sparkly"`, "101% grey": "not 101",
		"not red": "rules", "red with roots": `"roots"`, strings.Repeat("red ", 200): "at most",
	} {
		if _, err := ParseOrder(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
	for _, c := range []Colour{{Grey: -1}, {Placed: []Placement{{Technique: "stripes"}}}, {Placed: []Placement{{Technique: Tips}, {Technique: Tips}}}} {
		if c.Check() == nil {
			t.Errorf("%#v passes", c)
		}
	}
}

func FuzzParseOrder(f *testing.F) {
	f.Add("copper level seven with 20% gray, not tips and a money piece in very light ash blonde")
	f.Add("salt and pepper with dark roots, black at the ends")
	f.Fuzz(func(t *testing.T, text string) {
		if order, err := ParseOrder(text); err == nil {
			if c := order.On(Palette()[0]); c.Check() != nil || c.Level < 1 || c.Level > 10 {
				t.Errorf("got %#v", c)
			}
		}
	})
}
