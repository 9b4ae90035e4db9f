package catalog

import (
	"slices"
)

// Seen is what a photo shows, as vision.Encoder.See gives it.
type Seen map[string]map[string]float64

// Likeliest returns the value of a field that fits best, or "" if nothing was seen.
func (s Seen) Likeliest(field string) string {
	for value, odds := range s[field] {
		if odds == 0 {
			return value
		}
	}
	return ""
}

// Sight is a style in the terms of a Seen.
type Sight struct{ Length, Curl, Fringe, Wearer string }

// Sight returns what a photo of a style would show.
func (e *Entry) Sight() Sight {
	t, s := e.Traits, Sight{e.Length, curls[e.Traits.Curl], "any", "woman"}
	if t.Up || t.Tie != "" && !t.Braided {
		s.Length = "tied"
	}
	if t.Braided {
		s.Curl = "braided"
	}
	if t.Fringe == "none" {
		s.Fringe = "none"
	}
	if t.Man {
		s.Wearer = "man"
	}
	return s
}

// addSeen favours the styles that look like a photo, in all that the words leave open.
func (x *index) addSeen(s scores, r request, seen Seen) {
	const cutWeight, lengthWeight, curlWeight, fringeWeight, wearerWeight = 1.5, 4, 3, 1, 1
	const least = -5.0 // One mistaken sight rules nothing out.
	weight := func(usual float64, fields ...string) float64 {
		if _, spoken := r.asks(fields...); spoken {
			return 0
		}
		return usual
	}
	byLength, byCurl, byFringe, byWearer := weight(lengthWeight, "length", "tie", "step"), weight(curlWeight, "curl", "texture"), weight(fringeWeight, "fringe"), weight(wearerWeight, "sex")
	x.addEach(s, func(e *Entry) float64 {
		shows := e.Sight()
		// Curls in a photo are likelier to have grown than to have been set.
		return byCurl*min(met(!e.Traits.Set), 0)*2 + byLength*max(seen["length"][shows.Length], least) + byCurl*max(seen["curl"][shows.Curl], least) +
			byFringe*max(seen["fringe"][shows.Fringe], least) + byWearer*max(seen["wearer"][shows.Wearer], least)
	})
	// A salon's own cuts have no sight, so they stand with the better of the rest.
	var all []float64
	for _, odds := range seen["cut"] {
		all = append(all, odds)
	}
	slices.Sort(all)
	for i, g := range x.groups {
		odds, known := seen["cut"][g.styles[0].ID]
		if !known && len(all) > 0 {
			odds = all[len(all)*9/10]
		}
		s.cut[i] += cutWeight * max(odds, 2*least)
	}
}
