package copilot

// finish hears of body, layers, the hem, the ends and the way of the comb.
func finish(c clause) (Wish, bool) {
	wanted := c.wanted()
	if key, to, reply := wanted.shaping(); key != "" && !c.has("keep leave") {
		return change(key, to, reply)
	}
	if key, _, _ := c.affirmed().shaping(); key != "" {
		return leave("it")
	}
	for _, step := range [...]struct {
		key, things, more, less string
		up, down                scale
	}{
		{"layers", "layers layer layered layering", "It has more layers.", "It has fewer layers.", scale{}, scale{}},
		{
			"volume", "volume body lift height bounce", "It has more body.", "It lies flatter.",
			scale{"bouncier puffier", "puffy poofy bouncy voluminous"}, scale{"flatter flatten", "flat"},
		},
		{
			"tousle", "texture frizz", "It's more tousled.", "It's smoother.",
			scale{"messier tousle tousled ruffle choppier", "messy frizzy wild"}, scale{"neater smoother sleeker tidier smooth sleek", "neat tidy perfect polished"},
		},
	} {
		step.up.at += " " + step.things
		way := c.lean(step.up, step.down)
		switch word, named := c.find(step.things); {
		case named && c.has("keep leave") && c.asksFor(step.things+" keep leave"):
			return leave("that")
		case c.has("keep leave shorter longer") || step.key == "tousle" && c.has("neck nape sides"):
			continue
		case named && c.goes(word):
			way = -1
		case way == 0 && c[len(c)-1].Negated && (named || c.affirmed().lean(step.up, step.down) != 0):
			return leave("it")
		case way == 0 && wanted.has(step.up.at) && c.asksFor(step.up.at+" top crown roots at few long soft blow dry"):
			way = 1
		}
		if way > 0 {
			return change(step.key, "more", step.more)
		} else if way < 0 {
			return change(step.key, "less", step.less)
		}
	}
	return Wish{}, false
}

// shaping returns the change of shape that a clause names, if any.
func (c clause) shaping() (key, to, reply string) {
	combs := c.has("slick slicked comb combed brush brushed sweep swept push pushed")
	switch {
	case c.has("untuck") || c.says("out from behind"):
		return "tuck", "none", "It falls over your ears."
	case c.has("tuck tucked behind") && c.has("ear ears"):
		return "tuck", c.pick("left, one=left", "right=right", "ear, ears=both"), "It's tucked back."
	case c.has("spike spiked spiky spikey spikes") && !c.has("too less") || c.says("stand up, stick up, stand it up") && c.has("make stand"):
		return "comb", "up", "It stands up."
	case combs && c.has("back") && !c.says("the back") || c.says("off my face, out of my face"):
		return "comb", "back", "It's swept back."
	case combs && c.has("forward forwards"):
		return "comb", "forward", "It's combed forward."
	case combs && c.has("down"):
		return "comb", "down", "It lies down."
	case c.has("flick flicked flicks flip flipped") && c.has("ends out tips"):
		return "ends", "out", "The ends flick out."
	case c.has("under") && c.has("ends tips curl curled turn turned"):
		return "ends", "under", "The ends turn under."
	case c.has("straight straighten") && c.has("ends tips") && !c.has("it hair all"):
		return "ends", "straight", "The ends hang straight."
	case c.says("straight across, straight line, blunt ends, ends blunt, it blunt") && !c.has("too less"):
		return "hem", "straight", "It's cut straight across."
	case c.says("v shape, v shaped, a v, v cut"):
		return "hem", "v", "It's cut to a V."
	case c.says("u shape, u shaped, a u, u cut"):
		return "hem", "u", "It's cut to a U."
	}
	return "", "", ""
}
