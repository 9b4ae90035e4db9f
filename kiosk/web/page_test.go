package web

import (
	"regexp"
	"strings"
	"testing"

	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/look"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

func cardOf(t *testing.T, l look.Look) card.Card {
	h := enginetest.Head(t, l)
	return card.Write(card.Consultation{Head: h, Hair: groom.Grow(h, l, groom.Density{}).After(l.Edits), Look: l})
}

var markup = regexp.MustCompile(`(?s)<style.*?</style>|<script.*?</script>|<[^>]*>`)

// reads checks the text of a card's page for some phrases in order, and for none of some others.
func (r *rig) reads(c card.Card, inOrder []string, never ...string) {
	r.t.Helper()
	token, err := r.Store.SaveHandoff(store.Label{}, r.files(func(h *hairfile.Handoff) { h.Card = c }))
	if err != nil {
		r.t.Fatal(err)
	}
	text := strings.Join(strings.Fields(markup.ReplaceAllString(r.phone().get(visit.Link(r.plain, token, false), 200), " ")), " ")
	rest, found := text, false
	for _, phrase := range inOrder {
		if _, rest, found = strings.Cut(rest, phrase); !found {
			r.t.Fatalf("%q is missing or out of order in: %s", phrase, text)
		}
	}
	for _, phrase := range never {
		if strings.Contains(text, phrase) {
			r.t.Errorf("%q is in: %s", phrase, text)
		}
	}
}

func TestAMohawksCrestDoesNotReadAsShaved(t *testing.T) {
	enginetest.RealHeads(t)
	newRig(t).reads(cardOf(t, enginetest.Look(t, "mohawk")), []string{"top Part clipped, part", "crown Part clipped, part"}, "Top 0 mm", "Crown 0 mm")
}

func TestLongHairStartsWithItsShapeAndHasNoEmptyRows(t *testing.T) {
	c := cardOf(t, enginetest.Look(t, "long-layers"))
	top := c.Zones["top"]
	newRig(t).reads(c, []string{"Shape perimeter", "Lengths", "Most of it", card.MetricSpan(top.Low, top.High), "sides", "Not given: cut, curl type, thickness, colour, earlier dye."},
		"None.", "under the length", "Clipper work", card.MetricSpan(top.Shortest, top.Longest))
}

func TestAddedHairHasNoTableOfLengths(t *testing.T) {
	newRig(t).reads(cardOf(t, enginetest.Look(t, "box-braids")), []string{"braids, about", "Nothing is to be cut."}, "Lengths", "Crown")
}

func TestAFadeStartsWithItsLinesEvenOnAnOlderCard(t *testing.T) {
	enginetest.RealHeads(t)
	r, c := newRig(t), cardOf(t, enginetest.Look(t, "skin-fade").With(look.Beard("short-boxed")))
	fade := []string{"Clipper work", "skin", "above ear top", "#1 3 mm", "#2 6 mm", "Lengths", "sides Faded", "Beard"}
	r.reads(c, append(fade, "#2 (6 mm)", "cheek line", "neckline", "moustache", "sideburns"), "#0.5", "#1.5")

	top := c.Zones["top"]
	for name, z := range c.Zones {
		z.Low, z.High, z.DryLow, z.DryHigh = 0, 0, 0, 0
		c.Zones[name] = z
	}
	c.Beard.Outline = nil
	r.reads(c, append(fade, "nearest guard #2 (6 mm)"), "#0.5", card.MetricSpan(top.Low, top.High), "cheek line")
}
