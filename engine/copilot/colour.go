package copilot

import (
	"fmt"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
	"digitalsalon/engine/words"
)

// otherNames maps what clients call a shade to its name in the palette.
var otherNames = map[string]string{
	"blonde": "honey blonde", "honey": "honey blonde", "golden": "honey blonde", "golden blonde": "honey blonde", "gold": "honey blonde",
	"dark blonde": "caramel", "toffee": "caramel", "ash": "ash blonde", "platinum blonde": "platinum", "light blonde": "platinum",
	"white": "platinum", "bleach": "platinum", "bleached": "platinum", "brown": "chocolate", "brunette": "chocolate",
	"chocolate brown": "chocolate", "chestnut": "chocolate", "espresso": "dark brown", "ginger": "copper", "orange": "copper",
	"copper red": "copper", "red brown": "auburn", "dark red": "burgundy", "wine": "burgundy", "grey": "silver", "gray": "silver",
	"purple": "violet", "navy": "blue", "rose": "pink", "rose gold": "pink", "blue black": "black",
}

const techniques = "balayage highlights lowlights ombre roots tips ends streak streaks piece dip"

// shadeAt returns the shade named at a word, and how many words name it.
func shadeAt(c clause, at int) (hair.Colour, int) {
	for length := min(2, len(c)-at); length > 0; length-- {
		var parts []string
		for _, word := range c[at:][:length] {
			if word.Text == "blond" {
				word.Text = "blonde"
			}
			parts = append(parts, word.Text)
		}
		name := strings.Join(parts, " ")
		if usual, ok := otherNames[name]; ok {
			name = usual
		}
		if shade, ok := hair.FindColour(name); ok {
			return shade, length
		}
	}
	return hair.Colour{}, 0
}

// Recolour is the wish for a shade all over.
func Recolour(shade hair.Colour) Wish {
	return Wish{Kind: Edit, Edit: look.Edit{Colour: &shade}, Reply: fmt.Sprintf("Now it's %s, level %d.", shade.Name, shade.Level)}
}

// colour takes the last shade that is wanted, as in "from black to copper".
func colour(c clause) (wish Wish, found bool) {
	for at := 0; at < len(c); at++ {
		shade, length := shadeAt(c, at)
		switch {
		case length == 0:
			continue
		case !c[at].Negated:
			wish = Recolour(shade)
		case !found:
			wish = Wish{Kind: Leave, Reply: "I'll leave the colour as it is."}
		}
		at, found = at+length-1, true
	}
	if wish.Kind == Edit && c.has("too less") {
		wish = Wish{Kind: Declined, Reply: "Which colour would you like in its place?"}
	} else if wish.Kind == Edit && (c.has(techniques) || c.has(parts) && !c.has("to")) {
		wish = Wish{Kind: Declined, Reply: "I can only colour it all over, so I've left it. Your stylist can place the colour."}
	}
	return wish, found
}

// ColourIn returns the shade that a description of a haircut asks for.
func ColourIn(text string) (edit look.Edit, found bool) {
	for _, words := range words.Split(text) {
		if wish, _ := colour(clause(words)); wish.Kind == Edit {
			edit, found = wish.Edit, true
		}
	}
	return edit, found
}
