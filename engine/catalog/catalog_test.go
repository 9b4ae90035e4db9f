package catalog_test

import (
	"reflect"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/look"
)

func TestTheBuiltInStylesAreManyDistinctAndMeasured(t *testing.T) {
	c := enginetest.Catalog(t)
	if len(c.Cuts()) < 108 || len(c.Styles()) < 2640 {
		t.Errorf("only %d styles of %d cuts", len(c.Styles()), len(c.Cuts()))
	}
	seen, unmeasured := map[string]string{}, 0
	for _, e := range c.Styles() {
		for _, own := range []string{e.Shape, e.Caption} {
			if other, ok := seen[own]; ok {
				t.Errorf("%s and %s share %q", other, e.ID, own)
			}
			seen[own] = e.ID
		}
		if len(strings.Fields(e.Caption)) > look.MaxCaption || !strings.HasSuffix(e.Caption, ".") {
			t.Errorf("%s has the caption %q", e.ID, e.Caption)
		}
		if e.Traits.Guessed {
			unmeasured++
		}
		found, err := c.Find(strings.ToUpper(e.Name))
		if r := found.Recipe; err != nil || !reflect.DeepEqual(found.Entry, e) || r.ID != e.ID || r.Caption != e.Caption || r.Shape() != e.Shape || look.Of(r).Check() != nil {
			t.Errorf("%s is found as %+v, %v", e.ID, found, err)
		}
	}
	if unmeasured > 0 {
		t.Errorf("%d styles have no measured length; run `make lengths`", unmeasured)
	}
}

func TestReleasedIDsAndNamesStillWork(t *testing.T) {
	for id, name := range map[string]string{
		"afro": "Round afro", "beach-waves": "Beach waves", "blunt-bob": "Blunt bob with a fringe", "buzz": "Buzz cut",
		"french-crop": "French crop", "long-layers": "Long layers", "pixie": "Soft pixie", "ponytail": "High ponytail",
		"ringlets": "Ringlets", "shag": "Shag with curtain fringe", "skin-fade": "Skin fade with a quiff", "wavy-lob": "Wavy lob",
	} {
		if style, err := enginetest.Catalog(t).Find(name); err != nil || style.ID != id {
			t.Errorf("%q is %q, %v", name, style.ID, err)
		}
	}
}
