package catalog

import (
	"math"
	"slices"
	"strings"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// Traits is what search and the kiosk know of a style beside its listed fields.
type Traits struct {
	Fringe, Parting, Fade string // as a look.Vary names them; no parting is ""
	Tie, Face             string
	Skin, Tendrils        bool // the fade goes down to the skin; wisps are left out of the tie
	Braided               bool
	Curl                  byte // of the hair as worn, from 0 for straight to 3 for coily
	Guessed               bool // its length has yet to be measured
}

func traitsOf(r look.Recipe) Traits {
	t := Traits{Fringe: r.FringeName(), Fade: r.FadeName(), Tie: r.Tie.At, Face: r.Model.Face, Curl: r.Texture[0] - '1', Braided: r.Braid.Kind != ""}
	if t.Skin, t.Tendrils = r.Fade.Height != "" && r.Fade.From < 1, r.Tie.Tendrils > 0; r.Parted() {
		t.Parting = r.PartingName()
	}
	if curl, set := map[string]byte{"straight": 0, "waves": 1, "glamour": 1, "finger-waves": 1, "ripples": 1, "spiral": 2, "coils": 3}[r.Set.Kind]; set {
		t.Curl = curl
	}
	return t
}

// A trait says how well a style answers one term, from -1 to 1. It reads the style's
// fields, as a caption's "long" may be about anything.
type trait func(*Entry) float64

func byLength(fits ...float64) trait {
	falls := look.Falls()
	return func(e *Entry) float64 { return fits[slices.Index(falls, e.Length)] }
}

// orStep lets a step toward a length count where a cut does not reach it, as in "short box braids".
func (t trait) orStep(step string) trait {
	return func(e *Entry) float64 {
		fit := t(e)
		if fit < 0 && e.Choice[look.ByLength] == step {
			fit += 0.3
		}
		return fit
	}
}

func byCurl(fits ...float64) trait { return func(e *Entry) float64 { return fits[e.Traits.Curl] } }

// either gives yes to the styles that pass a test, and no to the rest.
func either(yes, no float64, test func(*Entry) bool) trait {
	return func(e *Entry) float64 {
		if test(e) {
			return yes
		}
		return no
	}
}

func chosen(way int, words ...string) trait {
	return either(0.5, 0, func(e *Entry) bool { return slices.Contains(words, e.Choice[way]) })
}

func tied(places ...string) trait {
	return either(0.4, 0, func(e *Entry) bool { return slices.Contains(places, e.Traits.Tie) })
}

var traits = func() map[string]trait {
	all := map[string]trait{}
	for word, t := range map[string]trait{
		"short": byLength(0.8, 1, 0.8, 0.3, -0.6, -1).orStep("shorter"), "chin": byLength(-1, -0.6, 0.2, 1, 0.2, -0.6),
		"medium": byLength(-1, -0.6, 0.1, 0.7, 1, -0.3), "shoulder": byLength(-1, -1, -0.6, 0.1, 1, 0.1),
		"long":     byLength(-1, -1, -0.8, -0.5, 0.2, 1).orStep("longer"),
		"straight": byCurl(1, -0.4, -1, -1), "wavy": byCurl(-0.6, 1, 0, -0.8), "curly": byCurl(-1, -0.2, 1.2, 0.5), "coily": byCurl(-1, -0.8, 0.2, 1.2),
		"fringe":   either(0.7, -0.7, func(e *Entry) bool { return e.Fringe != "none" }),
		"fade":     either(0.7, -0.7, func(e *Entry) bool { return e.Traits.Fade != "none" }),
		"taper":    either(0.5, 0, func(e *Entry) bool { return e.Traits.Fade == "taper" }),
		"tendrils": either(0.7, -0.2, func(e *Entry) bool { return e.Traits.Tendrils }),
		"shorter":  chosen(look.ByLength, "shorter"), "longer": chosen(look.ByLength, "longer"),
		"small": chosen(look.BySize, "small"), "large": chosen(look.BySize, "large"), "jumbo": chosen(look.BySize, "jumbo"),
		"high": tied("top", "crown"), "low": tied("nape"), "nape": tied("nape"), "crown": tied("crown"),
	} {
		all[termOf(word)] = t
	}
	for i, texture := range hair.Textures() {
		fits := map[hair.Texture]float64{}
		for k, other := range hair.Textures() {
			fits[other] = max(1.2-0.35*math.Abs(float64(i-k)), -1)
		}
		all[strings.ToLower(string(texture))] = func(e *Entry) float64 { return fits[e.Texture] }
	}
	for _, terms := range phrases {
		for term := range strings.FieldsSeq(terms) {
			all[term] = kindOf(strings.Cut(term, ":"))
		}
	}
	return all
}()

// kindOf returns the trait of having one kind of fringe, parting or fade. Another
// kind is nearer than none.
func kindOf(feature, kind string, _ bool) trait {
	return func(e *Entry) float64 {
		has := e.Traits.Fade
		switch feature {
		case "fringe":
			has = e.Traits.Fringe
		case "parting":
			has = e.Traits.Parting
		}
		switch {
		case has == kind, kind == "skin" && e.Traits.Skin, kind == "side" && has != "" && has != "centre":
			return 1
		case has == "" || has == "none":
			return -0.6
		case kind == "mid" && has == "skin", feature == "parting" && strings.Contains(has, kind):
			return 0.8
		}
		return -0.1
	}
}
