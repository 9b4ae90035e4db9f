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
		"long wavy hair": "beach-waves", "curls": "ringlets", "I'd like an afro": "afro", "a mid fade, please": "skin-fade",
		"tied up in a pony": "ponytail", "poneytail": "ponytail", "buzzed": "buzz", "bob without a fringe": "wavy-lob",
		"long, but not straight": "beach-waves", "4c": "afro", "shoulder-length with curtain bangs": "shag",
		"ｐｉｘｉｅ": "pixie", "textured crop for a guy": "french-crop",
	} {
		matches, err := c.Search(request, 3)
		if err != nil || len(matches) != 3 || matches[0].ID != want {
			t.Errorf("%q: got %v %v, want %s", request, matches[:min(1, len(matches))], err, want)
		}
	}
}

func TestEachStyleIsFoundByItsName(t *testing.T) {
	c := enginetest.Catalog(t)
	for _, style := range c.Styles() {
		if matches, err := c.Search(style.Name, 1); err != nil || matches[0].ID != style.ID {
			t.Errorf("%q finds %v, %v", style.Name, matches, err)
		}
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
	f.Fuzz(func(t *testing.T, request string) {
		matches, err := c.Search(request, 3)
		if err == nil && (len(matches) != 3 || !(matches[0].Score >= matches[1].Score)) {
			t.Errorf("got %v", matches)
		}
	})
}
