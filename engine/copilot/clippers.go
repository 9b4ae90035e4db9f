package copilot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/words"
)

func guard(c clause) (Wish, bool) {
	word, ok := c.find("number guard grade clip clipper buzz shave")
	if _, measured := measure(c); measured || c.has("level") {
		return Wish{}, false
	}
	at := slices.IndexFunc(c, func(w words.Word) bool { return isNumber(w.Text) })
	if !ok && at >= 0 && c[at:].says(c[at].Text+" on, "+c[at].Text+" all, half on, half all") { // "a 2 on the sides"
		word, ok = c[at], true
	}
	switch {
	case !ok || at < 0 && listed("clipper number grade", word.Text):
		return Wish{}, false
	case word.Negated:
		return leave("the length")
	case c.has("beard moustache sideburns"):
		return Wish{}, false
	}
	if word.Text == "shave" && at < 0 && !c.asksFor("shave off head bald skin down clean completely totally right left both around round at keep leave only whole "+
		"back front side sides top crown nape neck ears") {
		return Wish{Kind: Declined, Reply: "I can't shave that by words, but the clippers can."}, true
	}
	if c.says("one side") {
		return ask("Which side?", "Shave the left side", "Shave the right side")
	}
	zones, where := c.zones()
	if word.Text == "shave" && at < 0 {
		return Wish{Kind: Cut, Shortening: Shortening{Zones: zones, To: 0.1}, Reply: "I shaved " + where + "."}, true
	}
	var size float64
	if at >= 0 {
		if size = number(c[at].Text); at+1 < len(c) && c[at+1].Text == "half" {
			size += 0.5
		}
	}
	guard, known := hair.GuardNumbered(size)
	if at < 0 || !known {
		return ask("Which guard? They run from 0 to 8.", "Number 1 on the sides", "Number 2 on the sides", "Number 4 all over")
	}
	return Wish{Kind: Cut, Shortening: Shortening{Zones: zones, To: float32(guard.MM), Guard: true}, Reply: fmt.Sprintf("I took %s to a number %g (%g mm).", where, size, guard.MM)}, true
}

func fade(c clause) (Wish, bool) {
	word, ok := c.find("fade faded taper tapered")
	if !ok {
		return Wish{}, false
	}
	kind := c.pick("skin, bald, zero=skin", "drop=drop", "burst=burst", "taper, tapered=taper", "low=low", "high=high", "mid, medium, middle=mid")
	way := c.lean(higher, lower)
	if kind == "" && c.has("take bring move") {
		way = cmp.Or(way, c.lean(scale{toward: "up"}, scale{toward: "down"}))
	}
	switch {
	case c.has("keep leave") || word.Negated && !c.goes(word):
		return leave("the fade")
	case c.goes(word):
		return change("fade", "none", "Now there is no fade.")
	case way != 0:
		return nudge("fade", way)
	case kind == "":
		return askFade()
	}
	return faded(kind)
}

func askFade() (Wish, bool) {
	return ask("How high shall the fade go?", "Low fade", "Mid fade", "High fade", "Skin fade")
}

func faded(kind string) (Wish, bool) {
	return change("fade", kind, "Now you have a "+strings.Replace(kind+" fade.", "taper fade", "taper", 1))
}
