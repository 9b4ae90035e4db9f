package copilot

import (
	"slices"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/words"
)

// chat hears what asks for no change.
func chat(c clause) (Wish, bool) {
	const praise = "i love like it this that the my thats its is looks look good great nice perfect lovely beautiful amazing really so very colour color length curls beard fade "
	switch {
	case c.has("love like good beautiful amazing perfect") && !c.has("id") && c.only(praise+fringeWords) && !c[len(c)-1].Negated && !c.says("like this, like that") || c.says("i like this, i like that") && len(c) == 3:
		return Wish{Kind: Leave, Reply: "I'm glad. It stays as it is."}, true
	case c.only("help me i need") && c.has("help") || c.says("what can you do, what can i say, what can i do, how does this work"):
		return ask(invitation, examples...)
	}
	return Wish{}, false
}

// story hears of their hair's past, or their habits. A stylist wants to know those, and they ask for nothing.
func story(c clause) (Wish, bool) {
	past := c.has("ago usually normally") || c.says("used to, i had, ive had, have had, every day, every morning, i always, last time, last year, last month, last week, my last")
	return Wish{Kind: Declined, Reply: "That's worth knowing."}, past && !c.has("if want wanted like")
}

func history(c clause) (Wish, bool) {
	word, ok := c.find("undo revert oops redo")
	if !ok && c.says("go back, take that back, change it back, put it back, as it was, too much off, thats too much, gone too far") && !c.has("to") {
		word, ok = c[len(c)-1], true
	}
	times := 1
	if i := slices.IndexFunc(c, func(w words.Word) bool { return number(w.Text) > 1 }); i >= 0 && (c.has("last times steps changes") || i == len(c)-1) {
		times = int(min(number(c[i].Text), look.MaxEdits))
	} else if c.has("everything") || c.says("it all") {
		times = look.MaxEdits
	} else if c.has("twice") {
		times = 2
	}
	switch {
	case c.says("start over, start again"):
		return ask("With this cut, or another?", "Undo everything", "Browse all the cuts")
	case word.Negated || c[len(c)-1].Negated && c.only("actually oh mind matter worries"):
		return leave("it")
	case !ok:
		return Wish{}, false
	case word.Text == "redo":
		return Wish{Kind: Redo, Times: times, Reply: "Done again."}, true
	}
	return Wish{Kind: Undo, Times: times, Reply: "Undone."}, true
}

const stopping = "stop off enough less"

func wind(c clause) (Wish, bool) {
	word, ok := c.find("wind windy breeze breezy fan gust")
	return Wind(!word.Negated && !c.has(stopping)), ok
}

// Wind is the wish for wind, or for none.
func Wind(on bool) Wish {
	if on {
		return Wish{Kind: WindOn, Reply: "Here comes the wind."}
	}
	return Wish{Kind: WindOff, Reply: "The wind is off."}
}

func humid(c clause) (Wish, bool) {
	word, ok := c.find("humid humidity damp muggy rain rainy")
	return Humid(!word.Negated && !c.has(stopping)), ok
}

// Humid is the wish for damp air, or for dry.
func Humid(on bool) Wish {
	if on {
		return Wish{Kind: HumidOn, Reply: "This is how it would behave on a humid day."}
	}
	return Wish{Kind: HumidOff, Reply: "Back to dry air."}
}

func turn(c clause) (Wish, bool) {
	word, ok := c.find("back behind round around front left right side profile")
	if !ok || !c.has("show see turn view spin rotate look looks") || c.has("shorter longer part parting fringe bangs face fade tie slicked combed swept tucked ear ears") {
		return Wish{}, false
	}
	if word.Negated {
		return leave("the view")
	}
	view := render.View(c.pick("left=left", "right=right", "front=front", "side, profile=left", "back, behind, round, around=back"))
	return Wish{Kind: Turn, View: view, Reply: "Here is the " + string(view) + "."}, true
}

func zoom(c clause) (Wish, bool) {
	switch c.pick("zoom out, further away, step back=out", "zoom, come closer, closer look, close up=in") {
	case "in":
		return Wish{Kind: Zoom, To: "2", Reply: "Here it is closer."}, true
	case "out":
		return Wish{Kind: Zoom, To: "0.25", Reply: "Here is all of it."}, true
	}
	return Wish{}, false
}

// aboutThem hears what clients say of their own hair and face.
func aboutThem(c clause) (Wish, bool) {
	tell := func(key, to, reply string) (Wish, bool) {
		return Wish{Kind: Tell, Key: key, To: to, Reply: reply}, true
	}
	own := c.says("my hair is, my hairs, i have, ive got, im, i am, my hair type, my curl type, my type, my curls are, mine is, my face is, my hairline")
	for _, w := range c {
		if texture := hair.Texture(strings.ToUpper(w.Text)); slices.Contains(hair.Textures(), texture) && !w.Negated && (own || len(c) < 5 && !c.has("for") || c.has("show it")) {
			return tell("texture", string(texture), "Here it is on "+string(texture)+" hair, with its true shrinkage.")
		}
	}
	if shade := hair.ReadOrder(words.Clause(c)).Order.Base; shade.Name != "" && c.says("my own, my natural, my hair is, im naturally") && !c.has("too want to like than") && !c[len(c)-1].Negated {
		if shade.Name == "red" { // That is a dye; red hair that grows is copper.
			shade.Name = "copper"
		}
		return tell("colour", shade.Name, "Here it is in your own "+shade.Name+".")
	}
	if !own || c[len(c)-1].Negated || c.has("too want like looking after thinking going") {
		return Wish{}, false
	}
	if shape, ok := c.find(strings.Join(head.Shapes(), " ")); ok && c.has("face") {
		return tell("shape", shape.Text, "Here it is with that shape of face.")
	}
	if line := c.pick("receding=receding", "widows=widows-peak", "thinning, bald spot, thin on top=thinning-crown", "high hairline, hairline is high=high", "low hairline, hairline is low=low"); line != "" {
		return tell("hairline", line, "Here it is with that hairline.")
	}
	if thickness := c.pick("fine, thin=fine", "coarse, thick=coarse"); thickness != "" && c.has("hair hairs") {
		return tell("thickness", thickness, "Here it is on "+thickness+" hair.")
	}
	if texture := c.pick("coily, kinky=4B", "curly=3B", "wavy=2B", "straight=1B"); texture != "" {
		wish, _ := tell("texture", texture, "I've taken that as "+texture+". Is one of these nearer?")
		wish.Next = []string{"My hair is " + texture[:1] + "A", "My hair is " + texture[:1] + "C"}
		return wish, true
	}
	return Wish{}, false
}

func show(c clause, key, to, reply string) (Wish, bool) {
	if c[len(c)-1].Negated {
		return Wish{Kind: Leave, Reply: "All right, I won't."}, true
	}
	return Wish{Kind: Show, Key: key, To: to, Reply: reply}, true
}

func screens(c clause) (Wish, bool) {
	switch {
	case c.has("portrait selfie") || c.has("photo picture") && c.has("take make"):
		return show(c, "screen", "portrait", "Here is your portrait.")
	case c.has("send share qr email") || c.says("to my stylist, for my stylist, to my barber, to my phone"):
		return show(c, "screen", "share", "Let's send it to your stylist.")
	case c.has("compare") || c.says("side by side"):
		return show(c, "screen", "compare", "Here are your looks.")
	case c.has("browse catalogue catalog"):
		return show(c, "screen", "browse", "Here are all the cuts.")
	case c.says("keep this, save this, save it, keep that, save that, remember this") && !c.has(parts+" length colour color"):
		return show(c, "keep", "", "I've kept this look.")
	case c.says("more like this, more like that, similar, something like this"):
		return show(c, "styles", "like", "These are like it.")
	case c.says("others, something else, other styles, other options, more options, other ones"):
		return show(c, "styles", "others", "Here are some others.")
	case c.has("mirror symmetrical symmetry"):
		to := "on"
		if c.has(stopping) || c[len(c)-1].Negated {
			to = "off"
		}
		return Wish{Kind: Show, Key: "mirror", To: to, Reply: "The mirror is " + to + "."}, true
	}
	return Wish{}, false
}
