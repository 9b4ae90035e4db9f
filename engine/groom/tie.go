package groom

import "digitalsalon/engine/geom"

// tie is a band that stands on the scalp.
type tie struct {
	base, axis geom.Vec3
	radius     float32
	cord       *cord // what its hair is worked into; nil for a tail, a puff or a roll
	cords      int   // how many finished ones it gathers
}

const (
	tieNeck   = 0.012 // m from the scalp to the near edge of the band
	tieLength = 0.024 // and to its far edge
	// tailSpare is how much longer a tail's line is than its strands.
	tailSpare   = 1.08
	longestTail = 0.95 // m, stretched
)

// placeTies returns the ties, from the client's right.
func (s *stylist) placeTies() (ties []*tie) {
	if s.Tie.At == "" {
		return nil
	}
	one := map[string]geom.Vec3{"top": geom.V(0, 0.94, -0.36), "crown": geom.V(0, 0.78, -0.63), "back": geom.V(0, 0.3, -0.95), "nape": geom.V(0, -0.4, -0.92)}
	pair := map[string]geom.Vec3{"top": geom.V(0.56, 0.8, -0.2), "crown": geom.V(0.66, 0.64, -0.36), "back": geom.V(0.78, 0.3, -0.55), "nape": geom.V(0.6, -0.34, -0.72)}
	axes, radius := []geom.Vec3{one[s.Tie.At]}, float32(0.0125)
	if left := pair[s.Tie.At]; s.Tie.Pair {
		axes, radius = []geom.Vec3{left.Mul(geom.V(-1, 1, 1)), left}, 0.0095
	} else if s.Tie.Half {
		axes, radius = []geom.Vec3{axes[0].AddScaled(down, 0.22)}, 0.009
	} else if s.Finish.Shoulders == "left" {
		axes = []geom.Vec3{axes[0].Add(geom.V(0.75, -0.22, 0.25))}
	}
	for _, axis := range axes {
		t := &tie{base: s.onHead(axis, 0), axis: axis.Unit(), radius: radius}
		if into := s.Tie.Into; into != "" && into != "puff" && into != "roll" {
			t.cord = s.newCord(nil, nil)
			t.cord.tie = t
		}
		ties = append(ties, t)
	}
	return ties
}

// seat returns a root's place in the band, as an offset from its middle, and how
// far out that is, from 0 to 1. Hair from furthest away ends up outermost.
func (t *tie) seat(root geom.Vec3) (offset geom.Vec3, depth float32) {
	depth = geom.Saturate(root.Dist(t.base) / 0.15)
	return root.Sub(t.base).Reject(t.axis).Unit().Scale(t.radius * geom.Sqrt(depth) * 0.92), depth
}

// sweep runs a section's line over the scalp to a point. depth is how far out it
// lies among the other hair, from 0 to 1.
func (s *stylist) sweep(sec *section, entry geom.Vec3, depth float32) {
	root := sec.middle.Position
	stack := 0.0006 + s.Finish.Volume*mm*(0.25+0.75*depth)*(1+0.9*s.tousle(root, 0).Y)*geom.Lerp(0.5, 1, s.onTop(root))
	if s.Tie.Half { // It drapes over the top of the loose hair.
		stack = 0.55*stack + 0.002
	}
	if s.Braid.Count > 2 {
		stack = 0.0004 + 0.001*depth
	}
	reach := 0.01 + 1.6*max(s.head.Cranium.Distance(entry), 0)
	parted := s.Finish.Comb == "down" && s.Tie.At != "" && (s.Tie.Half || entry.Y < 0.05)

	p := root
	sec.line = geom.Line{p}
	for len(sec.line) < 200 && p.Dist(entry) > sec.step {
		plane := s.head.Cranium.Plane(p)
		along := entry.Sub(p).Reject(plane.XYZ()).Unit()
		if parted || entry.Y < s.marks.EarTop && p.Z > -0.02 && s.Braid.Count <= 2 {
			// Hair leaves a parting sideways; with none it goes over the top.
			way := geom.V(0, 1, -0.4)
			if parted {
				way = geom.V(sec.side, -0.1, -0.25)
			}
			along = along.AddScaled(way.Reject(plane.XYZ()).Unit(), 1.6*geom.Smoothstep(-0.04, 0.07, p.Z)*geom.Smoothstep(0.03, 0.085, p.Y)).Unit()
		}
		if s.Tie.Half {
			along.Y -= 0.4 * geom.Smoothstep(-0.05, 0.03, p.Z) * geom.Smoothstep(0.015, 0.035, p.Y-s.marks.EarTop+0.015)
		}
		if parted {
			along.Y += s.offForehead(sec, p)
		}
		along = s.upOverEar(along, p, root, entry)
		gap := (stack+s.lift(sec, p))*(1-geom.Exp(-p.Dist(root)/0.025)) + 0.0005 - plane.Height(p)
		along = along.AddScaled(plane.XYZ(), geom.Clamp(0.6*gap/sec.step, -0.5, 1))
		p = p.AddScaled(along.Lerp(entry.Sub(p).Unit(), geom.Smoothstep(1.4*reach, 0.5*reach, p.Dist(entry))).Unit(), sec.step)
		sec.line = append(sec.line, p)
	}
}

// upOverEar turns a way at p so that sideburns go up before they go back to an entry behind the ear.
func (s *stylist) upOverEar(way, p, root, entry geom.Vec3) geom.Vec3 {
	if ear := s.marks.Ear; entry.Z < ear.Z && geom.Abs(p.X) > 0.05 && root.Z > ear.Z-0.012 {
		return way.AddScaled(down, -2*geom.Smoothstep(0.016, -0.004, p.Y-s.marks.EarTop)*geom.Smoothstep(-0.03, -0.005, p.Z-ear.Z)).Unit()
	}
	return way
}

// leadThroughTie runs a section to its tie and on into a tail, a puff or a roll.
// stretched is the length that the length map gives it.
func (s *stylist) leadThroughTie(sec *section, stretched float32) {
	t := sec.tie
	seat, depth := t.seat(sec.middle.Position)
	sec.step = 0.005
	if s.Tie.Into == "roll" {
		s.roll(sec)
	} else {
		s.sweep(sec, t.base.Add(seat).AddScaled(t.axis, tieNeck), depth)
		sec.pinned = float32(len(sec.line))*sec.step + tieLength - tieNeck
	}
	free := float32(0)
	switch {
	case s.Tie.Into == "puff":
		s.puff(sec, seat)
	case s.Tie.Into == "" && s.Tie.Length > 0 && sec.given == nil:
		free = min(s.Tie.Length*mm, longestTail/s.stretchAt(1)) * (1.05 - 0.35*depth*sec.dice.Unit(5))
	case s.Tie.Into == "":
		free = max((stretched-sec.pinned)/s.stretchAt(1), 0.01)
	}
	sec.ends = float32(len(sec.line)-1) * sec.step / tailSpare
	if free > 0 {
		sec.ends = sec.pinned + free
		s.tail(sec, seat)
	}
	sec.stretch = 1 + max(1-sec.pinned/sec.ends, 0)*(s.stretchAt(1)-1)
}
