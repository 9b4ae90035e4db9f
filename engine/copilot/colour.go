package copilot

import (
	"fmt"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/words"
)

// Recolour is the wish for a shade all over.
func Recolour(shade hair.Shade) Wish { return Wish{Kind: Colour, Order: hair.Order{Base: shade}} }

// Coloured is what to say once hair has a colour.
func Coloured(c hair.Colour) string {
	if c.Technique() != "" {
		return fmt.Sprintf("Now it's %s.", c)
	}
	return fmt.Sprintf("Now it's %s, level %d.", c, c.Level)
}

func colour(c clause) (Wish, bool) {
	reading := hair.ReadOrder(words.Clause(c))
	order, unread := reading.Order, make(clause, len(reading.Unread))
	for i, word := range reading.Unread {
		unread[i].Text = word
	}
	decline := func(reply string) (Wish, bool) { return Wish{Kind: Declined, Reply: reply}, true }
	switch {
	case reading.Fault != nil:
		return decline("Sorry, " + reading.Fault.Error() + ".")
	case order.Empty():
		return Wish{Kind: Leave, Reply: "I'll leave the colour as it is."}, reading.RuledOut
	case c.says("too orange, too yellow, less orange, less yellow"): // That is a tone.
		return Wish{}, false
	case unread.has("eyes dress outfit shirt suit clothes") && !c.says("suit me, bring out"):
		return decline("I wasn't sure that you meant your hair, so I've left the colour.")
	case unread.has("too less fewer remove lose cover hide"):
		return decline("Which colour would you like in its place?")
	case unread.has(parts) && !c.has("to") && !framesFace(order, unread),
		len(order.Placed) == 0 && unread.has("roots tips piece streak dip"):
		return decline(`I can't colour that part alone, so I've left it. Try "dark roots", "pink tips", "balayage" or "a money piece".`)
	}
	return Wish{Kind: Colour, Order: order}, true
}

// framesFace reports whether the part named is where a money piece goes anyway.
func framesFace(order hair.Order, unread clause) bool {
	return len(order.Placed) == 1 && order.Placed[0].Technique == hair.MoneyPiece && unread.has("front")
}

// ColourIn returns the colour that a description of a haircut asks for, if any.
// There the parts of a cut do not limit it, unless one is itself given the colour.
func ColourIn(text string) (order hair.Order) {
	for _, c := range words.Split(text) {
		if reading := hair.ReadOrder(c); reading.Fault == nil && !clause(c).has("too less") && !coloursAPart(c) {
			order = order.Then(reading.Order)
		}
	}
	return order
}

func coloursAPart(c words.Clause) bool {
	for i := 1; i < len(c); i++ {
		if listed("fringe bangs underneath beard brows eyebrows streak", c[i].Text) && !hair.ReadOrder(c[i-1:i]).Order.Empty() {
			return true
		}
	}
	return false
}

func lighter(c clause) (Wish, bool) {
	word, ok := c.find("lighter lighten brighter darker darken")
	if way := c.lean(scale{at: "light bright pale"}, scale{at: "dark"}); !ok && way != 0 {
		word.Text, ok = map[int]string{1: "lighter", -1: "darker"}[way], true
	}
	switch {
	case !ok:
		return Wish{}, false
	case word.Negated:
		return leave("the colour")
	case c.has(parts + " roots ends tips"):
		return ask("Which of these do you mean?", "Dark roots", "Balayage", "Highlights")
	}
	levels := 2
	if c.has("bit little touch slightly shade") && !c.has("two") {
		levels = 1
	}
	if listed("darker darken", word.Text) {
		levels = -levels
	}
	return Wish{Kind: Colour, Levels: levels}, true
}

func warmer(c clause) (Wish, bool) {
	if wanted := c.wanted(); wanted.says("natural colour, natural color, own colour, own color, original colour, original color") && !c.has("keep leave is") ||
		c.has("dye colour color") && wanted.has("remove") {
		return nudge("undye", 1)
	}
	if word, ok := c.find("warmer cooler"); ok && word.Negated {
		return leave("the colour")
	}
	way := c.lean(scale{"warmer", "warm brassy orange yellow"}, scale{"cooler ashier", "cool cold ashy"})
	return Wish{Kind: Nudge, Key: "tone", Levels: way}, way != 0 && !c.has(parts)
}

// On returns the colour that a Colour wish makes of the present one.
func (w Wish) On(now hair.Colour) hair.Colour {
	if w.Levels == 0 {
		return w.Order.On(now)
	}
	level := min(max(now.Level+w.Levels, 1), 10)
	next, ok := hair.FindColour(fmt.Sprint("level ", level, " ", now.Tone))
	if !ok { // A fashion shade has no levels.
		return now
	}
	next.Grey, next.Placed = now.Grey, now.Placed
	return next
}
