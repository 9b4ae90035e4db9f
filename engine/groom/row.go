package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

// runRow lays a cord along the middle of its strip of scalp.
func (s *stylist) runRow(c *cord) {
	along := c.along
	if s.Braid.Rows == "back" {
		along = func(p geom.Vec3) float32 { return geom.NearestAngle(1.5, 10*c.along(p)) / 10 }
	}
	sortBy(c.roots, func(r head.Root) float32 { return along(r.Position) })
	first, last := along(c.roots[len(c.roots)/100].Position), along(c.roots[len(c.roots)*99/100].Position)
	first += map[int]float32{1: 0.06, 2: 0.008}[s.Braid.Count] // A big plait starts back from the face.
	var path geom.Line
	const bins = 24
	for i := range bins + 1 {
		at := geom.Lerp(first, last, float32(i)/bins)
		var sum geom.Vec4
		for _, r := range c.roots {
			off := (along(r.Position) - at) / 0.007
			sum = sum.AddScaled(r.Position.With(1), 1/(1+off*off*off*off*off*off))
		}
		if s.Braid.Count <= 2 {
			sum.X = geom.Clamp(sum.X, -0.036*sum.W, 0.036*sum.W)
		}
		path = append(path, s.onHead(sum.XYZ(), 0))
	}
	path.Smooth(4)
	s.bind(c, path)
	s.hangOn(c, s.Braid.Length*mm)
}

// circle lays a cord right round the head, from the nape.
func (s *stylist) circle(c *cord) {
	var path geom.Line
	centre, forward := geom.V(0, 0.36, -0.22), geom.V(0, 0.6, 0.8)
	for i := range 49 {
		angle := 2 * geom.Pi * float32(i) / 46
		path = append(path, s.onHead(centre.AddScaled(forward, -geom.Cos(angle)).Add(geom.V(0.86*geom.Sin(angle), 0, 0)), 0))
	}
	s.bind(c, path)
	c.bound = len(c.axis) - 1
}

// bind makes a path on the scalp the cord's axis, raised by the cord's own depth.
func (s *stylist) bind(c *cord, path geom.Line) {
	c.axis = path.Resampled(c.step)
	for range 2 {
		for i, p := range c.axis {
			height := 0.3*s.cordSize()*s.swell(c, float32(i)*c.step) + 0.5*s.Finish.Volume*mm*geom.Smoothstep(3, 2, float32(s.Braid.Count))
			if s.Braid.Flat {
				height *= 0.55
			}
			plane := s.head.Cranium.Plane(p)
			c.axis[i] = p.AddScaled(plane.XYZ(), height-plane.Height(p))
		}
		c.axis.Smooth(8)
	}
	c.axis = c.axis.Resampled(c.step)
}

// hangOn lets a cord that has run along the scalp hang on for some length.
func (s *stylist) hangOn(c *cord, length float32) {
	c.bound = len(c.axis) - 1
	if length < 0.01 {
		return
	}
	end := c.axis[c.bound]
	sec := s.guide(c, head.Root{Position: end, Normal: s.head.Cranium.Plane(end).XYZ(), Inside: 0.03})
	sec.side = sign(end.X)
	s.letFall(sec, c.axis.Tangent(c.bound).AddScaled(down, 0.5).Unit(), length*(1+0.04*c.dice.Signed(1))/1.1)
	c.axis = append(c.axis[:c.bound], sec.line...)
}
