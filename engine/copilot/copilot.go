// Package copilot is Tony Sensei's ear: it turns a client's words into the same
// edits and controls that the screen's tools produce. What it does not fully
// understand changes nothing. Start at Separate and Understand.
package copilot

import (
	"slices"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/words"
)

// Kind is a sort of wish.
type Kind int

const (
	Unknown  Kind = iota // Reply says so, and Next what is possible
	Question             // it could mean several things, which Next lists
	Declined             // clear, but not something that words can do
	Leave                // the client ruled something out
	Edit
	Colour // an edit that depends on the present colour
	Cut    // one that depends on the present lengths
	Nudge  // one that depends on the present look; For makes it another kind
	Undo
	Redo
	WindOn
	WindOff
	HumidOn
	HumidOff
	Turn
	Zoom
	Tell // the client said something of themselves
	Show // a screen, a tool or more styles, which is not the visit's to do
)

// Wish is one thing that the client asked for.
type Wish struct {
	Kind       Kind
	Edit       look.Edit
	Order      hair.Order
	Levels     int // lighter, for a Colour with no Order; which way, for a Nudge
	Times      int // more than once, for an Undo or a Redo
	Shortening Shortening
	View       render.View
	Key, To    string // of a Tell, a Nudge or a Show; To is a factor for a Zoom, and the beard that a Leave keeps
	Reply      string // what to say once it is done; for a Colour, see Coloured
	Next       []string
}

// A listener reports whether a clause is about its subject, and if so the wish.
type listener func(clause) (Wish, bool)

// Of each group, only the first listener that answers is heard.
var listeners = [][]listener{
	{chat, history, story, aboutThem, screens, growOut, turn, beard, parting, tie, fringe, fade, guard, finish, length, size, set, tools},
	{colour, lighter, warmer}, {wind}, {humid}, {zoom},
}

const invitation = "Tell me what to change: the length, fringe, colour or curl."

var examples = []string{"Two inches off", "Add curtain bangs", "Make it copper"}

// Understand returns the wishes in a text, in order.
func Understand(text string) []Wish {
	var all []heard
	for _, c := range clausesOf(parted(text)) {
		wishes := c.meant(c.wishes())
		if len(wishes) == 0 {
			wishes = []Wish{{Reply: `I didn't catch "` + c.String() + `".`, Next: examples}}
		}
		for _, wish := range wishes {
			all = append(all, heard{wish, c})
		}
	}
	if len(all) == 0 {
		return []Wish{{Kind: Question, Reply: invitation, Next: examples}}
	}
	return reconciled(all)
}

func (c clause) wishes() (wishes []Wish) {
	for _, group := range listeners {
		for _, listen := range group {
			if wish, ok := listen(c); ok {
				wishes = append(wishes, wish)
				break
			}
		}
	}
	// The colour of one part, such as "a pink fringe", must not become a new fringe, nor their own colour a dye.
	if i := slices.IndexFunc(wishes, func(w Wish) bool { return w.Kind == Declined || w.Key == "colour" }); i >= 0 {
		return wishes[i : i+1]
	}
	return wishes
}

// clausesOf joins a clause that only names parts to its neighbour, as in "shorter
// at the back and sides" or "at the back, 2 cm off".
func clausesOf(text string) (clauses []clause) {
	joinNext := false
	for _, words := range words.Split(text) {
		c := clause(words).respelt().complaint()
		switch last := len(clauses) - 1; {
		case c.only(pleasantries):
		case c.only(sizeWords + " a bit"): // "looser, bigger curls" is one step.
			clauses, joinNext = append(clauses, c), true
		case joinNext:
			clauses[last], joinNext = slices.Concat(clauses[last], c), false
		case c.onlyNamesParts() && last >= 0 && clauses[last].takes(c):
			clauses[last] = slices.Concat(clauses[last], c)
		default:
			clauses, joinNext = append(clauses, c), c.onlyNamesParts() && !c[len(c)-1].Negated && !c.has("keep leave") && !c.only(fringeWords+" a")
		}
	}
	return clauses
}

const pleasantries = "please thanks thank you ok okay hi hello hey tony sensei yes now actually great nice um er hmm so well right perfect cool lovely"

// parts are words that limit a wish to some of the hair.
const parts = "back front side sides top crown nape neck fringe bangs left right underneath layers beard brows eyebrows"

func leave(what string) (Wish, bool) {
	return Wish{Kind: Leave, Reply: "I'll leave " + what + " as it is."}, true
}

func ask(question string, answers ...string) (Wish, bool) {
	return Wish{Kind: Question, Reply: question, Next: answers}, true
}
