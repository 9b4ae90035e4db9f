package catalog

import (
	"cmp"
	"math"
	"slices"
)

const (
	repeatCost = 3  // for each better style of the same cut
	twinCost   = 3  // for looking just like a style beside it
	page       = 3  // styles that a client sees together
	shortlist  = 36 // styles among which twins are parted
)

type scored struct {
	*Entry
	group, place int32
	score        float64
}

func byScore(a, b scored) int {
	if a.score != b.score {
		return cmp.Compare(b.score, a.score)
	}
	return cmp.Compare(a.place, b.place)
}

// totals returns each style with its score, in the catalogue's order.
func (x *index) totals(s scores) []scored {
	all := make([]scored, 0, len(s.style))
	for i, g := range x.groups {
		for k := range g.styles {
			all = append(all, scored{&g.styles[k], int32(i), int32(g.first + k), s.cut[i] + g.prior + s.style[g.first+k] - changeCost*float64(g.styles[k].Choice.Changes())})
		}
	}
	return all
}

// rank returns the top styles. Only a cut's best style keeps the cut's own score, so
// others of that cut come only after the other cuts that meet the constraints.
func (x *index) rank(all []scored, s scores, top int) []scored {
	slices.SortFunc(all, byScore)
	seen := make([]float64, x.cuts)
	for i := range all {
		cut := x.groups[all[i].group].cut
		if seen[cut] > 0 {
			all[i].score -= max(s.cut[all[i].group], 0) + repeatCost*(1+seen[cut])
		}
		seen[cut]++
	}
	slices.SortFunc(all, byScore)
	partTwins(all[:min(shortlist, len(all))])
	all = all[:max(min(top, len(all)), 0)]
	for i := 1; i < len(all); i++ {
		all[i].score = min(all[i].score, all[i-1].score)
	}
	return all
}

// partTwins reorders near equals so that those on one page look different.
func partTwins(list []scored) {
	for i := range list {
		best, most := i, math.Inf(-1)
		for k := i; k < len(list); k++ {
			worth := list[k].score
			for _, shown := range list[i-i%page : i] {
				worth -= twinCost * max(1-2*unlikeness(shown.Entry, list[k].Entry), 0)
				if shown.Cut == list[k].Cut {
					worth -= brokenCost / 2
				}
			}
			if worth > most {
				best, most = k, worth
			}
		}
		chosen := list[best]
		copy(list[i+1:best+1], list[i:best])
		list[i] = chosen
	}
}

// unlikeness is 0 for two styles with the same outline, and about 1 for a bob and a crew cut.
func unlikeness(a, b *Entry) float64 {
	apart := 0.15*math.Abs(float64(slices.Index(falls, a.Length)-slices.Index(falls, b.Length))) + 0.15*math.Abs(float64(a.Traits.Curl)-float64(b.Traits.Curl))
	add := func(differs bool, by float64) {
		if differs {
			apart += by
		}
	}
	add(a.Traits.Braided != b.Traits.Braided, 0.6)
	add((a.Traits.Tie == "") != (b.Traits.Tie == ""), 0.5)
	add(a.Traits.Up != b.Traits.Up, 0.3)
	add(a.Traits.Clipped != b.Traits.Clipped, 0.25)
	add(a.Traits.Man != b.Traits.Man, 0.35)
	add((a.Fringe == "none") != (b.Fringe == "none"), 0.1)
	return apart
}

// addKinship favours the styles that look like one, and the cuts that are described in its words.
func (x *index) addKinship(s scores, to scored, weight float64) {
	x.addEach(s, func(e *Entry) float64 { return -weight * unlikeness(to.Entry, e) })
	x.addEach(s, func(e *Entry) float64 { return min(dressedCost(to.Entry), dressedCost(e)) })
	g, shared, whole := x.groups[to.group], make([]float64, len(x.groups)), 0.0
	for _, term := range termsOf(g.Title) {
		rarity := x.rarity(term)
		for _, p := range x.postings[term] {
			shared[p.group] += rarity * float64(min(p.weight, inAlias))
		}
		whole += rarity * inAlias
	}
	for i := range shared {
		s.cut[i] += weight * min(2*shared[i]/max(whole, 1), 1)
	}
}
