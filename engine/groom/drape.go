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
	sec.step = stepFor(length)
	s.letFall(sec, s.combed(sec), length)
}

// stepFor returns the distance between the points of a line of some length.
func stepFor(length float32) float32 { return min(1.1*length/4, 0.003+1.1*length/130) }

// letFall lays a line of a length that leaves the middle of a section some way.
func (s *stylist) letFall(sec *section, way geom.Vec3, length float32) {
	points, standing := int(1.1*length/sec.step)+2, max(s.standing(sec, length)*(1-s.limp), s.raised(sec, length))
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
	if sec.way = sec.combing.Reject(sec.middle.Normal); sec.reach > 0 {
		way = way.Lerp(sec.way.Unit(), sec.firmness()).Unit()
	}
	p, direction := root, way
	sec.line = append(make(geom.Line, 0, points), p)
	rise := geom.Clamp(0.5*length, 0.001, 0.003+0.25*stack+0.4*s.lift(sec, root)) // how soon it reaches its height
	holds := 0.035 + 0.5*s.Finish.Hold*s.Finish.Hold                              // how far it keeps to the comb
	if s.Finish.Comb == "down" && s.Set.Kind != "finger-waves" || s.Tie.At != "" {
		holds = min(holds, 0.07)
	}
	clings := max(geom.Smoothstep(0.1, 0.055, length), s.Finish.Hold)
	blended := s.Fade.Height != "" && !sec.fringe && s.Undercut.Area == "" && sec.cutTo == 0 && sec.cord == nil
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
		if sec.reach > 0 {
			wanted, sec.way = s.followComb(sec, p, normal, wanted, along)
		}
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
