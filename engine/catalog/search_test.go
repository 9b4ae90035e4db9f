package catalog_test

import (
	"errors"
	"strings"
	"testing"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/enginetest"
)

func TestSearchByWords(t *testing.T) {
	c := enginetest.Catalog(t)
	for request, want := range map[string]string{
		"a blunt bob with bangs": "blunt-bob", "PIXIE!": "pixie", "a pixi cut": "pixie", "long and layered": "long-layers",
		"I'd like an afro": "afro", "tied up in a pony": "ponytail", "poneytail": "ponytail", "buzzed": "buzz",
		"ｐｉｘｉｅ": "pixie", "textured crop for a guy": "french-crop", "a long pixie, please": "long-pixie",
		"a longer pixie": "pixie-longer", "crew cut with a high fade": "crew-high-fade", "jumbo box braids": "box-braids-jumbo",
		"short box braids": "box-braids-shorter", "low ponytail": "ponytail-nape", "blunt bob, no bangs": "blunt-bob-no-fringe",
		"long layers on 3b hair with curtain bangs": "long-layers-3b-curtain-fringe",
	} {
		matches, err := c.Search(request, 3)
		if err != nil || len(matches) != 3 || matches[0].ID != want {
			t.Errorf("%q: got %v %v, want %s", request, matches[:min(1, len(matches))], err, want)
		}
	}
}

func TestTraitsChooseVariationsOfThreeCuts(t *testing.T) {
	for request, fits := range map[string]func(catalog.Entry) bool{
		"bob":                                func(e catalog.Entry) bool { return e.Choice.Changes() == 0 && strings.Contains(e.Name, "ob") },
		"curly bob":                          func(e catalog.Entry) bool { return e.Texture.Family() == "curly" && e.Choice.Changes() <= 1 },
		"long wavy hair":                     func(e catalog.Entry) bool { return e.Length == "long" && e.Traits.Curl == 1 },
		"long, but not straight":             func(e catalog.Entry) bool { return e.Length == "long" && e.Traits.Curl > 0 },
		"4c":                                 func(e catalog.Entry) bool { return e.Texture == "4C" },
		"a mid fade, please":                 func(e catalog.Entry) bool { return e.Traits.Fade == "mid" || e.Traits.Fade == "skin" },
		"long, parted on the left":           func(e catalog.Entry) bool { return strings.HasSuffix(e.Traits.Parting, "left") },
		"shoulder-length with curtain bangs": func(e catalog.Entry) bool { return e.Length == "shoulder" && e.Fringe == "curtain" },
	} {
		matches, err := enginetest.Catalog(t).Search(request, 3)
		cuts := map[string]bool{}
		for _, m := range matches {
			if cuts[m.Cut] = true; !fits(m.Entry) {
				t.Errorf("%q offers %s", request, m.ID)
			}
		}
		if err != nil || len(cuts) != 3 {
			t.Errorf("%q offers the cuts %v, %v", request, cuts, err)
		}
	}
}

func TestEachCutIsFoundByItsNames(t *testing.T) {
	c := enginetest.Catalog(t)
	finds := func(request, id string) {
		if matches, err := c.Search(request, 1); err != nil || matches[0].ID != id {
			t.Errorf("%q finds %v, %v", request, matches, err)
		}
	}
	for _, cut := range c.Cuts() {
		for _, request := range []string{cut.Name, cut.Cut, "I would like the " + cut.Name + ", please"} {
			finds(request, cut.ID)
		}
	}
	for _, style := range enginetest.Sample(t, 100) {
		finds(style.Name, style.ID)
	}
}

func TestWhatIsRuledOutIsNotOffered(t *testing.T) {
	matches, err := enginetest.Catalog(t).Search("short, no bangs", 3)
	for _, m := range matches {
		if m.Fringe != "none" {
			t.Errorf("%s has a fringe", m.ID)
		}
	}
	if err != nil {
		t.Error(err)
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	c := enginetest.Catalog(t)
	for request, want := range map[string]string{"": "empty", " \t": "empty", strings.Repeat("bob ", 2500): "limit is 500"} {
		if _, err := c.Search(request, 3); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.10q: got %v", request, err)
		}
	}
	if _, err := c.Search("quarterly tax return", 3); !errors.Is(err, catalog.ErrNoMatch) {
		t.Errorf("nonsense gave %v", err)
	}
}

func FuzzSearch(f *testing.F) {
	c := enginetest.Catalog(f)
	f.Add("not too short, no 3c \xff bängs")
	f.Add("a curly shag with a fringe, no fringe, shorter, straighter, long, softer")
	f.Fuzz(func(t *testing.T, request string) {
		matches, err := c.Search(request, 3)
		if err == nil && (len(matches) != 3 || !(matches[0].Score >= matches[1].Score)) {
			t.Errorf("got %v", matches)
		}
	})
}
