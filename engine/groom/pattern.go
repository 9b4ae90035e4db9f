package groom

import "digitalsalon/engine/geom"

// pattern is how the plies of a cord run. Its lengths are shares of the cord's size.
type pattern struct {
	plies         int
	radius, girth float32 // of a ply's path, and of the ply
	round         float32 // the depth of that path over its width
	period        float32 // of one whole turn of the weave
	twist         float32 // radians that hair winds round its ply, in one size along
	takeUp        float32 // the length of hair that goes into a unit of cord
}

var patterns = map[string]pattern{
	"plait":    {3, 0.295, 0.24, 0.46, 2.5, 0, 1.3},
	"fishtail": {10, 0.39, 0.115, 0.52, 3.3, 0, 1.3},
	"twist":    {2, 0.235, 0.285, 1, 3, 1, 1.25},
	"loc":      {1, 0.04, 0.48, 1, 3.5, 1.2, 2.2},
	"knot":     {2, 0.15, 0.38, 1, 3, 1, 1.15},
	"bun":      {1, 0, 0.5, 1, 4, 0.9, 1.05},
	"bubbles":  {1, 0, 0.5, 1, 1, 0, 1.2},
}

// tuftRadius is that of the band which ends a plait.
const tuftRadius = 0.006

// tuft returns the length that is left unwoven at the end of a cord.
func (s *stylist) tuft(c *cord) float32 {
	if c.bound == len(c.axis)-1 || s.Braid.Kind == "loc" || s.Braid.Count > 2 {
		return 0
	}
	return min(0.06, 0.3*float32(len(c.axis)-c.bound)*c.step)
}

// bubble returns the distance between the ties of a string of bubbles.
func (s *stylist) bubble(c *cord) float32 {
	length := float32(len(c.axis)-1-c.bound)*c.step - s.tuft(c)
	return length / max(geom.Floor(length/(1.3*s.cordSize())+0.5), 1)
}

func (s *stylist) fromBubbleTie(c *cord, free float32) float32 {
	apart := s.bubble(c)
	return geom.Abs(max(free, 0) - apart*geom.Floor(max(free, 0)/apart+0.5))
}

// measureCord works out a cord's cross-sections.
func (s *stylist) measureCord(c *cord) {
	kind, full, length := s.weaveKind(), s.cordSize(), float32(len(c.axis)-1)*c.step
	switch kind {
	case "bun":
		full = c.ropeOf(full, 1.9)
	case "knot":
		full = c.ropeOf(full, 3.6)
	}
	full *= 1 + (0.06+0.3*s.Braid.Rough*s.Braid.Rough)*c.dice.Signed(2)*geom.Smoothstep(2, 10, float32(len(s.cords)))
	c.levels = make([]level, len(c.axis))
	phase, side := 7*c.dice.Unit(6), c.axis.Tangent(0).Perpendicular()
	for i, p := range c.axis {
		along, tangent := float32(i)*c.step, c.axis.Tangent(i)
		free, left := float32(i-c.bound)*c.step, length-along-s.tuft(c)
		size := full * s.swell(c, along)
		lump := s.Braid.Rough * (geom.Noise(geom.V(along/(2.4*full), float32(c.number), 0)) + 0.6*geom.Noise(geom.V(along/(0.7*full), float32(c.number), 9)))
		size *= 1 + 0.2*lump
		switch {
		case kind == "bubbles":
			tied := 2 * c.tie.radius
			size = geom.Lerp(tied*geom.Lerp(1, 0.7, along/length), size*geom.Lerp(1, 0.8, along/length), geom.Sqrt(geom.Abs(geom.Sin(geom.Pi*max(free, 0)/s.bubble(c))))*geom.Smoothstep(0.002, 0.014, s.fromBubbleTie(c, free)))
		case s.tuft(c) > 0:
			size *= geom.Lerp(0.52, 1, geom.Smoothstep(-0.02, 0.22, left))
		case kind == "loc":
			size *= geom.Lerp(0.88, 1, geom.Smoothstep(0, 0.2, left)) * geom.Lerp(0.45, 1, geom.Sqrt(geom.Saturate(left/full)))
		case c.bound < len(c.axis)-1:
			size *= geom.Lerp(0.72, 1, geom.Smoothstep(0, 0.2, left)) * geom.Lerp(0.5, 1, geom.Smoothstep(0, 2*full, left))
		}
		// A plait lies flat on whatever is under it, and may turn once it hangs free.
		flat := geom.V(p.X, max(p.Y, 0), p.Z).Unit()
		if p.Y < s.marks.Collar {
			flat = s.head.Cape.Plane(p).XYZ()
		}
		share := float32(1)
		if i > c.bound+1 || kind == "bun" || kind == "knot" {
			share = 0.08
		}
		if kind != "bun" && kind != "knot" {
			side = side.Lerp(flat.Cross(tangent).Unit(), share)
		}
		side = side.Reject(tangent).Unit()
		phase += 2 * geom.Pi * c.step / max(patterns[kind].period*max(size, 0.6*full), 0.014)
		c.levels[i] = level{side: side, size: size, phase: phase, lump: lump}
	}
}

// swell returns the share of its full size that a cord has at a distance from its start.
func (s *stylist) swell(c *cord, along float32) float32 {
	switch {
	case s.Braid.Rows == "crown", c.tie != nil:
		return 1
	case s.Braid.FeedIn && c.along != nil:
		return geom.Lerp(0.22, 1, geom.Sqrt(geom.Saturate(along/0.13)))
	case s.Braid.FeedIn:
		return geom.Lerp(0.55, 1, geom.Smoothstep(0.005, 0.06, along))
	case c.along != nil:
		return geom.Lerp(0.4, 1, geom.Smoothstep(0, 0.04, along))
	}
	return geom.Lerp(1.2, 1, geom.Smoothstep(0.012, 0.03, along))
}
