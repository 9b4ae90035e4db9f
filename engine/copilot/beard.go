package copilot

import (
	"cmp"

	"digitalsalon/engine/look"
)

func beard(c clause) (Wish, bool) {
	const names, shaping = "beard beards goatee moustache mustache tache stubble chinstrap sideburns dyke shaven", "fade faded blend blended taper line edge shape tidy neaten"
	word, ok := c.find(names)
	if !ok {
		return Wish{}, false
	}
	name := c.affirmed().pick("dyke=van-dyke", "goatee=goatee", "chinstrap, strap=chinstrap", "stubble, shadow=stubble",
		"beard, beards=short-boxed", "sideburns=sideburns", "moustache, mustache, tache=moustache")
	whole := name == "short-boxed" || name == "stubble"
	way := c.lean(scale{"longer fuller bigger thicker bushier", "long full big thick bushy"}, scale{"shorter trim shorten smaller down", "short thin"})
	_, measured := measure(c)
	switch {
	case c.wanted().has("keep leave") && listed("moustache goatee", name):
		return Wish{Kind: Leave, To: name, Reply: "The " + name + " stays."}, true
	case c.has("keep leave") || word.Negated && !c.goes(word):
		return leave("the beard")
	case c.has(shaping) && !c.has("add give with") && (c.index(shaping) < c.index(word.Text) || c.has("into")), measured, c.has("number"), way != 0 && !whole:
		return Wish{Kind: Declined, Reply: "I can't shape a beard by words, but the clippers can."}, true
	case way != 0:
		return nudge("beard", way)
	case word.Text == "shaven" || whole && (c.goes(word) || c.has("shave")):
		return bearded("none")
	case c.goes(word) || c.has("shave"):
		return Wish{Kind: Nudge, Key: "shave", To: name}, true
	case name == "short-boxed":
		name = cmp.Or(c.pick("long=long", "full, big, bushy, thick=full"), name)
	}
	return bearded(name)
}

func bearded(name string) (Wish, bool) {
	said := cmp.Or(map[string]string{
		"stubble": "stubble", "sideburns": "sideburns", "full": "a full beard", "long": "a long beard", "short-boxed": "a short boxed beard", "van-dyke": "a Van Dyke",
	}[name], "a "+name)
	if name == "none" {
		return Wish{Kind: Edit, Edit: look.Beard(name), Reply: "Now you're clean-shaven."}, true
	}
	return Wish{Kind: Edit, Edit: look.Beard(name), Reply: "Now you have " + said + "."}, true
}
