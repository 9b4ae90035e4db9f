package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
)

// cord is a braid, twist, loc, bun or string of bubbles: an axis that sections are
// woven round.
type cord struct {
	number   int32 // from 1
	dice     geom.Dice
	roots    []head.Root // none if it starts at a tie
	along    scale       // rises along its row; nil if it has none
	tie      *tie
	sections int

	axis   geom.Line
	step   float32
	bound  int // the last point that is held against the head
	levels []level
}

// level is the cross-section of a cord at one point.
type level struct {
	side  geom.Vec3
	size  float32 // m across
	phase float32 // radians, of the weave
	lump  float32 // how much thicker than its neighbours, from -1 to 1
	locks int     // how many pass through
}

func (s *stylist) newCord(roots []head.Root, along scale) *cord {
	c := &cord{number: int32(len(s.cords) + 1), dice: s.dice.For(-1 - len(s.cords)), roots: roots, along: along}
	s.cords = append(s.cords, c)
	return c
}

// weaveKind returns "plait", "fishtail", "twist", "loc", "knot", "bun" or "bubbles".
func (s *stylist) weaveKind() string { return s.Braid.Kind + s.Tie.Into }

// cordSize returns the width in metres of a cord, or of the ball that it is coiled into.
func (s *stylist) cordSize() float32 {
	if s.Tie.At != "" {
		return s.Tie.Size * mm
	}
	return s.Braid.Size * mm
}

// layCords gives each cord its axis and its cross-sections.
func (s *stylist) layCords() {
	kind, size := s.weaveKind(), s.cordSize()
	kernel.ForEach(len(s.cords), func(i int) {
		c := s.cords[i]
		c.step = geom.Clamp(0.3*size, 0.003, 0.004)
		switch {
		case kind == "bun":
			c.coilUp(c.tie.base, c.tie.axis, size, 0.62*size, 1.9)
		case kind == "knot":
			middle := middleOf(c.roots)
			c.step = 0.002
			c.coilUp(middle.Position, middle.Normal.AddScaled(down, -0.2).Unit(), size, 0.98*size, 3.6)
		case c.tie != nil:
			s.hangFromTie(c)
		case s.Braid.Rows == "crown":
			s.circle(c)
		case c.along != nil:
			s.runRow(c)
		default:
			s.hangFromRoot(c)
		}
	})
	s.untangle(s.cords, size)
	kernel.ForEach(len(s.cords), func(i int) { s.measureCord(s.cords[i]) })
}

// coilUp winds a rope into a dome: up the middle, and then round and down the outside.
func (c *cord) coilUp(base, axis geom.Vec3, width, height, turns float32) {
	rope := c.ropeOf(width, turns)
	side := geom.V(0, -1, -0.3).Reject(axis).Unit()
	hand, start := sign(base.X+1e-3), 7*c.dice.Unit(0)
	if c.tie != nil {
		start = 0
	}
	path := geom.Line{base.AddScaled(axis, 0.3*rope)}
	for i := range 81 {
		share := float32(i) / 80
		angle := start + hand*2*geom.Pi*turns*(share-1)
		out := (width - rope) / 2 * geom.Lerp(0.3, 1, geom.Sin(geom.Pi/2*min(1.25*share, 1))) * geom.Lerp(1, 0.45, geom.Smoothstep(0.88, 1, share))
		up := geom.Lerp(height-rope/2, 0.3*rope, geom.Smoothstep(-0.15, 1, share))
		path = append(path, base.AddScaled(axis, up).AddScaled(side, out*geom.Cos(angle)).AddScaled(axis.Cross(side), out*geom.Sin(angle)))
	}
	c.axis = path.Resampled(c.step)
	c.axis.Smooth(3)
	c.bound = len(c.axis) - 1
}

// ropeOf returns the thickness of the rope that makes a coil.
func (c *cord) ropeOf(width, turns float32) float32 {
	return width * 0.95 / (turns + 0.1) * geom.Lerp(1, 1.3, geom.Smoothstep(2, 3.6, turns))
}

// hangFromRoot drapes a cord as loose hair would be, to a hem that is nearly level.
func (s *stylist) hangFromRoot(c *cord) {
	sec := s.guide(c, middleOf(c.roots))
	length := s.Braid.Length * mm
	length += geom.Smoothstep(0.1, 0.35, length) * 0.75 * (sec.middle.Position.Y - 0.04)
	s.letFall(sec, s.combed(sec), max(length*(1+(0.04+0.2*s.Braid.Rough)*c.dice.Signed(1)), 0.02)/1.1)
	c.axis = sec.line
}

// guide returns a section that stands for a whole cord.
func (s *stylist) guide(c *cord, from head.Root) *section {
	p := from.Position
	return &section{middle: from, side: sign(p.X - s.nearestOnParting(p).X), cord: c, dice: c.dice, step: c.step}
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

// hangFromTie lets a cord arc out of its tie and down.
func (s *stylist) hangFromTie(c *cord) {
	t, size := c.tie, s.cordSize()
	sec := s.guide(c, head.Root{Position: t.base, Normal: t.axis})
	sec.tie, sec.side = t, sign(t.base.X)
	p, direction := t.base.AddScaled(t.axis, tieNeck), t.axis
	if t.axis.Y < 0 { // At the nape it lies down at once.
		direction = direction.AddScaled(down, 1.6).Unit()
	}
	for along := float32(0); along < max(s.Tie.Length*mm, 0.1); along += c.step {
		sec.line = append(sec.line, p)
		if along > tieLength-tieNeck {
			direction = direction.Lerp(down.AddScaled(geom.V(t.axis.X, 0, t.axis.Z).Unit(), 0.6*max(direction.Y, 0)), c.step/0.026).Unit()
		}
		p = p.AddScaled(direction, c.step)
	}
	s.overShoulder(sec, 0.6*size)
	c.axis, c.bound = sec.line, 3
}

// runRow lays a cord along the middle of its strip of scalp.
func (s *stylist) runRow(c *cord) {
	along := c.along
	if s.Braid.Rows == "back" {
		along = func(p geom.Vec3) float32 { return geom.NearestAngle(1.5, 10*c.along(p)) / 10 }
	}
	sortBy(c.roots, func(r head.Root) float32 { return along(r.Position) })
	first, last := along(c.roots[len(c.roots)/100].Position), along(c.roots[len(c.roots)*99/100].Position)
	if s.Braid.Count == 1 { // A single plait starts back from the face.
		first += 0.06
	} else if s.Braid.Count == 2 {
		first += 0.008
	}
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
