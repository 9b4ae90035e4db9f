package enginetest

import (
	"pgregory.net/rapid"

	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// AnyLook returns a look with a recipe of any values that pass Check, however they clash.
func AnyLook(t *rapid.T, l look.Look) look.Look {
	within := func(least, most float32) float32 { return rapid.Float32Range(least, most).Draw(t, "number") }
	oneOf := func(words ...string) string { return rapid.SampledFrom(words).Draw(t, "word") }
	length := func() float32 { return float32(rapid.SampledFrom([]int{0, 2, 15, 60, 300, 1200}).Draw(t, "length")) }
	r := &l.Recipe
	r.Texture, r.Strands = rapid.SampledFrom(hair.Textures()).Draw(t, "texture"), 10000
	r.Length = look.Length{Front: length(), Top: length(), Crown: length(), Sides: length(), Back: length(), Nape: length()}
	maybe := func() bool { return rapid.Bool().Draw(t, "flag") }
	r.Perimeter = look.Perimeter{
		At: oneOf("", "brow", "lobe", "shoulder"), Below: within(-50, 400), FrontDrop: within(-150, 150), Soft: within(0, 100),
		Shape: oneOf("", "u", "v"), Slant: within(-150, 150), Layers: within(0, 300), Frame: oneOf("", "brow", "chin"),
	}
	r.Tiers = []look.Tier{{Area: oneOf("top", "upper", "sidelocks"), At: oneOf("brow", "shoulder"), Below: within(-50, 400)}}
	r.Fringe = look.Fringe{Kind: oneOf("", "", "blunt", "wispy", "curtain", "side-swept", "comma"), Above: within(-40, 45)}
	r.Fade = look.Fade{Height: oneOf("", "taper", "high"), From: within(0, 25), To: within(0, 50), Shape: oneOf("", "drop", "burst")}
	r.Undercut = look.Undercut{Area: oneOf("", "", "", "low", "high", "strip", "side"), To: within(0, 25)}
	r.Set = look.Set{Kind: oneOf("", "", "", "straight", "waves", "glamour", "finger-waves", "ripples", "spiral", "coils", "twist-out"), Size: within(2, 200)}
	switch oneOf("loose", "tied", "braided") {
	case "tied":
		r.Tie = look.Tie{
			At: oneOf("top", "crown", "back", "nape"), Tendrils: within(0, 400), Pair: maybe(), Half: maybe(),
			Into: oneOf("", "bubbles", "bun", "puff", "roll", "plait", "fishtail"), Length: within(0, 700), Size: within(15, 200),
		}
	case "braided":
		r.Braid = look.Braid{
			Kind: oneOf("plait", "twist", "loc", "knot"), Rows: oneOf("", "back", "side", "front", "crown"), Count: int(within(1, 40)),
			Size: within(2, 60), Length: within(0, 700), Added: maybe(), FeedIn: maybe(), Flat: maybe(), Rough: within(0, 1), Curls: within(0, 0.6), Beads: maybe(),
		}
		if r.Braid.Rows == "" && maybe() {
			r.Braid.Count *= 15
		}
	}
	r.Finish = look.Finish{
		Comb: oneOf("down", "across", "forward", "back", "up", "centre", "out"), Parting: within(-55, 55), Sweep: within(-1, 1), Volume: within(0, 80), Lift: within(0, 80),
		Bend: within(-1, 1), Clump: within(0, 1), Tousle: within(0, 1), Frizz: within(0, 1), Hold: within(0, 1), Wing: within(0, 1),
		Tuck: oneOf("", "left", "both"), Shoulders: oneOf("", "behind", "left", "front"), FlatTop: max(within(-450, 150), 0), HardPart: maybe(), LineUp: maybe(),
	}
	return l
}
