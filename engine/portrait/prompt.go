package portrait

import (
	"cmp"
	"slices"
	"strings"

	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
)

// Prompt is what the image model is asked for, and what it is steered from.
type Prompt struct{ Text, Avoid string }

const avoid = "nude, naked, topless, bare shoulders, cleavage, underwear, nsfw, child, blood, hat, hands, text, watermark, " +
	"cartoon, drawing, 3d render, doll, plastic skin, deformed, cross-eyed, blurry"

// Choice is a chip, and what it adds to a prompt.
type Choice struct{ Label, Phrase string }

// People, Clothes and Places list the chips. The first of Clothes and Places is the default.
func People() []Choice { return []Choice{{"Woman", "woman"}, {"Man", "man"}, {"Person", "person"}} }

func Clothes() []Choice {
	return []Choice{
		{"Sweater", "wearing a knitted sweater"}, {"Shirt", "wearing a buttoned shirt"}, {"T-shirt", "wearing a crew-neck t-shirt"},
		{"Suit", "wearing a tailored suit"}, {"Denim", "wearing a denim jacket over a t-shirt"}, {"Dress", "wearing a long-sleeved dress with a high neck"},
	}
}

func Places() []Choice {
	return []Choice{
		{"Studio", "plain studio backdrop"}, {"Park", "in a sunny park"}, {"City", "on a city street"},
		{"Café", "in a cosy cafe"}, {"Seaside", "by the sea at sunset"}, {"Evening", "city lights at night"},
	}
}

// Sitting is all that a client chooses of their portrait. Who, Clothes and Place are labels of chips; words win over them.
type Sitting struct {
	Who, Clothes, Place string
	View                render.View
	Wishes              Wishes
}

func phraseOf(choices []Choice, label string) string {
	return choices[max(slices.IndexFunc(choices, func(c Choice) bool { return c.Label == label }), 0)].Phrase
}

// UsualWho returns the chip that goes with a look's face.
func UsualWho(l look.Look) string {
	if head.IsMan(l.Face) {
		return "Man"
	}
	return "Woman"
}

// Prompt describes a look on a head. What matters most comes first, as the model reads only 75 tokens.
func (s Sitting) Prompt(l look.Look, h *head.Head) Prompt {
	skin := []string{"very fair", "fair", "light olive", "tan", "brown", "deep brown", "very dark"}[min(int(7*h.Face.Depth()), 6)]
	parts := []string{"portrait photo of an adult " + cmp.Or(s.Wishes.Who, phraseOf(People(), cmp.Or(s.Who, UsualWho(l)))) + " with " + skin + " skin", "fully clothed"}
	if !s.Wishes.Dressed {
		parts = append(parts, phraseOf(Clothes(), s.Clothes))
	}
	parts = append(parts, hairOf(l)...)
	parts = append(parts, map[render.View]string{"front": "facing the camera", "left": "side profile", "right": "side profile", "back": "seen from behind", render.Portrait: "three-quarter view"}[s.View])
	if parts = append(parts, s.Wishes.Phrases...); !s.Wishes.Placed {
		parts = append(parts, phraseOf(Places(), s.Place))
	}
	return Prompt{strings.Join(append(parts, "soft light", "85mm", "sharp hair detail"), ", "), avoid}
}

// hairOf describes the colour, texture and cut.
func hairOf(l look.Look) []string {
	worn, colour := l.Worn(), l.Shade()
	texture := map[string]string{"straight": "straight", "waves": "wavy", "curls": "curly", "coils": "coily"}[l.Chosen("set")]
	texture = cmp.Or(texture, strings.Replace(worn.Texture.Family(), "coily", "coily afro-textured", 1))
	parts := []string{texture + " " + strings.Replace(colour.String(), colour.Name, colour.Name+" hair", 1)}
	parts = append(parts, strings.ToLower(worn.Cut)+" hairstyle")
	if worn.Fringe.Kind != "" {
		parts = append(parts, worn.Fringe.Kind+" bangs")
	}
	if tie := l.Chosen("tie"); worn.Tie != l.Recipe.Tie && tie != "none" {
		parts = append(parts, cmp.Or(map[string]string{"bun": "in a bun", "plait": "in a braid", "pair": "in pigtails", "half": "half up"}[tie], "in a ponytail"))
	}
	if beard := l.Beard(); beard != "" && beard != "none" {
		parts = append(parts, cmp.Or(map[string]string{"short-boxed": "short beard", "full": "full beard", "long": "long beard", "van-dyke": "goatee"}[beard], beard))
	}
	// A salon or a file may give a cut or a shade any name.
	return slices.DeleteFunc(parts, func(part string) bool { return len(part) > 120 || unsuitable(part) })
}
