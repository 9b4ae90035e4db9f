package fit

import (
	"fmt"
	"slices"

	"digitalsalon/engine/card"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

var fallWords = map[string]string{
	"clipped": "clipped close", "short": "short, ending above the ears", "ear": "ear-length", "chin": "chin-length, ending near the jaw",
	"shoulder": "shoulder-length", "long": "long, falling below the shoulders",
}

// describe says only what it measures on the grown hair.
func describe(r look.Recipe, h *head.Head, grown *hair.Hair) look.Recipe {
	measured := card.Measure(h, grown, look.Of(r).Colour)
	zone := func(name string) float32 { return min(geom.Floor(float32(measured.Zones[name].Stretched)+0.5), 1200) }
	sides := (zone("left") + zone("right")) / 2
	if r.Falls = measured.Falls; r.Imported == (look.Imported{}) {
		return r
	}
	kind, shape := r.Cut+", cut shorter", ""
	if r.Imported.Guides != "" {
		r.Length = look.Length{Front: zone("fringe"), Top: zone("top"), Crown: zone("crown"), Sides: sides, Back: zone("back"), Nape: zone("nape")}
		r.Fringe = look.Fringe{Kind: fringeOf(h, grown)}
		kind, shape = "Imported "+r.Texture.Family()+" hair", ", with no fringe"
		if r.Fringe.Kind != "" {
			shape = ", with a " + r.Fringe.Kind + " fringe"
		}
		if layered(h, grown) {
			shape = ", layered" + shape
		}
	}
	if share, longest := coverOf(grown); share < 0.5 && longest > 0 {
		r.Caption = fmt.Sprintf("%s: it grows on %.0f%% of the scalp, up to %s long, and the rest is shaved.", kind, 100*share, roughly(1000*longest))
		return r
	}
	falls := fallWords[r.Falls]
	if r.Falls == "short" && measured.Zones["back"].Dry > 150 {
		falls = "worn up or out"
	}
	r.Caption = fmt.Sprintf("%s: %s%s. Stretched, most is %s on top, %s at the sides and %s at the back.",
		kind, falls, shape, roughly(zone("top")), roughly(sides), roughly(zone("back")))
	return r
}

// coverOf returns the share of locks that have any hair, and the longest's stretched length.
func coverOf(grown *hair.Hair) (share, longest float32) {
	for i := range grown.Locks {
		if length := grown.Locks[i].Length() * grown.Locks[i].Stretch; length > 0 {
			share, longest = share+1/float32(len(grown.Locks)), max(longest, length)
		}
	}
	return share, longest
}

func roughly(millimetres float32) string {
	switch {
	case millimetres < 1:
		return "shaved"
	case millimetres < 20:
		return fmt.Sprintf("%.0f mm", millimetres)
	}
	return fmt.Sprintf("%.0f cm", millimetres/10)
}

// fringeOf names the hair that falls over the forehead, if there is much of it.
func fringeOf(h *head.Head, grown *hair.Hair) string {
	var heights, drifts []float32
	middle := 0
	for i := range grown.Locks {
		lock := &grown.Locks[i]
		tip, root := lock.At(lock.Length()), lock.Line[0]
		overForehead := func(p geom.Vec3) bool {
			return p.Z > 0.06 && geom.Abs(p.X) < 0.045 && p.Y < 0.5*h.Landmarks.Apex && p.Y > 0 && p.Y < root.Y-0.015
		}
		if tip.Y > h.Landmarks.Lip && slices.ContainsFunc(lock.Line[:min(int(lock.Length()/lock.Step)+1, len(lock.Line))], overForehead) {
			heights, drifts = append(heights, tip.Y), append(drifts, tip.X-root.X)
			if geom.Abs(tip.X) < 0.015 {
				middle++
			}
		}
	}
	if len(heights) < len(grown.Locks)/50 {
		return ""
	}
	median(heights) // which sorts them
	switch {
	case geom.Abs(median(drifts)) > 0.015:
		return "side-swept"
	case middle < len(heights)/12:
		return "curtain"
	case heights[len(heights)*3/4]-heights[len(heights)/4] < 0.007:
		return "blunt"
	}
	return "choppy"
}

// layered reports whether hair from the crown hangs, but ends well above that from the nape.
func layered(h *head.Head, grown *hair.Hair) bool {
	var upper, lower []float32
	for i := range grown.Locks {
		lock := &grown.Locks[i]
		switch root, tip := lock.Line[0], lock.At(lock.Length()); {
		case root.Z > -0.03 || tip.Y > root.Y-0.025:
		case root.Y > 0.6*h.Landmarks.Apex:
			upper = append(upper, tip.Y)
		case root.Y < 0:
			lower = append(lower, tip.Y)
		}
	}
	return min(len(upper), len(lower)) > len(grown.Locks)/30 && median(upper) > median(lower)+0.04
}
