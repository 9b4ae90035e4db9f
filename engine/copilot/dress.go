package copilot

import (
	"cmp"
	"strings"

	"digitalsalon/engine/look"
	"digitalsalon/engine/words"
)

const fringeWords = "fringe bangs bang"

// goes reports whether a clause asks to be rid of a thing. "No fringe" does, but
// "don't add a fringe" and "no curtain fringe" only leave one out.
func (c clause) goes(thing words.Word) bool {
	if thing.Negated {
		return c.only(thing.Text + " the my a any more i with please at all")
	}
	return c.has("remove lose drop ditch") || c.says("grow out, take out, take away, take off, shave off, shave my, shave the")
}

func fringe(c clause) (Wish, bool) {
	word, ok := c.find(fringeWords)
	if _, isLength := length(c); !ok || isLength {
		return Wish{}, false
	}
	kind := c.pick("curtain, curtains, parted, bottleneck=curtain", "side, swept, sweeping, sideswept=side-swept", "wispy, through, airy, light, feathery, thin=wispy",
		"micro, baby, mini, short=micro", "choppy, textured, piecey, messy=choppy", "blunt, full, straight, heavy, thick, block=blunt")
	switch {
	case c.has("keep leave") || word.Negated && !c.goes(word):
		wish, _ := leave("the fringe")
		wish.Next = []string{"Remove the fringe"}
		return wish, true
	case c.goes(word):
		return change("fringe", "none", "Now there is no fringe.")
	case kind == "":
		wish, _ := change("fringe", "blunt", "I added a full fringe. Would another kind suit you better?")
		wish.Next = []string{"Curtain fringe", "Wispy fringe", "Side-swept fringe"}
		return wish, true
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
	case side == "":
		return ask("Where shall I part it?", "Part it on my left", "Part it in the middle", "Part it on my right")
	case side == "centre":
		return change("parting", side, "It's parted in the middle.")
	case c.has("deep far low"):
		return change("parting", "deep-"+side, "It's parted deep on your "+side+".")
	}
	return change("parting", side, "It's parted on your "+side+".")
}

func tie(c clause) (Wish, bool) {
	word, ok := c.find("tie tied ponytail pony pigtails bunches bun plait braid updo untie")
	down := c.says("untie, it down, hair down, it loose, hair loose") && !c.has("tone calm")
	if !ok && (down || c.says("it up, hair up, half up") && c.has("put pull pin wear half")) {
		word, ok = c.find("up down loose")
	}
	switch {
	case !ok:
		return Wish{}, false
	case word.Negated && !c.goes(word) || c.has("keep leave") && !down:
		return leave("it")
	case down || c.goes(word):
		return change("tie", "none", "It's down again.")
	}
	to := c.pick("half=half", "pigtails, bunches, two, double, twin=pair", "bun, knot=bun", "plait, braid=plait", "low, nape=nape", "top=top", "high, up=crown", "tie, tied, ponytail, pony, updo=back")
	return change("tie", to, map[string]string{
		"half": "It's half up.", "pair": "It's in two tails.", "bun": "It's in a bun.", "plait": "It's in a plait.", "nape": "It's tied low.",
		"top": "It's tied right on top.", "crown": "It's tied high.", "back": "It's tied back.",
	}[to])
}

func fade(c clause) (Wish, bool) {
	word, ok := c.find("fade faded taper tapered")
	if !ok {
		return Wish{}, false
	}
	kind := c.pick("skin, bald, zero=skin", "drop=drop", "burst=burst", "taper, tapered=taper", "low=low", "high=high", "mid, medium, middle=mid")
	switch {
	case c.has("keep leave") || word.Negated && !c.goes(word):
		return leave("the fade")
	case c.goes(word):
		return change("fade", "none", "Now there is no fade.")
	case kind == "":
		return ask("How high shall the fade go?", "Low fade", "Mid fade", "High fade", "Skin fade")
	}
	return change("fade", kind, "Now you have a "+strings.Replace(kind+" fade.", "taper fade", "taper", 1))
}

func set(c clause) (Wish, bool) {
	word, ok := c.find("straight straighten straightened straighter wavy waves wave curl curls curly curled curlier ringlets perm coils coily natural naturally")
	if _, isColour := colour(c); !ok || c.has("iron tongs") || isColour && listed("natural naturally", word.Text) {
		return Wish{}, false
	}
	to := c.pick("straight, straighten, straightened, straighter=straight", "natural, naturally=natural", "wavy, waves, wave=waves", "coils, coily=coils",
		"curl, curls, curly, curled, curlier, ringlets, perm=curls")
	if to == "" || c.has("keep leave") {
		return leave("the curl")
	}
	if c.has("less too") {
		return ask("How would you like it?", "Straighten it", "Make it wavy", "Wear it natural")
	}
	return change("set", to, "Now it's "+cmp.Or(map[string]string{"straight": "straight", "natural": "as it grows"}[to], "in "+to)+".")
}

const (
	sizeWords = "smaller finer tighter bigger larger looser chunkier thicker fuller"
	sized     = "braids twists locs cornrows curls waves coils ringlets them"
)

func size(c clause) (Wish, bool) {
	word, ok := c.find(sizeWords)
	switch {
	case !ok:
		return Wish{}, false
	case word.Negated:
		return leave("the size")
	case listed("thicker fuller", word.Text) && !c.has(sized):
		return ask("No cut adds hair, but waves look fuller. Or is your own hair thick?", "Make it wavy", "My hair is thick")
	case listed("smaller finer tighter", word.Text):
		return change("size", "smaller", "They're a size smaller.")
	}
	return change("size", "larger", "They're a size larger.")
}

func beard(c clause) (Wish, bool) {
	word, ok := c.find("beard beards goatee moustache mustache tache stubble chinstrap sideburns dyke shaven")
	if !ok {
		return Wish{}, false
	}
	name := c.pick("dyke=van-dyke", "goatee=goatee", "chinstrap, strap=chinstrap", "stubble, shadow=stubble",
		"full beard, big, long, longer, bushy, thick=full", "beard, beards=short-boxed", "sideburns=sideburns", "moustache, mustache, tache=moustache")
	if word.Text != "beard" && name == "full" {
		name = c.pick("moustache, mustache, tache=moustache", "sideburns=sideburns", "full, big, long, longer, bushy, thick=full")
	}
	switch {
	case c.has("keep leave") || word.Negated && !c.goes(word):
		return leave("the beard")
	case c.has("fade faded blend blended taper line edge shape tidy neaten") && !c.has("add give with") && c.index("fade faded blend blended taper line edge shape tidy neaten") < c.index(word.Text):
		return Wish{Kind: Declined, Reply: "I can't shape a beard by words, so I've left it. The clippers can."}, true
	case c.goes(word) || word.Text == "shaven" || c.has("shave"):
		return Wish{Kind: Edit, Edit: look.Beard("none"), Reply: "Now you're clean-shaven."}, true
	case c.has("trim shorter shorten off number"):
		return ask("How short shall the beard be?", "Stubble", "A short beard", "Shave the beard")
	}
	said := map[string]string{"stubble": "stubble", "sideburns": "sideburns", "full": "a full beard", "short-boxed": "a short boxed beard", "van-dyke": "a Van Dyke"}[name]
	if said == "" {
		said = "a " + name
	}
	return Wish{Kind: Edit, Edit: look.Beard(name), Reply: "Now you have " + said + "."}, true
}
