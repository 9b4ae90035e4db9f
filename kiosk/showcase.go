package kiosk

import (
	"math/rand/v2"
	"slices"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/geom"
)

// favourites open the showcase: cuts that clients often ask for.
var favourites = []string{
	"long-layers", "blunt-bob", "skin-fade", "box-braids", "ringlets", "french-crop",
	"beach-waves", "italian-bob", "afro", "butterfly", "shag", "pixie",
}

// showcase returns cuts in pages. After the favourites, the three of a page differ in length and model and,
// where they can, in curl; and it opens with the longest.
func showcase(cuts []catalog.Entry) (ordered []catalog.Entry) {
	const most = 120
	left := slices.Clone(cuts[:min(len(cuts), 4*most)])
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(left), func(i, k int) { left[i], left[k] = left[k], left[i] })
	for _, id := range slices.Backward(favourites) {
		if i := slices.IndexFunc(left, func(e catalog.Entry) bool { return e.ID == id }); i >= 0 {
			ordered, left = slices.Insert(ordered, 0, left[i]), slices.Delete(left, i, i+1)
		}
	}
	wanted := [][]string{{"long"}, {"chin", "shoulder", "ear"}, {"short", "clipped", "ear"}}
	for len(left) > 0 && len(ordered) < most {
		page := ordered[len(ordered)/candidates*candidates:]
		next := geom.Nearest(len(left), func(i int) (clashes float32) {
			e := left[i]
			if !slices.Contains(wanted[len(page)], e.Length) {
				clashes += 2
			}
			for _, other := range page {
				for _, same := range []bool{e.Length == other.Length, e.Traits.Face == other.Traits.Face, e.Traits.Curl == other.Traits.Curl} {
					if same {
						clashes++
					}
				}
			}
			return clashes
		})
		ordered, left = append(ordered, left[next]), slices.Delete(left, next, next+1)
	}
	return ordered
}

// unranked returns styles as matches of no request.
func unranked(styles []catalog.Entry) []catalog.Match {
	matches := make([]catalog.Match, len(styles))
	for i, e := range styles {
		matches[i] = catalog.Match{Entry: e, OwnCurl: true}
	}
	return matches
}
