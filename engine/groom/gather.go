package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

// gatherNeck is how far from the scalp cords that lie over each other reach their band, in band radii.
const gatherNeck = 0.55

// gatherCords shares hanging cords out among the ties that put them up, and sizes each to its bundle.
func (s *stylist) gatherCords() {
	if s.up.At == "" {
		return
	}
	dresser := &stylist{head: s.head}
	dresser.Tie.At, dresser.Tie.Pair, dresser.Tie.Half = s.up.At, s.up.Pair, s.up.Half
	s.gathers = dresser.placeTies()
	for _, c := range s.cords {
		root, t := middleOf(c.roots).Position, s.gathers[0]
		if root.X > 0 {
			t = s.gathers[len(s.gathers)-1]
		}
		if !s.up.Half || root.Y > s.marks.EarTop+0.025-0.22*root.Z {
			c.gather, c.rank, t.cords = t, t.cords, t.cords+1
		}
	}
	for _, t := range s.gathers {
		t.radius = 0.42 * s.cordSize() * geom.Sqrt(float32(t.cords)+2)
		t.base = t.base.AddScaled(t.axis, gatherNeck*t.radius-0.5*tieNeck)
	}
}

// putUp leads a cord over the scalp to its band, and then lets it hang or winds it into a bun.
func (s *stylist) putUp(c *cord, length float32) {
	t, root := c.gather, middleOf(c.roots)
	seat, depth := t.seat(root.Position)
	line := s.overScalp(c, root, t.base.Add(seat).AddScaled(t.axis, tieNeck), depth)
	for along := c.step; along < tieLength-tieNeck; along += c.step {
		line = append(line, t.base.Add(seat).AddScaled(t.axis, tieNeck+along))
	}
	line.Smooth(3)
	c.axis = line.Resampled(c.step)
	c.bound = len(c.axis) - 1
	if s.up.Into == "bun" {
		c.axis = append(c.axis, s.wound(c)...).Resampled(c.step)
		c.axis[c.bound:].Smooth(3)
		c.bound = len(c.axis) - 1
		return
	}
	c.axis = append(c.axis[:c.bound], s.bunched(c, seat, max(length-c.axis.Length(), 0.04))...)
}

// overScalp returns the way from a root to a band. The cords that grow nearer the band lie underneath.
func (s *stylist) overScalp(c *cord, root head.Root, entry geom.Vec3, depth float32) geom.Line {
	t, size, p := c.gather, s.cordSize(), root.Position
	top := s.head.Cranium.Distance(entry)
	line := geom.Line{p}
	for len(line) < 200 && p.Dist(entry) > c.step {
		plane, left := s.head.Cranium.Plane(p), p.Dist(entry)
		way := entry.Sub(p).Reject(plane.XYZ()).Unit()
		way = s.upOverEar(way, p, root.Position, entry)
		crowded := t.radius / (t.radius + 1.5*left)
		height := 0.45*size + (min(0.3*size, 0.003)*c.dice.Unit(4)+top*depth*crowded)*geom.Smoothstep(0, 0.06, p.Dist(root.Position))
		way = way.AddScaled(plane.XYZ(), geom.Clamp(0.6*(height-plane.Height(p))/c.step, -0.5, 1))
		p = p.AddScaled(way.Lerp(entry.Sub(p).Unit(), geom.Smoothstep(1.3*top+0.01, 0.6*top, left)).Unit(), c.step)
		line = append(line, p)
	}
	return line
}

// bunched returns a cord's line from its band on, as one of a tail that arcs over and opens.
func (s *stylist) bunched(c *cord, seat geom.Vec3, length float32) geom.Line {
	t := c.gather
	sec := s.guide(c, head.Root{Position: t.base, Normal: t.axis})
	sec.line = geom.Line{c.axis[c.bound]}
	centre, direction, away := c.axis[c.bound].Sub(seat), t.axis, geom.V(t.axis.X, 0, t.axis.Z).Unit()
	arc := 0.006 + t.radius*geom.Lerp(0.3, 0.8, geom.Smoothstep(0.3, 0.75, t.axis.Y))
	for along := float32(0); along < length; {
		direction = direction.Lerp(down.AddScaled(away, 0.8*max(direction.Y, 0)), c.step/arc).Unit()
		centre = centre.AddScaled(direction, c.step)
		open := geom.Smoothstep(0, 0.12, along)
		p := centre.AddScaled(geom.RotationBetween(t.axis, direction).Apply(seat), 1+0.3*open).AddScaled(c.dice.Vec(5), s.cordSize()*open)
		along += p.Dist(sec.line[len(sec.line)-1])
		sec.line = append(sec.line, p)
	}
	sec.line = sec.line.Resampled(c.step)
	s.overShoulder(sec, 0.5*s.cordSize()+t.radius*c.dice.Unit(7))
	return sec.line
}

// wound returns a cord's line from its band on, up through a bun and round and down the outside.
// The bun holds as much as the cords do, in shells that each have room for their share.
func (s *stylist) wound(c *cord) (line geom.Line) {
	t, size := c.gather, s.cordSize()
	bulk := float32(t.cords) * size * size * (s.Braid.Length*mm - 0.1)
	radius := max(0.5*geom.Exp(geom.Log(bulk)/3), 1.35*t.radius)
	outermost := min(t.cords, int(2.6*radius/size))
	shell, place := c.rank/outermost, c.rank%outermost
	radius = max(radius-0.6*size*float32(shell), 0.5*radius)
	centre, side := t.base.AddScaled(t.axis, tieNeck+0.3*radius+0.3*t.radius), t.axis.Perpendicular()
	for i := range 49 {
		share := float32(i) / 48
		tilt := geom.Lerp(0.25, 2.55, share)
		angle := 2*geom.Pi*(float32(place)+0.5*float32(shell))/float32(outermost) + 5.5*share
		out := side.Scale(geom.Cos(angle)).AddScaled(t.axis.Cross(side), geom.Sin(angle))
		p := centre.AddScaled(out, radius*geom.Sin(tilt)).AddScaled(t.axis, 0.8*radius*(geom.Cos(tilt)-0.45*geom.Smoothstep(0.2, 0, share)))
		line = append(line, s.clearOf(p, 0.5*size))
	}
	return line
}
