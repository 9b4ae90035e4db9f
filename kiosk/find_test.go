package kiosk

import (
	"slices"
	"testing"

	"digitalsalon/engine/enginetest"
)

func TestTheShowcaseShowsEachCutOnceAndOpensWithVariety(t *testing.T) {
	cuts := enginetest.Catalog(t).Cuts()
	shown, seen := showcase(cuts), map[string]bool{}
	for _, e := range shown {
		seen[e.Cut] = true
	}
	if len(seen) != len(cuts) || len(shown) != len(cuts) {
		t.Errorf("%d tiles show %d of %d cuts", len(shown), len(seen), len(cuts))
	}
	for page := range slices.Chunk(shown[:5*candidates], candidates) {
		for i, e := range page {
			if next := page[(i+1)%candidates]; e.Length == next.Length || e.Traits.Face == next.Traits.Face {
				t.Errorf("%s is shown beside %s", e.ID, next.ID)
			}
		}
	}
}
