package look

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// guards are the lengths in mm that clipper guards leave.
var guards = func() (lengths []float32) {
	for _, guard := range hair.Guards()[1:] {
		lengths = append(lengths, float32(guard.MM))
	}
	return lengths
}()

const longestGuard = 25

func nearestGuard(length float32) (nearest int) {
	for i, guard := range guards {
		if geom.Abs(guard-length) < geom.Abs(guards[nearest]-length) {
			nearest = i
		}
	}
	return nearest
}

// nextGuard returns the first guard that is visibly longer or shorter than a length.
func nextGuard(length float32, longer bool) float32 {
	if length < guards[0] && !longer {
		return length
	}
	if !longer {
		return guards[max(slices.IndexFunc(guards, func(g float32) bool { return g > 0.78*length })-1, 0)]
	}
	if i := slices.IndexFunc(guards, func(g float32) bool { return g >= max(1.28*length, length+1.5) }); i >= 0 {
		return guards[i]
	}
	return 32 // a number 10
}

func (l *Length) zones() []*float32 {
	return []*float32{&l.Front, &l.Top, &l.Crown, &l.Sides, &l.Back, &l.Nape}
}

// pinned reports whether all the hair is put up, so that none of its length shows.
func (r Recipe) pinned() bool {
	return r.Braid.Kind != "" && r.Braid.Length == 0 || !r.Tie.Half && (r.Tie.Into == "bun" || r.Tie.Into == "roll" || r.Tie.Into == "puff")
}

// stepLength makes the hair visibly longer or shorter, and keeps the cut what it is.
func (r *Recipe) stepLength(longer bool) {
	sign, scale := float32(-1), float32(0.78)
	if longer {
		sign, scale = 1, 1.25
	}
	if r.pinned() {
		return
	}
	r.Tie.Length, r.Braid.Length = whole(min(r.Tie.Length*scale, 700)), whole(min(r.Braid.Length*scale, 700))
	r.Finish.FlatTop = whole(min(r.Finish.FlatTop*scale, 150))
	if r.Braid.Added {
		return
	}
	hem, clipped := r.hemStep(), max(r.Length.Front, r.Length.Top) <= longestGuard
	for _, length := range r.Length.zones() {
		switch {
		case *length == 0:
		case *length <= longestGuard && clipped:
			*length = nextGuard(*length, longer)
		case *length <= longestGuard: // Clipped sides stay as they are under a scissor cut.
		case hem > 0:
			*length = whole(min(*length+sign*min(hem/(1-r.Curl().Shrinkage), 0.25**length), longest))
		default:
			*length = whole(min(*length*scale, longest))
		}
	}
	if clipped && r.Fade.To > r.Length.Sides && !longer {
		r.Fade.To = max(r.Length.Sides, r.Fade.From)
	}
	tiers := sign * 8
	if hem > 0 {
		r.Perimeter.Below, tiers = geom.Clamp(r.Perimeter.Below+sign*hem, -50, 400), sign*hem/2
	}
	r.Tiers = slices.Clone(r.Tiers)
	for i, tier := range r.Tiers {
		if tier.Area != "sidelocks" {
			r.Tiers[i].Below = geom.Clamp(tier.Below+tiers, -50, 400)
		}
	}
}

// hemStep returns the mm by which the hem moves, or 0 if there is none.
func (r Recipe) hemStep() float32 {
	switch p := r.Perimeter; {
	case p.At == "":
		return 0
	case p.At == "brow" || p.At == "ear":
		return 10
	case p.At == "shoulder" && p.Below >= 70:
		return 60
	case p.At == "shoulder" || p.Below >= 30:
		return 28
	}
	return 15
}
