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
	gather   *tie // that it is put up in, if it would hang
	rank     int  // among the cords there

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
	s.gatherCords()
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

// hangFromRoot drapes a cord as loose hair would be, to a hem that is nearly level.
func (s *stylist) hangFromRoot(c *cord) {
	sec := s.guide(c, middleOf(c.roots))
	length := s.Braid.Length * mm
	length += geom.Smoothstep(0.1, 0.35, length) * 0.75 * (sec.middle.Position.Y - 0.04)
	length = max(length*(1+(0.04+0.2*s.Braid.Rough)*c.dice.Signed(1)), 0.02)
	if c.gather != nil {
		s.putUp(c, length)
		return
	}
	s.letFall(sec, s.combed(sec), length/1.1)
	c.axis = sec.line
}

// guide returns a section that stands for a whole cord.
func (s *stylist) guide(c *cord, from head.Root) *section {
	p := from.Position
	return &section{middle: from, side: sign(p.X - s.nearestOnParting(p).X), cord: c, dice: c.dice, step: c.step}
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
