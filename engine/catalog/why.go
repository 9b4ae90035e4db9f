package catalog

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"digitalsalon/engine/look"
)

const longestWhy = 49 // characters

// adviceOn returns the place of a style in the advice for a face shape, or -1. Another
// length, fringe or tie could undo the reason.
func adviceOn(advice [][2]string, e *Entry) int {
	if e.Choice[look.ByLength]+e.Choice[look.ByFringe]+e.Choice[look.ByTie] != "" {
		return -1
	}
	return slices.IndexFunc(advice, func(a [2]string) bool { return a[0] == e.file.Styles[0].ID })
}

// why names a style's cut and as many facts as fit, those that the request spoke of first.
func (r request) why(e *Entry) string {
	shape, _ := r.asks("face")
	advice := vocabulary().faces[shape]
	if i := adviceOn(advice, e); i >= 0 {
		return advice[i][1]
	}
	var asked, others []string
	for _, fact := range factsOf(e) {
		if _, spoken := r.asks(fact.fields...); spoken && fact.text != "" {
			asked = append(asked, fact.text)
		} else if fact.notable {
			others = append(others, fact.text)
		}
	}
	line := e.Cut
	if name := e.file.Styles[0].Name; name == e.Cut+" cut" {
		line = name
	}
	if utf8.RuneCountInString(line) > longestWhy {
		return string([]rune(line)[:longestWhy-1]) + "…"
	}
	for _, text := range append(asked, others...) {
		if longer := line + ", " + text; utf8.RuneCountInString(longer) <= longestWhy {
			line = longer
		}
	}
	return line
}

type fact struct {
	fields  []string
	text    string
	notable bool // worth saying unasked
}

func factsOf(e *Entry) []fact {
	t, loose := e.Traits, e.Traits.Tie == "" && !e.Traits.Braided && !e.Traits.Up
	reach := map[string]string{
		"clipped": "close to the head", "short": "above the ears", "ear": "to the ears", "chin": "to the jaw", "shoulder": "to the shoulders", "long": "past the shoulders",
	}[e.Length]
	if t.Up {
		reach = "worn up"
	}
	kind := func(name, noun string) string {
		return cmp.Or(map[string]string{"none": "no " + noun, "taper": "tapered"}[name], strings.Replace(name, "deep-", "deep ", 1)+" "+noun)
	}
	var parting, curl, sides string
	if t.Clipped {
		sides = "short sides"
	}
	if t.Parting != "" {
		parting = kind(t.Parting, "parting")
	}
	if !t.Braided {
		curl = curls[t.Curl]
	}
	tie := map[string]string{"top": "tied high", "crown": "tied at the crown", "back": "tied at the back", "nape": "tied low"}[t.Tie]
	return []fact{
		{[]string{"curl", "texture"}, curl, false}, // Unasked, it is shown on the client's own.
		{[]string{"size"}, e.Choice[look.BySize], e.Choice[look.BySize] != ""},
		{[]string{"length"}, reach, true},
		{[]string{"fringe"}, kind(t.Fringe, "fringe"), t.Fringe != "none" || loose && !t.Clipped && t.Curl < 3},
		{[]string{"fade"}, kind(t.Fade, "fade"), t.Fade != "none"},
		{[]string{"sides"}, sides, false},
		{[]string{"tie"}, tie, tie != ""},
		{[]string{"step"}, e.Choice[look.ByLength], e.Choice[look.ByLength] != ""},
		{[]string{"parting"}, parting, e.Choice[look.ByParting] != "" && parting != ""},
	}
}
