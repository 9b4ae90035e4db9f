package groom

import "digitalsalon/engine/geom"

var down = geom.V(0, -1, 0)

// combed returns the way that a section's hair is combed at its root.
func (s *stylist) combed(sec *section) geom.Vec3 {
	root, normal := sec.middle.Position, sec.middle.Normal
	top := s.onTop(root)
	var way geom.Vec3
	comb := s.Finish.Comb
	if s.Tie.At != "" || s.Braid.Kind != "" || sec.fringe && comb == "back" {
		comb = "down" // what is left out of a tie
	}
	outgrown := s.limp > 0 && (comb == "up" || comb == "centre") && !sec.fringe
	if outgrown || s.tucked(sec.side) && !sec.fringe && s.Finish.Hold >= 0.6 && root.Z > -0.03 {
		comb = "back"
	}
	if sec.wisp { // It leans the way that the rest was brushed, and droops.
		return geom.V(0.5*sec.side, -0.7*geom.Smoothstep(0.06, 0.02, root.Y)+0.3*top, -0.6).AddScaled(sec.dice.Vec(32), 0.5).Reject(normal).Unit()
	}
	switch comb {
	case "forward", "up", "centre", "out":
		way = root.Sub(s.whorl).Reject(normal).Unit()
		way = way.AddScaled(way.Cross(normal), 1.1*geom.Smoothstep(0.035, 0, geom.V(root.X-s.whorl.X, max(0.06-root.Y, 0), root.Z-s.whorl.Z).Len())).AddScaled(down, 0.9*(1-top))
	case "back":
		way = geom.V(0, geom.Lerp(-0.8, 0.9, top*geom.Smoothstep(-0.04, 0.06, root.Z)), -1)
		way.Z *= geom.Smoothstep(-0.13, -0.05, root.Z)
	case "across":
		front := geom.Smoothstep(0.04, 0.08, root.Z)
		way = geom.V(sec.side, 0.5*front, -0.3-0.25*front).Lerp(root.Sub(s.whorl).Unit(), geom.Smoothstep(-0.03, -0.06, root.Z))
		way = geom.V(0, -0.8, -0.7*geom.Smoothstep(-0.08, 0, root.Z)).Lerp(way, top)
	default:
		from := s.nearestOnParting(root)
		way = geom.V(root.X-from.X, 0, root.Z-from.Z)
		if root.Z > s.whorl.Z && root.Z < s.partingFrom.Z {
			way = geom.V(sec.side, 0, 0.12-0.4*geom.Smoothstep(0.045, 0.08, root.Z))
		}
		way = way.Unit().AddScaled(down, 0.2+2.5*geom.Smoothstep(0.075, 0.03, root.Y))
		if s.fringed(sec.side) && !sec.fringe { // Close the gap at the corner of the fringe.
			way.Z += 0.3 * geom.Smoothstep(-0.03, 0, s.insideFringe(root))
		}
	}
	way = way.Reject(normal).Unit()
	if sec.fringe && s.Fringe.Kind == "curtain" {
		way.X += 0.2 * sec.side
	}
	way.X += s.Finish.Sweep * top * geom.Smoothstep(-0.05, 0.03, root.Z)
	return way.AddScaled(s.tousle(root, 0), 0.75).Reject(normal).Unit()
}

// tousle is a random push that neighbouring roots share.
func (s *stylist) tousle(root geom.Vec3, along float32) geom.Vec3 {
	at := root.Scale(62).Add(geom.Splat(float32(s.dice%97) + 9*along))
	push := geom.V(geom.Noise(at), geom.Noise(at.Add(geom.Splat(31))), geom.Noise(at.Add(geom.Splat(67))))
	return push.Scale(s.Finish.Tousle)
}

// piece is a number from -1 to 1 that roots share over about two centimetres.
func (s *stylist) piece(root geom.Vec3, question int) float32 {
	return geom.Noise(root.Scale(48).Add(geom.Splat(float32(s.dice%89) + 17*float32(question))))
}

// firmness returns how far a tool's combing decides the way that a section lies. It
// decides nothing where it points straight out of the scalp.
func (sec *section) firmness() float32 {
	return sec.combing.Len() * geom.Smoothstep(0.1, 0.4, sec.combing.Unit().Reject(sec.middle.Normal).Len())
}

// raised returns how far hair of a length that a tool combed away from the scalp stands
// up. With no product only short hair does, and only upward.
func (s *stylist) raised(sec *section, length float32) float32 {
	away, most := min(sec.combing.Dot(sec.middle.Normal), sec.combing.Y+0.4*s.wax), geom.Lerp(0.07, 0.13, s.wax)
	return geom.Smoothstep(0.05, 0.75, away) * geom.Smoothstep(most, 0.4*most, length) * 0.8
}

// followComb turns the way that hair would take at p toward a tool's combing, which it
// returns as carried there. Below the ears, and over the eyes, nothing holds hair to it.
func (s *stylist) followComb(sec *section, p, normal, wanted geom.Vec3, along float32) (way, carried geom.Vec3) {
	carried = sec.way.Reject(normal).Unit()
	held := geom.Smoothstep(sec.reach+0.05, sec.reach, along) * geom.Smoothstep(-0.05, -0.01, p.Y)
	held *= 1 - geom.Smoothstep(0.04, 0.07, p.Z)*geom.Smoothstep(0.045, 0.015, p.Y)*geom.Smoothstep(-0.5, 0, carried.Z)
	return wanted.Unit().Lerp(carried, 0.9*sec.firmness()*held), carried
}
