package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

// nearestOnParting returns the point of the parting that a root falls away from.
func (s *stylist) nearestOnParting(p geom.Vec3) geom.Vec3 {
	return s.whorl.Lerp(s.partingFrom, geom.Saturate((p.Z-s.whorl.Z)/(s.partingFrom.Z-s.whorl.Z)))
}

// chanceOfCrossing is how likely hair is to fall across the parting. Curls keep no
// clean one, and so leave no valley along it.
func (s *stylist) chanceOfCrossing(p geom.Vec3) float32 {
	near := geom.Smoothstep(0.022, 0.008, p.Sub(s.nearestOnParting(p)).Reject(down).Len())
	if s.Tie.At != "" || s.Finish.Comb == "across" {
		return 0
	}
	return 0.4 * near * geom.Smoothstep(0.2, 0.4, s.curl.Shrinkage) * geom.Smoothstep(0, -0.02, p.Z-min(0.05, s.partingFrom.Z-0.025))
}

// fringed reports whether there is a fringe on one side of the parting. One that
// sweeps from a side parting leaves the near side to be combed away.
func (s *stylist) fringed(side float32) bool {
	if s.Fringe.Kind == "side-swept" && s.Finish.Comb != "forward" {
		return !s.tucked(side) && side*s.Finish.Parting < 20
	}
	return s.Fringe.Kind != ""
}

// insideFringe is positive within the triangle from the top of the head to the
// corners of the forehead.
func (s *stylist) insideFringe(p geom.Vec3) float32 {
	if !s.fringed(sign(p.X - s.partingFrom.X)) {
		return -1
	}
	forward := (p.Z - s.partingFrom.Z) / (0.07 - s.partingFrom.Z)
	return min(0.052*forward-geom.Abs(p.X-s.partingFrom.X*(1-forward)), p.Y-0.034)
}

// insideTendril is positive for the wisps that are left out at the temples.
func (s *stylist) insideTendril(r head.Root) float32 {
	if s.Tie.Tendrils == 0 {
		return -1
	}
	return min(0.005-r.Inside, (10-geom.Abs(geom.Abs(head.Azimuth(r.Position))-47))*mm)
}

// insideWisps is positive for the baby hair round the edge of an updo.
func (s *stylist) insideWisps(r head.Root) float32 {
	if s.Tie.Half || s.Braid.Count > 2 || s.Undercut.Area != "" || s.Fade.Height != "" {
		return -1
	}
	return min(0.002+0.004*geom.Smoothstep(0.04, 0, r.Position.Y)-r.Inside, (0.55-geom.Hash(geom.Bits(r.Position.Z)))*0.01)
}

// insideGathered is positive for hair that goes into a tie or a cord.
func (s *stylist) insideGathered(r head.Root) float32 {
	switch p := r.Position; {
	case s.Tie.Half:
		return p.Y - s.marks.EarTop - 0.018 + 0.22*p.Z
	case s.Undercut.Area != "":
		return 0.01 * (0.5 - s.undercut(p))
	case s.Fade.Height != "" && s.Fade.Height != "taper":
		return 0.03 * (s.onTop(p) - 0.25)
	}
	return 1
}

// fromParting returns how far a point of the scalp is from the parting.
func (s *stylist) fromParting(p geom.Vec3) float32 {
	if p.Y < 0.04 {
		return 1
	}
	on := s.nearestOnParting(p)
	return geom.V(p.X-on.X, 0, p.Z-on.Z).Len()
}
