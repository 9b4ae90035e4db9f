package catalog

import (
	"math"
	"slices"

	"digitalsalon/engine/look"
)

// A nudge is a comparative that follows a request, as in "a bob, shorter". It is a condition
// whose value is "more" or "less", and is judged against what the request finds without it.

const stayWorth = 5 // of keeping the cut that is nudged

func (c condition) isNudge() bool { return c.values[0] == "more" || c.values[0] == "less" }

// nudgesOf takes a clause's comparatives out of it. Where they have nothing to follow, or
// describe a cut or a part ("a longer pixie"), the rest of what their phrases ask for stays.
func (x *index) nudgesOf(clause []wish, follows bool) (rest []wish, nudges []condition) {
	follows = follows && !slices.ContainsFunc(clause, func(w wish) bool { return w.isPart() || w.isWord() && x.names(w.terms[0]) })
	for _, w := range clause {
		if at := slices.IndexFunc(w.conditions, condition.isNudge); at >= 0 && follows && !w.negated {
			nudges = append(nudges, w.conditions[at])
			continue
		}
		w.conditions = slices.DeleteFunc(w.conditions, condition.isNudge)
		rest = append(rest, w)
	}
	return rest, nudges
}

// nudge replaces what a request says of one aspect with a move from a style.
func (r *request) nudge(n condition, from *Entry) {
	r.drop(func(c condition, _ bool) bool { return aspects[c.field] == n.field })
	n.from = from
	r.wishes = append(r.wishes, wish{conditions: []condition{n}})
}

// nudgeFit likes one notch in the right direction best.
func (c condition) nudgeFit() fit {
	amount := map[string]func(*Entry) float64{"length": reach, "curl": curliness, "softness": softness}[c.field]
	from, toward := amount(c.from), 1.0
	if c.values[0] == "less" {
		toward = -1
	}
	return func(e *Entry) float64 {
		moved := toward * (amount(e) - from)
		if c.field == "curl" && e.Traits.Braided {
			return -1
		} else if moved <= 0 {
			return max(moved/2, -1)
		}
		return max(1-0.6*math.Abs(moved-1), 0.1)
	}
}

func reach(e *Entry) float64 {
	at := float64(slices.Index(falls, e.Length))
	switch e.Choice[look.ByLength] {
	case "shorter":
		return at - 0.3
	case "longer":
		return at + 0.3
	}
	return at
}

func curliness(e *Entry) float64 {
	if e.Traits.Set {
		return float64(e.Traits.Curl)
	}
	return float64(e.Traits.Curl) + 0.1*float64(e.Texture[1]-'B'+1)
}

// softness grows with a lighter fringe, and with a bend in the hair.
func softness(e *Entry) float64 {
	soft := 0.5 * float64(min(e.Traits.Curl, 1))
	switch e.Traits.Fringe {
	case "blunt", "micro":
		return soft
	case "wispy", "curtain":
		return soft + 1
	}
	return soft + 0.7
}
