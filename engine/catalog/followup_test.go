package catalog_test

import (
	"slices"
	"testing"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/look"
)

// findsFirst checks the first result of each request against its label.
func findsFirst(t *testing.T, labels map[string]string) {
	eitherWay(t, func(t *testing.T, c *catalog.Catalog) {
		for request, label := range labels {
			if matches, err := c.Search(request, 3); err != nil || !meets(matches[0].Entry, label) {
				t.Errorf("%q offers %v, %v; want %s", request, ids(matches), err, label)
			}
		}
	})
}

func TestALaterClauseWinsAndTheCutStays(t *testing.T) {
	findsFirst(t, map[string]string{
		"a bob with a fringe, no fringe":                "cut~bob|lob;fringe~none",
		"a bob with a fringe, no fringe, with a fringe": "cut~bob|lob;fringe!~none",
		"a shag, no fringe, curtain bangs":              "cut~^shag;fringe~curtain",
		"long layers, shoulder length":                  "cut~long layers;length~shoulder",
		"long layers, shorter, long":                    "cut~long layers;length~long",
		"short and wavy, long":                          "length~long;texture~^2",
		"a curly shag, straight":                        "cut~shag;texture~^1",
		"long 3b hair, wavy":                            "length~long;texture~^2",
		"shoulder length, with layers at the chin":      "length~shoulder",
	})
}

func TestAComparativeMovesFromWhatWasFound(t *testing.T) {
	findsFirst(t, map[string]string{
		"long layers, shorter":                              "cut~long layers;length~shoulder",
		"long layers, a bit too long":                       "cut~long layers;length~shoulder",
		"a short bob, longer":                               "cut~bob;name~longer",
		"crew cut, longer":                                  "cut~crew;name~longer",
		"long waves, curlier":                               "length~long;texture~^3",
		"long layers, curlier":                              "cut~long layers;texture~^2",
		"long layers, curlier, curlier":                     "cut~long layers;texture~^3",
		"a curly bob, straighter":                           "cut~bob|lob;texture~^[12]",
		"a chin length bob with a fringe, but a bit softer": "cut~bob;length~chin;fringe!~none|blunt|micro",
		"shorter than a bob":                                "length~ear|short",
	})
}

func TestAFringeThatEveryVariationHasGoesAsAChange(t *testing.T) {
	matches, err := enginetest.Catalog(t).Search("a French bob, no fringe", 1)
	if err != nil || matches[0].ID != "french-bob" || !slices.Equal(matches[0].Changes, []look.Change{{Key: "fringe", To: "none"}}) {
		t.Errorf("got %+v, %v", matches, err)
	}
}
