package copilot

import (
	"slices"
	"strings"

	"digitalsalon/engine/words"
)

type clause words.Clause

func (c clause) onlyNamesParts() bool {
	return c.has(parts) && c.only(parts+" at on in the my only just keep leave alone for of too a")
}

// takes reports whether it is a wish that some parts, named next, would limit.
func (c clause) takes(named clause) bool {
	_, isLength := length(c)
	_, isGuard := guard(c)
	_, isColour := colour(c)
	if named.only(fringeWords+" a") && named[0].Text != "fringe" && !named[0].Negated { // "and a fringe" asks for one.
		return false
	}
	return (isLength || isGuard || isColour && !c.has(parts)) && !named.says("a beard, keep the layers")
}

func (c clause) String() string {
	said := make([]string, len(c))
	for i, word := range c {
		said[i] = word.Text
	}
	return strings.Join(said, " ")
}

// find returns the first word that is among those listed.
func (c clause) find(list string) (words.Word, bool) {
	if i := c.index(list); i >= 0 {
		return c[i], true
	}
	return words.Word{}, false
}

func (c clause) index(list string) int {
	return slices.IndexFunc(c, func(w words.Word) bool { return listed(list, w.Text) })
}

func (c clause) has(list string) bool { return c.index(list) >= 0 }

func (c clause) only(list string) bool {
	return !slices.ContainsFunc(c, func(w words.Word) bool { return !listed(list, w.Text) })
}

// says reports whether it holds any of some phrases, which commas part.
func (c clause) says(phrases string) bool {
	text := " " + c.String() + " "
	return slices.ContainsFunc(strings.Split(phrases, ", "), func(phrase string) bool { return strings.Contains(text, " "+phrase+" ") })
}

// pick returns the value of the first of some "phrases=value" that it says, and is not ruled out.
func (c clause) pick(choices ...string) string {
	wanted := c.wanted()
	for _, choice := range choices {
		if phrases, value, _ := strings.Cut(choice, "="); wanted.says(phrases) {
			return value
		}
	}
	return ""
}

func listed(list, word string) bool { return slices.Contains(strings.Fields(list), word) }

// asking are the words with which a thing is asked for, and nothing more is said of it.
const asking = `a an the my me i id im it its them some give add want wanna like love would could can you we lets let try trying get have do make put with
	for go going to maybe perhaps how about what see show need new little bit in into on up be just that this one cut wear style hair really time
	think thinking look looks if had grow ill will of kind sort type too again quite very slightly all ` + pleasantries

// asksFor reports whether a clause asks for one of some things, and says no more.
func (c clause) asksFor(things string) bool { return c.only(things + " " + asking) }

// scale is the words for one way of something that has two.
type scale struct {
	toward string // as "higher" and "raise"
	at     string // as "high", which takes "too", "less" or "more"
}

// lean returns 1 or -1 if a clause asks for a move along one scale or its opposite, and else 0.
func (c clause) lean(up, down scale) int {
	wanted := c.wanted()
	for i, way := range [...]scale{up, down} {
		switch sign := 1 - 2*i; {
		case wanted.has(way.toward), wanted.has(way.at) && wanted.has("more"):
			return sign
		case wanted.has(way.at) && (wanted.has("less fewer") || wanted[:wanted.index(way.at)].has("too")):
			return -sign
		}
	}
	return 0
}

// affirmed returns a copy with nothing ruled out.
func (c clause) affirmed() clause {
	plain := make(clause, len(c))
	for i, word := range c {
		plain[i].Text = word.Text
	}
	return plain
}

// wanted returns the words that are not ruled out.
func (c clause) wanted() clause {
	return slices.DeleteFunc(slices.Clone(c), func(w words.Word) bool { return w.Negated })
}
