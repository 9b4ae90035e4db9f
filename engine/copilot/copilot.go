// Package copilot is Tony Sensei's ear: it turns a client's words into the same
// edits and controls that the screen's tools produce. What it does not fully
// understand changes nothing. Start at Understand.
package copilot

import (
	"slices"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/words"
)

// Kind is a sort of wish.
type Kind int

const (
	Unknown  Kind = iota // Reply says what is possible
	Declined             // clear, but not something that words can do
	Leave                // the client ruled something out
	Edit
	Colour // an edit that depends on the present colour
	Undo
	WindOn
	WindOff
	Turn
)

// Wish is one thing that the client asked for.
type Wish struct {
	Kind  Kind
	Edit  look.Edit
	Order hair.Order
	View  render.View
	Reply string // what to say once it is done; for a Colour, see Coloured
}

const help = `I can change the colour, trim it all over, turn you round, make wind or undo. Try "make it copper" or "two inches off".`

// Understand returns the wishes in a text, in order.
func Understand(text string) (wishes []Wish) {
	limited := false
	for _, words := range words.Split(text) {
		c := clause(words)
		if c.only(pleasantries) {
			continue
		}
		found := len(wishes)
		for _, listen := range []func(clause) (Wish, bool){undo, colour, trim, wind, turn} {
			if wish, ok := listen(c); ok {
				wishes = append(wishes, wish)
			}
		}
		if len(wishes) == found {
			limited = limited || c.has(parts) && c.only(parts+" at on in the my only just keep leave for of")
			said := make([]string, len(c))
			for i, word := range c {
				said[i] = word.Text
			}
			wishes = append(wishes, Wish{Reply: `I didn't catch "` + strings.Join(said, " ") + `". ` + help})
		}
	}
	if limited && slices.ContainsFunc(wishes, func(w Wish) bool { return w.Kind == Edit || w.Kind == Colour }) {
		return []Wish{{Kind: Declined, Reply: "Words change it all over, so I've left it. Use the scissors for one part."}}
	}
	if len(wishes) == 0 {
		return []Wish{{Reply: help}}
	}
	return wishes
}

// IsCommand reports whether a text asks for any change, rather than describing a style.
func IsCommand(text string) bool {
	return slices.ContainsFunc(Understand(text), func(w Wish) bool { return w.Kind != Unknown })
}

const pleasantries = "please thanks thank you ok okay hi hello hey tony sensei yes now actually great nice"

type clause words.Clause

// find returns the first word that is among those listed.
func (c clause) find(list string) (words.Word, bool) {
	i := slices.IndexFunc(c, func(w words.Word) bool { return listed(list, w.Text) })
	if i < 0 {
		return words.Word{}, false
	}
	return c[i], true
}

func (c clause) has(list string) bool {
	_, ok := c.find(list)
	return ok
}

func (c clause) only(list string) bool {
	return !slices.ContainsFunc(c, func(w words.Word) bool { return !listed(list, w.Text) })
}

func listed(list, word string) bool { return slices.Contains(strings.Fields(list), word) }

// parts are words that limit a wish to some of the hair.
const parts = "back front side sides top crown nape fringe bangs left right underneath layers beard brows eyebrows"

func undo(c clause) (Wish, bool) {
	word, ok := c.find("undo revert oops")
	if word.Negated {
		return Wish{Kind: Leave, Reply: "I'll leave it as it is."}, true
	}
	return Wish{Kind: Undo, Reply: "Undone."}, ok
}

func wind(c clause) (Wish, bool) {
	word, ok := c.find("wind windy breeze breezy fan gust")
	return Wind(!word.Negated && !c.has("stop off enough less")), ok
}

// Wind is the wish for wind, or for none.
func Wind(on bool) Wish {
	if on {
		return Wish{Kind: WindOn, Reply: "Here comes the wind."}
	}
	return Wish{Kind: WindOff, Reply: "The wind is off."}
}

func turn(c clause) (Wish, bool) {
	word, ok := c.find("back behind round around front left right side profile")
	if !ok || word.Negated || !c.has("show see turn view") {
		return Wish{}, false
	}
	view := render.View(word.Text)
	if listed("behind round around", word.Text) {
		view = "back"
	} else if listed("side profile", word.Text) {
		view = "left"
	}
	return Wish{Kind: Turn, View: view, Reply: "Here is the " + string(view) + "."}, true
}
