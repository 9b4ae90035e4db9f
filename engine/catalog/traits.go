package catalog

import (
	"cmp"

	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

// Traits is what search and the kiosk know of a style beside its listed fields.
type Traits struct {
	Fringe, Parting, Fade string // as a look.Vary names them; no parting is ""
	Tie, Face             string
	Skin, Tendrils        bool // the fade goes down to the skin; wisps are left out of the tie
	Braided, Up           bool // Up is hair that is put up, and so is longer than it falls
	Man, Clipped, Set     bool // on its model; at the sides; its curl is not the hair's own
	Curl                  byte // of the hair as worn, from 0 for straight to 3 for coily
	Top, Sides            float32
	Guessed               bool // its length has yet to be measured
}

func traitsOf(r look.Recipe) Traits {
	t := Traits{
		Fringe: r.FringeName(), Fade: r.FadeName(), Tie: r.Tie.At, Face: r.Model.Face, Curl: r.Texture[0] - '1', Braided: r.Braid.Kind != "",
		Man: head.IsMan(r.Model.Face), Top: r.StatedTop(), Sides: cmp.Or(r.Undercut.To, r.Fade.To, r.Length.Sides),
		Up: r.Tie.Into == "bun" || r.Tie.Into == "roll" || r.Tie.Into == "puff" || r.Braid.Rows == "crown" || r.Braid.Kind == "knot",
	}
	t.Clipped = r.Fade.Height != "" || r.Undercut.Area != "" && r.Undercut.Area != "side" || r.Length.Sides <= 25
	if t.Skin, t.Tendrils = r.Fade.Height != "" && r.Fade.From < 1, r.Tie.Tendrils > 0; r.Parted() {
		t.Parting = r.PartingName()
	}
	if curl, set := map[string]byte{"straight": 0, "waves": 1, "glamour": 1, "finger-waves": 1, "ripples": 1, "spiral": 2, "coils": 3}[r.Set.Kind]; set {
		t.Curl, t.Set = curl, curl != t.Curl
	}
	return t
}
