package copilot

import (
	"cmp"
	"strings"

	"digitalsalon/engine/words"
)

const fringeWords = "fringe bangs bang"

// goes reports whether a clause asks to be rid of a thing. "No fringe" does, but
// "don't add a fringe" and "no curtain fringe" only leave one out.
func (c clause) goes(thing words.Word) bool {
	if thing.Negated {
		return c.only(thing.Text + " the my a any more i with please at all")
	}
	dropped := c.has("drop") && !c.says("drop fade")
	return dropped || c.has("remove lose ditch") || c.says("grow out, take out, take away, take off, shave off, shave my, shave the") ||
		c.has("grow take cut") && listed("out away off", c[len(c)-1].Text)
}

func fringe(c clause) (Wish, bool) {
	word, ok := c.find(fringeWords)
	if _, isLength := length(c); !ok || isLength {
		return Wish{}, false
	}
	rise := c.lean(higher, lower)
	if c.has("take bring move") || c.says("in my eyes, over my eyes") && !c.has("want like") {
		rise = cmp.Or(rise, c.lean(scale{toward: "up eyes"}, scale{toward: "down"}))
	}
	weight := c.lean(scale{"thicker heavier fuller blunter", "heavy thick full blunt harsh"}, scale{"softer soften thinner finer wispier", "thin wispy soft"})
	kind := c.pick("curtain, curtains, parted, bottleneck=curtain", "side, swept, sweeping, sideswept=side-swept", "wispy, through, airy, light, feathery, thin=wispy",
		"micro, baby, mini, short=micro", "choppy, textured, piecey, messy=choppy", "blunt, full, straight, heavy, thick, block=blunt")
	switch {
	case c.has("keep leave") || word.Negated && !c.goes(word):
		wish, _ := leave("the fringe")
		wish.Next = []string{"Remove the fringe"}
		return wish, true
	case c.goes(word):
		return change("fringe", "none", "Now there is no fringe.")
	case rise != 0:
		step := map[int]string{1: "shorter", -1: "longer"}[rise]
		return change("fringe-length", step, "That's a step "+step+" at the fringe.")
	case weight != 0:
		kind = map[int]string{1: "blunt", -1: "wispy"}[weight]
	case c.has("straighten curl curly wavy back") && kind == "":
		return Wish{}, false
	case kind == "":
		return nudge("fringe", 1)
	}
	return change("fringe", kind, "Now you have a "+kind+" fringe.")
}

func parting(c clause) (Wish, bool) {
	word, ok := c.find("part parted parting")
	if !ok || c.has(fringeWords) {
		return Wish{}, false
	}
	side := c.pick("middle, centre, center, central=centre", "left=left", "right=right")
	switch {
	case word.Negated || c.has("keep leave"):
		return leave("the parting")
	case side == "" && c.has("other opposite switch swap flip"):
		return nudge("parting", 1)
	case side == "" || c.says("too far, too deep"):
		return askParting()
	case side == "centre":
		return change("parting", side, "It's parted in the middle.")
	case c.has("deep far low"):
		return change("parting", "deep-"+side, "It's parted deep on your "+side+".")
	}
	return change("parting", side, "It's parted on your "+side+".")
}

func askParting() (Wish, bool) {
	return ask("Where shall I part it?", "Part it on my left", "Part it in the middle", "Part it on my right")
}

func tie(c clause) (Wish, bool) {
	word, ok := c.find("tie tied ponytail pony pigtails bunches bun plait braid updo untie")
	down := c.says("untie, it down, hair down, them down, braids down, locs down, it loose, hair loose") && !c.has("tone calm comb brush bit little cut") && !c.has("to")
	if !ok && (down || c.says("it up, hair up, them up, braids up, twists up, locs up, half up") && c.has("put pull pin wear half")) {
		word, ok = c.find("up down loose")
	}
	switch {
	case !ok || c.has("longer shorter bigger smaller") || c.says("too long, too short, too big"):
		return Wish{}, false
	case word.Negated && !c.goes(word) || c.has("keep leave") && !down:
		return leave("it")
	case down || c.goes(word):
		return change("tie", "none", "It's down again.")
	case c.lean(higher, lower) != 0:
		return nudge("tie", c.lean(higher, lower))
	}
	kind := c.pick("half=half", "pigtails, bunches, two, double, twin=pair", "bun, knot=bun", "plait, braid=plait")
	at := c.pick("low, nape=nape", "top=top", "high=crown")
	if kind == "" {
		at = cmp.Or(at, c.pick("up=crown"), "back")
	}
	return change("tie", strings.Trim(kind+"-"+at, "-"), map[string]string{
		"half": "It's half up.", "pair": "It's in two tails.", "bun": "It's in a bun.", "plait": "It's in a plait.", "nape": "It's tied low.",
		"top": "It's tied right on top.", "crown": "It's tied high.", "back": "It's tied back.",
	}[cmp.Or(kind, at)])
}
