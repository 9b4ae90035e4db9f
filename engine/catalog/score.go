package catalog

import (
	"slices"
	"strings"
)

const (
	fitWeight    = 4   // of a condition's fit
	brokenCost   = 25  // of a broken constraint
	calledWorth  = 40  // of a cut that is asked for by name, which outweighs a constraint that it cannot meet
	leaningWorth = 12  // of a cut that a mood or an occasion suggests
	kindWorth    = 6   // of being called by a kind alone, as the afro is among afros
	changeCost   = 0.6 // for each change of a variation, so that the plain cut wins unless more is asked
)

// scores has a part for each file, which says how far its cut is the one asked for, and a part for each style.
type scores struct {
	cut, style []float64
}

func (x *index) newScores() scores {
	last := x.groups[len(x.groups)-1]
	return scores{make([]float64, len(x.groups)), make([]float64, last.first+len(last.styles))}
}

func (s scores) add(other scores) {
	for i, worth := range other.cut {
		s.cut[i] += worth
	}
	for i, worth := range other.style {
		s.style[i] += worth
	}
}

func (x *index) addEach(s scores, worth func(*Entry) float64) {
	for _, g := range x.groups {
		g.addEach(s, worth)
	}
}

func (g group) addEach(s scores, worth func(*Entry) float64) {
	for i := range g.styles {
		s.style[g.first+i] += worth(&g.styles[i])
	}
}

// score returns what a request's words are worth, and whether they plainly ask for a style. The client's
// leaning chooses among the styles that best meet what is stated, before what is only hinted is added.
func (x *index) score(r request, suits func(*Entry) float64) (s scores, plain bool) {
	s, hints := x.newScores(), x.newScores()
	called := make([][]string, len(x.groups))
	for _, i := range x.mentioned(r) {
		var worth float64
		if called[i], worth = x.groups[i].called(r.wishes); worth < kindWorth {
			hints.cut[i] += worth
		} else {
			s.cut[i] += worth
		}
		plain = plain || worth >= leaningWorth
	}
	for _, w := range r.wishes {
		if w.isWord() {
			plain = x.scoreWord(s, hints, w) || plain
		}
		for _, c := range w.conditions {
			plain = plain || !c.soft && c.field != "sex" || c.field == "cut" || len(r.wishes) == 1
			to, worth := s, c.worth(w.negated)
			if c.soft || c.field == "face" {
				to = hints
			}
			for i, g := range x.groups {
				switch {
				case c.field == "cut":
					// Each cut of a list is what was asked for, and their order is a hint.
					all := worth(&g.styles[0])
					hints.cut[i] += all
					if !c.soft && all > 0 {
						s.cut[i], hints.cut[i] = s.cut[i]+calledWorth, hints.cut[i]-calledWorth
					}
				case !w.negated && w.within(called[i]):
					// The "long" of "long pixie" is answered by the name, not by the length.
					own := worth(&g.styles[0])
					g.addEach(to, func(e *Entry) float64 { return fitWeight + min(worth(e)-own, 0) })
				default:
					g.addEach(to, worth)
				}
			}
		}
	}
	x.addClient(s, suits)
	s.add(hints)
	return s, plain
}

// worth returns what meeting or breaking a condition does to a style's score.
func (c condition) worth(negated bool) func(*Entry) float64 {
	fit, weight, broken := c.fit(), float64(fitWeight), float64(brokenCost)
	switch {
	case c.field == "cut" && !c.soft:
		weight, broken = calledWorth, 0
	case c.field == "cut", c.field == "face":
		weight, broken = leaningWorth, 0
	case c.field == "sex": // Anyone may wear any cut.
		weight, broken = 1.5*fitWeight, 0
	case c.soft:
		broken = 0
	}
	return func(e *Entry) float64 {
		switch fits := fit(e); {
		case negated && fits > 0:
			return -max(weight, broken)
		case negated:
			return 0
		case fits <= 0:
			return weight*fits - broken
		default:
			return weight * fits
		}
	}
}

// scoreWord adds the worth of a word that is no phrase, and reports whether it is a kind of style.
func (x *index) scoreWord(s, hints scores, w wish) (kind bool) {
	term := w.terms[0]
	kind, rarity := vocabulary().kinds[term], x.rarity(term)
	for _, p := range x.postings[term] {
		switch g, named := x.groups[p.group], p.weight >= inAlias; {
		case w.negated && named:
			g.addEach(s, func(*Entry) float64 { return -brokenCost })
		case w.negated:
			hints.cut[p.group] -= rarity
		case kind && named:
			worth := calledWorth + leaningWorth + dressedCost(&g.styles[0])
			if p.weight == inName { // A "pixie bob" is hardly a bob, and a lob is a little less of one.
				worth += kindWorth
			} else if vocabulary().usual[g.styles[0].ID] {
				worth += kindWorth - 0.8
			}
			g.addEach(s, func(*Entry) float64 { return worth })
		case p.weight == inName && len(x.postings[term]) == 1 && g.isKindOf(term):
			s.cut[p.group] += calledWorth
		default:
			hints.cut[p.group] += float64(p.weight) * rarity
		}
	}
	return kind
}

// isKindOf reports whether a file's cut is a term and a kind, so that "knotless" is enough for knotless braids.
func (f *fileWords) isKindOf(term string) bool {
	kind, ok := strings.CutPrefix(f.Names[0], term+" ")
	return ok && vocabulary().kinds[kind]
}

// mentioned returns the groups whose names or aliases have any of a request's terms.
func (x *index) mentioned(r request) (groups []int32) {
	for _, w := range r.wishes {
		for _, term := range w.terms {
			for _, p := range x.postings[term] {
				if p.weight >= inAlias {
					groups = append(groups, p.group)
				}
			}
		}
	}
	slices.Sort(groups)
	return slices.Compact(groups)
}

// within reports whether a name holds all of a wish, so that "curtain bangs" does not ask for curtains.
func (w wish) within(name []string) bool {
	return len(w.terms) > 0 && !slices.ContainsFunc(w.terms, func(term string) bool { return !slices.Contains(name, term) })
}

// opens reports whether a name starts with a phrase, as "Skin fade with a quiff" does.
func (w wish) opens(name []string) bool {
	return !w.negated && len(w.terms) > 1 && len(name) > len(w.terms) && slices.Equal(name[:len(w.terms)], w.terms)
}

// called returns the best of a file's names that a request says whole, and what
// that is worth: "pixie" asks for the pixie before the long pixie.
func (f *fileWords) called(wishes []wish) (best []string, most float64) {
	for i, terms := range slices.Concat(f.Names, f.Aliases) {
		name := strings.Fields(terms)
		if i < len(f.Names) && most < kindWorth && slices.ContainsFunc(wishes, func(w wish) bool { return w.opens(name) }) {
			best, most = nil, kindWorth
		}
		said, own, kinds := 0, 0, 0 // terms; those that are no condition; those that are a kind
		for _, w := range wishes {
			if !w.negated && w.within(name) {
				if said += len(w.terms); w.isKind() {
					kinds++
				} else if w.isWord() || len(w.conditions) > 0 && w.conditions[0].field == "cut" {
					own++
				}
			}
		}
		worth := 1.2 * (float64(own) + 0.5*float64(said))
		switch isName := i < len(f.Names); {
		case isName && (own > 0 || kinds > 0 && said > 1):
			worth = calledWorth + 6*float64(said)
		case isName && kinds > 0:
			worth = kindWorth
		case isName:
			worth = 3 * float64(said)
		case own+kinds > 0 && (said > 1 || len(wishes) == 1 && kinds == 0):
			worth += leaningWorth
		}
		if said >= len(name) && (said > 1 || own+kinds > 0) && worth > most {
			best, most = name, worth
		}
	}
	return best, most
}
