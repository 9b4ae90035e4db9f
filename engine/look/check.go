package look

import (
	"cmp"
	"fmt"
	"slices"

	"digitalsalon/engine/hair"
)

// Falls lists how far a style may fall, shortest first.
func Falls() []string { return []string{"clipped", "short", "ear", "chin", "shoulder", "long"} }

// KeyError is a value that cannot be grown.
type KeyError struct {
	Key   string // dotted, as in a recipe file
	Fault string
}

func (e *KeyError) Error() string { return e.Key + " " + e.Fault }

func badKey(key, format string, args ...any) error {
	return &KeyError{key, fmt.Sprintf(format, args...)}
}

const longest = 1200 // mm

var landmarks = []string{"", "brow", "ear", "lobe", "lip", "chin", "shoulder"}

// Check reports the first value that cannot be grown, as a KeyError.
func (r Recipe) Check() error {
	if r.Version < 1 || r.Version > RecipeVersion {
		return badKey("version", "is %d, and this program reads versions 1 to %d", r.Version, RecipeVersion)
	}
	return cmp.Or(
		given("name", r.Name), given("cut", r.Cut), given("caption", r.Caption),
		oneOf("falls", r.Falls, append(Falls(), "")...),
		oneOf("texture", r.Texture, hair.Textures()...),
		within("strands", float32(r.Strands), 10000, 80000),
		r.Model.check(), r.checkCutting(), r.checkDressing(), r.Finish.check(), r.Imported.check(),
	)
}

func (r Recipe) checkCutting() error {
	err := cmp.Or(
		within("length.front", r.Length.Front, 0, longest), within("length.top", r.Length.Top, 0, longest),
		within("length.crown", r.Length.Crown, 0, longest), within("length.sides", r.Length.Sides, 0, longest),
		within("length.back", r.Length.Back, 0, longest), within("length.nape", r.Length.Nape, 0, longest),
		oneOf("perimeter.at", r.Perimeter.At, landmarks...),
		within("perimeter.below", r.Perimeter.Below, -50, 400),
		within("perimeter.front_drop", r.Perimeter.FrontDrop, -150, 150),
		within("perimeter.soft", r.Perimeter.Soft, 0, 100),
		oneOf("perimeter.shape", r.Perimeter.Shape, "", "u", "v"),
		within("perimeter.slant", r.Perimeter.Slant, -150, 150),
		within("perimeter.layers", r.Perimeter.Layers, 0, 300),
		oneOf("perimeter.frame", r.Perimeter.Frame, landmarks...),
		oneOf("fringe.kind", r.Fringe.Kind, "", "blunt", "choppy", "wispy", "curtain", "side-swept", "comma"),
		within("fringe.above", r.Fringe.Above, -40, 45),
		oneOf("fade.height", r.Fade.Height, "", "taper", "low", "mid", "high"),
		within("fade.from", r.Fade.From, 0, 25), within("fade.to", r.Fade.To, 0, 50),
		oneOf("fade.shape", r.Fade.Shape, "", "drop", "burst"),
		oneOf("undercut.area", r.Undercut.Area, "", "low", "ridge", "high", "strip", "side"),
		within("undercut.to", r.Undercut.To, 0, 25),
		within("tiers", float32(len(r.Tiers)), 0, 4),
	)
	for _, tier := range r.Tiers {
		err = cmp.Or(err, oneOf("tiers.area", tier.Area, "top", "upper", "sidelocks"),
			oneOf("tiers.at", tier.At, landmarks[1:]...), within("tiers.below", tier.Below, -50, 400))
	}
	return err
}

func (r Recipe) checkDressing() error {
	err := cmp.Or(
		oneOf("set.kind", r.Set.Kind, "", "straight", "waves", "glamour", "finger-waves", "ripples", "spiral", "coils", "twist-out"),
		oneOf("tie.at", r.Tie.At, "", "top", "crown", "back", "nape"), within("tie.tendrils", r.Tie.Tendrils, 0, 400),
		oneOf("tie.into", r.Tie.Into, "", "bubbles", "bun", "puff", "roll", "plait", "fishtail"),
		within("tie.length", r.Tie.Length, 0, 700),
		oneOf("braid.kind", r.Braid.Kind, "", "plait", "twist", "loc", "knot"),
	)
	if r.Set.Kind != "" && r.Set.Kind != "straight" {
		err = cmp.Or(err, within("set.size", r.Set.Size, 2, 200))
	}
	if r.Tie.Into != "" {
		err = cmp.Or(err, given("tie.at", r.Tie.At), within("tie.size", r.Tie.Size, 15, 200))
	}
	if r.Braid.Kind == "" {
		return err
	}
	if r.Tie.At != "" {
		err = cmp.Or(err, badKey("tie.at", "cannot go with a braid; for one plait from a tie, use tie.into"))
	}
	most := float32(600)
	if r.Braid.Rows != "" {
		most = 40
	}
	return cmp.Or(err,
		oneOf("braid.rows", r.Braid.Rows, "", "back", "side", "front", "crown"),
		within("braid.count", float32(r.Braid.Count), 1, most), within("braid.size", r.Braid.Size, 2, 60),
		within("braid.length", r.Braid.Length, 0, 700), within("braid.rough", r.Braid.Rough, 0, 1), within("braid.curls", r.Braid.Curls, 0, 0.6),
	)
}

func (f Finish) check() error {
	return cmp.Or(
		oneOf("finish.comb", f.Comb, "down", "across", "forward", "back", "up", "centre", "out"),
		within("finish.parting", f.Parting, -55, 55), within("finish.sweep", f.Sweep, -1, 1),
		within("finish.volume", f.Volume, 0, 80), within("finish.lift", f.Lift, 0, 80),
		within("finish.bend", f.Bend, -1, 1), within("finish.clump", f.Clump, 0, 1),
		within("finish.tousle", f.Tousle, 0, 1), within("finish.frizz", f.Frizz, 0, 1),
		within("finish.hold", f.Hold, 0, 1), within("finish.wing", f.Wing, 0, 1),
		oneOf("finish.tuck", f.Tuck, "", "left", "right", "both"),
		oneOf("finish.shoulders", f.Shoulders, "", "behind", "left", "front"),
		within("finish.flat_top", f.FlatTop, 0, 150),
	)
}

func given(key, value string) error {
	if value == "" {
		return badKey(key, "is needed")
	}
	return nil
}

func oneOf[T ~string](key string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return badKey(key, "is %.40q; choose one of %q", value, allowed)
}

func within(key string, value, least, most float32) error {
	if value >= least && value <= most {
		return nil
	}
	return badKey(key, "is %g; it must be from %g to %g", value, least, most)
}
