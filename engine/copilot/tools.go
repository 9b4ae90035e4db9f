package copilot

import "slices"

type tool struct{ words, label, use string }

var fingerTools = []tool{
	{"scissors", "Scissors", "Draw a line across the hair."},
	{"clippers", "Clippers", "Pick a guard, and run your finger over the head."},
	{"thin thinning thinner debulk weight bulk texturise texturize", "Thin", "Stroke the hair where it is too heavy."},
	{"comb", "Comb", "Stroke the hair the way you want it to go."},
	{"straightener straighteners", "Straighten", "Stroke the hair to straighten it."},
	{"iron tongs curler", "Curler", "Pick a barrel, and stroke the hair."},
	{"wax gel pomade product", "Wax", "Rub it in where you want it."},
	{"paint brush", "Paint", "Pick a shade, and paint it on."},
	{"erase eraser rubber", "Erase", "Rub out what you don't want."},
	{"grab hold", "Hold", "Take hold of some hair and move it."},
}

// tools hears a wish that takes a finger, and offers the tool for it.
func tools(c clause) (Wish, bool) {
	for _, tool := range fingerTools {
		if word, ok := c.find(tool.words); ok && word.Negated {
			return leave("it")
		} else if ok && !c.says("too thin") {
			if c.says("flat iron") {
				return pickUp("Straighten")
			}
			return pickUp(tool.label)
		}
	}
	return Wish{}, false
}

func pickUp(label string) (Wish, bool) {
	use := fingerTools[slices.IndexFunc(fingerTools, func(t tool) bool { return t.label == label })].use
	return Wish{Kind: Show, Key: "tool", To: label, Reply: "Here's the tool for that. " + use}, true
}
