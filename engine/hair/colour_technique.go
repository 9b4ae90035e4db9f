package hair

import "digitalsalon/engine/geom"

// stroke is where on a strand a shade starts and is whole, in m from the root,
// and how fully it takes, from 0 to 1.
type stroke struct{ from, to, strength float32 }

func (k *Colourist) paint(t Technique, lock *Lock, s *Strand) (st stroke) {
	// reach is where a strand passes a share of the way down the whole style. Hair
	// that hangs is graded by height, so that layers agree and a fringe stays dark.
	drop, hangs := k.apex-s.Root.Y, geom.Smoothstep(0.1, 0.18, k.longest)
	if lock.Pinned > 0 {
		hangs = 0
	}
	held := min(lock.Pinned, 0.5*s.Length)
	reach := func(share float32) float32 {
		return geom.Lerp(geom.Lerp(held, s.Length, share), max(share*(k.longest+0.02)-drop, 0.4*share*s.Length), hangs)
	}
	uneven := 0.04 * s.Dice.Signed(23)
	switch t {
	case Ombre:
		uneven += 0.09 * ribbons(lock, s, 0.012)
		st = stroke{reach(0.26 + uneven), reach(0.82 + uneven), 1}
	case Tips:
		uneven += 0.04 * ribbons(lock, s, 0.012)
		st = stroke{min(reach(0.6+uneven), 0.8*s.Length), min(reach(0.8+uneven), s.Length), 1}
	case Balayage:
		// Ribbons are swept highest at their middles and round the face, and widen until they meet at the ends.
		high := geom.Smoothstep(-0.1, 0.35, ribbons(lock, s, 0.01)+0.35*k.framing(s.Root, 0.025))
		start := geom.Lerp(0.5, 0.04, high) + uneven
		st = stroke{geom.Lerp(reach(start), start*s.Length, high), reach(start + geom.Lerp(0.5, 0.38, high)), geom.Lerp(0.5, 1, high)}
		st.to = max(st.to, st.from+0.2*s.Length)
	case Highlights, Lowlights:
		// Foils are woven: fine ribbons, with some hair left out of each.
		woven := ribbons(lock, s, 0.0055) + 0.18*s.Dice.Signed(24)
		if t == Lowlights {
			woven = -woven
		}
		st = stroke{0, min(0.035, 0.5*s.Length), 0.9 * geom.Smoothstep(0.12, 0.4, woven)}
	case MoneyPiece:
		st = stroke{0, min(0.022, 0.4*s.Length), geom.Smoothstep(0.3, 0.7, k.framing(s.Root, 0.015)+0.2*s.Dice.Signed(24))}
	case Roots:
	}
	// Clipped sides are too short to paint beside a longer top.
	st.strength *= geom.Smoothstep(0.2, 0.5, s.Length/min(k.longest+1e-6, 0.06))
	return st
}

// regrowth is a shadow at the roots that melts into the lengths.
func (k *Colourist) regrowth(albedo geom.Vec3, s *Strand) Blend {
	grown := geom.Clamp(0.45*k.longest, 0.004, 0.075) * (1 + 0.25*geom.Noise(s.Root.Scale(110)) + 0.15*s.Dice.Signed(25))
	return Blend{albedo, 1.25 * grown, 0.15 * grown}
}

// framing is 1 on the front hairline, and a half at a depth behind it.
func (k *Colourist) framing(root geom.Vec3, depth float32) float32 {
	// The hairline runs round the brow, close to one slanted plane.
	behind := 0.95*k.apex - geom.V(0, 0.25, 0.97).Dot(root) - 0.002 - 0.5*geom.Abs(root.X)
	return geom.Smoothstep(2*depth, 0, behind) * geom.Smoothstep(0, 0.025, root.Y)
}

// ribbons is a pattern on the scalp from -1 to 1, in stripes of a width that run
// the way that the hair lies, so that layers of one ribbon fall on each other.
func ribbons(lock *Lock, s *Strand, width float32) float32 {
	const along = 0.22
	across := lock.At(min(0.04, s.Length)).Sub(lock.Line[0]).Cross(lock.Line[0])
	x, y, z := geom.Abs(across.X), geom.Abs(across.Y), geom.Abs(across.Z)
	stretch := geom.V(along, along, 1)
	if x > max(y, z) {
		stretch = geom.V(1, along, along)
	} else if y > z {
		stretch = geom.V(along, 1, along)
	}
	stripes := geom.Noise(s.Root.Mul(stretch).Scale(1 / width).Add(geom.Splat(17.3)))
	// A colourist picks up hair by the pieces that it falls into, above all its curls and plies.
	pieces := float32(0.35)
	if lock.Cord > 0 {
		pieces = 0.8
	} else if lock.Coil.Pitch > 0 {
		pieces = 0.55
	}
	return 1.25 * geom.Lerp(stripes, lock.Shade, pieces)
}
