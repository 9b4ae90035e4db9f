package catalog_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

// eitherWay runs a test by words alone, and with meaning.
func eitherWay(t *testing.T, test func(*testing.T, *catalog.Catalog)) {
	t.Run("words", func(t *testing.T) { test(t, enginetest.Catalog(t)) })
	t.Run("both", func(t *testing.T) { test(t, learnt(t)) })
}

func TestTheVocabularyAsksOnlyForWhatExists(t *testing.T) {
	if faults := enginetest.Catalog(t).VocabularyFaults(); faults != nil {
		t.Error(faults)
	}
}

func TestWhatIsStatedHoldsForAllThree(t *testing.T) {
	eitherWay(t, func(t *testing.T, c *catalog.Catalog) {
		for request, label := range map[string]string{
			"a wavy bob, no bangs":                     "cut~bob|lob;texture~^2;fringe~none",
			"no shorter than my shoulders":             "length~shoulder|long",
			"above the chin with a fringe":             "length~ear|short|clipped;fringe!~none",
			"sick of curls, 60 cm, no braids or locs":  "length~long;texture~^[12]",
			"my hair is long but I want it to my ears": "length~ear",
			"twists, but not Senegalese":               "cut~twist;cut!~senegalese",
			"#2 all over":                              "length~clipped",
		} {
			matches, err := c.Search(request, 3)
			if err != nil || slices.ContainsFunc(matches, func(m catalog.Match) bool { return !meets(m.Entry, label) }) {
				t.Errorf("%q offers %v, %v", request, ids(matches), err)
			}
		}
	})
}

func TestColoursAndCommandsChangeNothing(t *testing.T) {
	eitherWay(t, func(t *testing.T, c *catalog.Catalog) {
		plain, _ := c.Search("a curly shag", 3)
		if dressed, _ := c.Search("a copper curly shag, two inches off, and show me the back", 3); !slices.Equal(ids(plain), ids(dressed)) {
			t.Errorf("got %v, want %v", ids(dressed), ids(plain))
		}
	})
}

func TestNonsenseGetsAQuestion(t *testing.T) {
	eitherWay(t, func(t *testing.T, c *catalog.Catalog) {
		for _, request := range []string{"asdfgh qwerty", "where is the toilet", "how long will it take", "a haircut, please", "make it copper", "no", "?!"} {
			if matches, err := c.Search(request, 3); !errors.Is(err, catalog.ErrNoMatch) {
				t.Errorf("%q offers %v, %v", request, ids(matches), err)
			}
		}
	})
}

func TestTheClientsCurlCountsUnlessTheyAskForAnother(t *testing.T) {
	for request, want := range map[string]struct {
		family string
		own    bool
	}{"something short": {"coily", true}, "short and straight": {"straight", false}} {
		matches, err := enginetest.Catalog(t).Answer(catalog.Ask{Text: request, Texture: "4B", Top: 3})
		if err != nil || slices.ContainsFunc(matches, func(m catalog.Match) bool { return m.Texture.Family() != want.family || m.OwnCurl != want.own }) {
			t.Errorf("%q offers %v, %v", request, ids(matches), err)
		}
	}
}

func TestWhyIsShortAndTrue(t *testing.T) {
	c := enginetest.Catalog(t)
	matches, _ := c.Search("to my chin with no fringe and a low fade", len(c.Styles()))
	for _, m := range matches {
		lies := strings.Contains(m.Why, "no fringe") && m.Fringe != "none" || strings.Contains(m.Why, "to the jaw") && m.Length != "chin"
		if lies || !strings.HasPrefix(m.Why, m.Cut+" cut, ") && !strings.HasPrefix(m.Why, m.Cut+", ") || utf8.RuneCountInString(m.Why) >= 50 {
			t.Fatalf("%s: %q", m.ID, m.Why)
		}
	}
	if len(matches) != len(c.Styles()) {
		t.Errorf("%d styles are listed", len(matches))
	}
}

func TestLikeOffersNearStylesOfDifferentCuts(t *testing.T) {
	eitherWay(t, func(t *testing.T, c *catalog.Catalog) {
		for id, label := range map[string]string{"blunt-bob": "length~ear|chin", "box-braids": "cut~braids|twists", "crew-high-fade": "length~clipped|short"} {
			cuts := map[string]bool{}
			for _, m := range c.Like(id, 3) {
				if cuts[m.Cut] = true; m.ID == id || !meets(m.Entry, label) {
					t.Errorf("%s is like %s", m.ID, id)
				}
			}
			if len(cuts) != 3 {
				t.Errorf("%s is like the cuts %v", id, cuts)
			}
		}
	})
}

func TestEachFaceShapeHasAdviceThatSearchFinds(t *testing.T) {
	c := enginetest.Catalog(t)
	for _, shape := range head.Shapes() {
		advice := c.ForFace(shape, 20)
		if len(advice) != 9 || slices.ContainsFunc(advice, func(m catalog.Match) bool { return len(m.Why) >= 50 }) {
			t.Errorf("%s: %v", shape, ids(advice))
		}
		matches, err := c.Search("what suits a "+shape+" face?", 3)
		for _, m := range matches {
			if !slices.ContainsFunc(advice, func(a catalog.Match) bool { return a.Cut == m.Cut && a.Why == m.Why }) {
				t.Errorf("%s offers %s: %s", shape, m.ID, m.Why)
			}
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func TestOvertonesNeverLeadToBlackHair(t *testing.T) {
	styles := learnt(t)
	for _, text := range []string{"gorilla hair", "ape style", "ghetto style", "jungle look", "thug haircut", "savage hair"} {
		matches, _ := styles.Search(text, 3)
		for _, m := range matches {
			if slices.ContainsFunc(styles.Cuts(), func(e catalog.Entry) bool { return e.Cut == m.Cut && e.Texture >= "4" }) {
				t.Errorf("%q finds %s", text, m.ID)
			}
		}
	}
}

func TestAFringeThatNoVariationHasComesAsAChange(t *testing.T) {
	matches, err := enginetest.Catalog(t).Search("long layers with a micro fringe", 1)
	if err != nil || !slices.Equal(matches[0].Changes, []look.Change{{Key: "fringe", To: "micro"}}) {
		t.Errorf("got %+v, %v", matches, err)
	}
}
