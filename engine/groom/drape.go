package groom

import (
	"cmp"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

// drape grows a section's line from its root, a little longer than its strands.
func (s *stylist) drape(sec *section) {
	if sec.cord != nil {
		s.leadToCord(sec)
		return
	}
	var length float32
	for _, r := range sec.roots {
		length = max(length, s.stretchedLength(sec, r))
	}
	if sec.tie != nil {
		s.leadThroughTie(sec, length)
		return
	}
	sec.stretch = s.stretchAt(length)
	length = max(cmp.Or(sec.cutTo, length/sec.stretch), 0.001)
	sec.step = min(1.1*length/4, 0.003+1.1*length/130)
	s.letFall(sec, s.combed(sec), length)
}

// letFall lays a line of a length that leaves the middle of a section some way.
func (s *stylist) letFall(sec *section, way geom.Vec3, length float32) {
	points, standing := int(1.1*length/sec.step)+2, s.standing(sec, length)
	sec.hung = geom.V(0, noHem, 0)
	if standing == 1 {
		sec.line = s.stand(sec, points)
		return
	}
	stack := s.standOff(sec, 1.1*length)
	s.lie(sec, way, stack, length, points)
	if standing > 0 {
		for i, p := range s.stand(sec, len(sec.line)) {
			sec.line[i] = sec.line[i].Lerp(p, standing)
		}
		sec.line = sec.line.Resampled(sec.step)
	}
	s.overShoulder(sec, stack)
}

// lie runs a line over the head at the height of its stack, and lets it hang.
func (s *stylist) lie(sec *section, way geom.Vec3, stack, length float32, points int) {
	root := sec.middle.Position
	p, direction := root, way
	sec.line = append(make(geom.Line, 0, points), p)
	rise := geom.Clamp(0.5*length, 0.001, 0.003+0.25*stack+0.4*s.lift(sec, root)) // how soon it reaches its height
	holds := 0.035 + 0.5*s.Finish.Hold*s.Finish.Hold                              // how far it keeps to the comb
	if s.Finish.Comb == "down" && s.Set.Kind != "finger-waves" || s.Tie.At != "" {
		holds = min(holds, 0.07)
	}
	clings := max(geom.Smoothstep(0.1, 0.055, length), s.Finish.Hold)
	blended := s.Fade.Height != "" && !sec.fringe && s.Undercut.Area == "" && sec.cutTo == 0
	for i := 1; i < points; i++ {
		along := float32(i) * sec.step
		normal := s.head.Cranium.Plane(p).XYZ()
		way = way.Reject(normal).Unit()
		hem := s.hem(sec, p)
		room := float32(1)
		if blended && length > 0.012 { // Clippers take whatever strays into shorter hair.
			room = s.mapped(head.Root{Position: p, Inside: 1}) * mm / sec.stretch
			length = min(length, along+1.2*room)
			sec.blended = length
		}
		remaining := min(length-along, p.Y-hem)
		// Below the head nothing holds hair to the comb.
		held := geom.Exp(-along/holds) * geom.Lerp(1, geom.Smoothstep(-0.07, -0.02, p.Y), geom.Smoothstep(0.01, 0.04, along))
		wanted := s.steer(sec, p, s.fall(sec, p, normal, remaining).Lerp(way, held), remaining)
		wanted = wanted.Unit().AddScaled(s.tousle(root, along), 0.3*geom.Smoothstep(0.01, 0.06, along))
		direction = direction.Lerp(wanted.Unit(), min(sec.step/0.016, 1)).Unit()

		next := p.AddScaled(direction, sec.step)
		plane := s.head.Cranium.Plane(next)
		height := 0.0003 + s.height(sec, next, plane.Y, stack, room, along, remaining)*(1-geom.Exp(-along/rise))
		gap := height - plane.Height(next)
		if gap < 0 {
			gap *= 0.5 * max(clings*geom.Smoothstep(-0.075, -0.05, next.Y), geom.Smoothstep(0.05, 0.5, plane.Y)*geom.Smoothstep(-0.02, 0, next.Y))
		}
		next = next.AddScaled(plane.XYZ(), gap*geom.Smoothstep(0.015, 0.04, next.Y-s.marks.Collar))
		direction = next.Sub(p).Unit()
		p = p.AddScaled(direction, sec.step)
		sec.line = append(sec.line, p)
		if remaining > 0 {
			sec.ends = along
		}
		if sec.hung.Y == noHem && p.Y < s.marks.EarTop-0.03 {
			sec.hung = p
		}
		if (p.Y < hem-0.02 || along > 1.1*length) && len(sec.line) > 2 {
			break
		}
	}
	sec.line.Smooth(min(len(sec.line)/8, 3))
}

// height returns how far from the scalp hair lies at p. level is how far the scalp
// faces up there, and room the length of the hair that grows there.
func (s *stylist) height(sec *section, p geom.Vec3, level, stack, room, along, remaining float32) float32 {
	length, height := along+remaining, stack
	if s.Finish.Comb != "back" && sec.cord == nil { // Few layers have built up yet near the parting or the whorl.
		from := s.whorl
		if s.Finish.Comb != "forward" {
			from = s.nearestOnParting(p)
		}
		away := geom.V(p.X-from.X, 0, p.Z-from.Z).Len() + 2*max(0.06-p.Y, 0)
		most := 0.003 + stack*(0.25+0.9*s.curl.Shrinkage) + 3.2*away*away
		height = height * most / geom.Sqrt(geom.Sqrt(height*height*height*height+most*most*most*most))
	}
	if s.tucked(sec.side) && !sec.fringe {
		height *= geom.Lerp(1, 0.45, geom.Smoothstep(0.075, 0.03, p.Y)*geom.Smoothstep(-0.07, -0.02, p.Z))
	} else {
		height += s.overEar(p, 1.1*length) * geom.Smoothstep(0, 0.025, s.marks.EarTop-(p.Y-remaining))
	}
	height *= 1 - 0.3*geom.Smoothstep(-0.06, -0.11, p.Z)*geom.Smoothstep(0.4, 0.1, s.curl.Shrinkage)*geom.Smoothstep(40, 0, s.Perimeter.Layers) // The skull is full enough there.
	// Short hair closes in as it comes down the sides, since less lies under it.
	short := geom.Smoothstep(0.2, 0.13, length) * geom.Smoothstep(0.3, 0.1, s.curl.Shrinkage) * geom.Smoothstep(0.09, 0.04, remaining)
	if s.Perimeter.At != "" && s.Perimeter.At != "brow" {
		short = 0
	}
	height = min(height*geom.Lerp(1, 0.55, short*geom.Smoothstep(1.05, 0.3, level)), 0.003+0.7*room)
	return height + s.lift(sec, p) + 0.016*s.winged(sec, p, remaining)
}

// tucked reports whether the hair on one side is swept behind the ear.
func (s *stylist) tucked(side float32) bool {
	return s.Finish.Tuck == "both" || s.Finish.Tuck == "left" && side > 0 || s.Finish.Tuck == "right" && side < 0
}

// How far each half of a parted fringe keeps from the parting, by height.
var (
	curtainGap = geom.Curve{{At: -0.03, Value: 0.068}, {At: 0.008, Value: 0.052}, {At: 0.035, Value: 0.026}, {At: 0.07, Value: 0.002}}
	commaGap   = geom.Curve{{At: 0.004, Value: -0.012}, {At: 0.02, Value: 0.014}, {At: 0.04, Value: 0.024}, {At: 0.075, Value: 0.002}}
)

// openFringe steers the halves of a parted fringe.
func (s *stylist) openFringe(sec *section, p, way geom.Vec3) geom.Vec3 {
	out, start := sec.side*(p.X-s.partingFrom.X), geom.Abs(sec.middle.Position.X-s.partingFrom.X)
	ahead := p.Y - 0.012 - (s.Fringe.Above+2)*mm*geom.Smoothstep(0.07, 0.03, p.Y)*0.5
	switch s.Fringe.Kind {
	case "curtain":
		way.X += sec.side * min(70*max(curtainGap.Value(ahead)+0.35*start-0.5*sec.side*s.partingFrom.X-out, 0), 1.6) * geom.Smoothstep(0.03, 0.06, p.Z)
	case "side-swept":
		way.X += 0.7 * s.Finish.Sweep * geom.Smoothstep(0.06, 0.03, sign(s.Finish.Sweep)*p.X) * geom.Smoothstep(0.03, 0.07, p.Z)
	case "comma":
		behind := geom.Smoothstep(0.08, 0.02, sec.middle.Position.Z)
		wanted := commaGap.Value(ahead) + (0.55*start+0.012*behind)*geom.Lerp(0.3, 1, geom.Smoothstep(0.005, 0.04, ahead))
		way.X += sec.side * geom.Clamp(110*(wanted-out), -2.2, 1.5) * geom.Smoothstep(0.1, 0.08, p.Y)
	}
	return way
}

// offForehead returns the lift that carries hair from a side parting over the
// forehead, and not across the eyes.
func (s *stylist) offForehead(sec *section, p geom.Vec3) float32 {
	return 1.6 * geom.Smoothstep(0.082, 0.055, p.Y) * geom.Smoothstep(0.03, 0.06, p.Z) * geom.Smoothstep(0.025, -0.015, sec.side*p.X)
}

// steer turns a way off the forehead and behind a tucked ear, and wings the ends beside the face.
func (s *stylist) steer(sec *section, p, way geom.Vec3, remaining float32) geom.Vec3 {
	way = way.Unit()
	if sec.fringe {
		return s.openFringe(sec, p, way).AddScaled(geom.V(0, 0.2, -1), 1.5*s.winged(sec, p, remaining))
	}
	if s.Finish.Comb != "forward" && !s.fringed(sec.side) {
		way.Y += s.offForehead(sec, p)
	}
	if s.tucked(sec.side) && p.Dist(sec.middle.Position)+remaining > 0.05 {
		rise := s.marks.EarTop + 0.014 - p.Y
		back := geom.V(0, geom.Clamp(rise/0.06, -0.6, 0)+geom.Clamp(rise/0.006, 0, 4), -1).Unit()
		return way.Lerp(back, geom.Smoothstep(-0.026, -0.006, p.Z-s.marks.Ear.Z)*geom.Smoothstep(s.marks.Lobe, s.marks.Lobe+0.015, p.Y))
	}
	return way.AddScaled(geom.V(0.3*sec.side, 0.2, -1), 2*s.winged(sec, p, remaining))
}

// winged returns how far hair at p is brushed out and back from the face.
func (s *stylist) winged(sec *section, p geom.Vec3, remaining float32) float32 {
	beside := geom.Smoothstep(-0.03, 0.03, sec.middle.Position.Z) * geom.Smoothstep(0.035, 0.065, geom.Abs(p.X))
	return s.Finish.Wing * beside * geom.Smoothstep(0.11, 0.02, remaining)
}

// overEar returns the extra height that carries hair of a length over the ear,
// spread so widely that the outline shows no bump.
func (s *stylist) overEar(p geom.Vec3, length float32) float32 {
	ear := s.marks.Ear
	dy, dz := (p.Y-ear.Y+0.008)/0.045, (p.Z-ear.Z-0.004)/0.036
	needed := s.head.Cranium.Distance(ear) + 0.002 - 0.35*s.Finish.Volume*mm
	return max(needed, 0) * geom.Exp(-dy*dy-dz*dz) * geom.Smoothstep(0.07, 0.12, length)
}

// faceWidth is how far hair keeps from the middle of the face, by height.
var faceWidth = geom.Curve{{At: -0.16, Value: 0.04}, {At: -0.09, Value: 0.056}, {At: -0.02, Value: 0.069}, {At: 0.025, Value: 0.064}, {At: 0.05, Value: 0.05}, {At: 0.08, Value: 0}}

// fall returns where gravity and the stylist's hands take hair at p, with
// remaining metres to go before its end.
func (s *stylist) fall(sec *section, p, normal geom.Vec3, remaining float32) geom.Vec3 {
	way := down.AddScaled(normal, max(normal.Y, 0)*geom.Smoothstep(-0.03, 0, p.Y))
	if sec.fringe {
		way.Z -= 0.2 * geom.Smoothstep(0.025, 0, remaining)
		return way.Unit()
	}
	way = way.Unit()
	marks := &s.marks
	inward := geom.V(-p.X, 0, -0.005-p.Z).Unit()
	way = way.AddScaled(inward, 0.75*geom.Clamp(s.Finish.Bend, -0.5, 0.75)*geom.Smoothstep(0.055, 0, remaining))
	springy, bulk := s.curl.Shrinkage, 0.5*s.curl.Width+0.012*s.curl.Shrinkage
	if sec.cord != nil {
		springy, bulk = 0, 0.008+0.5*s.cordSize()
	}
	// Below the ears straight hair closes in a little, and curls fill out.
	way = way.AddScaled(inward, (0.05-springy*(0.45+1.6*s.tousle(sec.middle.Position, 0.2).X))*geom.Smoothstep(0.03, -0.02, p.Y)*geom.Smoothstep(marks.Chin-0.04, marks.Chin, p.Y))

	if s.fringed(sec.side) && p.Y > 0.02 {
		return way // It falls straight, to meet the fringe.
	}
	if p.Z > 0.02 {
		intrusion := faceWidth.Value(p.Y-0.015) + bulk - sec.side*p.X
		way = way.AddScaled(geom.V(sec.side, 0, -0.3), 1.6*geom.Smoothstep(-0.004, 0.025, intrusion)*geom.Smoothstep(0.02, 0.05, p.Z))
	}
	// It also sweeps back to the temple, so that the profile shows.
	way.Z -= (0.5 + 20*bulk) * geom.Smoothstep(0.045, 0.085, p.Z+bulk) * geom.Smoothstep(-0.07, -0.01, p.Y)
	return way
}
