package look

import (
	"cmp"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// reshaped returns the recipe with the changes of a choice.
func (r Recipe) reshaped(c Choice) Recipe {
	if word := c[ByLength]; word != "" {
		r.stepLength(word == "longer")
	}
	if word := c[ByFringe]; word != "" && word != r.FringeName() {
		r.cutFringe(word)
	}
	if word := c[ByParting]; word != "" && word != r.PartingName() {
		r.part(word)
	}
	if word := c[ByFade]; word != "" && word != r.FadeName() {
		r.clipFade(word)
	}
	if word := c[BySize]; word != "" {
		r.resize(map[string]float32{"small": 0.7, "large": 1.4, "jumbo": 2}[word])
	}
	if word := c[ByTie]; word != "" && r.Tie.At != "" {
		r.retie(word)
	}
	return r.On(cmp.Or(hair.Texture(c[ByTexture]), r.Texture))
}

// FringeName returns the recipe's fringe as a Vary names it.
func (r Recipe) FringeName() string {
	// On a barber's crop, a high blunt fringe is just the usual one.
	if r.Fringe.Kind == "blunt" && r.Fringe.Above >= 18 && (r.Length.Sides > longestGuard || slices.Contains(r.Vary.Fringe, "micro")) {
		return "micro"
	}
	return cmp.Or(r.Fringe.Kind, "none")
}

func (r *Recipe) cutFringe(word string) {
	was := r.Fringe
	r.Fringe = map[string]Fringe{
		"blunt": {"blunt", -2}, "micro": {"blunt", 24}, "wispy": {"wispy", -3},
		"choppy": {"choppy", 6}, "curtain": {"curtain", -2}, "side-swept": {"side-swept", 2},
	}[word]
	if word != "none" && word != "micro" && was.Kind != "" && r.Length.Front*(1-r.Curl().Shrinkage) < 75 {
		r.Fringe.Above = was.Above // A short front reaches no lower.
	}
	switch word {
	case "none":
	case "side-swept":
		if r.PartingName() == "centre" {
			r.part("left")
		}
		r.Finish.Sweep = -side(r.Finish.Parting) * max(geom.Abs(r.Finish.Sweep), 0.5)
	case "curtain":
		r.Finish.Parting, r.Finish.Sweep = 0, 0
	default: // It hangs straight down, from the middle.
		r.Finish.Parting, r.Finish.Sweep = geom.Clamp(r.Finish.Parting, -sideParting, sideParting), 0
		if r.Fringe.Kind == "blunt" {
			r.Finish.Parting = 0
		}
	}
}

const sideParting, deepParting = 28, 45 // mm

func side(toLeft float32) float32 {
	if toLeft < 0 {
		return -1
	}
	return 1
}

// PartingName returns the place of the recipe's parting as a Vary names it.
func (r Recipe) PartingName() string {
	name := "left"
	if r.Finish.Parting < 0 {
		name = "right"
	}
	switch off := geom.Abs(r.Finish.Parting); {
	case off < 10:
		return "centre"
	case off > (sideParting+deepParting)/2:
		return "deep-" + name
	}
	return name
}

func (r *Recipe) part(word string) {
	r.partAt(map[string]float32{"left": sideParting, "right": -sideParting, "deep-left": deepParting, "deep-right": -deepParting}[word])
}

func (r *Recipe) partAt(to float32) {
	f := &r.Finish
	switch {
	case to == 0:
		f.Sweep = 0
	case to*f.Parting < 0 || f.Parting == 0 && to*f.Sweep > 0:
		f.Sweep, r.Perimeter.Slant = 0-f.Sweep, 0-r.Perimeter.Slant // 0-x is never -0, which would change the Shape.
		f.Tuck = cmp.Or(map[string]string{"left": "right", "right": "left"}[f.Tuck], f.Tuck)
	}
	f.Parting = to
}

// FadeName returns the recipe's fade as a Vary names it.
func (r Recipe) FadeName() string {
	if r.Fade.Height == "mid" && r.Fade.From == 0 && r.Fade.Shape == "" {
		return "skin"
	}
	return cmp.Or(r.Fade.Shape, r.Fade.Height, "none")
}

func (r *Recipe) clipFade(word string) {
	if word == "none" {
		r.Fade = Fade{}
		return
	}
	to := guards[nearestGuard(max(cmp.Or(r.Fade.To, min(r.Length.Sides, 13)), 3))]
	switch word {
	case "skin":
		r.Fade = Fade{Height: "mid", To: to}
	case "drop", "burst":
		r.Fade = Fade{Height: "mid", To: to, Shape: word}
	default:
		r.Fade = Fade{Height: word, From: guards[0], To: to}
	}
}

// resize scales the cords, or else the set, or else what is tied.
func (r *Recipe) resize(by float32) {
	switch b := &r.Braid; {
	case b.Kind != "" && b.Count <= 2: // The same hair goes in, pulled tighter or looser.
		b.Size = whole(b.Size * geom.Sqrt(by))
	case b.Kind != "":
		fewer := by * by // Hanging cords share the scalp's area, and rows its width.
		if b.Rows != "" {
			fewer = by
		}
		b.Size, b.Count = whole(2*b.Size*by)/2, max(int(whole(float32(b.Count)/fewer)), 3)
	case r.Set.Size > 0:
		r.Set.Size = whole(r.Set.Size * by)
	default:
		r.Tie.Size = whole(r.Tie.Size * geom.Lerp(1, by, 0.65))
	}
}

func (r *Recipe) retie(word string) {
	switch word {
	case "sleek":
		r.Tie.Tendrils = 0
	case "tendrils":
		r.Tie.Tendrils = cmp.Or(r.Tie.Tendrils, whole(min(135/(1-r.Curl().Shrinkage), 400)))
	default:
		r.Tie.At = word
	}
}

func whole(x float32) float32 { return geom.Floor(x + 0.5) }
