package look

import (
	"cmp"

	"digitalsalon/engine/geom"
)

// finishWords are the keys of the changes that leave a cut what it is, with their words.
var finishWords = map[string][]string{
	"volume": {"less", "more"}, "tousle": {"less", "more"}, "layers": {"less", "more"},
	"comb": {"down", "forward", "back", "up"}, "tuck": {"none", "left", "right", "both"},
	"ends": {"straight", "under", "out"}, "hem": {"straight", "u", "v"},
}

// finishRefusal returns why hair as it is worn cannot take one of those changes.
func (r Recipe) finishRefusal(c Change) error {
	const longestUpright = 110 // mm
	tied, stands := r.Tie.At != "" && !r.Tie.Half, r.Finish.Comb == "out" || r.Finish.FlatTop > 0
	shapesEnds := c.Key == "layers" || c.Key == "hem" || c.Key == "ends"
	switch {
	case r.Imported.Guides != "":
		return Refusal("This style came from a 3D file, so use the comb, wax and scissors for that.")
	case tied && c.Key != "volume" && c.Key != "tousle":
		return Refusal("Let it down first, and I can show that.")
	case max(r.Length.Front, r.Length.Top) <= longestGuard:
		return Refusal("This hair is too short for that to show.")
	case stands && c.Key != "tousle":
		return Refusal(`This hair stands out by itself, so try "longer" or "shorter".`)
	case (shapesEnds || c.Key == "tuck") && r.Perimeter.At == "" && r.Length.Sides*(1-r.Curl().Shrinkage) < 90:
		return Refusal("That takes hair which hangs past the ears.")
	case (c.Key == "layers" || c.Key == "hem") && r.Perimeter.At == "":
		return Refusal("This cut is layered right through, with no line to change. The scissors can make one.")
	case c.Key == "hem" && c.To != "straight" && r.Perimeter.At != "shoulder":
		return Refusal("That shape takes hair past the shoulders.")
	case c.Key == "ends" && r.Curl().Shrinkage > 0.2:
		return Refusal("Curls turn their own way. Straighten it first, to shape the ends.")
	case c.Key == "comb" && c.To == "up" && r.Length.Top > longestUpright:
		return Refusal("This top is too long to stand up.")
	case c.Key == "comb" && c.To == "forward" && r.Length.Top*(1-r.Curl().Shrinkage) > 130:
		return Refusal("That would cover your face. A fringe would not.")
	}
	return nil
}

func (r *Recipe) refinish(c Change) {
	f, edge, sign := &r.Finish, &r.Perimeter, float32(1)
	if c.To == "less" {
		sign = -1
	}
	switch c.Key {
	case "volume":
		f.Volume, f.Lift = whole(geom.Clamp(f.Volume+sign*(2+0.25*f.Volume), min(f.Volume, 3), max(f.Volume, 50))), whole(min(f.Lift*(1+0.25*sign), max(f.Lift, 50)))
	case "tousle":
		f.Tousle, f.Frizz = geom.Clamp(f.Tousle+0.35*sign, min(f.Tousle, 0.02), 1), geom.Saturate(f.Frizz+0.12*sign)
		f.Clump = geom.Clamp(f.Clump+0.2*sign, min(f.Clump, 0.4), max(f.Clump, 0.78))
	case "layers": // The top layer of a bob may rise only so far before it is another cut.
		step := 1.2 * r.hemStep()
		edge.Layers = geom.Clamp(edge.Layers+sign*step, 0, max(edge.Layers, 3*step))
		edge.Soft = geom.Clamp(edge.Soft+0.2*sign*step, min(edge.Soft, 2), 100)
	case "hem":
		if edge.Shape = c.To; c.To == "straight" {
			edge.Shape, edge.Slant, edge.FrontDrop, edge.Soft = "", 0, 0, min(edge.Soft, 6)
		}
	case "ends":
		f.Bend = map[string]float32{"under": 1, "out": -1}[c.To]
	case "tuck":
		if f.Tuck = c.To; c.To == "none" {
			f.Tuck = ""
		}
	case "comb":
		r.combed(c.To)
	}
}

// combed sends the top one way. A fringe goes with it.
func (r *Recipe) combed(way string) {
	f := &r.Finish
	switch f.Comb, f.HardPart = way, false; way {
	case "back":
		r.Fringe, f.Sweep, f.Wing, f.Tuck = Fringe{}, 0, 0, "both"
		f.Volume, f.Lift, f.Tousle, f.Hold = min(f.Volume, 12), geom.Clamp(f.Lift, 6, 16), min(f.Tousle, 0.1), max(f.Hold, 0.8)
	case "up":
		r.Fringe, f.Clump, f.Hold = Fringe{}, max(f.Clump, 0.92), max(f.Hold, 0.9)
	default:
		f.Lift, f.Hold, f.Tuck = 0, min(f.Hold, 0.3), ""
	}
}

// finishWord returns the present word for one of those keys, or "" for a key that only steps.
func (r Recipe) finishWord(key string) string {
	switch key {
	case "comb":
		if f := r.Finish; f.Comb != "back" && f.Comb != "up" || f.Hold >= 0.8 && f.Lift <= 16 { // A quiff is not yet slicked back.
			return f.Comb
		}
	case "tuck":
		return cmp.Or(r.Finish.Tuck, "none")
	case "ends":
		return map[float32]string{0: "straight", 1: "under", -1: "out"}[r.Finish.Bend]
	case "hem":
		return r.Perimeter.Shape
	}
	return ""
}
